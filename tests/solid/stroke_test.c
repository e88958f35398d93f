#include "support/shapes.h"

static double stroke_area(const gw_lines *lines, double width, gw_join join, gw_cap cap) {
    gw_offset_options options = {sizeof options, join, cap, 0, 1e-4, 4};
    assert_ok(gw_shape_stroke(the.context, the.shape, lines, width, &options, NULL));
    assert_sound_shape();
    return gw_shape_area(the.shape);
}

TEST(each_cap_adds_its_own_area_to_a_line_and_to_a_dot) {
    const double areas[] = {[GW_CAP_ROUND] = M_PI, [GW_CAP_SQUARE] = 4, [GW_CAP_FLAT] = 0};
    for (gw_cap cap = GW_CAP_ROUND; cap <= GW_CAP_FLAT; cap++) {
        assert_near(stroke_area(line(POINTS({0, 0}, {3, 4}, {6, 8})), 2, GW_JOIN_MITER, cap), 20 + areas[cap], 1e-3);
        assert_near(stroke_area(line(POINTS({5, 5}, {5, 5})), 2, GW_JOIN_ROUND, cap), areas[cap], 1e-3);
    }
    assert_near(stroke_area(line(POINTS({0, 0}, {3, 4})), 0, GW_JOIN_ROUND, GW_CAP_ROUND), 0, 0);
}

TEST(a_line_that_ends_at_its_start_is_joined_there) {
    const gw_lines *square = line(POINTS({0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}));
    assert_near(stroke_area(square, 2, GW_JOIN_MITER, GW_CAP_FLAT), 11 * 11 - 7 * 7, 0);
    assert_near(stroke_area(square, 20, GW_JOIN_BEVEL, GW_CAP_ROUND), 29 * 29 - 4 * 50, 0);
}

/// How far a point is from the rectangle that a flat pen of radius `radius` draws along a segment; negative inside it.
static double past_rectangle(gw_point a, gw_point b, double radius, gw_point point) {
    double length = hypot(b.x - a.x, b.y - a.y), x = point.x - a.x, y = point.y - a.y;
    double along = (x * (b.x - a.x) + y * (b.y - a.y)) / length, across = (x * (b.y - a.y) - y * (b.x - a.x)) / length;
    return length > 0 ? fmax(fabs(across) - radius, fmax(-along, along - length)) : HUGE_VAL;
}

TEST(any_stroke_holds_its_rectangles_and_keeps_within_its_reach) {
    FOR_TRIALS(1500) {
        figure lines = {0};
        add_awkward_rings(&lines, 10);
        lines.ring_count = 1;
        gw_join join = (gw_join)random_int(0, 3);
        gw_cap cap = random_int(0, 1) ? GW_CAP_ROUND : (gw_cap)random_int(0, 2);
        double radius = random_real(0.1, 5);
        double reach = join == GW_JOIN_MITER                            ? hypot(4, 1)
                       : join == GW_JOIN_SQUARE || cap == GW_CAP_SQUARE ? M_SQRT2
                                                                        : 1;
        stroke_area(lines_of(&lines), 2 * radius, join, cap);
        for (int sample = 0; sample < 60; sample++) {
            gw_point point = {random_real(-15, 15), random_real(-15, 15)};
            double distance = HUGE_VAL, past = HUGE_VAL;
            for (uint32_t i = 1; i < lines.ring_sizes[0]; i++) {
                distance = fmin(distance, distance_to_segment(lines.points[i - 1], lines.points[i], point));
                past = fmin(past, past_rectangle(lines.points[i - 1], lines.points[i], radius, point));
            }
            past = join == GW_JOIN_ROUND && cap == GW_CAP_ROUND ? distance - radius : past;
            bool is_inside = is_filled(gw_shape_polygons(the.shape), point);
            assert_true(is_inside ? distance < reach * radius + 1e-3 : past > -1e-3);
        }
    }
}

