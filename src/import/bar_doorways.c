// Closes the gaps in walls with doors and windows. Each free end looks ahead to the first wall in its way. Gaps between
// two ends are closed first, and then those between an end and a face, the narrowest first.
#include "base/sort.h"
#include "import/bars.h"

/// With no marks, a gap is an opening up to these widths: between ends that are not of one wall, and up to a face.
static const double WIDEST_PASSAGE = 2.5, WIDEST_DOOR = 1.5;

/// By this much a wall may miss the line that it was drawn on.
static const double SLACK = 0.02;

/// Sines: of how far the ends of one straight wall may turn, and of how far those of a curved one may from their chord.
static const double STRAIGHT = 0.09, CURVED = 0.45;

typedef struct sighting {
    double width; ///< Infinite if nothing is in sight.
    uint32_t other;
    int other_end;   ///< -1 for a face.
    gw_point jamb;   ///< Where the opening ends.
    gw_point center; ///< Behind a face: where the center lines cross.
} sighting;

typedef struct closer {
    gw_context *context;
    gw_bars *walls;
    gw_marks *marks;
    gw_bar_index index;
    double widest;
    bool needs_marks;
    bool sees_posts; ///< Only until the ends that lead to a pier are closed.
} closer;

static const sighting NOTHING = {HUGE_VAL};

static sighting sight_end(const gw_bar *a, int end, const gw_bar *b) {
    gw_point from = a->ends[end], heading = gw_bar_heading(a, end);
    int other_end = gw_dot(heading, gw_bar_heading(b, 1)) < 0;
    gw_point to = b->ends[other_end], away = gw_turn(heading, gw_sub(to, from));
    if (b->is_joined[other_end] || away.x <= 0)
        return NOTHING;
    gw_point chord = gw_heading(from, to);
    double bend = gw_cross(heading, chord), other_bend = gw_cross(gw_bar_heading(b, other_end), chord);
    if (a->is_curved && b->is_curved && fabs(bend) < CURVED && fabs(bend - other_bend) < 2 * STRAIGHT)
        return (sighting){gw_length(away), .other_end = other_end, .jamb = to};
    if (gw_bars_turn(a, b) < STRAIGHT && fabs(away.y) < (a->thickness + b->thickness) / 2)
        return (sighting){away.x, .other_end = other_end, .jamb = gw_step(from, heading, away.x)};
    return NOTHING;
}

static sighting sight_face(const gw_bar *a, int end, const gw_bar *b) {
    gw_point from = a->ends[end], heading = gw_bar_heading(a, end);
    double sine = gw_bars_turn(a, b), moves[2], length = gw_bar_length(b);
    if (sine < GW_GENTLE_TURN || gw_are_twins(a, b) ||
        !gw_lines_cross(from, heading, b->ends[0], gw_bar_heading(b, 1), moves) || moves[0] <= 0)
        return NOTHING;
    int other_end = moves[1] > length / 2;
    double corner = b->is_joined[other_end] ? GW_MAX(a->thickness, b->thickness) : 0;
    if ((other_end ? moves[1] - length : -moves[1]) > corner + SLACK)
        return NOTHING;
    double width = GW_MAX(moves[0] - b->thickness / (2 * sine), 0);
    return (sighting){width, .other_end = -1, gw_step(from, heading, width), gw_step(from, heading, moves[0])};
}

/// An end wins over a face that is as near.
static double rank_of(sighting sighting) {
    return sighting.width + (sighting.other_end < 0 ? SLACK : 0);
}

static gw_status look_ahead(closer *closer, uint32_t wall, int end, sighting *best) {
    const gw_bar *bar = &closer->walls->items[wall];
    gw_point from = bar->ends[end], to = gw_step(from, gw_bar_heading(bar, end), closer->widest);
    *best = NOTHING;
    GW_TRY(gw_find_bars(&closer->index, from, to, bar->is_curved ? CURVED * WIDEST_PASSAGE : bar->thickness + SLACK));
    for (uint32_t i = 0; i < 2 * closer->index.found.count; i++) {
        uint32_t other = closer->index.found.items[i / 2];
        sighting seen = (i % 2 ? sight_face : sight_end)(bar, end, &closer->walls->items[other]);
        seen.other = other;
        const gw_bar *obstacle = &closer->walls->items[other];
        bool is_ignored = other == wall || (!closer->sees_posts && (obstacle->is_post || obstacle->is_stray));
        if (!is_ignored && seen.width <= closer->widest && rank_of(seen) < rank_of(*best))
            *best = seen;
    }
    return GW_OK;
}

/// What a gap with no marks is; GW_SHOWS_OTHER if it stays open.
static gw_subject subject_of_bare_gap(const closer *closer, const gw_bar *wall, const sighting *seen) {
    const gw_bar *other = &closer->walls->items[seen->other];
    if (closer->needs_marks)
        return GW_SHOWS_OTHER;
    if (seen->width < GW_NARROWEST_OPENING)
        return GW_SHOWS_WALLS;
    bool is_wall = !other->is_post && !other->is_stray;
    if (seen->other_end < 0)
        return seen->width <= WIDEST_DOOR && is_wall ? GW_SHOWS_DOORS : GW_SHOWS_OTHER;
    bool is_one_wall = fabs(wall->thickness - other->thickness) < SLACK &&
                       gw_distance(seen->jamb, other->ends[seen->other_end]) < SLACK;
    return is_one_wall || (seen->width <= WIDEST_PASSAGE && is_wall) ? GW_SHOWS_DOORS : GW_SHOWS_OTHER;
}

