// Which meshes an edit outdates. A sheet depends on its tile and on its neighbors' marks. A solid also depends on the
// rim within the bevel's width, for its heights and for the normals on its seams.
#include "base/sort.h"
#include "carve/carving.h"

gw_status gw_mark_dirty(gw_carving *carving, uint32_t cell) {
    if (!carving->board.cells.items[cell].is_dirty) {
        GW_PUSH(&carving->arena, carving->journal.dirty, cell);
        carving->board.cells.items[cell].is_dirty = true;
    }
    return GW_OK;
}

/// A chunk depends on all edges within the widest bevel that reaches it, however narrow their own.
gw_status gw_mark_near(gw_carving *carving, gw_box box) {
    double chunk = carving->options.chunk_size / gw_carving_step(carving);
    double reach = gw_reach_at(carving, gw_box_grown(box, gw_bevel_reach(carving) + GW_RIM_MARGIN + chunk + 1));
    const gw_range range = gw_range_near(&carving->board, box, reach);
    GW_FOR_RANGE (at, range) {
        uint32_t cell = gw_find_cell(&carving->board, at);
        if (gw_tile_of(&carving->board, cell))
            GW_TRY(gw_mark_dirty(carving, cell));
    }
    return GW_OK;
}

typedef struct edge_list {
    gw_arena *arena;
    gw_square square;
    uint32_t hidden_sides;
    GW_ARRAY(gw_segment) edges; ///< The region says which tile each is from.
    GW_ARRAY(gw_keyed) order;
} edge_list;

static gw_status list_edges(edge_list *list, const gw_tile *tile, uint32_t which) {
    for (uint32_t ring = 0; tile && ring < tile->ring_count; ring++) {
        for (uint32_t to = tile->starts[ring], from = tile->starts[ring + 1] - 1; to < tile->starts[ring + 1];
             from = to++) {
            gw_segment edge = {tile->points[from], tile->points[to], which, GW_MIN(tile->tags[from], GW_FIRST_OWN_TAG)};
            if (gw_sides_at(list->square, edge.from) & gw_sides_at(list->square, edge.to) & list->hidden_sides)
                continue;
            GW_PUSH(list->arena, list->order, (gw_keyed){gw_xy_key(edge.from), list->edges.count});
            GW_PUSH(list->arena, list->edges, edge);
        }
    }
    return GW_OK;
}

/// Marks the cells near the edges that are in just one of a cell's two tiles.
static gw_status mark_changed_edges(gw_context *context, gw_carving *carving, uint32_t cell, uint32_t hidden_sides) {
    const gw_board *board = &carving->board;
    size_t mark = context->work.used;
    edge_list list = {&context->work, gw_square_of(board, board->cells.items[cell].at), hidden_sides};
    GW_TRY(list_edges(&list, gw_old_tile(carving, cell), 0));
    GW_TRY(list_edges(&list, gw_tile_of(board, cell), 1));
    GW_TRY(gw_sort_keyed(&context->work, list.order.items, list.order.count));
    gw_box changed = GW_EMPTY_BOX;
    for (uint32_t i = 0; i < list.order.count; i++) {
        const gw_segment *edge = &list.edges.items[list.order.items[i].index];
        const gw_segment *next = i + 1 < list.order.count ? &list.edges.items[list.order.items[i + 1].index] : edge;
        if (next->region != edge->region && gw_xy_same(next->from, edge->from) && gw_xy_same(next->to, edge->to) &&
            next->tag == edge->tag)
            i++;
        else
            changed = gw_box_with(gw_box_with(changed, gw_xy_point(edge->from)), gw_xy_point(edge->to));
    }
    gw_arena_rewind(&context->work, mark);
    return gw_mark_near(carving, changed);
}

/// Where the marks of a side change, so may the rim of the neighbor, all along it.
static gw_box side_of(const gw_board *board, uint32_t cell, uint32_t side) {
    gw_box box = gw_square_box(gw_square_of(board, board->cells.items[cell].at));
    return (gw_box){{side == 1 ? box.high.x : box.low.x, side == 2 ? box.high.y : box.low.y},
                    {side == 3 ? box.low.x : box.high.x, side == 0 ? box.low.y : box.high.y}};
}

gw_status gw_mark_changes(gw_context *context, gw_carving *carving) {
    const gw_board *board = &carving->board;
    bool is_solid = carving->state.solid.depth > 0;
    for (uint32_t i = 0; i < carving->journal.layers.count; i++) {
        uint32_t cell = carving->journal.layers.items[i].cell, hidden_sides = 0;
        if (carving->journal.layers.items[i].which != GW_MATERIAL_LAYER)
            continue;
        const gw_tile *old = carving->journal.layers.items[i].layer, *tile = gw_tile_of(board, cell);
        GW_TRY(gw_mark_dirty(carving, cell));
        for (uint32_t side = 0; side < GW_SIDE_COUNT; side++) {
            uint32_t neighbor = board->cells.items[cell].neighbors[side];
            if (!gw_sides_match(old, side, tile, side) && gw_tile_of(board, neighbor))
                GW_TRY(gw_mark_dirty(carving, neighbor));
            if (is_solid && gw_sides_match(old, side, gw_old_tile(carving, neighbor), side ^ 2) &&
                gw_sides_match(tile, side, gw_tile_of(board, neighbor), side ^ 2))
                hidden_sides |= 1u << side;
            else if (is_solid && !gw_sides_match(old, side, tile, side))
                GW_TRY(gw_mark_near(carving, side_of(board, cell, side)));
        }
        if (is_solid)
            GW_TRY(mark_changed_edges(context, carving, cell, hidden_sides));
    }
    return GW_OK;
}
