// Joins walls that were found between faces, and so stop where another wall's face begins. An end moves only along its
// own center line and only once, so a joint that is made stays exact.
#include "import/bars.h"

/// An end may miss the face that it was drawn to by this much.
static const double SLACK = 0.03;

/// Center lines that miss each other by less are bent to meet, and not linked.
static const double WELD = 0.004;

/// At a sharp corner, no end moves by more than this many thicknesses.
static const double LONGEST_MITER = 3;

/// The sine of 45 degrees. Chords that turn by less are of one curve, with an opening between them.
static const double CROSSING_CURVES = 0.707;

/// What an end finds where its center line crosses another, the best first.
typedef enum meeting {
    MEETS_SIDE,
    MEETS_FREE_END,
    PASSES_JOINED_END,
    MEETS_NOTHING,
} meeting;

typedef struct joint {
    meeting meeting;
    double distance;
    gw_point at;
    uint32_t other;
    int other_end;
} joint;

typedef struct joiner {
    gw_context *context;
    gw_bars *walls;
    gw_bar_index index;
} joiner;

gw_status gw_link_end(gw_context *context, gw_bars *walls, uint32_t wall, int end, gw_point to, gw_point target,
                      double thickness) {
    double miss = gw_distance(to, target);
    gw_bar *bar = &walls->items[wall];
    bar->ends[end] = miss < WELD ? target : to;
    bar->is_joined[end] = true;
    bar->is_post = false;
    gw_bar link = {{to, target}, miss > SLACK ? thickness : 0, bar->line, GW_SHOWS_WALLS, .is_joined = {true, true}};
    if (miss >= WELD)
        GW_PUSH(&context->scratch, *walls, link);
    return GW_OK;
}

static gw_status find_near_end(joiner *joiner, uint32_t wall, int end) {
    const gw_bar *bar = &joiner->walls->items[wall];
    return gw_find_bars(&joiner->index, bar->ends[end], bar->ends[end],
                        GW_NARROWEST_OPENING + LONGEST_MITER * bar->thickness);
}

/// How far apart two ends are, if one wall goes on where the other stops; or else infinity.
static double facing_distance(const gw_bar *a, int a_end, const gw_bar *b, int b_end) {
    gw_point heading = gw_bar_heading(a, a_end), away = gw_turn(heading, gw_sub(b->ends[b_end], a->ends[a_end]));
    double overlap = GW_MIN(GW_MAX(a->thickness, b->thickness), GW_MIN(gw_bar_length(a), gw_bar_length(b)) / 2);
    bool is_facing = !b->is_joined[b_end] && gw_dot(heading, gw_bar_heading(b, b_end)) < 0 &&
                     gw_bars_turn(a, b) < GW_GENTLE_TURN && away.x < GW_NARROWEST_OPENING + SLACK &&
                     away.x > -overlap && fabs(away.y) <= (a->thickness + b->thickness) / 2 + SLACK;
    return is_facing ? gw_length(away) : HUGE_VAL;
}

static joint nearest_facing(const joiner *joiner, uint32_t wall, int end) {
    joint best = {MEETS_NOTHING, HUGE_VAL};
    for (uint32_t i = 0; i < 2 * joiner->index.found.count; i++) {
        uint32_t other = joiner->index.found.items[i / 2];
        double distance = facing_distance(&joiner->walls->items[wall], end, &joiner->walls->items[other], (int)(i % 2));
        if (other != wall && distance < best.distance)
            best = (joint){MEETS_FREE_END, distance, .other = other, .other_end = (int)(i % 2)};
    }
    return best;
}

/// The ends meet where their lines cross, if that is between them. Otherwise each goes halfway, and a link as thick as
/// the gap makes the step.
static gw_status join_facing(joiner *joiner, uint32_t wall, int end) {
    GW_TRY(find_near_end(joiner, wall, end));
    joint joint = nearest_facing(joiner, wall, end);
    if (joint.meeting == MEETS_NOTHING || nearest_facing(joiner, joint.other, joint.other_end).other != wall)
        return GW_OK;
    gw_bar *a = &joiner->walls->items[wall], *b = &joiner->walls->items[joint.other];
    gw_point from = a->ends[end], out = gw_bar_heading(a, end);
    gw_point to = b->ends[joint.other_end], back = gw_bar_heading(b, joint.other_end);
    double gap = gw_dot(out, gw_sub(to, from)), moves[2];
    if (!gw_lines_cross(from, out, to, back, moves) || GW_MAX(fabs(moves[0]), fabs(moves[1])) > fabs(gap) + WELD)
        moves[0] = moves[1] = gap / 2;
    b->ends[joint.other_end] = gw_step(to, back, moves[1]);
    b->is_joined[joint.other_end] = true;
    b->is_post = false;
    return gw_link_end(joiner->context, joiner->walls, wall, end, gw_step(from, out, moves[0]),
                       b->ends[joint.other_end], gap > GW_THINNEST_WALL ? gap : 0);
}

