// What a drawing says about its openings: lines on the layers of doors and windows, the arcs that doors swing through,
// and glazing, which runs from jamb to jamb between the faces of a wall.
#include "import/bars.h"

/// The leaf of a door is this wide, and its arc turns through an angle whose chord is at least this share of that.
static const double NARROWEST_LEAF = 0.4, WIDEST_LEAF = 1.5, LEAST_SWING = 0.25;

/// A symbol may reach this far past its jambs.
static const double PAST = 0.2;

/// A leaf is drawn this near to a radius of its arc.
static const double LEAF_THICKNESS = 0.07;

/// A pier stands out from the face of its wall by this much.
static const double LEAST_PIER = 0.02, MOST_PIER = 0.6;

/// How much of a gap must be covered by marks that are named, and by a line of glazing.
static const double MARKED_SHARE = 0.3, GLAZED_SHARE = 0.8;

/// Adds the two radii of an arc, if it could be a door's.
static gw_status add_swing(gw_context *context, const gw_point arc[3], gw_bar model, gw_bars *marks) {
    gw_point middle = gw_mix(arc[0], arc[1], 0.5), across = gw_left(gw_sub(arc[1], arc[0]));
    double shares[2];
    if (!gw_lines_cross(middle, across, gw_mix(arc[1], arc[2], 0.5), gw_left(gw_sub(arc[2], arc[1])), shares))
        return GW_OK;
    gw_point hinge = gw_step(middle, across, shares[0]);
    double leaf = gw_distance(hinge, arc[0]);
    if (!(leaf >= NARROWEST_LEAF && leaf <= WIDEST_LEAF) || gw_distance(arc[0], arc[2]) < LEAST_SWING * leaf)
        return GW_OK;
    model.is_swing = true;
    model.ends[0] = hinge;
    for (int end = 0; end < 3; end += 2) {
        model.ends[1] = arc[end];
        GW_PUSH(&context->scratch, *marks, model);
    }
    return GW_OK;
}

/// Whether a chord goes on from the one before, as in an arc. A leaf that runs into its arc is far longer than a chord.
static bool continues_arc(const gw_bar *chord) {
    return chord[-1].is_curved && chord->is_curved && gw_bars_turn(chord - 1, chord) < GW_GENTLE_TURN &&
           gw_dot(gw_bar_heading(chord - 1, 1), gw_bar_heading(chord, 1)) > 0;
}

/// Takes the edges of one stroke: swings for its arcs, and the rest as they are.
static gw_status add_marks(gw_context *context, const gw_bars *edges, gw_bars *marks) {
    for (uint32_t first = 0, end = 1; first < edges->count; first = end++) {
        const gw_bar *edge = edges->items;
        while (end < edges->count && continues_arc(&edge[end]))
            end++;
        gw_point arc[3] = {edge[first].ends[0], edge[(first + end) / 2].ends[0], edge[end - 1].ends[1]};
        if (end - first > 1)
            GW_TRY(add_swing(context, arc, edge[first], marks));
        for (uint32_t i = first; i < end; i++) {
            if (gw_bar_length(&edge[i]) > GW_MULLION)
                GW_PUSH(&context->scratch, *marks, edge[i]);
        }
    }
    return GW_OK;
}

gw_status gw_collect_marks(gw_context *context, const gw_drafting *drafting, double unit, bool takes_wall_layers,
                           gw_marks *marks) {
    gw_bars edges = {0};
    *marks = (gw_marks){0};
    for (uint32_t i = 0; i < drafting->strokes.count; i++) {
        const gw_stroke *stroke = &drafting->strokes.items[i];
        gw_subject subject = gw_stroke_subject(drafting, stroke);
        if (subject == GW_SHOWS_NOTHING || (subject == GW_SHOWS_WALLS && !takes_wall_layers))
            continue;
        edges.count = 0;
        marks->names_windows |= subject == GW_SHOWS_WINDOWS;
        GW_TRY(gw_add_edges(context, drafting, stroke, unit, (gw_bar){.subject = subject}, &edges));
        GW_TRY(add_marks(context, &edges, &marks->bars));
    }
    GW_TRY(gw_merge_bars(context, &marks->bars, GW_MULLION));
    return gw_index_bars(context, &marks->bars, 0, &marks->index);
}

/// Whether lines close a gap on both sides, and one of them stands out from the wall.
static bool shows_pier(const gw_marks *marks, const gw_bar *gap) {
    double width = gw_bar_length(gap);
    bool is_closed[2] = {false, false}, stands_out = false;
    for (uint32_t i = 0; i < marks->index.found.count && width <= GW_THICKEST_WALL; i++) {
        const gw_bar *mark = &marks->bars.items[marks->index.found.items[i]];
        gw_point a = gw_bar_local(gap, mark->ends[0]), b = gw_bar_local(gap, mark->ends[1]);
        double outside = fabs(a.y) - gap->thickness / 2;
        if (mark->is_swing || gw_bars_turn(gap, mark) > GW_ALONG || outside < -GW_ON_FACE || outside > MOST_PIER ||
            GW_MIN(a.x, b.x) > GW_ON_FACE || GW_MAX(a.x, b.x) < width - GW_ON_FACE)
            continue;
        bool fits = gw_bar_length(mark) < width + 2 * GW_ON_FACE;
        is_closed[a.y > 0] |= fits || (outside < GW_ON_FACE && mark->subject == GW_SHOWS_WALLS);
        stands_out |= fits && outside > LEAST_PIER;
    }
    return is_closed[0] && is_closed[1] && stands_out;
}

