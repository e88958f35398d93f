// Smoothing. The rough edges are linked into chains, each chain is fitted, and the loops between the old chains and the
// new are stamped on. Where a new one would cross any other edge, it is fitted again more closely, so thin necks and
// narrow gaps stay. The new edges are marked smooth and never fitted again, so repeating it moves nothing.
#include "base/arguments.h"
#include "carve/smoother.h"
#include "carve/stamp.h"
#include "planar/crossing.h"
#include "planar/sleeve.h"

enum {
    MOST_FITS = 6 ///< Of one chain. After that the kernel settles what still crosses.
};

/// Where not even this share of the error keeps a curve clear, the cut stays as it is.
static const double LEAST_SHARE = 0.1;

/// Chords stay within this share of the fit's error from their curve.
static const double CHORD_SHARE = 0.25;

/// Where the fit is closer than was asked, the samples follow it as closely, whatever their spacing.
static gw_status fit_chain(gw_smoother *s, gw_chain *chain) {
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

/// Samples that lie within a step of a straight line make one edge.
static gw_status list_new_edges(const gw_smoother *s, gw_arena *arena, gw_chain_edges *edges) {
    for (uint32_t index = 0; index < s->chains.count; index++) {
        const gw_samples *samples = &s->chains.items[index].samples;
        gw_xy from = on_lattice(s->chains.items[index].points.items[0]);
        gw_sleeve sleeve = gw_sleeve_from(gw_xy_point(from), 1);
        for (uint32_t i = 0; i < samples->points.count; i++) {
            gw_sleeve_take(&sleeve, samples->points.items[i]);
            if (i + 1 < samples->points.count && samples->cubics.items[i + 1] == samples->cubics.items[i] &&
                gw_sleeve_holds(&sleeve, samples->points.items[i + 1]))
                continue;
            gw_xy to = on_lattice(samples->points.items[i]);
            if (!gw_xy_same(from, to))
                GW_PUSH(arena, *edges, (gw_chain_edge){from, to, index, samples->cubics.items[i]});
            from = to;
            sleeve = gw_sleeve_from(gw_xy_point(from), 1);
        }
    }
    return GW_OK;
}

/// Lessens the error that is allowed along an edge's curve, once for each fit.
static void tighten(gw_smoother *s, const gw_chain_edge *edge) {
    gw_chain *chain = &s->chains.items[edge->chain];
    gw_cubic *cubic = &chain->cubics.items[edge->cubic];
    for (uint32_t i = cubic->first; i <= cubic->last && cubic->first < cubic->last; i++) {
        gw_trace_point *point = &chain->trace.points[i];
        point->error = GW_MAX(point->error / 3, GW_CLOSEST_FIT);
        point->is_corner |= point->error < LEAST_SHARE * s->options.error;
    }
    gw_trace_point *first = chain->trace.points, *last = first + chain->trace.count - 1;
    first->is_corner = last->is_corner = first->is_corner || last->is_corner;
    cubic->first = cubic->last;
    chain->is_fitted = false;
}

/// Whether a new edge crosses another, or has been moved onto or past one that stays.
static bool collides(const gw_smoother *s, const gw_chain_edge *own, const gw_chain_edge *other) {
    if (gw_find_crossing(own->from, own->to, other->from, other->to, &(gw_xy){0}))
        return true;
    const gw_chain *chain = &s->chains.items[own->chain];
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
    gw_xy beyond = on_lattice(gw_step(middle, gw_heading(source, middle), GW_CLOSEST_FIT));
    return least > GW_CLOSEST_FIT && gw_find_crossing(on_lattice(source), beyond, other->from, other->to, &(gw_xy){0});
}

static gw_status find_collisions(gw_smoother *s, bool *is_clear) {
    gw_arena *work = &s->context->work;
    size_t mark = work->used;
    gw_chain_edges edges = {0};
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
            const gw_chain_edge *own = &edges.items[i], *other = &edges.items[near.items[k]];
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
static gw_status sketch_loops(gw_smoother *s, gw_sketch *brush) {
    gw_arena *scratch = &s->context->scratch;
    gw_chain_edges edges = {0};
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
    gw_smoother s = {context, carving, .spacing = spacing > 0 ? GW_MAX(spacing / step, GW_CLOSEST_FIT) : 0,
                     .box = GW_EMPTY_BOX};
    GW_TRY(gw_take_fit_options(context, given, &s.options));
    GW_TRY(gw_check_range(context, "spacing", spacing, 0, GW_MAX_COORDINATE));
    s.options.error = GW_MAX(s.options.error / step, GW_CLOSEST_FIT);
    s.options.input_spacing = GW_MAX(s.options.input_spacing / step, GW_CLOSEST_FIT);
    GW_TRY(gw_find_chains(&s));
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
    if (carving->journal.layers.count > 0)
        carving->state.smoothing_slack = (1 + CHORD_SHARE) * s.options.error;
    gw_box box = gw_brush_box(&brush);
    return gw_finish_carving(context, carving,
                             (gw_box){gw_from_steps(carving, box.low), gw_from_steps(carving, box.high)}, true);
}

gw_status gw_carving_smooth(gw_context *context, gw_carving *carving, const gw_fit_options *options, double spacing) {
    GW_EDIT(context, carving, smooth(context, carving, options, spacing));
}
