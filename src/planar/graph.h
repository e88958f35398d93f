// The planar graph that every stage shares: no two edges cross or overlap, and no vertex lies inside an edge.
//
// Vertices are numbered in sweep order: west to east, and south to north within a column. Every edge runs from its
// earlier vertex to its later one, and "above" means on its left, which for a vertical edge is the west.
#ifndef GW_GRAPH_H
#define GW_GRAPH_H

#include "planar/lattice.h"

/// The face that surrounds everything.
#define GW_OUTSIDE 0u

typedef struct gw_edge {
    uint32_t from, to;     ///< Vertices.
    uint32_t below, above; ///< Faces.
} gw_edge;

typedef struct gw_graph {
    uint32_t vertex_count, edge_count, face_count;
    gw_xy *points;
    uint32_t *first_edge; ///< The edges that leave vertex v are first_edge[v] up to first_edge[v + 1], bottom to top.
    gw_edge *edges;

    // Filled by gw_sweep, as are the edges' faces.
    uint32_t *beneath;        ///< For each vertex, the edge that passes directly below it, or GW_NONE.
    uint32_t *lowest_arrival; ///< For each vertex, the lowest edge that ends there, or GW_NONE.
    uint32_t *next_arrival;   ///< For each edge, the next higher one that ends where it does, or GW_NONE.
    uint32_t *face_entry;     ///< For each face but the outside, an edge with it above and an earlier face below.
} gw_graph;

/// Gives a graph that has its points these edges, in the graph's order and in memory from `arena`. Returns
/// GW_BAD_INPUT, with no diagnostic, if two of them overlap at their start.
gw_status gw_order_edges(gw_context *context, gw_arena *arena, const gw_edge *edges, uint32_t count, gw_graph *graph);

/// Finds the graph's faces and its vertical order, in memory from `arena`. Returns GW_BAD_INPUT, with no diagnostic, if
/// it finds that the graph is not planar; a graph from the kernel always is.
gw_status gw_sweep(gw_context *context, gw_arena *arena, gw_graph *graph);

// Half-edge 2e runs along edge e and 2e + 1 runs back. Each has its face on its left.

static inline uint32_t gw_half_edge_tail(const gw_graph *graph, uint32_t half_edge) {
    return half_edge & 1 ? graph->edges[half_edge / 2].to : graph->edges[half_edge / 2].from;
}

static inline uint32_t gw_half_edge_head(const gw_graph *graph, uint32_t half_edge) {
    return gw_half_edge_tail(graph, half_edge ^ 1);
}

static inline uint32_t gw_half_edge_face(const gw_graph *graph, uint32_t half_edge) {
    return half_edge & 1 ? graph->edges[half_edge / 2].below : graph->edges[half_edge / 2].above;
}

/// For each half-edge, the one that follows it around its face. So `next[h ^ 1]` is the half-edge that leaves the same
/// vertex as h, next in clockwise order.
gw_status gw_link_half_edges(gw_arena *arena, const gw_graph *graph, uint32_t **next);

/// A half-edge that leaves `vertex`, which has at least one edge.
static inline uint32_t gw_half_edge_from(const gw_graph *graph, uint32_t vertex) {
    uint32_t arrival = graph->lowest_arrival[vertex];
    return arrival == GW_NONE ? 2 * graph->first_edge[vertex] : 2 * arrival + 1;
}

/// From a half-edge's tail to its head, in steps.
static inline gw_point gw_half_edge_run(const gw_graph *graph, uint32_t half_edge) {
    return gw_sub(gw_xy_point(graph->points[gw_half_edge_head(graph, half_edge)]),
                  gw_xy_point(graph->points[gw_half_edge_tail(graph, half_edge)]));
}

/// Each face's area over half its perimeter, in steps: the width of a long strip, and half that of a square.
gw_status gw_face_widths(gw_arena *arena, const gw_graph *graph, const double *areas, double **widths);

/// Each face's area, in square steps. That of the outside is minus the sum of the rest.
gw_status gw_face_areas(gw_arena *arena, const gw_graph *graph, double **areas);

#endif