gw_status gw_read_marks(gw_marks *marks, const gw_bar *gap, gw_subject *subject) {
    double width = gw_bar_length(gap), covered[GW_SHOWS_NOTHING] = {0};
    bool has_swing = false, is_glazed = false;
    GW_TRY(gw_find_bars(&marks->index, gap->ends[0], gap->ends[1], gap->thickness / 2 + MOST_PIER));
    for (uint32_t i = 0; i < marks->index.found.count; i++) {
        const gw_bar *mark = &marks->bars.items[marks->index.found.items[i]];
        gw_point a = gw_bar_local(gap, mark->ends[0]), b = gw_bar_local(gap, mark->ends[1]);
        double low = GW_MIN(a.x, b.x), high = GW_MAX(a.x, b.x), share = (GW_MIN(high, width) - GW_MAX(low, 0)) / width;
        double outside = GW_MAX(fabs(a.y), fabs(b.y)) - gap->thickness / 2;
        if (share <= 0 || outside > GW_BESIDE || gw_bars_turn(gap, mark) > GW_ALONG)
            continue;
        bool fits = low > -PAST && high < width + PAST;
        covered[mark->subject] += share;
        has_swing |= mark->is_swing && fits && share > MARKED_SHARE;
        is_glazed |= fits && outside < -gw_glazing_depth(gap) && share > GLAZED_SHARE;
    }
    if (covered[GW_SHOWS_WINDOWS] > GW_MAX(covered[GW_SHOWS_DOORS], MARKED_SHARE))
        *subject = GW_SHOWS_WINDOWS;
    else if (has_swing || covered[GW_SHOWS_DOORS] > MARKED_SHARE)
        *subject = GW_SHOWS_DOORS;
    else
        *subject = is_glazed ? GW_SHOWS_WINDOWS : shows_pier(marks, gap) ? GW_SHOWS_WALLS : GW_SHOWS_OTHER;
    return GW_OK;
}

/// Whether a stroke runs along a radius, from near its one end to near the other.
static bool is_leaf(const gw_drafting *drafting, const gw_stroke *stroke, double unit, const gw_bar *radius) {
    bool reaches[2] = {false, false};
    for (uint32_t i = stroke->first; i < stroke->first + stroke->count; i++) {
        gw_point point = gw_scale(drafting->points.items[i], unit);
        if (!gw_bar_holds(radius, point, LEAF_THICKNESS))
            return false;
        for (int end = 0; end < 2; end++)
            reaches[end] |= gw_distance(point, radius->ends[end]) < LEAF_THICKNESS;
    }
    return reaches[0] && reaches[1];
}

/// Names the leaves along a radius of a stroke's arc, and the stroke if there is one or it holds its own.
static gw_status name_door(gw_drafting *drafting, gw_stroke *arc, double unit, const gw_bar *radius,
                           gw_bar_index *starts) {
    bool has_hinge = false, is_inside = true;
    for (uint32_t i = arc->first; i < arc->first + arc->count; i++) {
        double reach = gw_distance(gw_scale(drafting->points.items[i], unit), radius->ends[0]);
        has_hinge |= reach < LEAF_THICKNESS;
        is_inside &= reach < gw_bar_length(radius) + LEAF_THICKNESS;
    }
    if (!is_inside)
        return GW_OK;
    arc->symbol = has_hinge ? GW_SHOWS_DOORS : arc->symbol;
    GW_TRY(gw_find_bars(starts, radius->ends[0], radius->ends[1], LEAF_THICKNESS));
    for (uint32_t i = 0; i < starts->found.count; i++) {
        gw_stroke *other = &drafting->strokes.items[starts->found.items[i]];
        if (drafting->layers.items[other->layer].subject == GW_SHOWS_WALLS && !other->is_solid &&
            is_leaf(drafting, other, unit, radius))
            other->symbol = arc->symbol = GW_SHOWS_DOORS;
    }
    return GW_OK;
}

gw_status gw_name_doors(gw_context *context, gw_drafting *drafting, double unit) {
    gw_bars starts = {0}, edges = {0}, marks = {0};
    gw_bar_index index;
    for (uint32_t i = 0; i < drafting->strokes.count; i++) {
        gw_point start = gw_scale(drafting->points.items[drafting->strokes.items[i].first], unit);
        GW_PUSH(&context->scratch, starts, (gw_bar){{start, start}});
    }
    GW_TRY(gw_index_bars(context, &starts, 0, &index));
    for (uint32_t i = 0; i < drafting->strokes.count; i++) {
        gw_stroke *stroke = &drafting->strokes.items[i];
        if (gw_stroke_subject(drafting, stroke) != GW_SHOWS_WALLS || stroke->is_solid ||
            gw_stroke_thickness(drafting, stroke, unit) > 0)
            continue;
        edges.count = marks.count = 0;
        GW_TRY(gw_add_edges(context, drafting, stroke, unit, (gw_bar){0}, &edges));
        GW_TRY(add_marks(context, &edges, &marks));
        for (uint32_t k = 0; k < marks.count; k++)
            GW_TRY(marks.items[k].is_swing ? name_door(drafting, stroke, unit, &marks.items[k], &index) : GW_OK);
    }
    return GW_OK;
}
