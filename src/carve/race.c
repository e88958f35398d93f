// Finds what has come loose. A search runs from each side of a break, all in step, until they meet or all but one have
// run out. So it sees little more than what came loose, however large the rest is.
#include "base/sets.h"
#include "carve/search.h"

typedef struct race {
    gw_piece_search search;
    uint32_t piece;
    gw_seed *seeds;
    uint32_t *sets;
    uint32_t running; ///< Sets with a node in a queue.
} race;

static gw_status expand(race *r, uint32_t own) {
    const gw_board *board = &r->search.carving->board;
    gw_seed *seeds = r->seeds;
    const uint32_t first = seeds[own].head;
    const gw_reached from = r->search.nodes.items[first];
    const gw_tile *own_tile = gw_tile_of(board, from.cell);
    for (uint32_t side = 0; side < GW_SIDE_COUNT; side++) {
        uint32_t neighbor = board->cells.items[from.cell].neighbors[side];
        gw_tile *tile = gw_tile_of(board, neighbor);
        for (gw_contact contact = gw_contacts(own_tile, side, tile); gw_next_contact(&contact);) {
            if (contact.parts[0] != from.part || tile->parts[contact.parts[1]].piece != r->piece)
                continue;
            uint32_t index, count = r->search.nodes.count, set = gw_set_of(r->sets, own);
            GW_TRY(gw_reach(&r->search, neighbor, tile, contact.parts[1], own, &index));
            uint32_t other = gw_set_of(r->sets, r->search.nodes.items[index].seed);
            if (index == count) {
                seeds[own].tail = r->search.nodes.items[seeds[own].tail].next = index;
                seeds[set].waiting++;
            } else if (other != set) {
                seeds[gw_sets_join(r->sets, set, other)].waiting = seeds[set].waiting + seeds[other].waiting;
                r->running--;
            }
        }
    }
    seeds[own].head = r->search.nodes.items[first].next;
    r->running -= --seeds[gw_set_of(r->sets, own)].waiting == 0;
    return GW_OK;
}

/// The last search may stop only if one started on the rest of the piece.
static gw_status run_race(race *r, uint32_t count) {
    uint32_t *turns, may_run_on = 0;
    GW_TRY(gw_sets_create(&r->search.context->scratch, count, &r->sets));
    GW_NEW(&r->search.context->scratch, turns, count);
    GW_RESERVE(&r->search.context->scratch, r->search.nodes, count);
    for (uint32_t i = 0; i < count; i++) {
        gw_seed *own = &r->seeds[i];
        GW_TRY(gw_reach(&r->search, own->cell, gw_tile_of(&r->search.carving->board, own->cell), own->part, i,
                        &own->head));
        own->tail = own->head;
        own->waiting = 1;
        may_run_on |= !own->is_enclosed;
        turns[i] = i;
    }
    for (r->running = count; r->running > may_run_on;) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            GW_TRY(expand(r, turns[i]));
            turns[kept] = turns[i];
            kept += r->seeds[turns[i]].head != GW_NONE;
        }
        count = kept;
    }
    return GW_OK;
}

gw_status gw_part_piece(gw_context *context, gw_carving *carving, uint32_t piece, gw_seed *seeds, uint32_t count) {
    race r = {gw_begin_search(context, carving), piece, seeds};
    GW_TRY(run_race(&r, count));
    const gw_reached *nodes = r.search.nodes.items;
    int64_t rest = carving->slots.items[piece].measure.area;
    for (uint32_t i = 0; i < r.search.nodes.count; i++) {
        gw_seed *set = &seeds[gw_set_of(r.sets, nodes[i].seed)];
        int64_t area = set->waiting ? 0 : gw_tile_of(&carving->board, nodes[i].cell)->parts[nodes[i].part].measure.area;
        set->area += area;
        rest -= area;
    }
    uint32_t largest = 0, rest_piece = piece;
    for (uint32_t i = 0; i < count; i++)
        largest = seeds[i].area > seeds[largest].area ? i : largest;
    if (seeds[largest].area > rest && rest > 0) {
        GW_TRY(gw_new_piece(carving, &rest_piece));
        GW_TRY(gw_move_piece(context, carving, piece, rest_piece));
    }
    for (uint32_t i = 0; i < count; i++) {
        seeds[i].piece = i == largest && seeds[i].area > rest ? piece : rest_piece;
        if (seeds[i].area > 0 && !(i == largest && seeds[i].area > rest))
            GW_TRY(gw_new_piece(carving, &seeds[i].piece));
    }
    for (uint32_t i = 0; i < r.search.nodes.count; i++) {
        uint32_t to = seeds[gw_set_of(r.sets, nodes[i].seed)].piece;
        if (to != rest_piece)
            GW_TRY(gw_move_part(context, carving, nodes[i].cell, nodes[i].part, to));
    }
    return GW_OK;
}
