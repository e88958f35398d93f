#include "base/slots.h"

gw_status gw_slots_add(gw_slots *slots, uint64_t size, void **record, gw_id *id) {
    gw_allocator allocator = slots->arena.allocator;
    GW_RESERVE(&slots->arena, slots->table, 1);
    *record = size <= SIZE_MAX / 2 ? allocator.allocate(allocator.user, (size_t)size) : NULL;
    if (!*record)
        return GW_OUT_OF_MEMORY;

    uint32_t index = slots->first_free;
    if (index == GW_NONE) {
        index = slots->table.count++;
        slots->table.items[index] = (gw_slot){.generation = 1, .next_free = GW_NONE};
    }
    gw_slot *slot = &slots->table.items[index];
    slots->first_free = slot->next_free;
    slot->record = *record;
    slot->size = (size_t)size;
    if (id)
        *id = gw_slot_id(slots, index);
    return GW_OK;
}

gw_status gw_slots_remove(gw_context *context, gw_slots *slots, gw_id id) {
    uint32_t index = (uint32_t)id;
    if (index >= slots->table.count || !slots->table.items[index].record || gw_slot_id(slots, index) != id)
        return GW_FAIL(context, GW_CODE_ARGUMENT, (gw_place){.input = id}, "the id names nothing in this object");
    gw_slot *slot = &slots->table.items[index];
    gw_object_release(slots->arena.allocator, slot->record, slot->size);
    slot->record = NULL;
    if (++slot->generation != 0) { // A slot that has run out of generations is never used again.
        slot->next_free = slots->first_free;
        slots->first_free = index;
    }
    return GW_OK;
}

void gw_slots_free(gw_slots *slots) {
    for (uint32_t i = 0; i < slots->table.count; i++)
        gw_object_release(slots->arena.allocator, slots->table.items[i].record, slots->table.items[i].size);
    gw_arena_free(&slots->arena);
}
