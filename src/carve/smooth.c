// Smoothing. The rough edges are linked into chains, each chain is fitted, and the loops between the old chains and the
// new are stamped on. Where a new one would cross any other edge, it is fitted again more closely, so thin necks and
// narrow gaps stay. The new edges are marked smooth and never fitted again, so repeating it moves nothing.
#include "base/arguments.h"
#include "base/sort.h"
#include "carve/stamp.h"
#include "planar/crossing.h"
#include "planar/curve.h"

enum {
    MOST_FITS = 10 ///< Of one chain. After that the kernel settles what still crosses.
};

/// Chords stay within this share of the fit's error from their curve.
static const double CHORD_SHARE = 0.25;

/// A ring is fitted to within this share of its own width, so that it does not collapse.
static const double RING_SHARE = 0.25;

/// No fit is closer than this; steps.
static const double CLOSEST_FIT = 2;

typedef struct edge {
    gw_xy from, to;
    uint32_t chain, cubic; ///< GW_NONE for an edge that stays.
} edge;

typedef GW_ARRAY(edge) edge_list;

typedef struct chain {
    gw_point_array points;
    gw_trace trace;
    gw_cubics cubics;
    gw_samples samples;
    bool is_fitted;
} chain;

/// All is in steps, and in scratch memory.
typedef struct smoother {
    gw_context *context;
    gw_carving *carving;
    gw_fit_options options;
    double spacing;
    edge_list rough, fixed;
    gw_box box;
    GW_ARRAY(chain) chains;
} smoother;

/// Lists a tile's rough edges, or its others. Those on its border are in neither list.
static gw_status list_edges(smoother *s, uint32_t cell, bool are_rough) {
    const gw_board *board = &s->carving->board;
    const gw_tile *tile = gw_tile_of(board, cell);
    gw_square square = gw_square_of(board, board->cells.items[cell].at);
    edge_list *list = are_rough ? &s->rough : &s->fixed;
    for (uint32_t ring = 0; ring < tile->ring_count; ring++) {
        for (uint32_t to = tile->starts[ring], from = tile->starts[ring + 1] - 1; to < tile->starts[ring + 1];
             from = to++) {
            edge own = {tile->points[from], tile->points[to], GW_NONE, GW_NONE};
            bool is_cut = tile->tags[from] == GW_TAG_CUT,
                 is_border = gw_sides_at(square, own.from) & gw_sides_at(square, own.to);
            if (is_cut == are_rough && (!is_border || tile->tags[from] < GW_FIRST_OWN_TAG))
                GW_PUSH(&s->context->scratch, *list, own);
        }
    }
    return GW_OK;
}

static bool starts_earlier(const void *first, const void *second, const void *user) {
    const edge *a = first, *b = second;
    (void)user;
    return gw_xy_same(a->from, b->from) ? gw_xy_key(a->to) < gw_xy_key(b->to) : gw_xy_key(a->from) < gw_xy_key(b->from);
}

/// Also takes the cells that are no longer rough off their list.
static gw_status gather_rough(smoother *s) {
    gw_board *board = &s->carving->board;
    for (uint32_t *link = &board->first_rough; *link != GW_NONE;) {
        gw_cell *cell = &board->cells.items[*link];
        cell->is_listed_rough = gw_tile_of(board, *link) && gw_tile_of(board, *link)->is_rough;
        if (cell->is_listed_rough) {
            GW_TRY(list_edges(s, *link, true));
            link = &cell->next_rough;
        } else {
            *link = cell->next_rough;
        }
    }
    return gw_sort(&s->context->work, s->rough.items, s->rough.count, sizeof(edge), starts_earlier, NULL);
}

