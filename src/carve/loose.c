// What an edit of the material leads to: its report, its crumbs, and pieces that leave as carvings of their own.
#include "carve/stamp.h"

/// What the edit has removed so far.
static gw_measure loss_of(const gw_carving *carving) {
    gw_measure loss = carving->journal.state.measure;
    gw_add_measure(&loss, &carving->state.measure, -1);
    return loss;
}

static void report_change(gw_carving *carving, gw_box box) {
    const gw_board *board = &carving->board;
    gw_measure loss = loss_of(carving);
    gw_range range = GW_EMPTY_RANGE;
    if (loss.area == 0)
        return;
    for (uint32_t i = 0; i < carving->journal.layers.count; i++) {
        gw_xy at = board->cells.items[carving->journal.layers.items[i].cell].at;
        range = gw_range_union(range, (gw_range){at, at});
    }
    gw_box changed = gw_square_box(gw_range_square(board, range));
    box = gw_box_intersection(box, (gw_box){gw_from_steps(carving, changed.low), gw_from_steps(carving, changed.high)});
    gw_point center = gw_from_steps(carving, gw_centroid(&loss)); // Rounding throws that of a sliver far off.
    center = (gw_point){GW_CLAMP(center.x, box.low.x, box.high.x), GW_CLAMP(center.y, box.low.y, box.high.y)};
    carving->change =
        (gw_carving_change){sizeof carving->change, 0, gw_area_of(carving, &loss), 0, center, box.low, box.high};
}

/// A crumb is a small piece that has shrunk or come loose, and is not protected.
static gw_status drop_crumbs(gw_context *context, gw_carving *carving) {
    for (uint32_t i = 0, count = carving->journal.pieces.count; i < count; i++) {
        const gw_piece_swap old = carving->journal.pieces.items[i];
        const gw_piece_slot *piece = &carving->slots.items[old.slot];
        double area = gw_area_of(carving, &piece->measure);
        bool is_guarded;
        if (area == 0 || area >= carving->options.crumb_area ||
            (piece->id == old.piece.id && piece->measure.area >= old.piece.measure.area))
            continue;
        GW_TRY(gw_is_guarded(context, carving, old.slot, &is_guarded));
        if (!is_guarded) {
            GW_TRY(gw_remove_piece(context, carving, old.slot));
            carving->change.crumb_area += area;
        }
    }
    return GW_OK;
}

gw_status gw_finish_carving(gw_context *context, gw_carving *carving, gw_box box, bool drops_crumbs) {
    report_change(carving, box);
    GW_TRY(gw_settle_pieces(context, carving));
    return drops_crumbs && carving->options.crumb_area > 0 ? drop_crumbs(context, carving) : GW_OK;
}

static gw_status copy_cell(gw_context *context, const gw_carving *source, uint32_t from, uint32_t slot,
                           gw_carving *copy) {
    const gw_board_cell *cell = &source->board.cells.items[from];
    gw_allocator allocator = copy->arena.allocator;
    gw_square square = gw_square_of(&source->board, cell->at);
    gw_tile *tile;
    uint32_t to;
    GW_TRY(gw_need_cell(&copy->board, cell->at, &to));
    GW_TRY(gw_tile_select(context, allocator, square, cell->layers[GW_MATERIAL_LAYER], slot, true, &tile));
    for (uint32_t part = 0; tile && part < tile->part_count; part++)
        tile->parts[part].piece = GW_NONE;
    GW_TRY(gw_put_layer(copy, to, GW_MATERIAL_LAYER, tile));
    if (cell->layers[GW_GUARD_LAYER]) {
        GW_TRY(gw_tile_select(context, allocator, square, cell->layers[GW_GUARD_LAYER], GW_NONE, true, &tile));
        GW_TRY(gw_put_layer(copy, to, GW_GUARD_LAYER, tile));
    }
    return cell->layers[GW_GRIND_LAYER] ? gw_put_grinding(copy, to, cell->layers[GW_GRIND_LAYER]) : GW_OK;
}

static gw_status copy_piece(gw_context *context, const gw_carving *source, uint32_t slot, gw_carving *copy) {
    const gw_range range = source->slots.items[slot].range;
    copy->state.solid = source->state.solid;
    copy->state.smoothing_slack = source->state.smoothing_slack;
    copy->state.widest_extra = source->state.widest_extra;
    GW_FOR_RANGE (at, range) {
        uint32_t cell = gw_find_cell(&source->board, at);
        if (gw_has_piece(gw_tile_of(&source->board, cell), slot))
            GW_TRY(copy_cell(context, source, cell, slot, copy));
    }
    return gw_settle_pieces(context, copy);
}

static gw_status detach(gw_context *context, gw_carving *carving, gw_id piece, gw_carving **detached) {
    uint32_t slot;
    GW_TRY(gw_take_piece(context, carving, piece, &slot));
    if (detached) {
        GW_TRY(gw_carving_make(context, carving->arena.allocator, &carving->options, detached));
        GW_TRY(gw_end_first_edit(context, detached, copy_piece(context, carving, slot, *detached)));
    }
    return gw_remove_piece(context, carving, slot);
}

static gw_status try_detaching(gw_context *context, gw_carving *carving, gw_id piece, gw_carving **detached) {
    GW_EDIT(context, carving, detach(context, carving, piece, detached));
}

gw_status gw_carving_detach(gw_context *context, gw_carving *carving, gw_id piece, gw_carving **detached) {
    gw_carving *made = NULL;
    gw_carving_change change = carving ? carving->change : (gw_carving_change){0};
    gw_status status = try_detaching(context, carving, piece, detached ? &made : NULL);
    if (carving) // The caller may be going through its loose pieces.
        carving->change = change;
    if (status != GW_OK)
        gw_carving_destroy(made);
    if (detached)
        *detached = status == GW_OK ? made : NULL;
    return status;
}
