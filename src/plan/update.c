// An update: what holds for the whole plan is surveyed, each changed line gets a new wall, and the stages follow.
#include "plan/update.h"

/// Of the lattice that a plan gets by default, and the room that it leaves for eaves; meters.
static const double FINEST_STEP = 0x1p-14, EAVES_ROOM = 16;

/// Of the cells that walls are filed in; meters.
static const double CELL_SIDE = 8;

enum {
    /// A lattice has at most 2^8 chunks and 2^10 cells across, so a stray wall far away does not cost millions.
    FINEST_SHIFT = 16,
    FINEST_CELL = 1 << 14,
};

void gw_drop_plan_graph(gw_plan *plan) {
    gw_allocator allocator = plan->lines.arena.allocator;
    gw_pool_free(&plan->walls.pool);
    gw_arena_free(&plan->walls.arena);
    gw_arena_free(&plan->graph.arena);
    plan->walls = (gw_wall_index){.pool = gw_pool_make(allocator), .arena = {.allocator = allocator}};
    plan->walls.side = GW_CLAMP(CELL_SIDE / plan->lattice.step, FINEST_CELL, GW_LATTICE_REACH);
    plan->graph = gw_wall_graph_make(allocator);
    plan->rooms.waiting = (gw_multimap){0};
    plan->rooms.changes.count = 0;
    plan->is_built = false;
}

void gw_set_plan_lattice(gw_plan *plan) {
    gw_lattice lattice = plan->options.lattice.step > 0
                             ? plan->options.lattice
                             : gw_lasting_lattice(gw_box_grown(plan->box, EAVES_ROOM), FINEST_STEP);
    if (lattice.step == plan->lattice.step && gw_same(lattice.origin, plan->lattice.origin))
        return;
    plan->lattice = lattice;
    plan->shift = gw_chunk_shift(&lattice, plan->options.chunk_size, FINEST_SHIFT);
    gw_drop_plan_graph(plan);
}

/// The slots that an update looks at: all, or those that changed. Starts from GW_NONE, and ends with it.
static uint32_t next_slot(const gw_plan *plan, bool is_full, uint32_t slot) {
    const gw_slots *lines = &plan->lines;
    if (is_full) {
        slot = slot == GW_NONE ? GW_FIRST_LINE_SLOT : slot + 1;
        return slot < lines->table.count ? slot : GW_NONE;
    }
    return slot == GW_NONE ? lines->first_changed : lines->table.items[slot].next_changed;
}

/// Whether a wall that goes may have been the outermost one.
static bool may_shrink(const gw_plan *plan) {
    for (uint32_t slot = plan->lines.first_changed; slot != GW_NONE; slot = next_slot(plan, false, slot)) {
        const gw_wall *wall = slot < plan->walls.by_slot.count ? plan->walls.by_slot.items[slot] : NULL;
        if (!wall)
            continue;
        gw_box box = gw_box_grown(gw_box_of(wall->low, wall->high), gw_body_reach(plan) + gw_snap_reach(plan));
        if (!gw_box_holds(plan->box, gw_in_meters(plan, box.low)) ||
            !gw_box_holds(plan->box, gw_in_meters(plan, box.high)))
            return true;
    }
    return false;
}

/// A box that is too large does no harm while the lattice is the first choice.
static bool needs_exact_box(const gw_plan *plan, gw_box box) {
    gw_lattice lattice = gw_lasting_lattice(gw_box_grown(box, EAVES_ROOM), FINEST_STEP);
    return plan->options.lattice.step == 0 &&
           !(lattice.step == FINEST_STEP && gw_same(lattice.origin, (gw_point){0, 0}));
}