/// Joins the last wall, which ends at the jamb, to the center line behind the face there.
static gw_status reach_center(closer *closer, const sighting *seen) {
    gw_bars *walls = closer->walls;
    gw_bar *other = &walls->items[seen->other], rest = walls->items[walls->count - 1];
    double share = gw_nearest_share(other->ends[0], other->ends[1], seen->center);
    gw_point target = share == 0 || share == 1 ? other->ends[share == 1] : seen->center;
    for (int end = 0; end < 2; end++)
        other->is_joined[end] |= gw_distance(other->ends[end], seen->center) <= rest.thickness / 2 + SLACK;
    rest.ends[0] = seen->jamb;
    rest.subject = GW_SHOWS_WALLS;
    GW_PUSH(&closer->context->scratch, *walls, rest);
    return gw_link_end(closer->context, walls, walls->count - 1, 1, seen->center, target, 0);
}

static gw_status close_gap(closer *closer, uint32_t wall, int end, const sighting *seen) {
    gw_bars *walls = closer->walls;
    gw_bar *bar = &walls->items[wall], *other = &walls->items[seen->other];
    gw_bar gap = {{bar->ends[end], seen->jamb}, bar->thickness, bar->line, .is_joined = {true, true}};
    if (seen->width >= GW_NARROWEST_OPENING)
        GW_TRY(gw_read_marks(closer->marks, &gap, &gap.subject));
    gap.subject = gap.subject == GW_SHOWS_OTHER ? subject_of_bare_gap(closer, bar, seen) : gap.subject;
    if (gap.subject == GW_SHOWS_OTHER)
        return GW_OK;
    bar->is_joined[end] = true;
    other->is_post = false;
    if (seen->other_end >= 0)
        other->is_joined[seen->other_end] = true;
    GW_PUSH(&closer->context->scratch, *walls, gap);
    if (seen->other_end < 0)
        return reach_center(closer, seen);
    return gw_link_end(closer->context, walls, walls->count - 1, 1, seen->jamb,
                       walls->items[seen->other].ends[seen->other_end], 0);
}

static bool is_free(const gw_bars *walls, uint32_t wall, int end) {
    const gw_bar *bar = &walls->items[wall];
    return !bar->is_joined[end] && !bar->is_post && !bar->is_stray;
}

/// Follows a wall over one gap after another, which makes piers of the posts in between. An opening is as thick as the
/// thinner of its sides, so the thicker waits for the other to look back.
static gw_status close_run(closer *closer, uint32_t wall, int end, bool may_be_thicker) {
    while (is_free(closer->walls, wall, end)) {
        sighting seen;
        GW_TRY(look_ahead(closer, wall, end, &seen));
        if (isinf(seen.width) || seen.other_end < 0 ||
            (!may_be_thicker &&
             closer->walls->items[wall].thickness > closer->walls->items[seen.other].thickness + SLACK))
            break;
        GW_TRY(close_gap(closer, wall, end, &seen));
        if (!closer->walls->items[wall].is_joined[end])
            break;
        wall = seen.other;
        end = !seen.other_end;
    }
    return GW_OK;
}

static gw_status close_at_faces(closer *closer) {
    GW_ARRAY(gw_keyed) order = {0};
    sighting seen;
    GW_TRY(gw_index_bars(closer->context, closer->walls, 1, &closer->index));
    for (uint32_t i = 0; i < 2 * closer->walls->count; i++) {
        if (!is_free(closer->walls, i / 2, (int)(i % 2)))
            continue;
        GW_TRY(look_ahead(closer, i / 2, (int)(i % 2), &seen));
        GW_PUSH(&closer->context->scratch, order, (gw_keyed){gw_double_key(seen.width), i});
    }
    GW_TRY(gw_sort_keyed(&closer->context->work, order.items, order.count));
    for (uint32_t i = 0; i < order.count; i++) {
        uint32_t wall = order.items[i].index / 2;
        int end = (int)(order.items[i].index % 2);
        GW_TRY(look_ahead(closer, wall, end, &seen));
        if (is_free(closer->walls, wall, end) && !isinf(seen.width))
            GW_TRY(close_gap(closer, wall, end, &seen));
    }
    return GW_OK;
}

gw_status gw_close_doorways(gw_context *context, gw_bars *walls, gw_marks *marks, double widest, bool needs_marks) {
    closer closer = {context, walls, marks, .widest = widest, .needs_marks = needs_marks, .sees_posts = true};
    uint32_t count = walls->count;
    GW_TRY(gw_index_bars(context, walls, 1, &closer.index));
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < 2 * count; i++)
            GW_TRY(close_run(&closer, i / 2, (int)(i % 2), pass == 1));
    }
    GW_TRY(close_at_faces(&closer));
    closer.sees_posts = false;
    return close_at_faces(&closer);
}
