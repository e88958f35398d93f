// Floor plans through the public API: the drawn lines, and the stages that an update runs them through.
#include "plan/plan.h"

#include "base/arguments.h"
#include "base/slots.h"
#include "base/trig.h"
#include "planar/join.h"

/// Curved walls come in steps of a few degrees; a real corner turns by more than this.
static const double CREASE_ANGLE = 20 * GW_DEGREE;

typedef struct wall_record {
    gw_wall_style style;
    uint32_t count;
    gw_point points[];
} wall_record;

struct gw_plan {
    gw_plan_options options;
    gw_slots walls;
    gw_store store;
    gw_footprint footprint;
    gw_rooms rooms;
};

void gw_plan_defaults(gw_plan_options *options, size_t size) {
    gw_plan_options defaults = {.snap = 0.1};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

void gw_wall_style_defaults(gw_wall_style *style, size_t size) {
    gw_wall_style defaults = {.kind = GW_WALL_SOLID, .thickness = 0.15, .height = 2.5};
    gw_give_struct(style, size, &defaults, sizeof defaults);
}

static gw_status create_plan(gw_context *context, const gw_plan_options *given, gw_plan **plan) {
    gw_plan_options options;
    gw_lattice lattice;
    gw_plan_defaults(&options, sizeof options);
    GW_NEED(context, plan);
    *plan = NULL;
    GW_TRY(gw_take_struct(context, "gw_plan_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "snap", options.snap, 0, 100));
    GW_TRY(gw_choose_lattice(context, &options.lattice, GW_EMPTY_BOX, &lattice));
    *plan = gw_object_allocate(context, sizeof **plan);
    if (!*plan)
        return GW_OUT_OF_MEMORY;
    **plan = (gw_plan){.options = options,
                       .walls = gw_slots_make(context->allocator, 0),
                       .store = gw_store_make(context->allocator),
                       .rooms = {.map = {.lattice = lattice}, .boundary = {.size = sizeof(gw_polygons)}}};
    return GW_OK;
}

gw_status gw_plan_create(gw_context *context, const gw_plan_options *options, gw_plan **plan) {
    GW_PUBLIC(context, create_plan(context, options, plan));
}

void gw_plan_destroy(gw_plan *plan) {
    if (!plan)
        return;
    gw_slots_free(&plan->walls);
    gw_store_free(&plan->store);
    gw_object_release(plan->walls.arena.allocator, plan, sizeof *plan);
}

static gw_status add_wall(gw_context *context, gw_plan *plan, const gw_point *points, uint32_t count,
                          const gw_wall_style *given, gw_id *id) {
    gw_wall_style style;
    gw_wall_style_defaults(&style, sizeof style);
    GW_NEED(context, plan);
    GW_TRY(gw_take_struct(context, "gw_wall_style", &style, sizeof style, given));
    GW_TRY(gw_check_range(context, "kind", style.kind, GW_WALL_SOLID, GW_WALL_WINDOW));
    GW_TRY(gw_check_range(context, "thickness", style.thickness, 0, 100));
    GW_TRY(gw_check_range(context, "height", style.height, 0, 10000));
    GW_TRY(gw_check_range(context, "count", count, 2, GW_MAX_COUNT));
    GW_TRY(gw_check_points(context, points, count));
    void *memory;
    GW_TRY(gw_slots_add(&plan->walls, sizeof(wall_record) + (uint64_t)count * sizeof *points, &memory, id));
    wall_record *record = memory;
    record->style = style;
    record->count = count;
    memcpy(record->points, points, count * sizeof *points);
    return gw_slots_end(&plan->walls, GW_OK);
}

gw_status gw_plan_add(gw_context *context, gw_plan *plan, const gw_point *points, uint32_t count,
                      const gw_wall_style *style, gw_id *id) {
    GW_PUBLIC(context, add_wall(context, plan, points, count, style, id));
}

static gw_status remove_wall(gw_context *context, gw_plan *plan, gw_id id) {
    GW_NEED(context, plan);
    return gw_slots_end(&plan->walls, gw_slots_remove(context, &plan->walls, id));
}

gw_status gw_plan_remove(gw_context *context, gw_plan *plan, gw_id id) {
    GW_PUBLIC(context, remove_wall(context, plan, id));
}

static gw_status draw_floor(gw_context *context, const gw_plan *plan, gw_floor_graph *floor) {
    gw_drawn_line *lines;
    uint32_t count = 0;
    gw_box box = GW_EMPTY_BOX;
    double thickest = 0, thinnest = HUGE_VAL;
    GW_NEW(&context->scratch, lines, plan->walls.table.count);
    GW_NEW(&context->scratch, floor->walls, plan->walls.table.count);
    for (uint32_t slot = 0; slot < plan->walls.table.count; slot++) {
        const wall_record *record = gw_slot_record(&plan->walls, slot);
        gw_box own = record ? gw_box_around(record->points, record->count) : (gw_box){{0, 0}, {0, 0}};
        if (!record || gw_same(own.low, own.high))
            continue;
        thinnest = record->style.thickness > 0 ? GW_MIN(thinnest, record->style.thickness) : thinnest;
        floor->walls[count] = (gw_wall){record->style, gw_slot_id(&plan->walls, slot)};
        lines[count++] = (gw_drawn_line){record->points, record->count, record->style.thickness / 2};
        box = gw_box_union(box, own);
        thickest = GW_MAX(thickest, record->style.thickness);
    }
    GW_TRY(gw_choose_lattice(context, &plan->options.lattice, gw_box_grown(box, GW_FOOTPRINT_REACH * thickest),
                             &floor->sketch.lattice));
    GW_TRY(gw_warn_if_coarse(context, floor->sketch.lattice, box, thinnest, "wall"));
    GW_TRY(gw_join_lines(context, lines, count, plan->options.snap));
    for (uint32_t i = 0; i < count; i++)
        GW_TRY(gw_sketch_line(context, &floor->sketch, lines[i].points, lines[i].count, i));
    GW_TRY(gw_arrange(context, &floor->sketch, &floor->arrangement));
    return gw_link_half_edges(&context->scratch, &floor->arrangement.graph, &floor->next);
}

static gw_status update_plan(gw_context *context, gw_plan *plan) {
    GW_NEED(context, plan);
    gw_arena *draft = gw_store_draft(&plan->store);
    gw_floor_graph floor = {.snap = plan->options.snap};
    gw_footprint footprint;
    gw_rooms rooms;
    double *net_areas;
    GW_TRY(draw_floor(context, plan, &floor));
    GW_TRY(gw_find_footprint(context, draft, &floor, &footprint, &net_areas));
    GW_TRY(gw_find_rooms(context, draft, &floor, net_areas, plan->options.snap / 2, &rooms));
    GW_TRY(gw_warn_of_gaps(context, &floor));
    gw_store_keep_draft(&plan->store);
    plan->footprint = footprint;
    plan->rooms = rooms;
    return GW_OK;
}

gw_status gw_plan_update(gw_context *context, gw_plan *plan) {
    GW_PUBLIC(context, update_plan(context, plan));
}

const gw_lattice *gw_plan_lattice(const gw_plan *plan) {
    return plan ? &plan->rooms.map.lattice : NULL;
}

uint32_t gw_plan_room_count(const gw_plan *plan) {
    return plan ? plan->rooms.count : 0;
}

const gw_room *gw_plan_room(const gw_plan *plan, uint32_t index) {
    return index < gw_plan_room_count(plan) ? &plan->rooms.rooms[index] : NULL;
}

const gw_polygons *gw_plan_room_polygons(const gw_plan *plan, uint32_t index) {
    return index < gw_plan_room_count(plan) ? &plan->rooms.polygons[index] : NULL;
}

const gw_polygons *gw_plan_boundary(const gw_plan *plan) {
    return plan ? &plan->rooms.boundary : NULL;
}

static gw_status mesh_plan(gw_context *context, const gw_plan *plan, gw_mesh *mesh) {
    GW_NEED(context, plan);
    GW_NEED(context, mesh);
    gw_sheet floors;
    gw_mesh_begin(mesh, plan->rooms.map.lattice.origin);
    GW_TRY(gw_sheet_prepare(context, &plan->rooms.map, plan->rooms.count, false, &floors));
    for (uint32_t room = 0; room < plan->rooms.count; room++)
        GW_TRY(gw_sheet_add(&floors, mesh, room, 0, true));
    GW_TRY(gw_mesh_close_part(mesh, GW_MATERIAL_FLOOR, 0));

    const gw_footprint *walls = &plan->footprint;
    gw_extrusion solid = {&walls->map, walls->columns, walls->column_count, CREASE_ANGLE};
    GW_TRY(gw_extrude_caps(context, mesh, &solid));
    GW_TRY(gw_extrude_sides(context, mesh, &solid));
    return gw_mesh_close_part(mesh, GW_MATERIAL_WALL, 0);
}

gw_status gw_plan_mesh(gw_context *context, const gw_plan *plan, gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, mesh_plan(context, plan, mesh)));
}
