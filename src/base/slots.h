// The table behind gw_id, with its history. A record is one block that never changes: an edit replaces it, and undo
// swaps it back. An id is the record's generation above its slot's index.
#ifndef GW_SLOTS_H
#define GW_SLOTS_H

#include "base/pool.h"

typedef struct gw_slot_content {
    void *record; ///< Null in a free slot.
    uint32_t size;
    uint32_t generation;
} gw_slot_content;

typedef struct gw_slot {
    gw_slot_content content;
    uint32_t last_generation; ///< The highest that it ever gave out, so that undo revives no stale id.
    uint32_t next_changed;
    bool is_changed;
    uint64_t step; ///< The latest step of undo that holds what it was.
} gw_slot;

/// Holds what a slot had before an edit, or after an undo what it will have again.
typedef struct gw_slot_swap {
    gw_slot_content content;
    uint32_t slot;
    bool starts_step, is_new;
} gw_slot_swap;

typedef struct gw_slots {
    gw_arena arena;
    gw_pool records;
    GW_ARRAY(gw_slot) table;
    uint32_t used_count;
    uint32_t first_free;    ///< None before it is free.
    uint32_t first_changed; ///< A list of the slots that changed since gw_slots_forget_changes.

    GW_ARRAY(gw_slot_swap) history, draft;
    uint32_t oldest, done; ///< Swaps from `oldest` up to `done` can be undone, and the later ones redone.
    uint32_t undo_steps, redo_steps, group_depth;
    size_t history_bytes, most_history_bytes;
    uint64_t step;
    bool is_in_step;
} gw_slots;

/// With `most_history_bytes` 0 there is no undo.
static inline gw_slots gw_slots_make(gw_allocator allocator, size_t most_history_bytes) {
    return (gw_slots){.arena = {.allocator = allocator},
                      .records = gw_pool_make(allocator),
                      .first_changed = GW_NONE,
                      .most_history_bytes = most_history_bytes};
}

void gw_slots_free(gw_slots *slots);

static inline void *gw_slot_record(const gw_slots *slots, uint32_t index) {
    return slots->table.items[index].content.record;
}

static inline gw_id gw_slot_id(const gw_slots *slots, uint32_t index) {
    return (gw_id)slots->table.items[index].content.generation << 32 | index;
}

/// Lists the ids in the slots from `first` on, as far as `capacity` allows, and returns their number. The slots before
/// `first` are in use.
uint32_t gw_slots_ids(const gw_slots *slots, uint32_t first, gw_id *ids, uint32_t capacity);

/// Refuses an id that names nothing.
gw_status gw_slots_check(gw_context *context, const gw_slots *slots, gw_id id);

// An edit is any number of the next three, and then gw_slots_end. New records are uninitialized, and those that they
// replace can be read until the end.

/// `id` may be null.
gw_status gw_slots_add(gw_slots *slots, uint64_t size, void **record, gw_id *id);
gw_status gw_slots_replace(gw_slots *slots, uint32_t index, uint64_t size, void **record);
gw_status gw_slots_remove(gw_context *context, gw_slots *slots, gw_id id);

/// Keeps the edit if `status` is GW_OK, and otherwise takes it back. Returns `status`.
gw_status gw_slots_end(gw_slots *slots, gw_status status);

/// For loading: appends a slot, with a record if `generation` is not 0.
gw_status gw_slots_restore(gw_slots *slots, uint32_t generation, uint32_t last_generation, uint64_t size,
                           void **record);

void gw_slots_begin_group(gw_slots *slots);
void gw_slots_end_group(gw_slots *slots);

/// Each returns whether there was a step to take.
bool gw_slots_undo(gw_slots *slots);
bool gw_slots_redo(gw_slots *slots);

void gw_slots_forget_changes(gw_slots *slots);

#endif
