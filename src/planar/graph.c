#include "planar/graph.h"

gw_status gw_link_half_edges(gw_arena *arena, const gw_graph *graph, uint32_t **next) {
    GW_NEW(arena, *next, 2 * (size_t)graph->edge_count);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        uint32_t first = GW_NONE, *link = &first;
        for (uint32_t edge = graph->lowest_arrival[vertex]; edge != GW_NONE; edge = graph->next_arrival[edge]) {
            *link = 2 * edge + 1;
            link = &(*next)[2 * (size_t)edge];
        }
        for (uint32_t edge = graph->first_edge[vertex + 1]; edge-- > graph->first_edge[vertex];) {
            *link = 2 * edge;
            link = &(*next)[2 * edge + 1];
        }
        *link = first;
    }
    return GW_OK;
}

gw_status gw_face_areas(gw_arena *arena, const gw_graph *graph, double **areas) {
    GW_NEW(arena, *areas, graph->face_count);
    size_t mark = arena->used;
    uint64_t *doubled; // A partial sum may wrap; the whole cannot.
    GW_NEW_FILLED(arena, doubled, graph->face_count, 0);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        uint64_t swept = (uint64_t)gw_orient((gw_xy){0, 0}, graph->points[edge.from], graph->points[edge.to]);
        doubled[edge.above] += swept;
        doubled[edge.below] -= swept;
    }
    for (uint32_t face = 0; face < graph->face_count; face++)
        (*areas)[face] = (double)(int64_t)doubled[face] / 2;
    gw_arena_rewind(arena, mark);
    return GW_OK;
}

gw_status gw_face_widths(gw_arena *arena, const gw_graph *graph, const double *areas, double **widths) {
    GW_NEW_FILLED(arena, *widths, graph->face_count, 0);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        double length = edge.below == edge.above ? 0 : gw_length(gw_half_edge_run(graph, 2 * i));
        (*widths)[edge.below] += length;
        (*widths)[edge.above] += length;
    }
    for (uint32_t face = 1; face < graph->face_count; face++)
        (*widths)[face] = 2 * areas[face] / (*widths)[face];
    (*widths)[GW_OUTSIDE] = HUGE_VAL;
    return GW_OK;
}