/// How far from the crossing of the center lines a face of `a` meets a face of `b`.
static double miter_of(const gw_bar *a, const gw_bar *b) {
    double sine = gw_bars_turn(a, b), cosine = fabs(gw_dot(gw_bar_heading(a, 1), gw_bar_heading(b, 1)));
    double miter = (b->thickness + a->thickness * cosine) / (2 * sine);
    return GW_MIN(miter, LONGEST_MITER * GW_MAX(a->thickness, b->thickness)) + SLACK;
}

static joint crossing_of(const gw_bar *a, int end, const gw_bar *b) {
    joint none = {MEETS_NOTHING};
    double moves[2], length = gw_bar_length(b);
    gw_point heading = gw_bar_heading(a, end);
    if (gw_bars_turn(a, b) < (a->is_curved && b->is_curved ? CROSSING_CURVES : GW_GENTLE_TURN) || gw_are_twins(a, b) ||
        !gw_lines_cross(a->ends[end], heading, b->ends[0], gw_bar_heading(b, 1), moves) ||
        fabs(moves[0]) > miter_of(a, b) || -moves[0] > gw_bar_length(a) / 2)
        return none;
    int other_end = moves[1] > length / 2;
    double beyond = other_end ? moves[1] - length : -moves[1], miter = miter_of(b, a);
    if (beyond > miter)
        return none;
    meeting meeting = b->is_joined[other_end]         ? (beyond > WELD ? PASSES_JOINED_END : MEETS_SIDE)
                      : beyond < SLACK - miter - WELD ? MEETS_SIDE
                                                      : MEETS_FREE_END;
    return (joint){meeting, fabs(moves[0]) + GW_MAX(beyond, 0), gw_step(a->ends[end], heading, moves[0]),
                   .other_end = other_end};
}

static gw_status join_crossing(joiner *joiner, uint32_t wall, int end, meeting worst) {
    joint best = {MEETS_NOTHING};
    GW_TRY(find_near_end(joiner, wall, end));
    for (uint32_t i = 0; i < joiner->index.found.count; i++) {
        uint32_t other = joiner->index.found.items[i];
        joint joint = crossing_of(&joiner->walls->items[wall], end, &joiner->walls->items[other]);
        joint.other = other;
        if (joint.meeting < best.meeting || (joint.meeting == best.meeting && joint.distance < best.distance))
            best = joint;
    }
    if (best.meeting > worst)
        return GW_OK;
    gw_bar *other = &joiner->walls->items[best.other];
    if (best.meeting == MEETS_FREE_END) {
        other->ends[best.other_end] = best.at;
        other->is_joined[best.other_end] = true;
    }
    other->is_post = false;
    gw_point corner = other->ends[best.other_end];
    bool is_at_corner = best.meeting == PASSES_JOINED_END || gw_distance(best.at, corner) < WELD;
    return gw_link_end(joiner->context, joiner->walls, wall, end, best.at, is_at_corner ? corner : best.at,
                       other->thickness);
}

gw_status gw_join_walls(gw_context *context, gw_bars *walls) {
    joiner joiner = {context, walls};
    uint32_t count = walls->count;
    GW_TRY(gw_index_bars(context, walls, LONGEST_MITER, &joiner.index));
    for (uint32_t i = 0; i < count; i++)
        walls->items[i].is_post = gw_bar_length(&walls->items[i]) <= 2 * walls->items[i].thickness;
    for (uint32_t i = 0; i < 2 * count; i++) {
        if (!walls->items[i / 2].is_joined[i % 2])
            GW_TRY(join_facing(&joiner, i / 2, (int)(i % 2)));
    }
    for (meeting worst = MEETS_SIDE; worst < MEETS_NOTHING; worst++) {
        for (uint32_t i = 0; i < 2 * count; i++) {
            if (!walls->items[i / 2].is_joined[i % 2])
                GW_TRY(join_crossing(&joiner, i / 2, (int)(i % 2), worst));
        }
    }
    return GW_OK;
}
