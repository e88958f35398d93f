// Squares are quartered for as long as they could hold a better point (Garcia-Castellanos and Lombardo, "Poles of
// inaccessibility"). A long room has a whole ridge of best points, so nearness to the centroid counts a little too.
#include "planar/label.h"

#include "base/sort.h"

/// What a meter from the centroid costs, in meters of clearance.
static const double CENTER_WEIGHT = 0.05;

/// The search ends when squares are this share of the clearance across.
static const double PRECISION = 0.01;

enum {
    MOST_SQUARES = 48, ///< That are quartered in one round.
    MOST_ROUNDS = 32,
};

typedef struct square {
    gw_point center;
    double clearance; ///< Negative outside.
    double score;
} square;

static square judge(const gw_polygons *polygons, gw_point centroid, gw_point at) {
    const gw_point *points = polygons->points;
    double least = HUGE_VAL;
    bool is_inside = false;
    for (uint32_t ring = 0; ring < polygons->ring_count; points += polygons->ring_sizes[ring++]) {
        for (uint32_t i = 0, before = polygons->ring_sizes[ring] - 1; i < polygons->ring_sizes[ring]; before = i++) {
            gw_point a = points[before], b = points[i];
            double distance = gw_square_distance_to(a, b, at);
            least = GW_MIN(least, distance);
            is_inside ^= (a.y <= at.y) != (b.y <= at.y) && (gw_cross(gw_sub(b, a), gw_sub(at, a)) > 0) == (a.y < b.y);
        }
    }
    double clearance = is_inside ? sqrt(least) : -sqrt(least), away = gw_distance(at, centroid);
    // The cost is less than the clearance, so a point inside beats any outside.
    return (square){at, clearance, clearance - (is_inside ? GW_MIN(CENTER_WEIGHT * away, clearance / 8) : 0)};
}

static gw_point find_centroid(const gw_polygons *polygons, gw_box *box) {
    const gw_point *points = polygons->points, origin = *points;
    gw_point moment = {0, 0};
    double area = 0;
    for (uint32_t ring = 0; ring < polygons->ring_count; points += polygons->ring_sizes[ring++]) {
        for (uint32_t i = 0, before = polygons->ring_sizes[ring] - 1; i < polygons->ring_sizes[ring]; before = i++) {
            gw_point a = gw_sub(points[before], origin), b = gw_sub(points[i], origin);
            area += gw_cross(a, b);
            moment = gw_step(moment, gw_add(a, b), gw_cross(a, b));
            *box = gw_box_with(*box, points[i]);
        }
    }
    return area == 0 ? origin : gw_step(origin, moment, 1 / (3 * area));
}

static bool is_better(const void *a, const void *b, const void *user) {
    (void)user;
    return ((const square *)a)->score > ((const square *)b)->score;
}

gw_status gw_find_label(gw_arena *arena, const gw_polygons *polygons, gw_point *label, double *clearance) {
    square squares[MOST_SQUARES], quarters[4 * MOST_SQUARES];
    gw_box box = GW_EMPTY_BOX;
    gw_point centroid = find_centroid(polygons, &box);
    square best = judge(polygons, centroid, centroid);
    double half = gw_box_longer_side(box) / 2;
    uint32_t count = 1;
    squares[0].center = gw_mix(box.low, box.high, 0.5);
    for (int round = 0; round < MOST_ROUNDS && count > 0 && half > PRECISION * best.clearance; round++) {
        uint32_t made = 4 * count;
        half /= 2;
        for (uint32_t i = 0; i < made; i++)
            quarters[i] = judge(polygons, centroid,
                                gw_step(squares[i / 4].center, (gw_point){i & 1 ? 1 : -1, i & 2 ? 1 : -1}, half));
        GW_TRY(gw_sort(arena, quarters, made, sizeof *quarters, is_better, NULL));
        best = quarters[0].score > best.score ? quarters[0] : best;
        for (count = 0; count < GW_MIN(made, MOST_SQUARES) && quarters[count].score + 1.5 * half > best.score; count++)
            squares[count] = quarters[count];
    }
    *label = best.center;
    *clearance = GW_MAX(best.clearance, 0);
    return GW_OK;
}
