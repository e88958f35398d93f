// The table behind gw_id: records of any size, each in a slot whose generation rises when the record is removed.
// An id is the generation above the slot's index.
#ifndef GW_SLOTS_H
#define GW_SLOTS_H

#include "base/context.h"

typedef struct gw_slot {
    void *record; ///< Null in a free slot.
    size_t size;
    uint32_t generation;
    uint32_t next_free;
} gw_slot;

typedef struct gw_slots {
    gw_arena arena;
    GW_ARRAY(gw_slot) table;
    uint32_t first_free;
} gw_slots;

static inline gw_slots gw_slots_make(gw_allocator allocator) {
    return (gw_slots){.arena = {.allocator = allocator}, .first_free = GW_NONE};
}

static inline gw_id gw_slot_id(const gw_slots *slots, uint32_t index) {
    return (gw_id)slots->table.items[index].generation << 32 | index;
}

/// Adds an uninitialized record of `size` bytes. `id` may be null.
gw_status gw_slots_add(gw_slots *slots, uint64_t size, void **record, gw_id *id);
gw_status gw_slots_remove(gw_context *context, gw_slots *slots, gw_id id);
void gw_slots_free(gw_slots *slots);

#endif
