// Corners are sharpened first, so that the sides keep their lines. Then vertices go, those that matter least first.
#include "solid/straighten.h"

/// The most that the tolerance may be, as a share of the ring's area over half its perimeter.
static const double WIDTH_SHARE = 0.1;

/// In tolerances: the longest edge of a nick, and how far from it the sharp corner may lie.
static const double NICK = 1.5;

/// The sine of the least turn along a curve, and the factor by which its turns and its edges may differ.
static const double LEAST_BEND = 0.02, UNEVENNESS = 1.3;

enum {
    ROUNDS = 4 ///< Of dropping vertices, each with twice the tolerance of the last.
};

typedef struct ring {
    gw_point *points;
    uint32_t count, left;
    bool *is_gone, *is_on_curve;
    double tolerance, bulge;
} ring;

static uint32_t after(const ring *ring, uint32_t index) {
    return index + 1 < ring->count ? index + 1 : 0;
}

static uint32_t next_left(const ring *ring, uint32_t index) {
    do
        index = after(ring, index);
    while (ring->is_gone[index]);
    return index;
}

static gw_point edge_at(const ring *ring, uint32_t index) {
    return gw_sub(ring->points[after(ring, index)], ring->points[index]);
}

static double width_of(const ring *ring) {
    double twice_area = 0, perimeter = 0;
    for (uint32_t i = 0; i < ring->count; i++) {
        twice_area += gw_cross(gw_sub(ring->points[i], ring->points[0]), edge_at(ring, i));
        perimeter += gw_length(edge_at(ring, i));
    }
    return fabs(twice_area) / perimeter;
}

static void close_up(ring *ring) {
    for (uint32_t i = 0, kept = 0; i < ring->count; i++) {
        if (!ring->is_gone[i])
            ring->points[kept++] = ring->points[i];
        ring->is_gone[i] = false;
    }
    ring->count = ring->left;
}

/// Lets the edges `in` and `out` meet, if they do so close to all the short edges between them. Returns the bulge.
static double sharpen_corner(ring *ring, uint32_t in, uint32_t out) {
    gw_point arriving = gw_unit(edge_at(ring, in)), leaving = gw_unit(edge_at(ring, out));
    uint32_t first = after(ring, in), end = after(ring, out), nicks = (out + ring->count - first) % ring->count;
    double shares[2], bulge = 0;
    if (ring->left < nicks + 3 || !gw_lines_cross(ring->points[in], arriving, ring->points[end], leaving, shares) ||
        shares[0] < ring->tolerance || shares[1] > -ring->tolerance)
        return 0;
    gw_point corner = gw_step(ring->points[in], arriving, shares[0]);
    for (uint32_t i = first; i != end; i = after(ring, i)) {
        gw_point away = gw_sub(ring->points[i], corner);
        if (gw_length(away) > NICK * ring->tolerance)
            return 0;
        double one = gw_cross(away, arriving), other = gw_cross(away, leaving);
        bulge = fmax(bulge, gw_cross(arriving, leaving) > 0 ? GW_MAX(one, other) : GW_MIN(one, other));
    }
    for (uint32_t i = first; i != end; i = after(ring, i)) {
        ring->points[i] = corner;
        ring->is_gone[i] = i != out;
    }
    ring->left -= nicks;
    return bulge;
}

static gw_status sharpen_corners(gw_arena *arena, ring *ring) {
    uint32_t *sides, count = 0;
    GW_NEW(arena, sides, ring->count);
    for (uint32_t i = 0; i < ring->count; i++) {
        if (gw_length(edge_at(ring, i)) > NICK * ring->tolerance)
            sides[count++] = i;
    }
    for (uint32_t i = 0; i < count && count > 1; i++) {
        uint32_t out = sides[i + 1 < count ? i + 1 : 0];
        if (after(ring, sides[i]) != out)
            ring->bulge = fmax(ring->bulge, sharpen_corner(ring, sides[i], out));
    }
    close_up(ring);
    return GW_OK;
}

static bool are_alike(double a, double b) {
    return a * b > 0 && fabs(a) < UNEVENNESS * fabs(b) && fabs(b) < UNEVENNESS * fabs(a);
}

/// A curve is four edges or more of like length, with like turns between them.
static void find_curves(ring *ring) {
    double last_length = 0, last_bend = 0;
    gw_point last = {0, 0};
    for (uint32_t i = 0, alike = 0; i < ring->count + 3; i++) {
        gw_point edge = edge_at(ring, i % ring->count);
        double length = gw_length(edge), bend = gw_cross(last, edge) / length;
        bool is_even = fabs(bend) > LEAST_BEND && gw_dot(last, edge) > 0 && are_alike(length, last_length);
        alike = !is_even ? 0 : are_alike(bend, last_bend) ? alike + 1 : 1;
        for (uint32_t back = 0; back < 3 && alike >= 3; back++)
            ring->is_on_curve[(i - back) % ring->count] = true;
        last = gw_scale(edge, 1 / length);
        last_length = length;
        last_bend = bend;
    }
}

/// The square of how far the points between two lie from the shortcut; if `is_bulge`, only those on its right.
static double square_stray(const ring *ring, uint32_t from, uint32_t to, bool is_bulge) {
    gw_point a = ring->points[from], b = ring->points[to];
    double most = 0;
    for (uint32_t i = after(ring, from); i != to; i = after(ring, i)) {
        double square = gw_square_distance_to(a, b, ring->points[i]);
        if (square > most && (!is_bulge || gw_cross(gw_sub(b, a), gw_sub(ring->points[i], a)) <= 0))
            most = square;
    }
    return most;
}

/// Drops no two neighbors, so that a pass takes linear time. Returns whether it dropped any.
static bool drop_vertices(ring *ring, double tolerance) {
    uint32_t before = ring->left;
    for (uint32_t from = 0; from < ring->count && ring->left > 3; from++) {
        if (ring->is_gone[from])
            continue;
        uint32_t middle = next_left(ring, from), to = next_left(ring, middle);
        if (!ring->is_on_curve[middle] && !gw_same(ring->points[from], ring->points[to]) &&
            square_stray(ring, from, to, false) <= tolerance * tolerance) {
            ring->is_gone[middle] = true;
            ring->left--;
        }
    }
    return ring->left < before;
}

static void straighten_sides(ring *ring) {
    for (int round = ROUNDS; round-- > 0;) {
        while (drop_vertices(ring, ring->tolerance / (1 << round)))
            continue;
    }
    double most = 0;
    for (uint32_t i = 0; i < ring->count && ring->left < ring->count; i++) {
        if (!ring->is_gone[i])
            most = fmax(most, square_stray(ring, i, next_left(ring, i), true));
    }
    ring->bulge += sqrt(most);
    close_up(ring);
}

gw_status gw_straighten(gw_arena *arena, gw_point *points, uint32_t *count, double tolerance, double *bulge) {
    size_t mark = arena->used;
    ring ring = {points, *count, *count};
    GW_NEW_FILLED(arena, ring.is_gone, ring.count, 0);
    GW_NEW_FILLED(arena, ring.is_on_curve, ring.count, 0);
    ring.tolerance = fmin(tolerance, WIDTH_SHARE * width_of(&ring));
    GW_TRY(sharpen_corners(arena, &ring));
    find_curves(&ring);
    straighten_sides(&ring);
    *bulge = ring.count < *count ? ring.bulge : -1;
    *count = ring.count;
    gw_arena_rewind(arena, mark);
    return GW_OK;
}
