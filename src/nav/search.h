// A* over nodes that a method finds: jump points, or squares. Costs are whole numbers, so that equal paths tie exactly.
#ifndef GW_NAV_SEARCH_H
#define GW_NAV_SEARCH_H

#include "nav/grid.h"
#include "nav/queue.h"

/// Of a step along an axis, and of a diagonal one. Their ratio is within 1e-16 of the root of 2.
#define GW_STRAIGHT_COST UINT64_C(93222358)
#define GW_DIAGONAL_COST UINT64_C(131836323)

typedef struct gw_search_node {
    uint64_t key;  ///< Of its cell; for a square, of its corner.
    uint64_t cost; ///< From the start.
    uint32_t parent;
    int8_t arrival[2]; ///< The step that reached a jump point; 0, 0 if it must look every way.
    bool is_closed;
    int16_t entry[2], exit[2]; ///< Where a square was entered, and from which cell of its parent.
} gw_search_node;

struct gw_search {
    gw_allocator allocator;
    uint32_t most_nodes;
    gw_search_node *nodes;
    gw_queue open;    ///< May hold a node more than once.
    uint32_t *table;  ///< Nodes by a hash of their keys. Only as much is used as the search has needed.
    gw_cell *corners; ///< In the memory of the last two.

    const gw_grid *grid;
    const gw_walker *walker;
    uint64_t revision;
    gw_search_request request;
    gw_search_result result;
    uint32_t table_bits, goal;
    uint64_t goal_cost, work_limit;
};

static inline uint64_t gw_key_of(gw_cell cell) {
    return (uint64_t)cell.layer << 32 | ((uint32_t)cell.row * 0x10000 + (uint32_t)cell.column);
}

static inline gw_cell gw_cell_of_key(uint64_t key) {
    return (gw_cell){(int32_t)(key & 0xFFFF), (int32_t)(key >> 16 & 0xFFFF), (int32_t)(key >> 32)};
}

static inline uint64_t gw_octile_cost(gw_cell a, gw_cell b) {
    int32_t x = a.column - b.column, z = a.row - b.row;
    uint64_t across = (uint32_t)GW_MAX(x, -x), down = (uint32_t)GW_MAX(z, -z);
    return GW_MAX(across, down) * GW_STRAIGHT_COST + GW_MIN(across, down) * (GW_DIAGONAL_COST - GW_STRAIGHT_COST);
}

/// Offers a way to a node, which would cost `total` to the goal at least. Returns the node if that is its best so far,
/// for the caller to say how it arrived; or else null.
gw_search_node *gw_reach_node(gw_search *search, uint64_t key, uint32_t parent, uint64_t cost, uint64_t total);

// Each offers the successors of a node, and sets the search's goal when it is one.
void gw_expand_jump_point(gw_search *search, uint32_t index);
void gw_expand_square(gw_search *search, uint32_t index);

/// Offers the square that holds a cell, which a step from `exit` leads to.
void gw_enter_square(gw_search *search, uint32_t parent, uint64_t cost, gw_cell exit, gw_cell entry);

void gw_straighten_path(gw_search *search);

#endif
