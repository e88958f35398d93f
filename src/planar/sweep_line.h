// The edges that cross the sweep line, bottom to top: a linked list for neighbors, over a treap for searching (Aragon
// and Seidel, "Randomized search trees"). Inserting beside a known node and removing one take constant expected time.
#ifndef GW_SWEEP_LINE_H
#define GW_SWEEP_LINE_H

#include "planar/graph.h"

/// Node 0 stands for no node, and also heads the circular list: it lies below the lowest edge and above the highest.
typedef struct gw_line_node {
    uint32_t edge; ///< GW_NONE in node 0. Another edge may take a node over, in the same place.
    uint32_t lower, higher;
    uint32_t parent, children[2]; ///< The root is the upper child of node 0.
} gw_line_node;

typedef struct gw_sweep_line {
    gw_line_node *nodes; ///< Room for one more than the most edges that can cross at once.
    uint32_t used, first_free;
} gw_sweep_line;

static inline gw_sweep_line gw_sweep_line_make(gw_line_node *nodes) {
    nodes[0] = (gw_line_node){.edge = GW_NONE};
    return (gw_sweep_line){nodes, 1, 0};
}

/// Returns the new node, which lies directly above `lower`.
uint32_t gw_sweep_line_insert(gw_sweep_line *line, uint32_t lower, uint32_t edge);
void gw_sweep_line_remove(gw_sweep_line *line, uint32_t node);

/// The node of the highest edge below `point`. `hint` is any node on the line, and saves the search if it is near.
uint32_t gw_sweep_line_find(const gw_sweep_line *line, const gw_graph *graph, gw_xy point, uint32_t hint);

#endif