/// Returns the thickness of the thinnest wall that it saw.
static double measure_lines(gw_plan *plan, bool is_full) {
    double thinnest = HUGE_VAL;
    plan->box = is_full ? GW_EMPTY_BOX : plan->box;
    for (uint32_t slot = next_slot(plan, is_full, GW_NONE); slot != GW_NONE; slot = next_slot(plan, is_full, slot)) {
        const gw_plan_line *line = gw_slot_record(&plan->lines, slot);
        gw_box box = line ? gw_plan_line_box(line, plan->options.snap) : GW_EMPTY_BOX;
        plan->box = gw_box_union(plan->box, box);
        if (line && !gw_box_is_empty(box) && gw_is_center_line(&line->style) && line->style.thickness > 0) {
            plan->thickest = GW_MAX(plan->thickest, line->style.thickness);
            thinnest = GW_MIN(thinnest, line->style.thickness);
        }
    }
    return thinnest;
}

static gw_status survey(gw_context *context, gw_plan *plan) {
    if (plan->lines.table.items[GW_HEIGHTS_SLOT].is_changed)
        gw_drop_plan_graph(plan);
    if (!plan->is_built) {
        gw_measure_storeys(plan, plan->heights, plan->elevations);
        plan->thickest = 0;
    }
    bool is_loose = plan->is_built && may_shrink(plan);
    double thinnest = measure_lines(plan, !plan->is_built);
    if (plan->is_built && needs_exact_box(plan, plan->box) && (is_loose || !plan->is_box_exact))
        thinnest = measure_lines(plan, true);
    plan->is_box_exact = !plan->is_built || needs_exact_box(plan, plan->box);
    gw_set_plan_lattice(plan);
    return gw_warn_if_coarse(context, plan->lattice, plan->box, thinnest, "wall");
}

/// The chunk that holds a coordinate, or else the nearest.
static int32_t chunk_at(const gw_plan *plan, double steps) {
    return (int32_t)GW_CLAMP(steps + GW_LATTICE_REACH, 0, 2.0 * GW_LATTICE_REACH - 1) >> plan->shift;
}

gw_status gw_touch_plan(gw_plan_update_state *update, gw_box box) {
    gw_plan *plan = update->plan;
    box = gw_box_grown(box, gw_body_reach(plan));
    int32_t east = chunk_at(plan, box.high.x), south = chunk_at(plan, box.low.y), north = chunk_at(plan, box.high.y);
    for (int32_t x = chunk_at(plan, box.low.x); x <= east; x++) {
        for (int32_t y = south; y <= north; y++) {
            uint64_t *recent = &update->touched[x & 1][y & 1], key = gw_cell_key(x, y);
            GW_TRY(*recent == ~key ? GW_OK : gw_touch_chunk(&plan->table, key, 1));
            *recent = ~key;
        }
    }
    return GW_OK;
}

static gw_status touch_edge(gw_plan_update_state *update, gw_point from, gw_point to) {
    update->changed = gw_box_union(update->changed, gw_box_between(from, to));
    int32_t parts = 1 + ((int32_t)GW_MIN(fabs(to.x - from.x), fabs(to.y - from.y)) >> (update->plan->shift - 1));
    if (parts == 1)
        return gw_touch_plan(update, gw_box_between(from, to));
    for (int32_t i = 0; i < parts; i++)
        GW_TRY(gw_touch_plan(update,
                             gw_box_between(gw_mix(from, to, (double)i / parts), gw_mix(from, to, (i + 1.0) / parts))));
    return GW_OK;
}

/// An edge's footprint is mitered with all the others at its ends, and the roof follows the outer ones.
static gw_status touch_edges(gw_plan_update_state *update) {
    const gw_wall_graph *graph = &update->plan->graph;
    for (uint32_t i = 0; i < update->vacated.count; i += 2)
        GW_TRY(touch_edge(update, update->vacated.items[i], update->vacated.items[i + 1]));
    for (uint32_t half = 0; update->is_full && half < graph->halves.count; half += 2)
        GW_TRY(touch_edge(update, gw_xy_point(gw_tail(graph, half)), gw_xy_point(gw_head(graph, half))));
    for (uint32_t i = 0; !update->is_full && i < graph->loose.count; i++) {
        uint32_t first = graph->loose.items[i] ^ 1, half = first;
        if (!gw_is_edge(graph, first))
            continue;
        do {
            update->moves_boundary |= graph->halves.items[half].ring != GW_NONE &&
                                      !gw_is_indoor(update->plan, gw_room_beside(update->plan, half));
            GW_TRY(touch_edge(update, gw_xy_point(gw_tail(graph, half)), gw_xy_point(gw_head(graph, half))));
        } while ((half = gw_onward(graph, half ^ 1)) != first);
    }
    return GW_OK;
}

