// The corner between two neighboring arms. Its curb is the arc of a circle that touches both road edges, found by
// moving the edges out by the radius until they cross. A corner without such a circle is bridged by a taper, or rounded
// from outside. Every patch reaches in to the center lines, so it overlaps the arms and leaves no seam.
#include "roads/course.h"

#include "base/trig.h"
#include "planar/offset.h"

/// A fillet's ends stay within this many curb radii of the corner, so it is tighter where arms part at a sharp angle.
static const double FILLET_REACH = 1.25;

/// A driveway's share of the curb radius.
static const double DRIVEWAY_SHARE = 0.4;

/// Junction runs on this far past a corner; meters.
static const double CLEARANCE = 0.5;

/// Where arms of unequal width continue each other, the curb moves in by a meter for each of these along.
static const double STEP_TAPER = 3;

/// Arms that part by more than this continue each other, and get no fillet.
static const double STRAIGHT_ANGLE = 170 * GW_DEGREE;

static const double CURB_TOLERANCE = 0.01;

/// The corner runs counter-clockwise from the left edge of course 0 to the right edge of course 1.
typedef struct corner {
    const gw_course *courses[2];
    double stations[2];
    gw_point center;
    double radius;
} corner;

static gw_point beside(gw_course_point point, int side, double extra) {
    return gw_step(point.at, gw_left(point.heading), (side ? -1 : 1) * (point.half_width + extra));
}

/// A course's edge, moved out: two points for each piece, so that it also bridges the bends between them.
typedef struct curb_line {
    gw_point points[2 * GW_COURSE_POINTS];
    double stations[2 * GW_COURSE_POINTS];
    uint32_t count;
} curb_line;

static void move_edge_out(const gw_course *course, int side, double distance, curb_line *line) {
    line->count = 2 * (course->point_count - 1);
    for (uint32_t i = 0; i < line->count; i++) {
        gw_course_point point = course->points[(i + 1) / 2];
        point.heading = course->points[i / 2].heading;
        line->points[i] = beside(point, side, distance);
        line->stations[i] = point.station;
    }
}

/// Whether the circle stays off both roads, up to a little past where it touches them.
static bool is_clear(const corner *corner) {
    for (int side = 0; side < 2; side++) {
        const gw_course *course = corner->courses[side];
        for (uint32_t i = 0; i + 1 < course->point_count; i++) {
            const gw_course_point *from = &course->points[i], *to = from + 1;
            if (from->station > corner->stations[side] + corner->radius)
                break;
            gw_point nearest = gw_mix(from->at, to->at, gw_nearest_share(from->at, to->at, corner->center));
            if (gw_distance(nearest, corner->center) <
                0.97 * (GW_MIN(from->half_width, to->half_width) + corner->radius))
                return false;
        }
    }
    return true;
}

/// Finds the nearest place where the edges, moved out by the corner's radius, part from each other.
static bool find_fillet(corner *found) {
    curb_line a, b;
    move_edge_out(found->courses[0], 0, found->radius, &a);
    move_edge_out(found->courses[1], 1, found->radius, &b);
    double nearest = HUGE_VAL;
    for (uint32_t i = 0; i + 1 < a.count && a.stations[i] < nearest; i++) {
        for (uint32_t k = 0; k + 1 < b.count && a.stations[i] + b.stations[k] < nearest; k++) {
            gw_point a_run = gw_sub(a.points[i + 1], a.points[i]), b_run = gw_sub(b.points[k + 1], b.points[k]);
            gw_point apart = gw_sub(b.points[k], a.points[i]);
            double whole = gw_cross(a_run, b_run), a_part = gw_cross(apart, b_run), b_part = gw_cross(apart, a_run);
            if (whole <= 0 || a_part < 0 || a_part > whole || b_part < 0 || b_part > whole)
                continue;
            corner tried = *found;
            tried.stations[0] = a.stations[i] + (a.stations[i + 1] - a.stations[i]) * (a_part / whole);
            tried.stations[1] = b.stations[k] + (b.stations[k + 1] - b.stations[k]) * (b_part / whole);
            tried.center = gw_step(a.points[i], a_run, a_part / whole);
            if (tried.stations[0] + tried.stations[1] < nearest && is_clear(&tried)) {
                nearest = tried.stations[0] + tried.stations[1];
                *found = tried;
            }
        }
    }
    return nearest < HUGE_VAL;
}

static double curb_radius(const gw_network *network, const corner *corner, double angle) {
    double radius = network->options->curb_radius;
    for (int side = 0; side < 2; side++) {
        const gw_road_style *style = gw_arm_knot(network, corner->courses[side]->arms[0], 0)->style;
        double share = style->kind == GW_ROAD_DRIVEWAY ? DRIVEWAY_SHARE : 1;
        radius = GW_MIN(radius, share * network->options->curb_radius);
    }
    gw_point half = gw_direction(angle / 2);
    return FILLET_REACH * half.y < half.x ? radius * FILLET_REACH * half.y / half.x : radius;
}

