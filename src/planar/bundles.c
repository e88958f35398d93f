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

/// Gaps between the rectangles' far ends, measured along the first edge. One opens where an inner corner takes the ends
/// back past all before, and closes if they come forward over it again, as they do where rounding roughens a curve.
typedef struct gaps {
    double rearmost;
    double owed; ///< How far forward the ends must come before no gap is too wide; -HUGE_VAL if none is.
} gaps;

static void add_far_end(gaps *gaps, double rear, double front, double widest) {
    gaps->owed = GW_MAX(gaps->owed, gaps->rearmost - widest);
    gaps->owed = front >= gaps->owed ? -HUGE_VAL : gaps->owed;
    gaps->rearmost = GW_MIN(gaps->rearmost, rear);
}

gw_bundle gw_find_bundle(const gw_rim_point *rim, uint32_t count, const gw_pen *pen) {
    gw_bundle bundle = {0};
    gaps gaps = {0, -HUGE_VAL};
    double reach = fabs(pen->distance), slack = slack_of(pen), low = reach, high = reach;
    gw_point ahead = gw_heading(rim[0].at, rim[1].at), up = normal_of(rim, pen);
    for (uint32_t i = 1, loops = 0; i + 1 < count; i++) {
        gw_point normal = normal_of(rim + i - 1, pen);
        gw_point rear = gw_step(gw_sub(rim[i - 1].at, rim[0].at), normal, reach);
        gw_point front = gw_step(gw_sub(rim[i].at, rim[0].at), normal, reach);
        low = GW_MIN(low, GW_MIN(gw_dot(rear, up), gw_dot(front, up)));
        high = GW_MAX(high, GW_MAX(gw_dot(rear, up), gw_dot(front, up)));
        if (gw_dot(normal, up) < 1 - slack || high - low > slack * reach)
            break;
        add_far_end(&gaps, gw_dot(rear, ahead), gw_dot(front, ahead), 2 * slack * reach);
        bundle.searched = i;
        if (gw_makes_loop(gw_corner_at(rim[i - 1], rim[i], rim[i + 1], pen->distance)) && ++loops >= FEWEST_LOOPS &&
            gaps.owed == -HUGE_VAL)
            bundle = (gw_bundle){i, i, low};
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