static gw_status plant(gw_plan_update_state *update, gw_wall *wall) {
    if (!wall)
        return GW_OK;
    GW_PUSH(&update->context->scratch, update->seeds, wall);
    return wall->style.kind == GW_WALL_STAIRWELL ? gw_touch_plan(update, gw_box_of(wall->low, wall->high)) : GW_OK;
}

static gw_status renew_walls(gw_plan_update_state *update) {
    gw_context *context = update->context;
    gw_plan *plan = update->plan;
    gw_wall_index *index = &plan->walls;
    gw_keys keys = {0};
    if (update->is_full) {
        GW_TRY(gw_multimap_reserve(&index->arena, &index->cells, 2 * plan->lines.used_count));
        GW_RESERVE(&context->scratch, update->seeds, plan->lines.used_count);
    }
    GW_RESERVE(&index->arena, index->by_slot, plan->lines.table.count - index->by_slot.count);
    while (index->by_slot.count < plan->lines.table.count)
        index->by_slot.items[index->by_slot.count++] = NULL;
    for (uint32_t slot = GW_NONE; (slot = next_slot(plan, update->is_full, slot)) != GW_NONE;) {
        const gw_plan_line *line = gw_slot_record(&plan->lines, slot);
        gw_wall *wall = index->by_slot.items[slot];
        if (wall) {
            GW_TRY(plant(update, wall));
            GW_TRY(gw_drop_uses(&plan->graph, wall, &update->vacated, &context->scratch));
            GW_TRY(gw_remove_wall(context, index, &keys, wall));
        }
        if (line) {
            GW_TRY(gw_add_wall(context, index, &keys, &plan->lattice, line, gw_slot_id(&plan->lines, slot),
                               plan->heights[line->style.storey - GW_LOWEST_STOREY], plan->options.snap, &wall));
            GW_TRY(plant(update, wall));
        }
    }
    return GW_OK;
}

static gw_status touch_all_chunks(gw_chunk_table *table) {
    for (uint32_t i = 0; i < table->chunks.count; i++)
        GW_TRY(gw_touch_chunk(table, gw_cell_key(table->chunks.items[i].x, table->chunks.items[i].y), 1));
    return GW_OK;
}

static gw_status run_stages(gw_plan_update_state *update) {
    if (update->is_full) {
        GW_TRY(touch_all_chunks(&update->plan->table));
        GW_TRY(gw_recall_rooms(update));
    }
    GW_TRY(renew_walls(update));
    GW_TRY(gw_host_openings(update));
    GW_TRY(gw_renew_edges(update));
    GW_TRY(gw_frame_openings(update));
    GW_TRY(touch_edges(update));
    GW_TRY(gw_renew_faces(update));
    GW_TRY(gw_absorb_slivers(update));
    GW_TRY(gw_draft_rooms(update));
    return gw_name_rooms(update);
}

gw_status gw_update_plan(gw_context *context, gw_plan *plan) {
    plan->rooms.changes.count = 0;
    if (plan->is_built && plan->lines.first_changed == GW_NONE)
        return GW_OK;
    gw_status status = survey(context, plan);
    gw_plan_update_state update = {context, plan, !plan->is_built, .changed = GW_EMPTY_BOX};
    status = status == GW_OK ? run_stages(&update) : status;
    gw_slots_forget_changes(&plan->lines);
    for (uint32_t i = 0; i < update.drafts.count; i++)
        gw_pool_retire(&plan->rooms.pool, update.drafts.items[i]);
    gw_pool_sweep(&plan->rooms.pool);
    if (status != GW_OK) {
        gw_drop_plan_graph(plan);
        return status;
    }
    gw_pool_sweep(&plan->walls.pool);
    gw_show_chunks(&plan->table);
    plan->roof_revision += update.is_full || update.moves_boundary;
    plan->is_built = true;
    return GW_OK;
}
