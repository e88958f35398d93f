// One sweep finds a graph's faces, holes and all. A face opens between each two edges that leave a vertex, and two
// faces turn out to be one where edges end and none leaves. Only a vertex that no edge arrives at needs a search.
#include "base/sets.h"
#include "planar/sweep_line.h"

typedef struct sweep {
    gw_graph *graph;
    gw_sweep_line line;
    uint32_t *arrival_node; ///< For each vertex, the node of some edge that ends there, or 0.
    uint32_t *parents;      ///< Faces as they were opened, in sets that prove to be one face.
    uint32_t *entries;      ///< For each of those, the edge below its opening.
    uint32_t opened;
} sweep;

static bool ends_at(const sweep *sweep, uint32_t node, uint32_t vertex) {
    return node && sweep->graph->edges[sweep->line.nodes[node].edge].to == vertex;
}

static uint32_t face_above(const sweep *sweep, uint32_t node) {
    return node ? sweep->graph->edges[sweep->line.nodes[node].edge].above : GW_OUTSIDE;
}

/// Moves the sweep line past a vertex. `hint` is a node near the last vertex; returns one near this vertex, or GW_NONE
/// if the edges that end here are not neighbors, as they are in any planar graph.
static uint32_t pass_vertex(sweep *sweep, uint32_t vertex, uint32_t hint, uint32_t expected) {
    gw_graph *graph = sweep->graph;
    gw_line_node *nodes = sweep->line.nodes;
    uint32_t lower = sweep->arrival_node[vertex];
    if (!lower)
        lower = gw_sweep_line_find(&sweep->line, graph, graph->points[vertex], hint);
    while (ends_at(sweep, lower, vertex))
        lower = nodes[lower].lower;
    graph->beneath[vertex] = nodes[lower].edge;

    uint32_t *link = &graph->lowest_arrival[vertex], arrivals = 0, top = lower;
    for (; ends_at(sweep, nodes[top].higher, vertex); arrivals++) {
        top = nodes[top].higher;
        *link = nodes[top].edge;
        link = &graph->next_arrival[*link];
    }
    *link = GW_NONE;
    if (arrivals != expected)
        return GW_NONE;

    uint32_t face = face_above(sweep, lower), top_face = face_above(sweep, top);
    uint32_t edge = graph->first_edge[vertex], end = graph->first_edge[vertex + 1];
    if (edge == end)
        gw_sets_join(sweep->parents, face, top_face);
    for (; edge < end; edge++) {
        if (arrivals > 0) {
            arrivals--;
            lower = nodes[lower].higher;
            nodes[lower].edge = edge;
        } else {
            lower = gw_sweep_line_insert(&sweep->line, lower, edge);
        }
        sweep->arrival_node[graph->edges[edge].to] = lower;
        graph->lowest_arrival[graph->edges[edge].to]++;
        graph->edges[edge].below = face;
        face = edge + 1 < end ? sweep->opened++ : top_face;
        graph->edges[edge].above = face;
        if (edge + 1 < end) {
            sweep->parents[face] = face;
            sweep->entries[face] = edge;
        }
    }
    for (; arrivals > 0; arrivals--)
        gw_sweep_line_remove(&sweep->line, nodes[lower].higher);
    return lower;
}

static gw_status number_faces(gw_arena *arena, const sweep *sweep) {
    gw_graph *graph = sweep->graph;
    graph->face_count = gw_sets_number(sweep->parents, sweep->opened);
    GW_NEW(arena, graph->face_entry, graph->face_count);
    for (uint32_t opened = sweep->opened; opened-- > 0;) // Downward, so that a face keeps its first opening.
        graph->face_entry[sweep->parents[opened]] = sweep->entries[opened];
    for (uint32_t i = 0; i < graph->edge_count && graph->face_count < sweep->opened; i++) {
        graph->edges[i].below = sweep->parents[graph->edges[i].below];
        graph->edges[i].above = sweep->parents[graph->edges[i].above];
    }
    return GW_OK;
}

gw_status gw_sweep(gw_context *context, gw_arena *arena, gw_graph *graph) {
    GW_TRY(gw_poll(context));
    GW_NEW(arena, graph->beneath, graph->vertex_count);
    GW_NEW_FILLED(arena, graph->lowest_arrival, graph->vertex_count, 0); // Counts arrivals until the vertex is reached.
    GW_NEW(arena, graph->next_arrival, graph->edge_count);

    gw_arena *work = &context->work;
    size_t mark = work->used, most = (size_t)graph->edge_count + 1;
    sweep sweep = {.graph = graph, .opened = 1};
    gw_line_node *nodes;
    GW_NEW(work, nodes, most);
    GW_NEW_FILLED(work, sweep.arrival_node, graph->vertex_count, 0);
    GW_NEW(work, sweep.parents, most);
    GW_NEW(work, sweep.entries, most);
    sweep.line = gw_sweep_line_make(nodes);
    sweep.parents[GW_OUTSIDE] = GW_OUTSIDE;
    sweep.entries[GW_OUTSIDE] = GW_NONE;

    uint32_t hint = 0;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        hint = pass_vertex(&sweep, vertex, hint, graph->lowest_arrival[vertex]);
        if (hint == GW_NONE)
            return GW_BAD_INPUT;
    }
    GW_TRY(number_faces(arena, &sweep));
    gw_arena_rewind(work, mark);
    return GW_OK;
}
