// A polygon that its first corner sees whole is a fan. Any other goes through the kernel, seen along the axis that it
// faces most.
#include "import/facet.h"

#include "planar/triangulate.h"

static gw_vector fan_normal(const gw_model *model, const uint32_t *corners, uint32_t index) {
    const gw_vector *points = model->points.items;
    return gw_cross3(gw_sub3(points[corners[index - 1]], points[corners[0]]),
                     gw_sub3(points[corners[index]], points[corners[0]]));
}

/// `a` with its coordinates moved `turns` places toward x, which keeps the hand of the axes.
static gw_vector turned(gw_vector a, int turns) {
    for (; turns > 0; turns--)
        a = (gw_vector){a.y, a.z, a.x};
    return a;
}

static uint32_t find_vertex(const gw_graph *graph, gw_xy point) {
    uint32_t low = 0, high = graph->vertex_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (gw_xy_key(graph->points[middle]) < gw_xy_key(point))
            low = middle + 1;
        else
            high = middle;
    }
    return low < graph->vertex_count && gw_xy_same(graph->points[low], point) ? low : GW_NONE;
}

static gw_status add_concave(gw_context *context, gw_model *model, const uint32_t *corners, uint32_t count,
                             gw_vector normal) {
    int turns = 0;
    for (int tried = 1; tried < 3; tried++)
        turns = fabs(turned(normal, tried).z) > fabs(turned(normal, turns).z) ? tried : turns;
    normal = turned(normal, turns);
    gw_point *flat;
    GW_NEW(&context->scratch, flat, count);
    for (uint32_t i = 0; i < count; i++) {
        gw_vector point = turned(model->points.items[corners[i]], turns);
        flat[i] = (gw_point){point.x, point.y};
    }
    gw_sketch sketch = {.lattice = gw_finest_lattice(gw_box_around(flat, count))};
    gw_map map;
    gw_triangulation triangulation;
    GW_TRY(gw_sketch_patch(context, &sketch, flat, count, 0));
    GW_TRY(gw_combine(context, &context->scratch, &sketch, GW_IN_EITHER, &map));
    GW_TRY(gw_triangulate(context, &map, &triangulation));

    uint32_t *point_of;
    GW_NEW_FILLED(&context->scratch, point_of, map.graph.vertex_count, 0xFF);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t vertex = find_vertex(&map.graph, gw_snap(&sketch.lattice, flat[i]));
        if (vertex != GW_NONE)
            point_of[vertex] = corners[i];
    }
    for (uint32_t vertex = 0; vertex < map.graph.vertex_count; vertex++) {
        if (point_of[vertex] != GW_NONE)
            continue;
        gw_point at = gw_lattice_point(&sketch.lattice, map.graph.points[vertex]);
        double rise = -gw_dot(gw_sub(at, flat[0]), (gw_point){normal.x, normal.y}) / normal.z;
        gw_vector crossing = {at.x, at.y, turned(model->points.items[corners[0]], turns).z + rise};
        point_of[vertex] = model->points.count;
        GW_PUSH(model->arena, model->points, turned(crossing, 3 - turns));
    }
    for (uint32_t i = 0; i < triangulation.count; i++) {
        for (int corner = 0; corner < 3; corner++)
            GW_PUSH(model->arena, model->corners,
                    point_of[triangulation.triangles[i].corners[normal.z > 0 ? corner : 2 - corner]]);
    }
    return GW_OK;
}

gw_status gw_add_facet(gw_context *context, gw_model *model, const uint32_t *corners, uint32_t count) {
    gw_vector normal = {0, 0, 0};
    bool is_fan = true;
    for (uint32_t i = 2; i < count; i++)
        normal = gw_step3(normal, fan_normal(model, corners, i), 1);
    for (uint32_t i = 2; i < count; i++)
        is_fan &= gw_dot3(normal, fan_normal(model, corners, i)) >= 0;
    if (!is_fan) {
        size_t mark = context->scratch.used;
        GW_TRY(add_concave(context, model, corners, count, normal));
        gw_arena_rewind(&context->scratch, mark);
        return GW_OK;
    }
    for (uint32_t i = 2; i < count; i++) {
        GW_PUSH(model->arena, model->corners, corners[0]);
        GW_PUSH(model->arena, model->corners, corners[i - 1]);
        GW_PUSH(model->arena, model->corners, corners[i]);
    }
    return GW_OK;
}
