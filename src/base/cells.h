// The squares of a grid that a segment comes near, as keys for a gw_multimap.
#ifndef GW_CELLS_H
#define GW_CELLS_H

#include "base/arena.h"
#include "base/vector.h"

typedef GW_ARRAY(uint64_t) gw_keys;

static inline uint64_t gw_cell_key(int32_t x, int32_t y) {
    return (uint32_t)x * ((uint64_t)1 << 32) + (uint32_t)y;
}

static inline uint64_t gw_cell_holding(gw_point point, double side) {
    return gw_cell_key((int32_t)floor(point.x / side), (int32_t)floor(point.y / side));
}

/// Appends the squares that meet a box as it slides by `run`, and some beside them.
gw_status gw_add_cells(gw_arena *arena, gw_keys *keys, gw_box box, gw_point run, double side);

static inline gw_status gw_add_cells_along(gw_arena *arena, gw_keys *keys, gw_point from, gw_point to, double margin,
                                           double side) {
    return gw_add_cells(arena, keys, gw_box_grown((gw_box){from, from}, margin), gw_sub(to, from), side);
}

/// Leaves each key once.
gw_status gw_drop_repeated_keys(gw_arena *arena, gw_keys *keys);

#endif
