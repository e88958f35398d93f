// What a drawing says about its openings: lines on the layers of doors and windows, the arcs that doors swing through,
// and glazing, which runs from jamb to jamb between the faces of a wall.
#include "import/bars.h"

/// The leaf of a door is this wide, and its arc turns through an angle whose chord is at least this share of that.
static const double NARROWEST_LEAF = 0.4, WIDEST_LEAF = 1.5, LEAST_SWING = 0.25;

/// A mullion interrupts the glazing by no more.
static const double MULLION = 0.08;

/// The sine of the angle up to which a mark runs along a wall.
static const double ALONG = 0.1;

/// A symbol may lie this far beside its wall, and reach this far past its jambs.
static const double BESIDE = 0.1, PAST = 0.2;

/// A line that is nearer to a face lies on it.
static const double ON_FACE = 0.01;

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
            if (gw_bar_length(&edge[i]) > MULLION)
                GW_PUSH(&context->scratch, *marks, edge[i]);
        }
    }
    return GW_OK;
}

gw_status gw_collect_marks(gw_context *context, const gw_drafting *drafting, double unit, bool takes_wall_layers, gw_marks *marks) {
    gw_bars edges = {0};
    *marks = (gw_marks){0};
    for (uint32_t i = 0; i < drafting->strokes.count; i++) {
        const gw_stroke *stroke = &drafting->strokes.items[i];
        gw_subject subject = gw_stroke_subject(drafting, stroke);
        if (subject == GW_SHOWS_NOTHING || (subject == GW_SHOWS_WALLS && !takes_wall_layers))
            continue;
        edges.count = 0;
        GW_TRY(gw_add_edges(context, drafting, stroke, unit,
                            (gw_bar){.subject = subject == GW_SHOWS_WALLS ? GW_SHOWS_OTHER : subject}, &edges));
        GW_TRY(add_marks(context, &edges, &marks->bars));
    }
    GW_TRY(gw_merge_bars(context, &marks->bars, MULLION));
    return gw_index_bars(context, &marks->bars, 0, &marks->index);
}

gw_status gw_read_marks(gw_marks *marks, const gw_bar *gap, gw_subject *subject) {
    double width = gw_bar_length(gap), covered[GW_SHOWS_NOTHING] = {0};
    bool has_swing = false, is_glazed = false;
    GW_TRY(gw_find_bars(&marks->index, gap->ends[0], gap->ends[1], gap->thickness / 2 + BESIDE));
    for (uint32_t i = 0; i < marks->index.found.count; i++) {
        const gw_bar *mark = &marks->bars.items[marks->index.found.items[i]];
        gw_point a = gw_bar_local(gap, mark->ends[0]), b = gw_bar_local(gap, mark->ends[1]);
        double low = GW_MIN(a.x, b.x), high = GW_MAX(a.x, b.x), share = (GW_MIN(high, width) - GW_MAX(low, 0)) / width;
        double outside = GW_MAX(fabs(a.y), fabs(b.y)) - gap->thickness / 2;
        if (share <= 0 || outside > BESIDE || gw_bars_turn(gap, mark) > ALONG)
            continue;
        bool fits = low > -PAST && high < width + PAST;
        covered[mark->subject] += share;
        has_swing |= mark->is_swing && fits && share > MARKED_SHARE;
        is_glazed |= fits && outside < -GW_MAX(ON_FACE, gap->thickness / 6) && share > GLAZED_SHARE;
    }
    if (covered[GW_SHOWS_WINDOWS] > GW_MAX(covered[GW_SHOWS_DOORS], MARKED_SHARE))
        *subject = GW_SHOWS_WINDOWS;
    else if (has_swing || covered[GW_SHOWS_DOORS] > MARKED_SHARE)
        *subject = GW_SHOWS_DOORS;
    else
        *subject = is_glazed ? GW_SHOWS_WINDOWS : GW_SHOWS_OTHER;
    return GW_OK;
}

/// Where a mark lies on a wall; of no length if it does not.
static gw_bar part_on_wall(const gw_bar *mark, const gw_bar *wall) {
    gw_bar part = {.thickness = wall->thickness, .line = mark->line, .subject = mark->subject};
    for (int end = 0; end < 2; end++) {
        if (fabs(gw_bar_local(wall, mark->ends[end]).y) > wall->thickness / 2 + ON_FACE)
            return (gw_bar){0};
        part.ends[end] =
            gw_mix(wall->ends[0], wall->ends[1], gw_nearest_share(wall->ends[0], wall->ends[1], mark->ends[end]));
    }
    return part;
}

/// Whether a mark belongs to the symbol of an opening that is known, as the pocket of a sliding door does.
static bool touches(const gw_bar *mark, const gw_bar *opening) {
    return mark->subject == opening->subject &&
           (gw_bar_holds(opening, mark->ends[0], BESIDE) || gw_bar_holds(opening, mark->ends[1], BESIDE));
}

static gw_status cut_mark(gw_bar_index *index, const gw_bars *walls, const gw_bar *mark, bool spans_walls,
                          gw_bars *openings) {
    uint32_t first = openings->count;
    gw_bar span = *mark;
    GW_TRY(gw_find_bars(index, mark->ends[0], mark->ends[1], BESIDE));
    for (uint32_t i = 0; i < index->found.count; i++) {
        const gw_bar *wall = &walls->items[index->found.items[i]];
        gw_bar part = part_on_wall(mark, wall);
        if (touches(mark, wall) || (wall->subject != GW_SHOWS_WALLS && gw_bar_holds(wall, gw_bar_middle(mark), BESIDE))) {
            openings->count = first;
            return GW_OK;
        }
        if (wall->subject == GW_SHOWS_WALLS && gw_bars_turn(mark, wall) < ALONG && gw_bar_length(&part) > MULLION)
            GW_PUSH(&index->context->scratch, *openings, part);
        for (int end = 0; end < 2; end++)
            span.is_joined[end] |= gw_square_distance_to(wall->ends[0], wall->ends[1], mark->ends[end]) < ON_FACE * ON_FACE;
        span.thickness = GW_MAX(span.thickness, wall->thickness);
    }
    if (spans_walls && openings->count == first && !mark->is_swing && span.is_joined[0] && span.is_joined[1])
        GW_PUSH(&index->context->scratch, *openings, span);
    return GW_OK;
}

gw_status gw_cut_marked_openings(gw_context *context, gw_bars *walls, const gw_marks *marks, bool spans_walls) {
    gw_bar_index index;
    gw_bars openings = {0};
    GW_TRY(gw_index_bars(context, walls, 0.5, &index));
    for (uint32_t i = 0; i < marks->bars.count; i++) {
        if (marks->bars.items[i].subject != GW_SHOWS_OTHER)
            GW_TRY(cut_mark(&index, walls, &marks->bars.items[i], spans_walls, &openings));
    }
    GW_TRY(gw_merge_bars(context, &openings, 0));
    for (uint32_t i = 0; i < openings.count; i++) {
        if (gw_bar_length(&openings.items[i]) >= GW_NARROWEST_OPENING)
            GW_PUSH(&context->scratch, *walls, openings.items[i]);
    }
    return GW_OK;
}
