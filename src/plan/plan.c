// The object itself: creating it, updating it, and what it says of its lines.
#include "base/arguments.h"
#include "plan/edit.h"
#include "plan/update.h"

void gw_plan_defaults(gw_plan_options *options, size_t size) {
    gw_plan_options defaults = {
        .history_bytes = 4u << 20, .snap = 0.1, .storey_height = 2.5, .slab_thickness = 0.2, .chunk_size = 16};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

gw_status gw_create_plan(gw_context *context, const gw_plan_options *given, gw_plan **plan) {
    gw_plan_options options;
    gw_lattice same;
    gw_plan_defaults(&options, sizeof options);
    GW_TRY(gw_take_struct(context, "gw_plan_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "snap", options.snap, 0, 100));
    GW_TRY(gw_check_range(context, "storey_height", options.storey_height, 0, 1000));
    GW_TRY(gw_check_range(context, "slab_thickness", options.slab_thickness, 0, 10));
    GW_TRY(gw_check_range(context, "chunk_size", options.chunk_size, 1, GW_MAX_COORDINATE));
    GW_TRY(gw_choose_lattice(context, &options.lattice, GW_EMPTY_BOX, &same));
    *plan = gw_object_allocate(context, sizeof **plan);
    if (!*plan)
        return GW_OUT_OF_MEMORY;
    (*plan)->options = options;
    (*plan)->lines = gw_slots_make(context->allocator, options.history_bytes);
    (*plan)->rooms.pool = gw_pool_make(context->allocator);
    (*plan)->rooms.arena.allocator = context->allocator;
    (*plan)->table = gw_chunk_table_make(context->allocator);
    (*plan)->box = GW_EMPTY_BOX;
    gw_set_plan_lattice(*plan);
    return GW_OK;
}

static gw_status create_plan(gw_context *context, const gw_plan_options *options, gw_plan **plan) {
    void *heights;
    GW_NEED(context, plan);
    *plan = NULL;
    GW_TRY(gw_create_plan(context, options, plan));
    gw_status status = gw_slots_restore(&(*plan)->lines, 1, 1, gw_line_size(0), &heights);
    if (status == GW_OK) {
        memset(heights, 0, sizeof(gw_plan_line));
    } else {
        gw_plan_destroy(*plan);
        *plan = NULL;
    }
    return status;
}

gw_status gw_plan_create(gw_context *context, const gw_plan_options *options, gw_plan **plan) {
    GW_PUBLIC(context, create_plan(context, options, plan));
}

void gw_plan_destroy(gw_plan *plan) {
    if (!plan)
        return;
    gw_drop_plan_graph(plan);
    gw_pool_free(&plan->rooms.pool);
    gw_arena_free(&plan->rooms.arena);
    gw_arena_free(&plan->table.arena);
    gw_slots_free(&plan->lines);
    gw_object_release(plan->lines.arena.allocator, plan, sizeof *plan);
}

static gw_status update_plan(gw_context *context, gw_plan *plan) {
    GW_NEED(context, plan);
    return gw_update_plan(context, plan);
}

gw_status gw_plan_update(gw_context *context, gw_plan *plan) {
    GW_PUBLIC(context, update_plan(context, plan));
}

void gw_measure_storeys(const gw_plan *plan, double *heights, double *elevations) {
    const gw_plan_line *given = gw_slot_record(&plan->lines, GW_HEIGHTS_SLOT);
    for (int i = 0; i <= GW_STOREY_COUNT; i++)
        heights[i] = plan->options.storey_height;
    for (uint32_t i = 0; i < given->count; i++)
        heights[(int32_t)given->points[i].x - GW_LOWEST_STOREY] = given->points[i].y;
    elevations[-GW_LOWEST_STOREY] = 0;
    for (int i = -GW_LOWEST_STOREY; i < GW_STOREY_COUNT; i++)
        elevations[i + 1] = elevations[i] + heights[i] + plan->options.slab_thickness;
    for (int i = -GW_LOWEST_STOREY; i > 0; i--)
        elevations[i - 1] = elevations[i] - plan->options.slab_thickness - heights[i - 1];
}

bool gw_find_storeys(const gw_plan *plan, int32_t *lowest, int32_t *highest) {
    bool has_any = false;
    *lowest = *highest = 0;
    for (int32_t storey = GW_LOWEST_STOREY; storey <= GW_HIGHEST_STOREY; storey++) {
        if (plan->walls.counts[storey - GW_LOWEST_STOREY] > 0) {
            *lowest = has_any ? *lowest : storey;
            *highest = storey;
            has_any = true;
        }
    }
    return has_any;
}

void gw_plan_get_info(const gw_plan *plan, gw_plan_info *info, size_t size) {
    gw_plan_info ours = {0};
    if (plan) {
        ours = (gw_plan_info){.line_count = plan->lines.used_count - GW_FIRST_LINE_SLOT,
                              .room_count = plan->is_built ? plan->rooms.live_count : 0,
                              .undo_steps = plan->lines.undo_steps,
                              .redo_steps = plan->lines.redo_steps,
                              .revision = plan->table.revision,
                              .roof_revision = plan->roof_revision,
                              .chunk_size = (1 << plan->shift) * plan->lattice.step,
                              .lattice = plan->lattice};
        gw_find_storeys(plan, &ours.lowest_storey, &ours.highest_storey);
    }
    gw_give_struct(info, size, &ours, sizeof ours);
}

void gw_plan_get_options(const gw_plan *plan, gw_plan_options *options, size_t size) {
    if (plan)
        gw_give_struct(options, size, &plan->options, sizeof plan->options);
    else
        gw_plan_defaults(options, size);
}

void gw_plan_get_storey(const gw_plan *plan, int32_t number, gw_storey *storey, size_t size) {
    gw_storey ours = {0};
    double heights[GW_STOREY_COUNT + 1], elevations[GW_STOREY_COUNT + 1];
    if (plan && number >= GW_LOWEST_STOREY && number <= GW_HIGHEST_STOREY) {
        gw_measure_storeys(plan, heights, elevations);
        ours = (gw_storey){.elevation = elevations[number - GW_LOWEST_STOREY], heights[number - GW_LOWEST_STOREY]};
    }
    gw_give_struct(storey, size, &ours, sizeof ours);
}

uint32_t gw_plan_ids(const gw_plan *plan, gw_id *ids, uint32_t capacity) {
    return plan ? gw_slots_ids(&plan->lines, GW_FIRST_LINE_SLOT, ids, capacity) : 0;
}

static gw_status get_line(gw_context *context, const gw_plan *plan, gw_id id, const gw_point **points, uint32_t *count,
                          gw_wall_style *style, size_t style_size) {
    const gw_plan_line *line;
    GW_TRY(gw_find_line(context, plan, id, &line));
    if (points)
        *points = line->points;
    if (count)
        *count = line->count;
    gw_give_struct(style, style_size, &line->style, sizeof line->style);
    return GW_OK;
}

gw_status gw_plan_get(gw_context *context, const gw_plan *plan, gw_id id, const gw_point **points, uint32_t *count,
                      gw_wall_style *style, size_t style_size) {
    GW_PUBLIC(context, get_line(context, plan, id, points, count, style, style_size));
}

uint32_t gw_plan_chunks(const gw_plan *plan, uint64_t since, gw_chunk *chunks, size_t stride, uint32_t capacity) {
    return plan ? gw_list_chunks(&plan->table, since, chunks, stride, capacity) : 0;
}
