// What is made of a whole storey at once: its outer boundary, and its roof.
#include "plan/footprint.h"

#include "solid/roof.h"
#include "solid/shape.h"

/// A wall has a storey over it if there is a room this far in from it up there; meters.
static const double INSIDE = 0.3;

/// Whether a room counts: indoors, or with `has_floor` any that has one.
static bool counts(const gw_plan *plan, uint32_t room, bool has_floor) {
    return gw_is_indoor(plan, room) ||
           (has_floor && room != GW_NONE && plan->rooms.slots.items[room].shape->kind == GW_ROOM_COURTYARD);
}

/// Adds the region of the rooms that count, and lists the half-edges around it.
static gw_status sketch_rooms(gw_context *context, const gw_plan *plan, int32_t storey, bool has_floor,
                              gw_sketch *sketch, gw_index_array *border) {
    const gw_wall_graph *graph = &plan->graph;
    GW_TRY(gw_sketch_region(context, sketch, GW_FILL_NON_ZERO, 0));
    for (uint32_t half = 0; half < graph->halves.count; half++) {
        if (!gw_is_edge(graph, half) || graph->rings.items[graph->halves.items[half].ring].storey != storey ||
            !counts(plan, gw_room_beside(plan, half), has_floor) ||
            counts(plan, gw_room_beside(plan, half ^ 1), has_floor))
            continue;
        GW_PUSH(&context->scratch, *border, half);
        GW_PUSH(&context->scratch, sketch->segments,
                (gw_segment){gw_tail(graph, half), gw_head(graph, half), sketch->regions.count - 1});
    }
    return GW_OK;
}

static gw_status find_boundary(gw_context *context, const gw_plan *plan, int32_t storey, gw_shape *shape) {
    GW_NEED(context, plan);
    GW_NEED(context, shape);
    GW_TRY(gw_check_storey(context, storey, 0));
    gw_sketch sketch = {.lattice = plan->lattice};
    gw_index_array border = {0};
    gw_map map;
    GW_TRY(sketch_rooms(context, plan, storey, false, &sketch, &border));
    gw_arena *draft = gw_store_draft(&shape->store);
    GW_TRY(gw_combine(context, draft, &sketch, GW_IN_EITHER, &map));
    return gw_shape_keep(context, shape, draft, &map);
}

gw_status gw_plan_boundary(gw_context *context, const gw_plan *plan, int32_t storey, gw_shape *shape) {
    GW_PUBLIC(context, find_boundary(context, plan, storey, shape));
}

static gw_status sketch_wall(gw_context *context, const gw_plan *plan, uint32_t half, gw_sketch *sketch) {
    gw_footprint footprint = gw_mitered_footprint(&plan->graph, half);
    return gw_sketch_patch(context, sketch, footprint.points, footprint.count, 0);
}

/// Up to the outer faces of the walls.
static gw_status sketch_building(gw_context *context, const gw_plan *plan, int32_t storey, bool has_floor,
                                 gw_sketch *sketch, gw_index_array *border) {
    GW_TRY(sketch_rooms(context, plan, storey, has_floor, sketch, border));
    for (uint32_t i = 0; i < border->count; i++)
        GW_TRY(sketch_wall(context, plan, border->items[i], sketch));
    return GW_OK;
}

/// Where the storey above stands. A wall that is thicker than the one on it leaves a ledge, which needs no roof.
static gw_status sketch_cover(gw_context *context, const gw_plan *plan, int32_t storey, const gw_index_array *lower,
                              gw_sketch *sketch) {
    gw_index_array border = {0};
    GW_TRY(sketch_building(context, plan, storey + 1, true, sketch, &border));
    for (uint32_t i = 0; i < lower->count && border.count > 0; i++) {
        gw_point from = gw_xy_point(gw_tail(&plan->graph, lower->items[i]));
        gw_point to = gw_xy_point(gw_head(&plan->graph, lower->items[i]));
        double inside = GW_MIN(INSIDE / plan->lattice.step, gw_distance(from, to) / 2);
        bool is_covered = true;
        for (int end = 0; end < 2; end++) {
            gw_point at = gw_step(end ? to : from, gw_heading(from, to), end ? -inside : inside);
            at = gw_step(at, gw_left(gw_heading(from, to)), INSIDE / plan->lattice.step);
            is_covered &= counts(plan, gw_room_of_face(plan, gw_face_at(plan, storey + 1, at)), true);
        }
        GW_TRY(is_covered ? sketch_wall(context, plan, lower->items[i], sketch) : GW_OK);
    }
    return GW_OK;
}

static gw_status roof_storey(gw_context *context, const gw_plan *plan, int32_t storey, gw_roof roof, gw_mesh *mesh) {
    gw_sketch building = {.lattice = GW_UNIT_LATTICE}, above = building;
    gw_index_array border = {0};
    gw_map outline, cut;
    GW_TRY(sketch_building(context, plan, storey, false, &building, &border));
    if (border.count == 0)
        return GW_OK;
    GW_TRY(sketch_cover(context, plan, storey, &border, &above));
    building.lattice = above.lattice = plan->lattice;
    GW_TRY(gw_combine(context, &context->scratch, &building, GW_IN_EITHER, &outline));
    GW_TRY(gw_combine(context, &context->scratch, &above, GW_IN_EITHER, &cut));
    roof.outline = &outline;
    roof.cut = cut.graph.edge_count > 0 ? &cut : NULL;
    roof.bottom = roof.eaves = plan->elevations[storey + 1 - GW_LOWEST_STOREY];
    roof.layer = storey + 1;
    return gw_raise_roof(context, mesh, &roof);
}

static gw_status roof_plan(gw_context *context, const gw_plan *plan, const gw_roof_options *options, gw_mesh *mesh) {
    gw_roof roof = {.wall_material = GW_MATERIAL_GABLE};
    int32_t lowest, highest;
    GW_NEED(context, plan);
    GW_NEED(context, mesh);
    GW_TRY(gw_take_roof_options(context, options, &roof.options));
    gw_mesh_begin(mesh, plan->lattice.origin);
    gw_find_storeys(plan, &lowest, &highest);
    // A basement that reaches out from under its house ends at the ground, where a roof would bury the doors.
    for (int32_t storey = highest >= 0 ? GW_MAX(lowest, 0) : lowest; storey <= highest; storey++) {
        size_t mark = context->scratch.used;
        GW_TRY(roof_storey(context, plan, storey, roof, mesh));
        gw_arena_rewind(&context->scratch, mark);
    }
    return GW_OK;
}

gw_status gw_plan_roof(gw_context *context, const gw_plan *plan, const gw_roof_options *options, gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, roof_plan(context, plan, options, mesh)));
}
