#include "planar/map.h"

#include "base/sets.h"
#include "base/sort.h"
#include "planar/cover.h"

/// In place of the one kept edge that arrives at a vertex.
#define NO_ARRIVAL GW_NONE
#define MANY_ARRIVALS (GW_NONE - 1)

/// Copies the kept edges and their vertices into `map`, with the label above each edge in `above`.
static void copy_borders(const gw_arrangement *arrangement, const uint32_t *labels, const gw_index_array *kept,
                         uint32_t *arrivals, uint32_t *above, gw_map *map) {
    const gw_graph *whole = &arrangement->graph;
    gw_graph *graph = &map->graph;
    uint32_t next = 0;
    for (uint32_t vertex = 0; vertex < whole->vertex_count; vertex++) {
        uint32_t first = next, arrival = arrivals[vertex];
        while (kept->items[next] < whole->first_edge[vertex + 1])
            next++;
        if (first == next && arrival == NO_ARRIVAL)
            continue;

        if (next == first + 1 && arrival < MANY_ARRIVALS) {
            uint32_t to = whole->edges[kept->items[first]].to;
            if (gw_orient(graph->points[graph->edges[arrival].from], whole->points[vertex], whole->points[to]) == 0 &&
                map->tags[arrival] == gw_edge_tag(arrangement, kept->items[first])) {
                graph->edges[arrival].to = to;
                arrivals[to] = arrivals[to] == NO_ARRIVAL ? arrival : MANY_ARRIVALS;
                continue;
            }
        }
        graph->first_edge[graph->vertex_count] = graph->edge_count;
        for (uint32_t i = first; i < next; i++) {
            gw_edge edge = whole->edges[kept->items[i]];
            arrivals[edge.to] = arrivals[edge.to] == NO_ARRIVAL ? graph->edge_count : MANY_ARRIVALS;
            above[graph->edge_count] = labels[edge.above];
            map->tags[graph->edge_count] = gw_edge_tag(arrangement, kept->items[i]);
            graph->edges[graph->edge_count++] = (gw_edge){.from = graph->vertex_count, .to = edge.to};
        }
        arrivals[vertex] = graph->vertex_count; // From here on, the vertex's new number.
        graph->points[graph->vertex_count++] = whole->points[vertex];
    }
    graph->first_edge[graph->vertex_count] = graph->edge_count;
    for (uint32_t i = 0; i < graph->edge_count; i++)
        graph->edges[i].to = arrivals[graph->edges[i].to];
}

gw_status gw_dissolve(gw_context *context, gw_arena *arena, const gw_arrangement *arrangement, const uint32_t *labels,
                      gw_map *map) {
    const gw_graph *whole = &arrangement->graph;
    gw_arena *work = &context->work;
    size_t mark = work->used;
    gw_index_array kept = {0};
    GW_RESERVE(work, kept, (size_t)whole->edge_count + 1);
    for (uint32_t i = 0; i < whole->edge_count; i++) {
        kept.items[kept.count] = i;
        kept.count += labels[whole->edges[i].below] != labels[whole->edges[i].above];
    }
    kept.items[kept.count] = GW_NONE;

    *map = (gw_map){.lattice = arrangement->sketch->lattice};
    gw_graph *graph = &map->graph;
    uint32_t *arrivals, *above, most_vertices = GW_MIN(kept.count, whole->vertex_count);
    GW_NEW_FILLED(work, arrivals, whole->vertex_count, 0xFF);
    GW_NEW(work, above, kept.count);
    GW_NEW(arena, graph->points, most_vertices);
    GW_NEW(arena, graph->first_edge, (size_t)most_vertices + 1);
    GW_NEW(arena, graph->edges, kept.count);
    GW_NEW(arena, map->tags, kept.count);
    copy_borders(arrangement, labels, &kept, arrivals, above, map);

    GW_TRY(gw_sweep(context, arena, graph));
    GW_NEW(arena, map->labels, graph->face_count);
    map->labels[GW_OUTSIDE] = GW_NONE;
    for (uint32_t face = 1; face < graph->face_count; face++)
        map->labels[face] = above[graph->face_entry[face]];
    gw_arena_rewind(work, mark);
    return GW_OK;
}

gw_status gw_combine(gw_context *context, gw_arena *arena, const gw_sketch *sketch, uint32_t truth_table, gw_map *map) {
    gw_arrangement arrangement;
    uint32_t *labels;
    GW_TRY(gw_arrange(context, sketch, &arrangement));
    GW_TRY(gw_covering_groups(context, &arrangement, &labels));
    for (uint32_t face = 0; face < arrangement.graph.face_count; face++)
        labels[face] = truth_table >> labels[face] & 1 ? 0 : GW_NONE;
    return gw_dissolve(context, arena, &arrangement, labels, map);
}

// Kruskal's algorithm over the marked faces' edges, longest first, never joining two sets that both have a label.
gw_status gw_absorb_faces(gw_context *context, const gw_graph *graph, const bool *absorbed, uint32_t *labels) {
    gw_arena *work = &context->work;
    size_t mark = work->used;
    GW_ARRAY(gw_keyed) borders = {0};
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        gw_point run = gw_half_edge_run(graph, 2 * i);
        if (absorbed[edge.below] || absorbed[edge.above])
            GW_PUSH(work, borders, (gw_keyed){gw_double_key(-gw_dot(run, run)), i});
    }
    GW_TRY(gw_sort_keyed(work, borders.items, borders.count));

    uint32_t *sets, *givers;
    GW_TRY(gw_sets_create(work, graph->face_count, &sets));
    GW_NEW(work, givers, graph->face_count);
    for (uint32_t face = 0; face < graph->face_count; face++)
        givers[face] = absorbed[face] ? GW_NONE : face;
    for (uint32_t i = 0; i < borders.count; i++) {
        gw_edge edge = graph->edges[borders.items[i].index];
        uint32_t below = givers[gw_set_of(sets, edge.below)], above = givers[gw_set_of(sets, edge.above)];
        if (below == GW_NONE || above == GW_NONE)
            givers[gw_sets_join(sets, edge.below, edge.above)] = GW_MIN(below, above);
    }
    for (uint32_t face = 0; face < graph->face_count; face++) {
        if (absorbed[face])
            labels[face] = labels[givers[gw_set_of(sets, face)]];
    }
    gw_arena_rewind(work, mark);
    return GW_OK;
}
