#include "planar/clean_map.h"

#include "base/sort.h"

/// Numbers the distinct snapped points in sweep order.
static gw_status number_vertices(gw_context *context, const gw_checked_polygons *polygons, gw_map *map,
                                 uint32_t *vertex_of) {
    gw_graph *graph = &map->graph;
    gw_keyed *order;
    GW_NEW(&context->work, order, polygons->point_count);
    for (uint32_t i = 0; i < polygons->point_count; i++)
        order[i] = (gw_keyed){gw_xy_key(gw_snap(&map->lattice, polygons->view.points[i])), i};
    GW_TRY(gw_sort_keyed(&context->work, order, polygons->point_count));
    GW_NEW(&context->scratch, graph->points, polygons->point_count);
    for (uint32_t i = 0; i < polygons->point_count; i++) {
        graph->vertex_count += i == 0 || order[i].key != order[i - 1].key;
        graph->points[graph->vertex_count - 1] = gw_key_xy(order[i].key);
        vertex_of[order[i].index] = graph->vertex_count - 1;
    }
    return GW_OK;
}

/// Lists each ring's edges, and counts those that leave each vertex into `counts`.
static uint32_t list_edges(const gw_polygons *view, const uint32_t *vertex_of, gw_edge *edges, uint32_t *counts) {
    uint32_t count = 0;
    for (uint32_t ring = 0; ring < view->ring_count; vertex_of += view->ring_sizes[ring++]) {
        uint32_t size = view->ring_sizes[ring];
        for (uint32_t i = 0, before = size - 1; i < size; before = i++) {
            uint32_t a = vertex_of[before], b = vertex_of[i];
            edges[count] = (gw_edge){.from = GW_MIN(a, b), .to = GW_MAX(a, b)};
            counts[GW_MIN(a, b)] += a != b;
            count += a != b;
        }
    }
    return count;
}

static bool leaves_lower(const void *a, const void *b, const void *user) {
    const gw_xy *points = user;
    const gw_edge *first = a, *second = b;
    return gw_orient(points[first->from], points[first->to], points[second->to]) > 0;
}

static gw_status sort_fans(gw_arena *arena, gw_graph *graph) {
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        gw_edge *fan = graph->edges + graph->first_edge[vertex];
        uint32_t count = graph->first_edge[vertex + 1] - graph->first_edge[vertex];
        if (count < 2)
            continue;
        if (count > 2) {
            GW_TRY(gw_sort(arena, fan, count, sizeof *fan, leaves_lower, graph->points));
        } else if (leaves_lower(fan + 1, fan, graph->points)) {
            gw_edge higher = fan[0];
            fan[0] = fan[1];
            fan[1] = higher;
        }
        for (uint32_t i = 1; i < count; i++) {
            if (!leaves_lower(fan + i - 1, fan + i, graph->points))
                return GW_BAD_INPUT;
        }
    }
    return GW_OK;
}

gw_status gw_clean_map(gw_context *context, const gw_checked_polygons *polygons, gw_lattice lattice, gw_map *map) {
    size_t mark = context->work.used;
    *map = (gw_map){.lattice = lattice};
    gw_graph *graph = &map->graph;
    uint32_t *vertex_of;
    gw_edge *listed;
    GW_NEW(&context->work, vertex_of, polygons->point_count);
    GW_NEW(&context->work, listed, polygons->point_count);
    GW_TRY(number_vertices(context, polygons, map, vertex_of));

    GW_NEW_FILLED(&context->scratch, graph->first_edge, (size_t)graph->vertex_count + 1, 0);
    graph->edge_count = list_edges(&polygons->view, vertex_of, listed, graph->first_edge);
    GW_NEW(&context->scratch, graph->edges, graph->edge_count);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        graph->first_edge[vertex + 1] += graph->first_edge[vertex];
    for (uint32_t i = 0; i < graph->edge_count; i++)
        graph->edges[--graph->first_edge[listed[i].from]] = listed[i];
    GW_TRY(sort_fans(&context->work, graph));
    gw_arena_rewind(&context->work, mark);

    GW_TRY(gw_sweep(context, &context->scratch, graph));
    GW_NEW(&context->scratch, map->labels, graph->face_count);
    map->labels[GW_OUTSIDE] = GW_NONE;
    for (uint32_t face = 1; face < graph->face_count; face++)
        map->labels[face] = ~map->labels[graph->edges[graph->face_entry[face]].below];
    return GW_OK;
}
