// Rooms are the bounded faces of the center lines, and the outer boundary is their union.
#include "plan/plan.h"

#include "planar/rings.h"

static gw_status label_rooms(gw_context *context, const gw_floor_graph *floor, const double *areas,
                             const double *net_areas, double least_width, uint32_t *labels, uint32_t *count) {
    const gw_graph *graph = &floor->arrangement.graph;
    double *widths;
    bool *is_sliver;
    GW_TRY(gw_face_widths(&context->scratch, graph, areas, &widths));
    GW_NEW_FILLED(&context->scratch, is_sliver, graph->face_count, 0);
    labels[GW_OUTSIDE] = GW_NONE;
    for (uint32_t face = 1; face < graph->face_count; face++) {
        is_sliver[face] = net_areas[face] == 0 || widths[face] * floor->sketch.lattice.step < least_width;
        labels[face] = is_sliver[face] ? GW_NONE : (*count)++;
    }
    return gw_absorb_faces(context, graph, is_sliver, labels);
}

gw_status gw_find_rooms(gw_context *context, gw_arena *arena, const gw_floor_graph *floor, const double *net_areas,
                        double least_width, gw_rooms *rooms) {
    const gw_graph *graph = &floor->arrangement.graph;
    double *areas, square = floor->sketch.lattice.step * floor->sketch.lattice.step;
    uint32_t *labels;
    *rooms = (gw_rooms){0};
    GW_TRY(gw_face_areas(&context->scratch, graph, &areas));
    GW_NEW(&context->scratch, labels, graph->face_count);
    GW_TRY(label_rooms(context, floor, areas, net_areas, least_width, labels, &rooms->count));
    GW_TRY(gw_dissolve(context, arena, &floor->arrangement, labels, &rooms->map));
    GW_TRY(gw_trace_polygons_by_label(context, arena, &rooms->map, rooms->count, &rooms->polygons));

    GW_NEW_FILLED(arena, rooms->rooms, rooms->count, 0);
    for (uint32_t face = 0; face < graph->face_count; face++) {
        if (labels[face] == GW_NONE)
            continue;
        gw_room *room = &rooms->rooms[labels[face]];
        room->size = sizeof *room;
        room->area += areas[face] * square;
        room->net_area += net_areas[face];
        labels[face] = 0;
    }
    gw_map whole;
    GW_TRY(gw_dissolve(context, &context->scratch, &floor->arrangement, labels, &whole));
    return gw_trace_polygons(context, arena, &whole, &rooms->boundary, NULL);
}