static gw_status gather_fixed(smoother *s) {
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
static gw_status link_edges(smoother *s, uint32_t **next, bool **is_followed) {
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

static gw_status add_chain(smoother *s, uint32_t first, const uint32_t *next) {
    gw_arena *scratch = &s->context->scratch;
    chain made = {0};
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
        options.error = GW_MAX(GW_MIN(options.error, RING_SHARE * fabs(area) / length), CLOSEST_FIT);
    s->box = gw_box_union(s->box, gw_box_around(made.points.items, made.points.count));
    GW_TRY(gw_make_trace(scratch, made.points.items, made.points.count, &options, &made.trace));
    GW_PUSH(scratch, s->chains, made);
    return GW_OK;
}

static gw_status find_chains(smoother *s) {
    uint32_t *next;
    bool *is_followed;
    GW_TRY(link_edges(s, &next, &is_followed));
    for (int are_rings = 0; are_rings < 2; are_rings++) {
        for (uint32_t i = 0; i < s->rough.count; i++) {
            if (s->rough.items[i].chain == GW_NONE && (are_rings || !is_followed[i]))
                GW_TRY(add_chain(s, i, next));
        }
    }
    return GW_OK;
}

/// Where the fit is closer than was asked, the samples follow it as closely, whatever their spacing.
static gw_status fit_chain(smoother *s, chain *chain) {
    gw_arena *scratch = &s->context->scratch;
    chain->samples.points.count = chain->samples.cubics.count = 0;
    chain->is_fitted = true;
    GW_TRY(gw_fit_cubics(s->context, scratch, &chain->trace, &chain->cubics));
    for (uint32_t i = 0; i < chain->cubics.count; i++) {
        gw_cubic *cubic = &chain->cubics.items[i];
        double error = s->options.error;
        for (uint32_t k = cubic->first; k <= cubic->last; k++)
            error = GW_MIN(error, chain->trace.points[k].error);
        cubic->chord_error = s->spacing == 0 || error < s->options.error ? CHORD_SHARE * error : 0;
    }
    return gw_sample_cubics(s->context, scratch, &chain->cubics, s->spacing, &chain->samples);
}

static gw_xy on_lattice(gw_point point) {
    return gw_round_point((gw_point){GW_CLAMP(point.x, -GW_LATTICE_REACH, GW_LATTICE_REACH),
                                     GW_CLAMP(point.y, -GW_LATTICE_REACH, GW_LATTICE_REACH)});
}

static gw_status list_new_edges(const smoother *s, gw_arena *arena, edge_list *edges) {
    for (uint32_t index = 0; index < s->chains.count; index++) {
        const chain *chain = &s->chains.items[index];
        gw_xy from = on_lattice(chain->points.items[0]);
        for (uint32_t i = 0; i < chain->samples.points.count; i++) {
            gw_xy to = on_lattice(chain->samples.points.items[i]);
            if (!gw_xy_same(from, to))
                GW_PUSH(arena, *edges, (edge){from, to, index, chain->samples.cubics.items[i]});
            from = to;
        }
    }
    return GW_OK;
}

/// Lessens the error that is allowed along an edge's curve, once for each fit.
static void tighten(smoother *s, const edge *edge) {
    chain *chain = &s->chains.items[edge->chain];
    gw_cubic *cubic = &chain->cubics.items[edge->cubic];
    for (uint32_t i = cubic->first; i <= cubic->last && cubic->first < cubic->last; i++)
        chain->trace.points[i].error = GW_MAX(chain->trace.points[i].error / 3, CLOSEST_FIT);
    cubic->first = cubic->last;
    chain->is_fitted = false;
}

/// Whether a new edge crosses another, or has been moved onto or past one that stays.
static bool collides(const smoother *s, const edge *own, const edge *other) {
    if (gw_find_crossing(own->from, own->to, other->from, other->to, &(gw_xy){0}))
        return true;
    const chain *chain = &s->chains.items[own->chain];
    const gw_cubic *cubic = &chain->cubics.items[own->cubic];
    gw_point middle = gw_mix(gw_xy_point(own->from), gw_xy_point(own->to), 0.5), source = middle;
    if (other->chain != GW_NONE || gw_square_distance_to(gw_xy_point(other->from), gw_xy_point(other->to), middle) >
                                       4 * s->options.error * s->options.error)
        return false;
    double least = HUGE_VAL;
    for (const gw_trace_point *at = chain->trace.points + cubic->first; at < chain->trace.points + cubic->last; at++) {
        gw_point foot = gw_mix(at[0].at, at[1].at, gw_nearest_share(at[0].at, at[1].at, middle));
        source = gw_distance(foot, middle) < least ? foot : source;
        least = gw_distance(source, middle);
    }
    gw_xy beyond = on_lattice(gw_step(middle, gw_heading(source, middle), CLOSEST_FIT));
    return least > CLOSEST_FIT && gw_find_crossing(on_lattice(source), beyond, other->from, other->to, &(gw_xy){0});
}

static gw_status find_collisions(smoother *s, bool *is_clear) {
    gw_arena *work = &s->context->work;
    size_t mark = work->used;
    edge_list edges = {0};
    gw_box reach = gw_box_grown(s->box, 2 * s->options.error), *boxes;
    GW_TRY(list_new_edges(s, work, &edges));
    uint32_t new_count = edges.count;
    for (uint32_t i = 0; i < s->fixed.count; i++) {
        if (gw_boxes_meet(reach,
                          gw_box_between(gw_xy_point(s->fixed.items[i].from), gw_xy_point(s->fixed.items[i].to))))
            GW_PUSH(work, edges, s->fixed.items[i]);
    }
    GW_NEW(work, boxes, edges.count);
    for (uint32_t i = 0; i < edges.count; i++)
        boxes[i] = gw_box_between(gw_xy_point(edges.items[i].from), gw_xy_point(edges.items[i].to));
    gw_box_tree tree;
    gw_index_array near = {0};
    GW_TRY(gw_box_tree_build(work, boxes, edges.count, &tree));
    *is_clear = true;
    for (uint32_t i = 0; i < new_count; i++) {
        GW_TRY(gw_box_tree_query(work, &tree, gw_box_grown(boxes[i], s->options.error), &near));
        for (uint32_t k = 0; k < near.count; k++) {
            const edge *own = &edges.items[i], *other = &edges.items[near.items[k]];
            if (collides(s, own, other)) {
                tighten(s, own);
                *is_clear = false;
            }
        }
    }
    gw_arena_rewind(work, mark);
    return GW_OK;
}

/// Each chain's loop runs along its new edges and back along its old ones.
static gw_status sketch_loops(smoother *s, gw_sketch *brush) {
    gw_arena *scratch = &s->context->scratch;
    edge_list edges = {0};
    GW_TRY(list_new_edges(s, scratch, &edges));
    GW_TRY(gw_sketch_region(s->context, brush, GW_FILL_NON_ZERO, 0));
    for (uint32_t index = 0, next = 0; index < s->chains.count; index++) {
        const gw_point_array *old = &s->chains.items[index].points;
        for (; next < edges.count && edges.items[next].chain == index; next++)
            GW_PUSH(scratch, brush->segments,
                    (gw_segment){edges.items[next].from, edges.items[next].to, 0, GW_TAG_SMOOTH});
        for (uint32_t i = old->count - 1; i > 0; i--)
            GW_PUSH(scratch, brush->segments,
                    (gw_segment){gw_round_point(old->items[i]), gw_round_point(old->items[i - 1]), 0, GW_TAG_SMOOTH});
    }
    return GW_OK;
}

static gw_status smooth(gw_context *context, gw_carving *carving, const gw_fit_options *given, double spacing) {
    double step = gw_carving_step(carving);
    smoother s = {context, carving, .spacing = spacing > 0 ? GW_MAX(spacing / step, CLOSEST_FIT) : 0,
                  .box = GW_EMPTY_BOX};
    GW_TRY(gw_take_fit_options(context, given, &s.options));
    GW_TRY(gw_check_range(context, "spacing", spacing, 0, GW_MAX_COORDINATE));
    s.options.error = GW_MAX(s.options.error / step, CLOSEST_FIT);
    s.options.input_spacing = GW_MAX(s.options.input_spacing / step, CLOSEST_FIT);
    GW_TRY(gather_rough(&s));
    GW_TRY(find_chains(&s));
    GW_TRY(gather_fixed(&s));
    bool is_clear = s.chains.count == 0;
    for (int round = 0; round < MOST_FITS && !is_clear; round++) {
        for (uint32_t i = 0; i < s.chains.count; i++) {
            if (!s.chains.items[i].is_fitted)
                GW_TRY(fit_chain(&s, &s.chains.items[i]));
        }
        GW_TRY(find_collisions(&s, &is_clear));
    }
    gw_sketch brush = {.lattice = GW_UNIT_LATTICE};
    GW_TRY(sketch_loops(&s, &brush));
    GW_TRY(gw_stamp(context, carving, GW_RESHAPE, &brush, NULL));
    gw_box box = gw_brush_box(&brush);
    return gw_finish_carving(context, carving,
                             (gw_box){gw_from_steps(carving, box.low), gw_from_steps(carving, box.high)}, true);
}

gw_status gw_carving_smooth(gw_context *context, gw_carving *carving, const gw_fit_options *options, double spacing) {
    GW_EDIT(context, carving, smooth(context, carving, options, spacing));
}
