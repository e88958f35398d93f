// The table of chunks. One has changed when the sum of its patches' hashes has, so paving that is redone alike costs
// the host nothing.
#ifndef GW_ROAD_CHUNKS_H
#define GW_ROAD_CHUNKS_H

#include "planar/lattice.h"
#include "roads/network.h"

static inline gw_chunk_table gw_chunk_table_make(gw_allocator allocator) {
    return (gw_chunk_table){.arena = {.allocator = allocator}, .newest = GW_NONE, .first_touched = GW_NONE};
}

/// Whether the square of a gw_cell_key is on the lattice.
static inline bool gw_is_chunk(const gw_roads *roads, uint64_t key) {
    uint32_t count = (uint32_t)(2 * GW_LATTICE_REACH) >> roads->shift;
    return key >> 32 < count && (uint32_t)key < count;
}

gw_status gw_touch_chunk(gw_chunk_table *table, uint64_t key, uint64_t added_hash);
void gw_empty_chunks(gw_chunk_table *table);

/// Gives a new revision to the touched chunks that differ from what the host was last shown.
void gw_show_chunks(gw_chunk_table *table);

#endif
