// One sweep finds a graph's faces, holes and all. A face opens between each two edges that leave a vertex, and two
// faces turn out to be one where edges end and none leaves. Only a vertex that no edge arrives at needs a search.
#include "base/sets.h"
#include "planar/sweep_line.h"

typedef struct sweep {
    gw_graph graph; ///< Until a vertex is reached, its lowest arrival is the node of some edge that ends there, or 0.
    gw_sweep_line *line;
    uint32_t *parents; ///< Faces as they were opened, in sets that prove to be one face.
    uint32_t *entries; ///< For each of those, the edge below its opening.
    uint32_t opened;
} sweep;

/// Moves the sweep line past a vertex. `hint` is a node near the last vertex; returns one near this vertex.
static inline uint32_t pass_vertex(sweep *sweep, uint32_t vertex, uint32_t hint) {
    const gw_graph *graph = &sweep->graph;
    gw_line_node *nodes = sweep->line->nodes;
    uint32_t lower = graph->lowest_arrival[vertex];
    if (lower) {
        lower = nodes[lower].lower;
        lower = (uint32_t[]){lower, nodes[lower].lower}[nodes[lower].to == vertex]; // A toss-up, so no branch.
        while (nodes[lower].to == vertex)
            lower = nodes[lower].lower;
    } else {
        lower = gw_sweep_line_find(sweep->line, graph->points[vertex], hint);
    }
    graph->beneath[vertex] = nodes[lower].edge;

    uint32_t *link = &graph->lowest_arrival[vertex], arrivals = 0, top = lower;
    for (; nodes[nodes[top].higher].to == vertex; arrivals++) {
        top = nodes[top].higher;
        *link = nodes[top].edge;
        link = &graph->next_arrival[nodes[top].edge];
    }
    *link = GW_NONE;

    uint32_t face = nodes[lower].above, top_face = nodes[top].above;
    uint32_t edge = graph->first_edge[vertex], end = graph->first_edge[vertex + 1];
    if (edge == end)
        gw_sets_join(sweep->parents, face, top_face);
    for (; edge < end; edge++) {
        if (arrivals > 0) {
            arrivals--;
            lower = nodes[lower].higher;
        } else {
            lower = gw_sweep_line_insert(sweep->line, lower);
        }
        uint32_t to = graph->edges[edge].to, above = top_face;
        if (edge + 1 < end) {
            above = sweep->opened++;
            sweep->parents[above] = above;
            sweep->entries[above] = edge;
        }
        graph->lowest_arrival[to] = lower;
        graph->edges[edge].below = face;
        graph->edges[edge].above = face = above;
        nodes[lower].edge = edge;
        nodes[lower].to = to;
        nodes[lower].above = above;
    }
    for (; arrivals > 0; arrivals--)
        gw_sweep_line_remove(sweep->line, nodes[lower].higher);
    return lower;
}

static gw_status number_faces(gw_arena *arena, sweep sweep, gw_graph *graph) {
    uint32_t count = graph->face_count = gw_sets_number(sweep.parents, sweep.opened), *entries;
    GW_NEW(arena, entries, count);
    for (uint32_t opened = sweep.opened; opened-- > 0;) // Downward, so that a face keeps its first opening.
        entries[sweep.parents[opened]] = sweep.entries[opened];
    graph->face_entry = entries;
    for (uint32_t i = 0; i < sweep.graph.edge_count && count < sweep.opened; i++) {
        gw_edge *edge = &sweep.graph.edges[i];
        edge->below = sweep.parents[edge->below];
        edge->above = sweep.parents[edge->above];
    }
    return GW_OK;
}

gw_status gw_sweep(gw_context *context, gw_arena *arena, gw_graph *graph) {
    GW_TRY(gw_poll(context));
    GW_NEW(arena, graph->beneath, graph->vertex_count);
    GW_NEW_FILLED(arena, graph->lowest_arrival, graph->vertex_count, 0);
    GW_NEW(arena, graph->next_arrival, graph->edge_count);

    gw_arena *work = &context->work;
    size_t mark = work->used, most_faces = (size_t)graph->edge_count + 1;
    gw_sweep_line line;
    sweep sweep = {.graph = *graph, .line = &line, .opened = 1};
    GW_TRY(gw_sweep_line_create(work, graph, &line));
    GW_NEW(work, sweep.parents, most_faces);
    GW_NEW(work, sweep.entries, most_faces);
    sweep.parents[GW_OUTSIDE] = GW_OUTSIDE;
    sweep.entries[GW_OUTSIDE] = GW_NONE;
    for (uint32_t vertex = 0, hint = 0; vertex < sweep.graph.vertex_count; vertex++)
        hint = pass_vertex(&sweep, vertex, hint);
    if (line.nodes[0].higher) // An edge was not beside the others that end where it does, as it is in a planar graph.
        return GW_BAD_INPUT;
    GW_TRY(number_faces(arena, sweep, graph));
    gw_arena_rewind(work, mark);
    return GW_OK;
}
