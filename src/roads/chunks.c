#include "roads/chunks.h"

#include "base/arguments.h"

static void touch(gw_chunk_table *table, uint32_t index) {
    gw_road_chunk *chunk = &table->chunks.items[index];
    if (!chunk->is_touched) {
        chunk->is_touched = true;
        chunk->next_touched = table->first_touched;
        table->first_touched = index;
    }
}

gw_status gw_touch_chunk(gw_chunk_table *table, uint64_t key, uint64_t added_hash) {
    const gw_entry *entry = gw_multimap_find(&table->places, key, NULL);
    uint32_t index = entry ? entry->index : table->chunks.count;
    if (!entry) {
        GW_RESERVE(&table->arena, table->chunks, 1);
        GW_TRY(gw_multimap_add(&table->arena, &table->places, key, table, index));
        table->chunks.items[table->chunks.count++] =
            (gw_road_chunk){(int32_t)(key >> 32), (int32_t)(uint32_t)key, .newer = GW_NONE, .older = GW_NONE};
    }
    table->chunks.items[index].hash += added_hash;
    touch(table, index);
    return GW_OK;
}

void gw_empty_chunks(gw_chunk_table *table) {
    for (uint32_t i = 0; i < table->chunks.count; i++) {
        table->chunks.items[i].hash = 0;
        touch(table, i);
    }
}

static void make_newest(gw_chunk_table *table, uint32_t index) {
    gw_road_chunk *chunks = table->chunks.items, *chunk = &chunks[index];
    if (table->newest == index)
        return;
    if (chunk->newer != GW_NONE)
        chunks[chunk->newer].older = chunk->older;
    if (chunk->older != GW_NONE)
        chunks[chunk->older].newer = chunk->newer;
    if (table->newest != GW_NONE)
        chunks[table->newest].newer = index;
    chunk->newer = GW_NONE;
    chunk->older = table->newest;
    table->newest = index;
}

void gw_show_chunks(gw_chunk_table *table) {
    uint64_t revision = table->revision + 1;
    while (table->first_touched != GW_NONE) {
        gw_road_chunk *chunk = &table->chunks.items[table->first_touched];
        if (chunk->hash != chunk->shown_hash) {
            chunk->shown_hash = chunk->hash;
            chunk->revision = table->revision = revision;
            make_newest(table, table->first_touched);
        }
        chunk->is_touched = false;
        table->first_touched = chunk->next_touched;
    }
}

uint32_t gw_roads_chunks(const gw_roads *roads, uint64_t since, gw_chunk *chunks, size_t stride, uint32_t capacity) {
    uint32_t count = 0;
    for (uint32_t index = roads ? roads->table.newest : GW_NONE; index != GW_NONE; count++) {
        const gw_road_chunk *chunk = &roads->table.chunks.items[index];
        if (chunk->revision <= since)
            break;
        gw_chunk ours = {.x = chunk->x, .y = chunk->y, .revision = chunk->revision};
        if (chunks && count < capacity)
            gw_give_struct((char *)chunks + count * stride, stride, &ours, sizeof ours);
        index = chunk->older;
    }
    return count;
}