static gw_status append_fillet(gw_arena *arena, const corner *corner, gw_point_array *points) {
    gw_point spokes[2];
    for (int side = 0; side < 2; side++) {
        gw_point middle = gw_course_at(corner->courses[side], corner->stations[side]).at;
        spokes[side] = gw_scale(gw_heading(corner->center, middle), corner->radius);
    }
    GW_PUSH(arena, *points, gw_add(corner->center, spokes[0]));
    GW_TRY(gw_append_arc(arena, points, corner->center, spokes[0], gw_angle(gw_turn(spokes[0], spokes[1])),
                         gw_arc_style_within(CURB_TOLERANCE)));
    GW_PUSH(arena, *points, gw_add(corner->center, spokes[1]));
    return GW_OK;
}

/// The curb goes round the node at the wider arm's width, and then tapers in to the narrower.
static gw_status append_bridge(gw_arena *arena, corner *corner, double angle, gw_point_array *points) {
    const gw_course_point *starts[2] = {corner->courses[0]->points, corner->courses[1]->points};
    double widest = GW_MAX(starts[0]->half_width, starts[1]->half_width);
    gw_point ends[2], rims[2];
    for (int side = 0; side < 2; side++) {
        double length = CLEARANCE + STEP_TAPER * (widest - starts[side]->half_width);
        gw_course_point end = gw_course_at(corner->courses[side], length);
        corner->stations[side] = end.station;
        ends[side] = beside(end, side, 0);
        rims[side] = beside(*starts[side], side, widest - starts[side]->half_width);
    }
    GW_PUSH(arena, *points, ends[0]);
    if (angle > GW_PI || starts[0]->half_width == widest)
        GW_PUSH(arena, *points, rims[0]);
    if (angle > GW_PI)
        GW_TRY(gw_append_arc(arena, points, starts[0]->at, gw_sub(rims[0], starts[0]->at), angle - GW_PI,
                             gw_arc_style_within(CURB_TOLERANCE)));
    if (angle > GW_PI || starts[1]->half_width == widest)
        GW_PUSH(arena, *points, rims[1]);
    GW_PUSH(arena, *points, ends[1]);
    return GW_OK;
}

/// Closes a patch: from the curb's end back along course 1 to the node, and out along course 0.
static gw_status append_center_lines(gw_arena *arena, const corner *corner, gw_point_array *points) {
    GW_PUSH(arena, *points, gw_course_at(corner->courses[1], corner->stations[1]).at);
    for (uint32_t i = corner->courses[1]->point_count; i-- > 0;) {
        if (i == 0 || corner->courses[1]->points[i].station < corner->stations[1])
            GW_PUSH(arena, *points, corner->courses[1]->points[i].at);
    }
    for (uint32_t i = 1; i < corner->courses[0]->point_count; i++) {
        if (corner->courses[0]->points[i].station < corner->stations[0])
            GW_PUSH(arena, *points, corner->courses[0]->points[i].at);
    }
    GW_PUSH(arena, *points, gw_course_at(corner->courses[0], corner->stations[0]).at);
    return GW_OK;
}

/// `angle` is the turn from the first arm to the second.
static gw_status round_corner(gw_arena *arena, gw_network *network, corner corner, double angle, uint32_t node,
                              gw_surface_plan *surface) {
    bool has_fillet = false;
    if (angle < STRAIGHT_ANGLE) {
        corner.radius = curb_radius(network, &corner, angle);
        for (int attempt = 0; attempt < 3 && !has_fillet; attempt++) { // A short arm or a small island takes less.
            corner.radius /= attempt ? 3 : 1;
            has_fillet = find_fillet(&corner);
        }
    }
    uint32_t first = surface->points.count;
    if (has_fillet)
        GW_TRY(append_fillet(arena, &corner, &surface->points));
    else if (angle > 100 * GW_DEGREE)
        GW_TRY(append_bridge(arena, &corner, angle, &surface->points));
    if (surface->points.count > first) {
        GW_TRY(append_center_lines(arena, &corner, &surface->points));
        GW_PUSH(arena, surface->patches,
                (gw_patch){first, surface->points.count - first, GW_MATERIAL_JUNCTION, 0, node});
    }
    for (int side = 0; side < 2; side++) {
        double least = has_fillet || angle > GW_PI / 2 ? 0 : corner.courses[!side]->points[0].half_width;
        gw_set_back(network, corner.courses[side], GW_MAX(corner.stations[side], least) + CLEARANCE);
    }
    return GW_OK;
}

gw_status gw_round_corners(gw_context *context, gw_network *network, gw_surface_plan *surface) {
    for (uint32_t node = 0; node < network->node_count; node++) {
        uint32_t degree = gw_node_degree(network, node);
        const uint32_t *arms = network->arms_at.members + network->arms_at.first[node];
        if (degree < 2 || gw_link_of(network, arms[0])->is_loop)
            continue;
        GW_TRY(gw_poll(context));
        gw_course courses[2];
        gw_follow_arm(network, arms[0], &courses[0]);
        for (uint32_t i = 0; i < degree; i++) {
            uint32_t next = arms[(i + 1) % degree];
            gw_follow_arm(network, next, &courses[!(i % 2)]);
            double angle = gw_angle(gw_arm_heading(network, next)) - gw_angle(gw_arm_heading(network, arms[i]));
            corner corner = {.courses = {&courses[i % 2], &courses[!(i % 2)]}};
            GW_TRY(round_corner(&context->scratch, network, corner, i + 1 < degree ? angle : angle + 2 * GW_PI, node,
                                surface));
        }
    }
    return GW_OK;
}
