// Keeps each piece one connected whole, at a cost that follows the edit and not the piece.
//
// The parts around the replaced tiles were joined through the old tiles in some way. If the new tiles join them in the
// same way, nothing has come loose. Otherwise the two sides of the break race each other.
#include "base/sets.h"
#include "base/sort.h"
#include "carve/search.h"

/// Gives the new material that hangs together with a part to a piece that it touches, or else to a new one.
static gw_status adopt(gw_context *context, gw_carving *carving, uint32_t cell, uint32_t part) {
    const gw_board *board = &carving->board;
    size_t mark = context->scratch.used;
    gw_piece_search s = gw_begin_search(context, carving);
    uint32_t piece = GW_NONE, index;
    GW_TRY(gw_reach(&s, cell, gw_tile_of(board, cell), part, 0, &index));
    for (uint32_t i = 0; i < s.nodes.count; i++) {
        gw_reached from = s.nodes.items[i];
        for (uint32_t side = 0; side < GW_SIDE_COUNT; side++) {
            uint32_t neighbor = board->cells.items[from.cell].neighbors[side];
            gw_tile *tile = gw_tile_of(board, neighbor);
            for (gw_contact contact = gw_contacts(gw_tile_of(board, from.cell), side, tile);
                 gw_next_contact(&contact);) {
                if (contact.parts[0] == from.part && tile->parts[contact.parts[1]].piece == GW_NONE)
                    GW_TRY(gw_reach(&s, neighbor, tile, contact.parts[1], 0, &index));
                else if (contact.parts[0] == from.part)
                    piece = tile->parts[contact.parts[1]].piece;
            }
        }
    }
    if (piece == GW_NONE)
        GW_TRY(gw_new_piece(carving, &piece));
    for (uint32_t i = 0; i < s.nodes.count; i++)
        GW_TRY(gw_move_part(context, carving, s.nodes.items[i].cell, s.nodes.items[i].part, piece));
    gw_arena_rewind(&context->scratch, mark);
    return GW_OK;
}

enum {
    BEFORE,
    AFTER,
};

typedef struct node_pair {
    uint32_t nodes[2];
} node_pair;

/// How the replaced tiles join the parts around them, before and after. Their own parts come first among its nodes.
typedef struct survey {
    gw_piece_search search;
    uint32_t new_count, inner_count;
    GW_ARRAY(node_pair) links[2];
    GW_ARRAY(node_pair) joints; ///< Where parts of different pieces now meet.
} survey;

static uint32_t node_of(const survey *s, const gw_part *part) {
    return (uint32_t)(part->visit - s->search.base);
}

static gw_status link_side(survey *s, const gw_tile *own, uint32_t side, uint32_t neighbor, gw_tile *tile, int when) {
    for (gw_contact contact = gw_contacts(own, side, tile); gw_next_contact(&contact);) {
        node_pair pair = {{node_of(s, &own->parts[contact.parts[0]])}};
        GW_TRY(gw_reach(&s->search, neighbor, tile, contact.parts[1], 0, &pair.nodes[1]));
        if (own->parts[contact.parts[0]].piece == tile->parts[contact.parts[1]].piece)
            GW_PUSH(&s->search.context->scratch, s->links[when], pair);
        else
            GW_PUSH(&s->search.context->scratch, s->joints, pair);
    }
    return GW_OK;
}

/// Whether a side has the same marks as before, with the same pieces between them.
static bool is_as_before(const gw_tile *old, const gw_tile *tile, uint32_t side) {
    bool is_same = old && tile && gw_sides_match(old, side, tile, side);
    for (uint32_t i = 0; is_same && tile->first_mark[side] + i < tile->first_mark[side + 1]; i++) {
        uint32_t part = tile->marks[tile->first_mark[side] + i].part;
        is_same =
            part == GW_NONE || tile->parts[part].piece == old->parts[old->marks[old->first_mark[side] + i].part].piece;
    }
    return is_same;
}

