// The edges that cross the sweep line, bottom to top: a linked list for neighbors, over a treap of some for searching
// (Aragon and Seidel, "Randomized search trees"). Inserting beside a known node and removing one take constant expected
// time.
#ifndef GW_SWEEP_LINE_H
#define GW_SWEEP_LINE_H

#include "planar/graph.h"

/// Node 0 stands for no node, and also heads the circular list: it lies below the lowest edge and above the highest.
typedef struct gw_line_node {
    uint32_t edge, to, above; ///< An edge, its last vertex and its upper face. Another may take the node over.
    uint32_t lower, higher;
    uint32_t parent, children[2]; ///< The root is the upper child of node 0.
} gw_line_node;

typedef struct gw_sweep_line {
    const gw_graph *graph;
    GW_ARRAY(gw_line_node) nodes;
    uint32_t first_free;
} gw_sweep_line;

gw_status gw_sweep_line_create(gw_arena *arena, const gw_graph *graph, gw_sweep_line *line);

/// Returns a new node directly above `lower`, for the caller to give an edge. Room must be reserved.
uint32_t gw_sweep_line_insert(gw_sweep_line *line, uint32_t lower);
void gw_sweep_line_remove(gw_sweep_line *line, uint32_t node);

/// The node of the highest edge below `point`. `hint` is any node on the line, and saves the search if it is near.
uint32_t gw_sweep_line_find(const gw_sweep_line *line, gw_xy point, uint32_t hint);

#endif
