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

RUN_TESTS(CASE(each_cap_adds_its_own_area_to_a_line_and_to_a_dot), CASE(a_line_that_ends_at_its_start_is_joined_there),
          CASE(any_stroke_holds_its_rectangles_and_keeps_within_its_reach))
