// Stand the run on its first edge. At each height its rectangles and joins cover one interval, so the patch is an
// hourglass: a flank along the rearmost of their sides, a straight top, and a flank along the foremost.
#include "planar/bundles.h"

enum {
    FEWEST_LOOPS = 4
};

/// Keeps a run within 6 degrees of its first edge.
static const double LOOSEST_TOLERANCE = 0.01;

/// How far each of a patch's approximations may stray, as a share of the distance: half the pen's tolerance.
static double slack_of(const gw_pen *pen) {
    return GW_MIN(pen->arcs.dent * pen->arcs.dent / 4, LOOSEST_TOLERANCE) / 2;
}

/// The unit vector from an edge to the far side of its rectangle.
static gw_point normal_of(const gw_rim_point *edge, const gw_pen *pen) {
    return gw_scale(gw_left(gw_heading(edge[0].at, edge[1].at)), pen->distance > 0 ? -1 : 1);
}

/// The width of the gap that opens between the far ends of the two rectangles at an inner corner.
static double gap_at(gw_corner corner, double reach) {
    return reach * gw_distance(gw_unit(corner.in), gw_unit(corner.out)) - gw_length(corner.in) - gw_length(corner.out);
}

gw_bundle gw_find_bundle(const gw_rim_point *rim, uint32_t count, const gw_pen *pen) {
    gw_bundle bundle = {0};
    double reach = fabs(pen->distance), slack = slack_of(pen), low = reach, high = reach;
    gw_point up = normal_of(rim, pen);
    for (uint32_t i = 1, loops = 0; i + 1 < count; i++) {
        double upright = gw_dot(normal_of(rim + i - 1, pen), up);
        double height = gw_dot(gw_sub(rim[i].at, rim[0].at), up) + reach * upright;
        double height_before = gw_dot(gw_sub(rim[i - 1].at, rim[0].at), up) + reach * upright;
        low = GW_MIN(low, GW_MIN(height, height_before));
        high = GW_MAX(high, GW_MAX(height, height_before));
        if (upright < 1 - slack || high - low > slack * reach)
            break;
        gw_corner corner = gw_corner_at(rim[i - 1], rim[i], rim[i + 1], pen->distance);
        bundle.searched = i;
        if (gw_makes_loop(corner) && ++loops >= FEWEST_LOOPS)
            bundle = (gw_bundle){i, i, low};
        if (!corner.is_outer && gap_at(corner, reach) > 2 * slack * reach)
            break;
    }
    return bundle;
}

typedef struct flank {
    const gw_rim_point *rim;
    const gw_pen *pen;
    uint32_t edge_count;
    bool is_front;
    gw_point outward, up;
} flank;

/// A side of a rectangle, which lies `place + lean * height` outward.
typedef struct side {
    double place, lean;
    gw_point tip;
} side;

static side side_of(const flank *flank, uint32_t edge) {
    gw_point foot = flank->rim[edge + flank->is_front].at, normal = normal_of(flank->rim + edge, flank->pen);
    gw_point from_start = gw_sub(foot, flank->rim[0].at);
    double lean = gw_dot(normal, flank->outward) / gw_dot(normal, flank->up);
    return (side){gw_dot(from_start, flank->outward) - lean * gw_dot(from_start, flank->up), lean,
                  gw_step(foot, normal, fabs(flank->pen->distance))};
}

static double place_at(side side, double height) {
    return side.place + side.lean * height;
}

static side outermost(const flank *flank, side best, double height) {
    for (uint32_t edge = 0; edge < flank->edge_count; edge++) {
        side next = side_of(flank, edge);
        best = place_at(next, height) > place_at(best, height) ? next : best;
    }
    return best;
}

/// Appends the flank's bends between two sides that lie on it. They stand a little outward, so that rounding opens no
/// crack between the patch and its neighbors.
static gw_status append_bends(gw_curves *curves, const flank *flank, side from, side to, double top) {
    if (from.lean == to.lean)
        return GW_OK;
    double margin = slack_of(flank->pen) * fabs(flank->pen->distance) / 4;
    double height = GW_MIN((to.place - from.place) / (from.lean - to.lean), top);
    side middle = outermost(flank, from, height);
    bool is_rough = place_at(middle, height) - place_at(from, height) > margin &&
                    (middle.lean - from.lean) * (to.lean - middle.lean) > 0;
    if (is_rough)
        GW_TRY(append_bends(curves, flank, from, middle, top));
    GW_PUSH(curves->arena, curves->points,
            gw_step(gw_step(flank->rim[0].at, flank->up, height), flank->outward, place_at(middle, height) + margin));
    return is_rough ? append_bends(curves, flank, middle, to, top) : GW_OK;
}

gw_status gw_append_bundle(gw_curves *curves, const gw_rim_point *rim, gw_bundle bundle, const gw_pen *pen) {
    gw_point ahead = gw_heading(rim[0].at, rim[1].at), up = normal_of(rim, pen);
    flank rear = {rim, pen, bundle.edge_count, false, gw_scale(ahead, -1), up};
    flank front = {rim, pen, bundle.edge_count, true, ahead, up};
    side first = side_of(&rear, 0), rearmost = outermost(&rear, first, bundle.height);
    side last = side_of(&front, bundle.edge_count - 1), foremost = outermost(&front, last, bundle.height);
    GW_TRY(append_bends(curves, &rear, first, rearmost, bundle.height));
    GW_PUSH(curves->arena, curves->points, rearmost.tip);
    GW_PUSH(curves->arena, curves->points, foremost.tip);
    return append_bends(curves, &front, foremost, last, bundle.height);
}
