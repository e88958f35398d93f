// A solid has no border edge, no two triangles that pass through each other, and each shell facing away from the
// material. Shells may touch. The cost follows the number of triangle pairs whose boxes meet from above.
#include "mesh/check.h"

#include "base/exact.h"
#include "base/sets.h"
#include "planar/box_tree.h"

typedef struct triangle {
    gw_vector at[3];
} triangle;

static triangle triangle_at(const gw_soup *soup, uint32_t index) {
    return (triangle){{gw_soup_corner(soup, index, 0), gw_soup_corner(soup, index, 1), gw_soup_corner(soup, index, 2)}};
}

static gw_point without_axis(gw_vector point, int axis) {
    return (gw_point){axis == 0 ? point.y : point.x, axis == 2 ? point.y : point.z};
}

static int side_in_plane(gw_vector a, gw_vector b, gw_vector c, int axis) {
    return gw_exact_side(without_axis(a, axis), without_axis(b, axis), without_axis(c, axis));
}

static bool is_beyond_an_edge(const triangle *a, const triangle *b, int axis, int facing) {
    for (int i = 0; i < 3; i++) {
        int corner = 0;
        while (corner < 3 && side_in_plane(a->at[i], a->at[(i + 1) % 3], b->at[corner], axis) != facing)
            corner++;
        if (corner == 3)
            return true;
    }
    return false;
}

/// Two triangles in one plane overlap if they face the same way and no edge parts them.
static bool overlap_in_plane(const triangle *a, const triangle *b) {
    int axis = 0;
    while (side_in_plane(a->at[0], a->at[1], a->at[2], axis) == 0)
        axis++;
    int facing = side_in_plane(a->at[0], a->at[1], a->at[2], axis);
    return side_in_plane(b->at[0], b->at[1], b->at[2], axis) == facing && !is_beyond_an_edge(a, b, axis, facing) &&
           !is_beyond_an_edge(b, a, axis, facing);
}

typedef enum straddle {
    IN_PLANE,
    ON_ONE_SIDE,
    LONE_IN_FRONT,
    LONE_BEHIND,
} straddle;

/// If `moved` straddles the plane of `fixed`, rotates it so that its first corner is alone on its side.
static straddle find_lone_corner(triangle *moved, const triangle *fixed) {
    int sides[3], in_front = 0, behind = 0;
    for (int i = 0; i < 3; i++) {
        sides[i] = gw_exact_side3(fixed->at[0], fixed->at[1], fixed->at[2], moved->at[i]);
        in_front += sides[i] > 0;
        behind += sides[i] < 0;
    }
    if (!in_front || !behind)
        return in_front || behind ? ON_ONE_SIDE : IN_PLANE;
    int lone = 0;
    while (lone < 2 && sides[lone] != (in_front == 1 ? 1 : -1))
        lone++;
    *moved = (triangle){{moved->at[lone], moved->at[(lone + 1) % 3], moved->at[(lone + 2) % 3]}};
    return in_front == 1 ? LONE_IN_FRONT : LONE_BEHIND;
}

/// Whether their interiors meet (Guigue and Devillers, "Fast and robust triangle-triangle overlap test").
static bool overlap(triangle a, triangle b) {
    straddle of_b = find_lone_corner(&b, &a);
    if (of_b < LONE_IN_FRONT)
        return of_b == IN_PLANE && overlap_in_plane(&a, &b);
    straddle of_a = find_lone_corner(&a, &b);
    if (of_a < LONE_IN_FRONT)
        return false;
    int a_swap = of_b == LONE_BEHIND, b_swap = of_a == LONE_BEHIND;
    return gw_exact_side3(a.at[0], a.at[1 + a_swap], b.at[0], b.at[1 + b_swap]) < 0 &&
           gw_exact_side3(a.at[0], a.at[2 - a_swap], b.at[2 - b_swap], b.at[0]) < 0;
}

static gw_status check_pairs(gw_checker *checker, const gw_box *boxes, const gw_box_tree *tree) {
    const gw_soup *soup = &checker->soup;
    gw_index_array near = {0};
    for (uint32_t i = 0; i < soup->triangle_count; i++) {
        GW_TRY(gw_poll(checker->context));
        GW_TRY(gw_box_tree_query(&checker->context->work, tree, boxes[i], &near));
        for (uint32_t k = 0; k < near.count; k++) {
            if (near.items[k] > i && overlap(triangle_at(soup, i), triangle_at(soup, near.items[k]))) {
                GW_TRY(gw_note_fault(checker, &checker->found.overlaps, gw_triangle_center(soup, i),
                                     "a triangle runs into another"));
                break;
            }
        }
    }
    return GW_OK;
}

