// Writes a carving as bytes, in the layout that docs/formats.md gives.
#include "carve/stream.h"

static void write_tile(gw_stream *s, const gw_tile *tile) {
    gw_put_word(s, tile ? tile->ring_count : 0);
    gw_put_word(s, tile && tile->may_be_pinched);
    for (uint32_t part = 0, index = 0; tile && part < tile->part_count; part++) {
        for (; index < tile->parts[part].ring_end; index++) {
            gw_tile_ring ring = gw_ring_of(tile, part, index);
            gw_put_word(s, ring.piece);
            gw_put_word(s, ring.count);
            for (uint32_t i = 0; i < ring.count; i++) {
                gw_put_word(s, (uint32_t)ring.points[i].x);
                gw_put_word(s, (uint32_t)ring.points[i].y);
                gw_put_word(s, ring.tags[i]);
            }
        }
    }
}

static gw_status save(gw_context *context, const gw_carving *carving, gw_bytes *bytes) {
    gw_index_array cells = {0};
    GW_TRY(gw_bytes_begin(context, bytes));
    GW_NEED(context, carving);
    GW_TRY(gw_list_cells(context, &carving->board, &cells));
    gw_stream s = gw_begin_saving(context, GW_CARVING_FORMAT, bytes);
    gw_carving_options options = carving->options;
    gw_carving_state state = carving->state;
    gw_move_settings(&s, &options, &state);
    for (uint32_t slot = 0; slot < state.slot_count; slot++) {
        gw_put_word(&s, (uint32_t)(carving->slots.items[slot].id >> 32));
        gw_put_word(&s, carving->slots.items[slot].next_free);
    }
    gw_put_word(&s, cells.count);
    for (uint32_t i = 0; i < cells.count; i++) {
        const gw_board_cell *cell = &carving->board.cells.items[cells.items[i]];
        gw_put_word(&s, (uint32_t)cell->at.x);
        gw_put_word(&s, (uint32_t)cell->at.y);
        write_tile(&s, cell->layers[GW_MATERIAL_LAYER]);
        write_tile(&s, cell->layers[GW_GUARD_LAYER]);
        gw_put_word(&s, cell->layers[GW_GRIND_LAYER] != NULL);
        if (cell->layers[GW_GRIND_LAYER]) {
            gw_grinding grinding = *(const gw_grinding *)cell->layers[GW_GRIND_LAYER];
            gw_move_grinding(&s, &grinding);
        }
    }
    gw_end_saving(&s);
    return GW_OK;
}

gw_status gw_carving_save(gw_context *context, const gw_carving *carving, gw_bytes *bytes) {
    GW_PUBLIC(context, gw_bytes_end(bytes, save(context, carving, bytes)));
}
