// Readies a line for fitting. A corner is a vertex that turns sharply itself, and still does so when seen from afar.
#include "base/arguments.h"
#include "base/trig.h"
#include "planar/curve.h"
#include "planar/sleeve.h"

/// An edge is cut into no more parts than this, however fine the spacing. The fit's error bound does not depend on it.
static const double MOST_PARTS = 256;

/// The input spacing by default, in fit errors.
static const double USUAL_SPACING = 4;

/// A straight stretch is at least this many errors long, and strays by at most this share of one.
static const double SHORTEST_STRAIGHT = 8, STRAIGHTNESS = 0.002;

void gw_fit_defaults(gw_fit_options *options, size_t size) {
    gw_fit_options defaults = {.error = 0.01, .corner_angle = 60};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

gw_status gw_take_fit_options(gw_context *context, const gw_fit_options *given, gw_fit_options *options) {
    gw_fit_defaults(options, sizeof *options);
    GW_TRY(gw_take_struct(context, "gw_fit_options", options, sizeof *options, given));
    GW_TRY(gw_check_range(context, "error", options->error, 1 / GW_MAX_COORDINATE, GW_MAX_COORDINATE));
    GW_TRY(gw_check_range(context, "input_spacing", options->input_spacing, 0, GW_MAX_COORDINATE));
    if (options->input_spacing == 0)
        options->input_spacing = USUAL_SPACING * options->error;
    return gw_check_range(context, "corner_angle", options->corner_angle, 0, 180);
}

static gw_point point_at(const gw_trace *trace, double station) {
    const gw_trace_point *points = trace->points;
    double length = points[trace->count - 1].station;
    if (trace->is_closed)
        station += station < 0 ? length : station > length ? -length : 0;
    uint32_t low = 0, high = trace->count - 1;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(points[middle].station <= station ? &low : &high) = middle;
    }
    double passed = station - points[low].station, whole = points[high].station - points[low].station;
    return passed <= 0       ? points[low].at
           : passed >= whole ? points[high].at
                             : gw_mix(points[low].at, points[high].at, passed / whole);
}

gw_point gw_trace_heading(const gw_trace *trace, uint32_t index, double before, double after) {
    double station = trace->points[index].station;
    return gw_heading(point_at(trace, station - before), point_at(trace, station + after));
}

/// Of corners within an arm's length of each other, the sharpest stays.
static void find_corners(gw_trace *trace, const gw_fit_options *options) {
    gw_trace_point *points = trace->points;
    uint32_t last = trace->count - 1, latest = GW_NONE;
    double arm = GW_MIN(GW_ARM_LENGTH * options->error, points[last].station / 8), sharpest = 1;
    double limit = gw_direction(options->corner_angle * GW_DEGREE).x;
    double own_limit = gw_direction(options->corner_angle * GW_DEGREE / 2).x;
    for (uint32_t i = !trace->is_closed; i < last; i++) {
        gw_point before = points[i > 0 ? i - 1 : last - 1].at;
        if (gw_dot(gw_heading(before, points[i].at), gw_heading(points[i].at, points[i + 1].at)) >= own_limit)
            continue;
        double cosine = gw_dot(gw_trace_heading(trace, i, arm, 0), gw_trace_heading(trace, i, 0, arm));
        bool is_rival = latest != GW_NONE && points[i].station - points[latest].station < arm;
        if (cosine >= (is_rival ? sharpest : limit))
            continue;
        if (is_rival)
            points[latest].is_corner = false;
        points[i].is_corner = true;
        latest = i;
        sharpest = cosine;
    }
    points[0].is_corner = points[last].is_corner = points[0].is_corner || !trace->is_closed;
}

/// The sides of a polygon that stands for a curve are not meant to be straight: an arc through their ends stays within
/// the error of them. That arc bulges by an eighth of a side's length times the turn to the next.
static bool is_meant_straight(const gw_trace *trace, uint32_t first, uint32_t last) {
    const gw_trace_point *points = trace->points;
    double length = points[last].station - points[first].station, turn = 0;
    gw_point heading = gw_heading(points[first].at, points[last].at);
    if (length < SHORTEST_STRAIGHT * points[first].error)
        return false;
    if (!points[first].is_corner)
        turn = gw_distance(heading, gw_trace_heading(trace, first, length, 0));
    if (!points[last].is_corner)
        turn = GW_MAX(turn, gw_distance(heading, gw_trace_heading(trace, last, 0, length)));
    return length * turn / 8 > points[first].error;
}

/// A knot lies one point inside a straight stretch, which leaves the curve room to round its end.
static void find_straights(gw_trace *trace) {
    gw_trace_point *points = trace->points;
    for (uint32_t first = 0, last = 1; last < trace->count; first = last++) {
        gw_sleeve sleeve = gw_sleeve_from(points[first].at, STRAIGHTNESS * points[first].error);
        for (; last + 1 < trace->count && !points[last].is_corner; last++) {
            gw_sleeve_take(&sleeve, points[last].at);
            if (!gw_sleeve_holds(&sleeve, points[last + 1].at))
                break;
        }
        if (last > first + 1 && is_meant_straight(trace, first, last)) {
            points[first + 1].is_knot |= !points[first].is_corner;
            points[last - 1].is_knot |= !points[last].is_corner;
        }
    }
}

gw_status gw_make_trace(gw_arena *arena, const gw_point *points, uint32_t count, const gw_fit_options *options,
                        gw_trace *trace) {
    GW_ARRAY(gw_trace_point) made = {0};
    GW_PUSH(arena, made, (gw_trace_point){points[0], 0, options->error});
    for (uint32_t i = 1; i < count; i++) {
        double share = gw_distance(points[i - 1], points[i]) / options->input_spacing;
        for (uint32_t part = 1, parts = (uint32_t)ceil(GW_CLAMP(share, 1, MOST_PARTS)); part <= parts; part++) {
            gw_trace_point before = made.items[made.count - 1];
            gw_point at = part < parts ? gw_mix(points[i - 1], points[i], (double)part / parts) : points[i];
            if (!gw_same(before.at, at))
                GW_PUSH(arena, made, (gw_trace_point){at, before.station + gw_distance(before.at, at), options->error});
        }
    }
    *trace = (gw_trace){made.items, made.count, made.count > 3 && gw_same(points[0], points[count - 1])};
    find_corners(trace, options);
    find_straights(trace);
    return GW_OK;
}