/// The side of an edge that `point` is on after a nudge east, and a smaller one north.
static int nudged_side(gw_point from, gw_point to, gw_point point) {
    int side = gw_exact_side(from, to, point);
    return side ? side : from.y != to.y ? (from.y > to.y ? 1 : -1) : (to.x > from.x) - (to.x < from.x);
}

/// +1 if a ray straight up from `point` leaves through the triangle, -1 if it enters, or else 0.
static int ray_crossing(triangle t, gw_vector point, bool *is_touching) {
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum +=
            nudged_side(gw_seen_from_above(t.at[i]), gw_seen_from_above(t.at[(i + 1) % 3]), gw_seen_from_above(point));
    if (sum != 3 && sum != -3)
        return 0;
    int side = gw_exact_side3(t.at[0], t.at[1], t.at[2], point);
    *is_touching |= side == 0;
    return side == -sum / 3 ? sum / 3 : 0;
}

/// Adds up each shell's volume, under the name of its set of points.
static gw_status measure_shells(gw_checker *checker, uint32_t **shells, double **volumes) {
    const gw_soup *soup = &checker->soup;
    GW_TRY(gw_sets_create(&checker->context->work, soup->point_count, shells));
    GW_NEW_FILLED(&checker->context->work, *volumes, soup->point_count, 0);
    for (size_t i = 0; i < 3 * (size_t)soup->triangle_count; i++)
        gw_sets_join(*shells, soup->corners[i], soup->corners[i - i % 3]);
    for (uint32_t i = 0; i < soup->triangle_count; i++) {
        uint32_t shell = gw_set_of(*shells, soup->corners[3 * (size_t)i]);
        triangle t = triangle_at(soup, i);
        gw_vector apex = soup->points[shell];
        double volume = gw_dot3(gw_cross3(gw_sub3(t.at[0], apex), gw_sub3(t.at[1], apex)), gw_sub3(t.at[2], apex)) / 6;
        (*volumes)[shell] += volume;
        checker->found.volume += volume;
    }
    return GW_OK;
}

/// A shell that faces inward must be a cavity in another, and one that faces outward must not lie in material.
static gw_status check_shells(gw_checker *checker, const gw_box_tree *tree, uint32_t *shells, const double *volumes) {
    const gw_soup *soup = &checker->soup;
    gw_arena *work = &checker->context->work;
    gw_index_array near = {0};
    bool *is_judged;
    GW_NEW_FILLED(work, is_judged, soup->point_count, 0);
    for (uint32_t i = 0; i < soup->triangle_count; i++) {
        uint32_t shell = gw_set_of(shells, soup->corners[3 * (size_t)i]);
        gw_vector point = gw_triangle_center(soup, i);
        triangle t = triangle_at(soup, i);
        if (is_judged[shell] || side_in_plane(t.at[0], t.at[1], t.at[2], 1) == 0)
            continue;
        gw_point below = gw_seen_from_above(point);
        GW_TRY(gw_box_tree_query(work, tree, (gw_box){below, below}, &near));
        int winding = 0;
        bool is_touching = false;
        for (uint32_t k = 0; k < near.count; k++) {
            if (gw_set_of(shells, soup->corners[3 * (size_t)near.items[k]]) != shell)
                winding += ray_crossing(triangle_at(soup, near.items[k]), point, &is_touching);
        }
        is_judged[shell] = !is_touching;
        if (!is_touching && volumes[shell] <= 0 && winding <= 0)
            GW_TRY(gw_note_fault(checker, &checker->found.flipped, point, "a shell is inside out"));
        else if (!is_touching && volumes[shell] > 0 && winding > 0)
            GW_TRY(gw_note_fault(checker, &checker->found.overlaps, point, "a shell lies inside another"));
    }
    return GW_OK;
}

gw_status gw_check_solid(gw_checker *checker) {
    const gw_soup *soup = &checker->soup;
    for (uint32_t i = 0; i < checker->borders.count; i++)
        GW_TRY(gw_note_fault(checker, &checker->found.cracks, soup->points[checker->borders.items[i].from],
                             "an edge without a twin starts"));
    gw_box *boxes;
    GW_NEW(&checker->context->work, boxes, soup->triangle_count);
    for (uint32_t i = 0; i < soup->triangle_count; i++) {
        boxes[i] = GW_EMPTY_BOX;
        for (uint32_t corner = 0; corner < 3; corner++)
            boxes[i] = gw_box_with(boxes[i], gw_seen_from_above(gw_soup_corner(soup, i, corner)));
    }
    gw_box_tree tree;
    uint32_t *shells;
    double *volumes;
    GW_TRY(gw_box_tree_build(&checker->context->work, boxes, soup->triangle_count, &tree));
    GW_TRY(check_pairs(checker, boxes, &tree));
    GW_TRY(measure_shells(checker, &shells, &volumes));
    return checker->borders.count ? GW_OK : check_shells(checker, &tree, shells, volumes);
}
