// Samples a road's line. A smooth one has at each point the tangent of the circle through that point and its two
// neighbors, so three points make an arc, and moving one changes only the four pieces around it.
#include "roads/source.h"

#include "planar/curve.h"

/// How far a chord may stray from its curve; meters.
static const double CURVE_TOLERANCE = 0.04;

/// False at the end of an open line, or beside a repeated point.
static bool find_tangent(const gw_road_line *line, uint32_t index, gw_point *tangent) {
    const gw_point *points = line->points;
    uint32_t last = line->count - 1;
    if ((index == 0 || index == last) && !(last > 2 && gw_same(points[0], points[last])))
        return false;
    gw_point in = gw_sub(points[index], points[index > 0 ? index - 1 : last - 1]);
    gw_point out = gw_sub(points[index < last ? index + 1 : 1], points[index]);
    gw_point sum = gw_step(gw_scale(in, gw_dot(out, out)), out, gw_dot(in, in));
    *tangent = gw_unit(sum);
    return gw_dot(sum, sum) > 0;
}

static gw_cubic curve_after(const gw_road_line *line, uint32_t index) {
    gw_point ends[2] = {line->points[index], line->points[index + 1]}, tangents[2];
    gw_point chord = gw_heading(ends[0], ends[1]);
    bool is_known[2] = {find_tangent(line, index, &tangents[0]), find_tangent(line, index + 1, &tangents[1])};
    gw_cubic cubic = {{ends[0], ends[0], ends[1], ends[1]}};
    for (int end = 0; end < 2; end++) {
        gw_point other = is_known[!end] ? tangents[!end] : chord;
        gw_point tangent = is_known[end] ? tangents[end] : gw_sub(gw_scale(chord, 2 * gw_dot(other, chord)), other);
        double handle = 2 * gw_distance(ends[0], ends[1]) / (3 * (1 + GW_MAX(gw_dot(tangent, chord), 0)));
        cubic.at[1 + end] = gw_step(ends[end], tangent, end ? -handle : handle);
    }
    return cubic;
}

gw_box gw_line_box(const gw_road_line *line) {
    gw_box box = gw_box_around(line->points, line->count);
    for (uint32_t i = 0; line->is_smooth && i + 1 < line->count; i++) {
        gw_cubic cubic = curve_after(line, i);
        box = gw_box_union(box, gw_box_around(cubic.at, 4));
    }
    return box;
}

static gw_status append(gw_arena *arena, gw_track *track, gw_point at, double height, int64_t name) {
    gw_track_point last = track->count ? track->items[track->count - 1] : (gw_track_point){at};
    GW_PUSH(arena, *track, (gw_track_point){at, last.station + gw_distance(last.at, at), height, name});
    return GW_OK;
}

static gw_status append_curve(gw_arena *arena, const gw_road_line *line, uint32_t index, gw_track *track) {
    gw_cubic cubic = curve_after(line, index);
    uint32_t parts = (uint32_t)ceil(sqrt(gw_cubic_bend(&cubic) / (8 * CURVE_TOLERANCE)));
    for (uint32_t part = 1; part < parts; part++) {
        double share = (double)part / parts;
        double height = line->heights ? gw_lerp(line->heights[index], line->heights[index + 1], share) : 0;
        GW_TRY(append(arena, track, gw_cubic_at(&cubic, share), height, GW_NO_NAME));
    }
    return GW_OK;
}

gw_track_point gw_track_point_within(const gw_track_point *from, double station) {
    double length = from[1].station - from->station, share = length > 0 ? (station - from->station) / length : 1;
    return (gw_track_point){share < 1 ? gw_mix(from->at, from[1].at, share) : from[1].at, station,
                            gw_lerp(from->height, from[1].height, share), GW_NO_NAME};
}

gw_status gw_sample_line(gw_arena *arena, const gw_road_line *line, gw_track *track) {
    GW_RESERVE(arena, *track, line->count);
    for (uint32_t i = 0; i < line->count; i++) {
        GW_TRY(append(arena, track, line->points[i], line->heights ? line->heights[i] : 0,
                      line->nodes ? line->nodes[i] : GW_NO_NAME));
        if (line->is_smooth && i + 1 < line->count)
            GW_TRY(append_curve(arena, line, i, track));
    }
    return GW_OK;
}