TEST(a_wide_flat_pen_sweeps_a_sector_on_each_side_of_an_arcs_center) {
    static gw_point points[10001];
    for (size_t i = 0; i < COUNT_OF(points); i++)
        points[i] = (gw_point){100 * cos((double)i * M_PI / 20000), 100 * sin((double)i * M_PI / 20000)};
    gw_lines arc = {sizeof arc, 1, points, (uint32_t[]){COUNT_OF(points)}};
    gw_offset_options options = {sizeof options, GW_JOIN_BEVEL, GW_CAP_FLAT, 0, 0.0025, 4};
    assert_ok(gw_shape_stroke(the.context, the.shape, &arc, 300, &options, NULL));
    assert_near(gw_shape_area(the.shape), M_PI / 4 * (250 * 250 + 50 * 50), 0.0025 * 150 * M_PI / 2 * 50);
    assert_int_equal(gw_shape_polygons(the.shape)->ring_count, 1);
}

/// Likewise from the triangle that a bevel adds at `corner`, between the points before and after it.
static double past_bevel(const gw_point *corner, double radius, gw_point point) {
    gw_point in = {corner->x - corner[-1].x, corner->y - corner[-1].y};
    gw_point out = {corner[1].x - corner->x, corner[1].y - corner->y};
    double reach = copysign(radius, in.x * out.y - in.y * out.x);
    double in_scale = reach / hypot(in.x, in.y), out_scale = reach / hypot(out.x, out.y);
    gw_point points[] = {*corner,
                         {corner->x + in.y * in_scale, corner->y - in.x * in_scale},
                         {corner->x + out.y * out_scale, corner->y - out.x * out_scale}};
    gw_polygons triangle = {sizeof triangle, GW_FILL_NON_ZERO, 1, 0, points, (uint32_t[]){3}};
    return distance_to_edges(&triangle, point) * (is_filled(&triangle, point) ? -1 : 1);
}

/// Short steps that bend at a rate which drifts and now and then jumps, with some jitter and a few sharp corners.
static void draw_fine_curve(gw_point *points, uint32_t count) {
    double heading = 0, bend = 0, step = random_real(0.001, 0.02), jitter = random_int(0, 1) * random_real(0, 0.02);
    points[0] = (gw_point){0, 0};
    for (uint32_t i = 1; i < count; i++) {
        bend = i == 1 || random_int(0, 100) == 0 ? random_real(-0.01, 0.01) : bend * 1.002;
        heading += random_int(0, 200) == 0 ? random_real(-3, 3) : bend;
        double angle = heading + random_real(-jitter, jitter);
        points[i] = (gw_point){points[i - 1].x + step * cos(angle), points[i - 1].y + step * sin(angle)};
    }
}

TEST(a_deep_stroke_of_a_fine_curve_is_the_same_to_within_its_tolerance) {
    FOR_TRIALS(60) {
        gw_point points[300];
        draw_fine_curve(points, COUNT_OF(points));
        gw_lines curve = {sizeof curve, 1, points, (uint32_t[]){COUNT_OF(points)}};
        double radius = random_real(0.5, 5), tolerance = random_real(0.001, 0.01);
        gw_offset_options options = {sizeof options, GW_JOIN_BEVEL, GW_CAP_FLAT, 0, tolerance, 4};
        assert_ok(gw_shape_stroke(the.context, the.shape, &curve, 2 * radius, &options, NULL));
        assert_sound_shape();
        for (int sample = 0; sample < 1000; sample++) {
            gw_point near = points[random_bits() % COUNT_OF(points)];
            double angle = random_real(0, 2 * M_PI), away = radius * random_real(sample % 2 ? 0 : 0.98, 1.02);
            gw_point point = {near.x + away * cos(angle), near.y + away * sin(angle)};
            double past = HUGE_VAL;
            for (size_t i = 1; i < COUNT_OF(points); i++) {
                past = fmin(past, past_rectangle(points[i - 1], points[i], radius, point));
                if (i + 1 < COUNT_OF(points))
                    past = fmin(past, past_bevel(points + i, radius, point));
            }
            if (fabs(past) > tolerance * radius)
                assert_int_equal(is_filled(gw_shape_polygons(the.shape), point), past < 0);
        }
    }
}

RUN_TESTS(CASE(each_cap_adds_its_own_area_to_a_line_and_to_a_dot), CASE(a_line_that_ends_at_its_start_is_joined_there),
          CASE(any_stroke_holds_its_rectangles_and_keeps_within_its_reach),
          CASE(a_wide_flat_pen_sweeps_a_sector_on_each_side_of_an_arcs_center),
          CASE(a_deep_stroke_of_a_fine_curve_is_the_same_to_within_its_tolerance))
