// Splits faces into monotone polygons (Lee and Preparata) and triangulates those (Garey, Johnson, Preparata and Tarjan)
// in one linear pass, since the sweep has already found what lies beneath each vertex. Holes, touching rings and
// straight vertices need no case of their own.
#include "planar/triangulate.h"

typedef enum side {
    LOWER = 0,
    UPPER = 1,
} side;

/// A vertex that still waits for triangles, on a stack of them.
typedef struct link {
    uint32_t vertex, previous;
} link;

/// The open end of a monotone polygon: a reflex chain along one of its sides. `top` is GW_NONE in no chain.
typedef struct chain {
    uint32_t top;
    side side;
} chain;

/// The part of a face between an edge and the next one above it. Where two parts have just merged it has two chains,
/// until the next vertex joins them; otherwise only the lower.
typedef struct gap {
    chain lower, upper;
} gap;

static const chain NO_CHAIN = {GW_NONE, LOWER};

typedef struct triangulator {
    const gw_map *map;
    gap *gaps; ///< By the edge below.
    link *links;
    uint32_t link_count;
    uint32_t label; ///< Of the gap at hand.
    gw_triangulation result;
} triangulator;

static inline chain push(triangulator *t, uint32_t previous, uint32_t vertex, side side) {
    t->links[t->link_count] = (link){vertex, previous};
    return (chain){t->link_count++, side};
}

static inline void emit(triangulator *t, side side, uint32_t earlier, uint32_t later, uint32_t vertex) {
    t->result.triangles[t->result.count] =
        side == LOWER ? (gw_triangle){{earlier, later, vertex}} : (gw_triangle){{later, earlier, vertex}};
    t->result.labels[t->result.count++] = t->label;
}

/// Joins a vertex that sees the whole chain to every edge of it.
static inline void fan(triangulator *t, chain chain, uint32_t vertex) {
    if (chain.top == GW_NONE)
        return;
    for (link at = t->links[chain.top]; at.previous != GW_NONE; at = t->links[at.previous])
        emit(t, chain.side, t->links[at.previous].vertex, at.vertex, vertex);
}

/// Adds the polygon's next vertex, which lies on its `side`.
static inline chain extend(triangulator *t, chain chain, uint32_t vertex, side side) {
    if (chain.side != side) {
        fan(t, chain, vertex);
        t->links[chain.top].previous = GW_NONE;
        return push(t, chain.top, vertex, side);
    }
    const gw_xy *points = t->map->graph.points;
    uint32_t top = chain.top;
    for (; t->links[top].previous != GW_NONE; top = t->links[top].previous) {
        uint32_t earlier = t->links[t->links[top].previous].vertex, later = t->links[top].vertex;
        int64_t turn = gw_orient(points[earlier], points[later], points[vertex]);
        if ((side == LOWER ? turn : -turn) <= 0)
            break;
        emit(t, side, earlier, later, vertex);
    }
    return push(t, top, vertex, side);
}

/// Makes the gap above `edge` the one at hand; returns whether it is to be triangulated.
static inline bool enter_gap(triangulator *t, uint32_t edge) {
    t->label = edge == GW_NONE ? GW_NONE : t->map->labels[t->map->graph.edges[edge].above];
    return t->label != GW_NONE;
}

/// Adds a vertex on one side of the gap above `edge`, which finishes the chain on that side if there are two.
static inline chain border_gap(triangulator *t, uint32_t edge, uint32_t vertex, side side) {
    if (!enter_gap(t, edge))
        return NO_CHAIN;
    gap gap = t->gaps[edge];
    if (gap.upper.top == GW_NONE)
        return extend(t, gap.lower, vertex, side);
    fan(t, side == UPPER ? gap.upper : gap.lower, vertex);
    return extend(t, side == UPPER ? gap.lower : gap.upper, vertex, side);
}

/// Parts the gap above `edge` at a vertex inside it, along a diagonal to the gap's latest vertex.
static gap split_gap(triangulator *t, uint32_t edge, uint32_t vertex) {
    if (!enter_gap(t, edge))
        return (gap){NO_CHAIN, NO_CHAIN};
    gap parts = t->gaps[edge];
    if (parts.upper.top == GW_NONE) {
        chain whole = parts.lower, fresh = push(t, GW_NONE, t->links[whole.top].vertex, LOWER);
        parts = whole.side == LOWER ? (gap){fresh, whole} : (gap){whole, fresh};
    }
    parts.lower = extend(t, parts.lower, vertex, UPPER);
    parts.upper = extend(t, parts.upper, vertex, LOWER);
    return parts;
}

static void pass_vertex(triangulator *t, uint32_t vertex) {
    const gw_graph *graph = &t->map->graph;
    uint32_t beneath = graph->beneath[vertex], arrival = graph->lowest_arrival[vertex];
    gap parts;
    if (arrival == GW_NONE) {
        parts = split_gap(t, beneath, vertex);
    } else {
        parts.lower = border_gap(t, beneath, vertex, UPPER);
        for (; graph->next_arrival[arrival] != GW_NONE; arrival = graph->next_arrival[arrival]) {
            if (enter_gap(t, arrival)) {
                fan(t, t->gaps[arrival].lower, vertex);
                fan(t, t->gaps[arrival].upper, vertex);
            }
        }
        parts.upper = border_gap(t, arrival, vertex, LOWER);
    }

    uint32_t first = graph->first_edge[vertex], end = graph->first_edge[vertex + 1];
    if (beneath != GW_NONE)
        t->gaps[beneath] = first == end ? parts : (gap){parts.lower, NO_CHAIN};
    for (uint32_t edge = first; edge + 1 < end; edge++)
        t->gaps[edge] = (gap){push(t, GW_NONE, vertex, LOWER), NO_CHAIN};
    if (first < end)
        t->gaps[end - 1] = (gap){parts.upper, NO_CHAIN};
}

gw_status gw_triangulate(gw_context *context, const gw_map *map, gw_triangulation *triangulation) {
    const gw_graph *graph = &map->graph;
    GW_TRY(gw_poll(context));
    triangulator t = {.map = map};
    size_t most_triangles = 2 * (size_t)graph->vertex_count; // Euler's formula.
    GW_NEW(&context->scratch, t.result.triangles, most_triangles);
    GW_NEW(&context->scratch, t.result.labels, most_triangles);
    size_t mark = context->work.used;
    GW_NEW(&context->work, t.gaps, graph->edge_count);
    GW_NEW(&context->work, t.links, 3 * (size_t)graph->vertex_count + graph->edge_count);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        pass_vertex(&t, vertex);
    *triangulation = t.result;
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