/// For an even side that is as before. Each stretch of it stands for what lies beyond, which spares a cache miss.
static gw_status link_stretches(survey *s, uint32_t cell, const gw_tile *const tiles[2], uint32_t side) {
    for (uint32_t i = 0; tiles[AFTER]->first_mark[side] + i < tiles[AFTER]->first_mark[side + 1]; i++) {
        uint32_t part = tiles[AFTER]->marks[tiles[AFTER]->first_mark[side] + i].part;
        if (part == GW_NONE)
            continue;
        for (int when = BEFORE; when <= AFTER; when++) {
            const gw_part *own = &tiles[when]->parts[tiles[when]->marks[tiles[when]->first_mark[side] + i].part];
            GW_PUSH(&s->search.context->scratch, s->links[when], (node_pair){{node_of(s, own), s->search.nodes.count}});
        }
        GW_PUSH(&s->search.context->scratch, s->search.nodes,
                (gw_reached){cell, part, tiles[AFTER]->parts[part].piece});
        s->search.carving->visits++;
    }
    return GW_OK;
}

static gw_status link_cell(survey *s, uint32_t cell) {
    const gw_carving *carving = s->search.carving;
    const gw_board *board = &carving->board;
    const gw_tile *const tiles[2] = {gw_old_tile(carving, cell), gw_tile_of(board, cell)};
    for (uint32_t side = 0; side < GW_SIDE_COUNT; side++) {
        uint32_t neighbor = board->cells.items[cell].neighbors[side];
        bool is_replaced = neighbor != GW_NONE && board->cells.items[neighbor].swaps[GW_MATERIAL_LAYER] != GW_NONE;
        if (!is_replaced && !(board->cells.items[cell].uneven_sides >> side & 1) &&
            is_as_before(tiles[BEFORE], tiles[AFTER], side)) {
            GW_TRY(link_stretches(s, cell, tiles, side));
        } else if (!is_replaced || side < 2) {
            GW_TRY(link_side(s, tiles[BEFORE], side, neighbor, gw_old_tile(carving, neighbor), BEFORE));
            GW_TRY(link_side(s, tiles[AFTER], side, neighbor, gw_tile_of(board, neighbor), AFTER));
        }
    }
    return GW_OK;
}

static gw_status take_survey(survey *s) {
    enum {
        USUAL = 32
    };
    gw_carving *carving = s->search.carving;
    const gw_journal *journal = &carving->journal;
    GW_RESERVE(&s->search.context->scratch, s->search.nodes, USUAL);
    for (int when = AFTER; when >= BEFORE; when--) {
        GW_RESERVE(&s->search.context->scratch, s->links[when], USUAL);
        for (uint32_t i = 0, index; i < journal->layers.count; i++) {
            gw_layer_swap swap = journal->layers.items[i];
            gw_tile *tile = swap.which != GW_MATERIAL_LAYER ? NULL
                            : when == BEFORE                ? swap.layer
                                                            : gw_tile_of(&carving->board, swap.cell);
            for (uint32_t part = 0; tile && part < tile->part_count; part++)
                GW_TRY(gw_reach(&s->search, swap.cell, tile, part, 0, &index));
        }
        *(when == AFTER ? &s->new_count : &s->inner_count) = s->search.nodes.count;
    }
    for (uint32_t i = 0; i < journal->layers.count; i++) {
        if (journal->layers.items[i].which == GW_MATERIAL_LAYER)
            GW_TRY(link_cell(s, journal->layers.items[i].cell));
    }
    return GW_OK;
}

typedef GW_ARRAY(gw_keyed) seed_list;

/// One node, under its piece, for each new set that is enclosed or that has a share of an old set that broke. The
/// lowest bit of a key says which.
static gw_status find_seeds(const survey *s, seed_list *found) {
    gw_arena *scratch = &s->search.context->scratch;
    uint32_t count = s->search.nodes.count, *sets[2];
    struct {
        uint32_t heir; ///< One more than a new set that has a share of this old one.
        bool is_broken, is_anchored, is_seed;
    } * facts;
    GW_NEW_FILLED(scratch, facts, count, 0);
    for (int when = BEFORE; when <= AFTER; when++) {
        GW_TRY(gw_sets_create(scratch, count, &sets[when]));
        for (uint32_t i = 0; i < s->links[when].count; i++)
            gw_sets_join(sets[when], s->links[when].items[i].nodes[0], s->links[when].items[i].nodes[1]);
    }
    for (uint32_t i = s->inner_count; i < count; i++) {
        uint32_t old = gw_set_of(sets[BEFORE], i), now = gw_set_of(sets[AFTER], i);
        facts[old].is_broken |= facts[old].heir != 0 && facts[old].heir != now + 1;
        facts[old].heir = now + 1;
        facts[now].is_anchored = true;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t now = gw_set_of(sets[AFTER], i);
        bool is_enclosed = i < s->new_count && !facts[now].is_anchored;
        if (!facts[now].is_seed &&
            (is_enclosed || (i >= s->inner_count && facts[gw_set_of(sets[BEFORE], i)].is_broken))) {
            facts[now].is_seed = true;
            GW_PUSH(scratch, *found, (gw_keyed){(uint64_t)s->search.nodes.items[i].piece << 1 | is_enclosed, i});
        }
    }
    return gw_sort_keyed(&s->search.context->work, found->items, found->count);
}

