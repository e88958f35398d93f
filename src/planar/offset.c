#include "planar/offset.h"

#include "base/arguments.h"
#include "base/trig.h"

gw_arc_style gw_arc_style_within(double tolerance) {
    double cosine = 1 - tolerance;
    return (gw_arc_style){2 * gw_angle((gw_point){cosine, sqrt(1 - cosine * cosine)}),
                          sqrt(4 * GW_MIN(tolerance, 0.25))};
}

gw_status gw_take_arc_style(gw_context *context, double tolerance, gw_arc_style *style) {
    GW_TRY(gw_check_range(context, "arc_tolerance", tolerance, 1e-6, 0.5));
    *style = gw_arc_style_within(tolerance);
    return GW_OK;
}

gw_status gw_append_arc(gw_arena *arena, gw_point_array *points, gw_point center, gw_point spoke, double angle,
                        gw_arc_style style) {
    uint32_t chords = (uint32_t)ceil(fabs(angle) / style.step);
    if (chords < 2)
        return GW_OK;
    GW_RESERVE(arena, *points, chords);
    gw_point turn = gw_direction(angle / chords);
    for (uint32_t i = 1; i < chords; i++) {
        spoke = gw_rotate(spoke, turn);
        points->items[points->count++] = gw_add(center, spoke);
    }
    return GW_OK;
}

/// On a corner's inner side, two rectangles overlap in a kite. If each holds the kite in its own half, the curve can
/// cut across where their sides meet; the kite stays covered once. Otherwise it must loop back to the corner.
static bool has_room_to_cut(gw_point in, gw_point out, double distance) {
    gw_point turn = gw_unit(gw_turn(in, out));
    return turn.x > 0 && fabs(distance * turn.y) <= GW_MIN(gw_length(in), gw_length(out)) / 2;
}

/// Appends the curve from the end of one offset edge to the start of the next. `in` and `out` are whole edges.
static gw_status append_corner(gw_arena *arena, gw_point_array *curve, gw_point corner, gw_point in, gw_point out,
                               double distance, gw_arc_style style) {
    gw_point before = gw_scale(gw_left(gw_unit(in)), -distance), after = gw_scale(gw_left(gw_unit(out)), -distance);
    gw_point turn = gw_turn(in, out);
    bool doubles_back = turn.y == 0 && turn.x < 0;
    GW_PUSH(arena, *curve, gw_add(corner, before));
    if (doubles_back || turn.y * distance > 0) {
        double angle = fabs(gw_angle(turn));
        GW_TRY(gw_append_arc(arena, curve, corner, before, distance > 0 ? angle : -angle, style));
    } else if (turn.y != 0) {
        if (has_room_to_cut(in, out, distance)) {
            curve->items[curve->count - 1] = gw_step(corner, gw_add(before, after), 1 / (1 + gw_unit(turn).x));
            return GW_OK;
        }
        GW_PUSH(arena, *curve, corner);
    }
    GW_PUSH(arena, *curve, gw_add(corner, after));
    return GW_OK;
}

/// Cuts across the dents that the offset's disc can barely enter, on the side that it rolls along. Each would add a
/// loop that crosses all others within the radius, so the jitter of a slow hand would cost the square of its points.
static gw_status bridge_dents(gw_arena *arena, gw_ring *ring, double distance, gw_arc_style style) {
    gw_point *points;
    uint32_t *tags, count = 0;
    GW_NEW(arena, points, ring->count);
    GW_NEW(arena, tags, ring->count);
    double widest = style.dent * fabs(distance);
    for (uint32_t i = 0; i < ring->count; i++) {
        gw_point next = ring->points[i];
        for (; count >= 2; count--) {
            gw_point in = gw_sub(points[count - 1], points[count - 2]), out = gw_sub(next, points[count - 1]);
            if (gw_cross(in, out) * distance >= 0 || gw_distance(points[count - 2], next) > widest ||
                has_room_to_cut(in, out, distance))
                break;
        }
        points[count] = next;
        tags[count++] = ring->tags ? ring->tags[i] : ring->tag;
    }
    *ring = (gw_ring){points, tags, count, ring->tag};
    return GW_OK;
}

/// `ring` has at least two points, and none that repeats the one before.
static gw_status sketch_curve(gw_context *context, gw_sketch *sketch, gw_ring ring, double distance,
                              gw_arc_style style) {
    gw_arena *work = &context->work;
    gw_point_array curve = {0};
    gw_index_array tags = {0};
    GW_TRY(bridge_dents(work, &ring, distance, style));
    for (uint32_t i = 0, before = ring.count - 1; i < ring.count; before = i++) {
        gw_point corner = ring.points[i], after = ring.points[i + 1 < ring.count ? i + 1 : 0];
        GW_TRY(append_corner(work, &curve, corner, gw_sub(corner, ring.points[before]), gw_sub(after, corner), distance,
                             style));
        while (tags.count < curve.count)
            GW_PUSH(work, tags, ring.tags[i]);
    }
    return gw_sketch_ring(context, sketch, (gw_ring){curve.items, tags.items, curve.count, ring.tag});
}

gw_status gw_sketch_offset(gw_context *context, gw_sketch *sketch, gw_ring ring, double distance, gw_arc_style style) {
    size_t mark = context->work.used;
    GW_TRY(sketch_curve(context, sketch, ring, distance, style));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

gw_status gw_sketch_stroke(gw_context *context, gw_sketch *sketch, const gw_point *points, uint32_t count,
                           double radius, uint32_t tag, gw_arc_style style) {
    gw_arena *work = &context->work;
    size_t mark = work->used;
    gw_point_array path = {0};
    GW_RESERVE(work, path, 2 * (size_t)count);
    for (uint32_t i = 0; i < count; i++) {
        if (path.count == 0 || gw_distance(path.items[path.count - 1], points[i]) >= sketch->lattice.step)
            path.items[path.count++] = points[i];
    }
    if (path.count == 1) {
        path.items[0].x += radius;
        GW_TRY(gw_append_arc(work, &path, points[0], (gw_point){radius, 0}, 2 * GW_PI, style));
        GW_TRY(gw_sketch_ring(context, sketch, (gw_ring){path.items, NULL, path.count, tag}));
    } else if (path.count > 1) {
        for (uint32_t i = path.count - 1; i-- > 1;) // There and back again makes a ring.
            path.items[path.count++] = path.items[i];
        GW_TRY(sketch_curve(context, sketch, (gw_ring){path.items, NULL, path.count, tag}, radius, style));
    }
    gw_arena_rewind(work, mark);
    return GW_OK;
}
