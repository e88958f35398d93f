// Slip lanes on request: a wide arc across a corner, with an island between it and the junction.
#include "roads/curbs.h"

#include "base/trig.h"

/// Of the lane, and from the corner to the lane; meters.
static const double LANE_WIDTH = 4.5, ISLAND_DEPTH = 7.5;

/// Between the island and the arms; meters.
static const double SHOULDER = 0.3;

/// The lane's paving reaches this far into the arms', so that rounding leaves no sliver of their sidewalks; meters.
static const double OVERLAP = 0.02;

/// Corners of 60 to 120 degrees have a lower cosine, either way.
static const double WIDEST_COSINE = 0.51;

static bool is_wanted(const gw_roads_options *options, const gw_spoke spokes[2]) {
    gw_spoke from = spokes[options->drives_left], to = spokes[!options->drives_left];
    return gw_spoke_section(from)->style.has_slip_lanes && gw_lanes_in(from) > 0 && gw_lanes_out(to) > 0 &&
           !from.link->is_inner && !to.link->is_inner && gw_spoke_section(to)->style.kind != GW_ROAD_DRIVEWAY &&
           fabs(gw_dot(gw_spoke_heading(from), gw_spoke_heading(to))) <= WIDEST_COSINE;
}

/// The lane is as level as its junction, and leaves half of a link to the junction at its other end.
static double room_on(gw_spoke spoke) {
    const gw_link *link = spoke.link;
    if (link->has_heights || link->pass_count > 0 || link->low_layer != link->high_layer)
        return 0;
    return GW_MIN(link->length * (gw_end_of(gw_far_spoke(spoke))->hub->count == 1 ? 0.75 : 0.45), GW_FARTHEST_CORNER);
}

/// The island lies between the arms' edges and the far side of the lane.
static bool find_island(const gw_ball *ball, gw_point tip, gw_slip_lane *lane) {
    double radius = ball->radius + LANE_WIDTH;
    gw_point away = gw_sub(tip, ball->center), ends[2];
    for (int side = 0; side < 2; side++) {
        const gw_curb_point *end = &lane->arc.points.items[side ? lane->arc.points.count - 1 : 0];
        gw_point along = gw_heading(tip, gw_step(end->at, end->out, SHOULDER));
        double middle = -gw_dot(away, along), square = middle * middle - gw_dot(away, away) + radius * radius;
        if (square < 0 || middle - sqrt(square) < 1)
            return false;
        ends[side] = gw_step(away, along, middle - sqrt(square));
    }
    const size_t count = GW_COUNT_OF(lane->island);
    gw_point step = gw_direction(gw_angle(gw_turn(ends[1], ends[0])) / (double)(count - 2)), spoke = ends[1];
    lane->island[0] = tip;
    for (size_t i = count; i-- > 1; spoke = gw_rotate(spoke, step))
        lane->island[i] = gw_add(ball->center, spoke);
    return true;
}

static gw_status trace_edges(gw_arena *arena, const gw_curb *plain, const gw_ball *ball, const gw_ball *corner,
                             gw_slip_lane *lane) {
    const gw_curb_point *points = plain->points.items, *start = lane->arc.points.items,
                        *end = start + lane->arc.points.count - 1;
    GW_PUSH(arena, lane->edges, gw_step(end->at, end->out, -OVERLAP));
    for (uint32_t i = ball->pieces[1]; i > corner->pieces[1]; i--)
        GW_PUSH(arena, lane->edges, gw_step(points[i].at, points[i].out, -OVERLAP));
    GW_PUSH(arena, lane->edges, gw_step(corner->center, gw_add(start->out, end->out), -2 * OVERLAP));
    for (uint32_t i = corner->pieces[0]; i > ball->pieces[0]; i--)
        GW_PUSH(arena, lane->edges, gw_step(points[i].at, points[i].out, -OVERLAP));
    GW_PUSH(arena, lane->edges, gw_step(start->at, start->out, -OVERLAP));
    return GW_OK;
}

gw_status gw_find_slip_lane(gw_arena *arena, const gw_roads_options *options, gw_spoke spoke, gw_slip_lane *lane) {
    const gw_spoke spokes[2] = {spoke, gw_next_spoke(spoke)};
    double room = GW_MIN(room_on(spokes[0]), room_on(spokes[1]));
    *lane = (gw_slip_lane){0};
    if (room == 0 || !is_wanted(options, spokes))
        return GW_OK;
    gw_curb plain;
    gw_ball corner, tip, ball;
    uint32_t gap = 0;
    GW_TRY(gw_walk_corner(arena, spoke, room, &plain));
    while (gap < plain.points.count && !plain.points.items[gap].is_gap)
        gap++;
    double sine = sqrt((1 - gw_dot(gw_spoke_heading(spokes[0]), gw_spoke_heading(spokes[1]))) / 2);
    if (gap == plain.points.count || !gw_roll_ball(&plain, gap, 0, &corner) ||
        !gw_roll_ball(&plain, gap, SHOULDER, &tip) ||
        !gw_roll_ball(&plain, gap, (LANE_WIDTH + ISLAND_DEPTH) * sine / (1 - sine), &ball))
        return GW_OK;
    GW_TRY(gw_trace_ball(arena, &plain, gap, &ball, &lane->arc));
    GW_TRY(trace_edges(arena, &plain, &ball, &corner, lane));
    if (!find_island(&ball, tip.center, lane))
        *lane = (gw_slip_lane){0};
    return GW_OK;
}