static gw_status part_pieces(gw_context *context, gw_carving *carving, const survey *s) {
    seed_list found = {0};
    gw_seed *seeds;
    GW_TRY(find_seeds(s, &found));
    GW_NEW(&context->scratch, seeds, found.count);
    for (uint32_t first = 0, i = 0; i < found.count; i++) {
        const gw_reached *own = &s->search.nodes.items[found.items[i].index];
        seeds[i] = (gw_seed){own->cell, own->part, found.items[i].key & 1};
        if (i + 1 == found.count || found.items[i + 1].key >> 1 != own->piece) {
            GW_TRY(gw_part_piece(context, carving, own->piece, seeds + first, i + 1 - first));
            first = i + 1;
        }
    }
    return GW_OK;
}

static gw_status join_pieces(gw_context *context, gw_carving *carving, const survey *s) {
    for (uint32_t i = 0; i < s->joints.count; i++) {
        uint32_t pieces[2];
        for (int k = 0; k < 2; k++) {
            const gw_reached *own = &s->search.nodes.items[s->joints.items[i].nodes[k]];
            pieces[k] = gw_tile_of(&carving->board, own->cell)->parts[own->part].piece;
        }
        bool larger = carving->slots.items[pieces[1]].measure.area > carving->slots.items[pieces[0]].measure.area;
        if (pieces[0] != pieces[1])
            GW_TRY(gw_move_piece(context, carving, pieces[!larger], pieces[larger]));
    }
    return GW_OK;
}

/// The usual dab: each tile was one part and still is, and wherever a side has changed it still meets the same piece.
static bool is_harmless(const gw_carving *carving) {
    const gw_board *board = &carving->board;
    for (uint32_t i = 0; i < carving->journal.layers.count; i++) {
        gw_layer_swap swap = carving->journal.layers.items[i];
        const gw_tile *old = swap.layer, *tile = gw_tile_of(board, swap.cell);
        if (swap.which != GW_MATERIAL_LAYER || !old || !tile || old->part_count != 1 || tile->part_count != 1 ||
            old->parts->piece != tile->parts->piece)
            return false;
        for (uint32_t side = 0; side < GW_SIDE_COUNT; side++) {
            if (gw_sides_match(old, side, tile, side))
                continue;
            const gw_tile *neighbor = gw_tile_of(board, board->cells.items[swap.cell].neighbors[side]);
            gw_contact contact = gw_contacts(tile, side, neighbor);
            if (!neighbor || !gw_next_contact(&contact) || neighbor->part_count != 1 ||
                neighbor->parts->piece != tile->parts->piece)
                return false;
        }
    }
    return true;
}

gw_status gw_settle_pieces(gw_context *context, gw_carving *carving) {
    if (is_harmless(carving))
        return GW_OK;
    for (uint32_t i = 0; i < carving->journal.layers.count; i++) {
        uint32_t cell = carving->journal.layers.items[i].cell;
        const gw_tile *tile = gw_tile_of(&carving->board, cell);
        for (uint32_t part = 0; tile && part < tile->part_count; part++) {
            if (tile->parts[part].piece == GW_NONE)
                GW_TRY(adopt(context, carving, cell, part));
        }
    }
    survey s = {gw_begin_search(context, carving)};
    GW_TRY(take_survey(&s));
    GW_TRY(part_pieces(context, carving, &s));
    return join_pieces(context, carving, &s);
}
