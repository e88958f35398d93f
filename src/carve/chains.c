// Links the rough edges of all chunks into chains. A chain ends at any other edge, and where rings touch.
#include "base/sort.h"
#include "carve/smoother.h"

/// A ring is fitted to within this share of its own width, so that it does not collapse.
static const double RING_SHARE = 0.25;

/// Lists a tile's rough edges, or its others. Those on its border are in neither list.
static gw_status list_edges(gw_smoother *s, uint32_t cell, bool are_rough) {
    const gw_board *board = &s->carving->board;
    const gw_tile *tile = gw_tile_of(board, cell);
    gw_square square = gw_square_of(board, board->cells.items[cell].at);
    gw_chain_edges *list = are_rough ? &s->rough : &s->fixed;
    for (uint32_t ring = 0; ring < tile->ring_count; ring++) {
        for (uint32_t to = tile->starts[ring], from = tile->starts[ring + 1] - 1; to < tile->starts[ring + 1];
             from = to++) {
            gw_chain_edge own = {tile->points[from], tile->points[to], GW_NONE, GW_NONE};
            bool is_cut = tile->tags[from] == GW_TAG_CUT && !gw_guards_edge(gw_guard_of(board, cell), own.from, own.to),
                 is_border = gw_sides_at(square, own.from) & gw_sides_at(square, own.to);
            if (is_cut == are_rough && (!is_border || tile->tags[from] < GW_FIRST_OWN_TAG))
                GW_PUSH(&s->context->scratch, *list, own);
        }
    }
    return GW_OK;
}

static bool starts_earlier(const void *first, const void *second, const void *user) {
    const gw_chain_edge *a = first, *b = second;
    (void)user;
    return gw_xy_same(a->from, b->from) ? gw_xy_key(a->to) < gw_xy_key(b->to) : gw_xy_key(a->from) < gw_xy_key(b->from);
}

/// Also takes the cells that are no longer rough off their list.
static gw_status gather_rough(gw_smoother *s) {
    gw_board *board = &s->carving->board;
    for (uint32_t *link = &board->first_rough; *link != GW_NONE;) {
        gw_board_cell *cell = &board->cells.items[*link];
        cell->is_listed_rough = gw_tile_of(board, *link) && gw_tile_of(board, *link)->is_rough;
        if (cell->is_listed_rough) {
            GW_TRY(list_edges(s, *link, true));
            link = &cell->next_rough;
        } else {
            *link = cell->next_rough;
        }
    }
    return gw_sort(&s->context->work, s->rough.items, s->rough.count, sizeof(gw_chain_edge), starts_earlier, NULL);
}

static gw_status gather_fixed(gw_smoother *s) {
    const gw_board *board = &s->carving->board;
    GW_ARRAY(gw_keyed) near = {0};
    for (uint32_t cell = board->first_rough; cell != GW_NONE; cell = board->cells.items[cell].next_rough) {
        gw_box box = gw_square_box(gw_square_of(board, board->cells.items[cell].at));
        const gw_range range = gw_range_near(board, gw_box_intersection(box, s->box), 2 * s->options.error);
        GW_FOR_RANGE (at, range) {
            uint32_t other = gw_find_cell(board, at);
            if (gw_tile_of(board, other))
                GW_PUSH(&s->context->scratch, near, (gw_keyed){other, other});
        }
    }
    GW_TRY(gw_sort_keyed(&s->context->work, near.items, near.count));
    for (uint32_t i = 0; i < near.count; i++) {
        if (i == 0 || near.items[i].key != near.items[i - 1].key)
            GW_TRY(list_edges(s, near.items[i].index, false));
    }
    return GW_OK;
}

/// For each rough edge, the one that follows it, if just one arrives there and one leaves.
static gw_status link_edges(gw_smoother *s, uint32_t **next, bool **is_followed) {
    gw_arena *scratch = &s->context->scratch;
    uint32_t count = s->rough.count, *arrivals;
    gw_keyed *starts;
    GW_NEW(scratch, starts, count);
    GW_NEW(scratch, *next, count);
    GW_NEW_FILLED(scratch, arrivals, count + (size_t)1, 0);
    GW_NEW_FILLED(scratch, *is_followed, count, 0);
    for (uint32_t i = 0; i < count; i++)
        starts[i] = (gw_keyed){gw_xy_key(s->rough.items[i].from), i};
    for (uint32_t i = 0; i < count; i++) {
        uint64_t key = gw_xy_key(s->rough.items[i].to);
        uint32_t at = gw_find_keyed(starts, count, key);
        (*next)[i] = at < count && starts[at].key == key && (at + 1 == count || starts[at + 1].key != key) ? at : count;
        arrivals[(*next)[i]]++;
    }
    for (uint32_t i = 0; i < count; i++) {
        (*next)[i] = (*next)[i] < count && arrivals[(*next)[i]] == 1 ? (*next)[i] : GW_NONE;
        if ((*next)[i] != GW_NONE)
            (*is_followed)[(*next)[i]] = true;
    }
    return GW_OK;
}

static gw_status add_chain(gw_smoother *s, uint32_t first, const uint32_t *next) {
    gw_arena *scratch = &s->context->scratch;
    gw_chain made = {0};
    gw_fit_options options = s->options;
    double area = 0, length = 0;
    gw_point start = gw_xy_point(s->rough.items[first].from), end = start;
    GW_PUSH(scratch, made.points, start);
    for (uint32_t i = first; i != GW_NONE && s->rough.items[i].chain == GW_NONE; i = next[i]) {
        gw_point to = gw_xy_point(s->rough.items[i].to);
        s->rough.items[i].chain = s->chains.count;
        area += gw_cross(gw_sub(end, start), gw_sub(to, start));
        length += gw_distance(end, to);
        GW_PUSH(scratch, made.points, end = to);
    }
    if (gw_same(start, end))
        options.error = GW_MAX(GW_MIN(options.error, RING_SHARE * fabs(area) / length), GW_CLOSEST_FIT);
    s->box = gw_box_union(s->box, gw_box_around(made.points.items, made.points.count));
    GW_TRY(gw_make_trace(scratch, made.points.items, made.points.count, &options, &made.trace));
    GW_PUSH(scratch, s->chains, made);
    return GW_OK;
}

gw_status gw_find_chains(gw_smoother *s) {
    uint32_t *next;
    bool *is_followed;
    GW_TRY(gather_rough(s));
    GW_TRY(link_edges(s, &next, &is_followed));
    for (int are_rings = 0; are_rings < 2; are_rings++) {
        for (uint32_t i = 0; i < s->rough.count; i++) {
            if (s->rough.items[i].chain == GW_NONE && (are_rings || !is_followed[i]))
                GW_TRY(add_chain(s, i, next));
        }
    }
    return gather_fixed(s);
}
