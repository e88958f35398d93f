// Makes a map from edges that are known to be planar, with no search for crossings.
#include "planar/map.h"

/// Numbers the vertices that are in use, in their old order.
static gw_status keep_vertices(gw_arena *arena, const gw_graph *old, const gw_map_edge *edges, uint32_t count,
                               uint32_t *numbers, gw_graph *graph) {
    for (uint32_t i = 0; i < count; i++)
        numbers[edges[i].from] = numbers[edges[i].to] = 1;
    GW_NEW(arena, graph->points, GW_MIN(old->vertex_count, count));
    for (uint32_t vertex = 0; vertex < old->vertex_count; vertex++) {
        if (numbers[vertex]) {
            numbers[vertex] = graph->vertex_count;
            graph->points[graph->vertex_count++] = old->points[vertex];
        }
    }
    return GW_OK;
}

gw_status gw_redraw_map(gw_context *context, gw_arena *arena, const gw_map *source, const gw_map_edge *edges,
                        uint32_t count, gw_map *map) {
    gw_arena *work = &context->work;
    size_t mark = work->used;
    *map = (gw_map){.lattice = source->lattice};
    uint32_t *numbers, *above;
    gw_edge *listed;
    GW_NEW_FILLED(work, numbers, source->graph.vertex_count, 0);
    GW_NEW(work, above, count);
    GW_NEW(work, listed, count);
    GW_NEW(arena, map->tags, count);
    GW_TRY(keep_vertices(arena, &source->graph, edges, count, numbers, &map->graph));
    for (uint32_t i = 0; i < count; i++) // Until the sweep, an edge's upper face is its index as given.
        listed[i] = (gw_edge){.from = numbers[edges[i].from], .to = numbers[edges[i].to], .above = i};
    GW_TRY(gw_order_edges(context, arena, listed, count, &map->graph));
    for (uint32_t i = 0; i < count; i++) {
        map->tags[i] = edges[map->graph.edges[i].above].tag;
        above[i] = edges[map->graph.edges[i].above].label;
    }
    GW_TRY(gw_label_faces(context, arena, above, map));
    gw_arena_rewind(work, mark);
    return GW_OK;
}
