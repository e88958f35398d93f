#include "support/shapes.h"

static double offset_area(const gw_polygons *polygons, double distance) {
    assert_ok(gw_shape_offset(the.context, the.shape, polygons, distance, NULL, NULL));
    return gw_shape_area(the.shape);
}

TEST(a_rectangle_grows_by_its_sides_and_one_disc) {
    assert_near(offset_area(rectangle(0, 0, 10, 4), 2), 40 + 28 * 2 + M_PI * 4, 0.005 * M_PI * 4);
    assert_near(offset_area(rectangle(0, 0, 10, 4), -1.5), 7, 0);
    assert_near(offset_area(rectangle(0, 0, 10, 4), 0), 40, 0);
}

static double joined_area(const gw_polygons *polygons, double distance, gw_join join, double miter_limit) {
    gw_offset_options options = {sizeof options, join, .arc_tolerance = 1e-4, .miter_limit = miter_limit};
    assert_ok(gw_shape_offset(the.context, the.shape, polygons, distance, &options, NULL));
    assert_sound_shape();
    return gw_shape_area(the.shape);
}

TEST(each_join_adds_its_own_area_at_a_square_corner) {
    const double sides = 40 + 28, tip = M_SQRT2 - 1, limited_tip = M_SQRT2 - 1.2;
    assert_near(joined_area(rectangle(0, 0, 10, 4), 1, GW_JOIN_MITER, 2), sides + 4, 0);
    assert_near(joined_area(rectangle(0, 0, 10, 4), 1, GW_JOIN_MITER, 1.2), sides + 4 * (1 - limited_tip * limited_tip),
                1e-4);
    assert_near(joined_area(rectangle(0, 0, 10, 4), 1, GW_JOIN_SQUARE, 2), sides + 4 * (1 - tip * tip), 1e-4);
    assert_near(joined_area(rectangle(0, 0, 10, 4), 1, GW_JOIN_BEVEL, 2), sides + 2, 0);
}

TEST(a_bevel_reaches_least_far_then_an_arc_a_square_and_a_miter) {
    const gw_join joins[] = {GW_JOIN_BEVEL, GW_JOIN_ROUND, GW_JOIN_SQUARE, GW_JOIN_MITER};
    FOR_TRIALS(500) {
        int32_t reach = fill_awkward_shape();
        double distance = random_real(-0.3, 0.3) * reach, area = gw_shape_area(the.shape);
        const gw_polygons *source = copy_of_shape();
        for (size_t i = 0; i < COUNT_OF(joins); i++) {
            double next = joined_area(source, distance, joins[i], 5);
            assert_true(copysign(1, distance) * (next - area) > -1e-3 * reach * reach);
            area = next;
        }
    }
}

TEST(a_shape_shrunk_past_its_middle_vanishes) {
    for (int i = 0; i < 20; i++)
        assert_near(offset_area(rectangle(0, 0, 10, 4), -2 * pow(1.7, i)), 0, 0);
}

TEST(a_thin_neck_parts_and_a_small_hole_closes) {
    figure bell = {0};
    add_rectangle(&bell, 0, 0, 6, 6);
    add_rectangle(&bell, 5, 2.5, 11, 3.5);
    add_rectangle(&bell, 10, 0, 16, 6);
    add_rectangle(&bell, 3.5, 2.5, 2.5, 3.5);
    offset_area(view_of(&bell, GW_FILL_NON_ZERO), -0.6);
    assert_int_equal(gw_shape_polygons(the.shape)->polygon_count, 2);
    offset_area(view_of(&bell, GW_FILL_NON_ZERO), 0.6);
    assert_int_equal(gw_shape_polygons(the.shape)->ring_count, 1);
}

static void add_jittery_ring(figure *figure) {
    gw_point ring[400];
    double radius = random_real(1, 15), jitter = random_real(0, 0.3);
    for (int i = 0; i < 400; i++)
        ring[i] = (gw_point){radius * cos(i * M_PI / 200) + random_real(0, jitter), radius * sin(i * M_PI / 200)};
    add_ring(figure, ring, 400);
}

TEST(an_offset_holds_just_the_points_within_its_distance) {
    gw_shape *clean;
    assert_ok(gw_shape_create(the.context, &clean));
    FOR_TRIALS(1500) {
        figure rings = {0};
        add_awkward_rings(&rings, 20);
        if (random_int(0, 3) == 0)
            add_jittery_ring(&rings);
        assert_ok(gw_shape_fill(the.context, clean, view_of(&rings, (gw_fill_rule)random_int(0, 1)), NULL));
        const gw_polygons *source = gw_shape_polygons(clean);
        double distance = random_real(-1, 1) * (random_int(0, 3) ? 3 : 30);
        offset_area(source, distance);
        assert_ok(gw_shape_mesh(the.context, the.shape, NULL, the.mesh));
        assert_sound(GW_SURFACE_SHEET, ALL_MATERIALS, 0);
        for (int i = 0; i < 60; i++) {
            double reach = 20 + fmax(distance, 0);
            gw_point point = {random_real(-reach, reach), random_real(-reach, reach)};
            double outside = distance_to_edges(source, point) * (is_filled(source, point) ? -1 : 1);
            if (fabs(outside - distance) > 0.0025 * fabs(distance) + 1e-4)
                assert_int_equal(is_filled(gw_shape_polygons(the.shape), point), outside < distance);
        }
    }
    gw_shape_destroy(clean);
}

TEST(a_fine_circle_shrinks_to_its_middle_and_past_it_with_any_join) {
    static gw_point points[200000];
    const uint32_t count = COUNT_OF(points);
    for (uint32_t i = 0; i < count; i++)
        points[i] = (gw_point){100 * cos(2 * M_PI * i / count), 100 * sin(2 * M_PI * i / count)};
    gw_polygons circle = {sizeof circle, GW_FILL_NON_ZERO, 1, 0, points, &count};
    for (gw_join join = GW_JOIN_ROUND; join <= GW_JOIN_SQUARE; join++) {
        gw_offset_options options = {sizeof options, join, .arc_tolerance = 0.0025, .miter_limit = 2};
        assert_ok(gw_shape_offset(the.context, the.shape, &circle, -90, &options, NULL));
        assert_near(sqrt(gw_shape_area(the.shape) / M_PI), 10, 0.0025 * 90);
        assert_int_equal(gw_shape_polygons(the.shape)->ring_count, 1);
        assert_ok(gw_shape_offset(the.context, the.shape, &circle, -110, &options, NULL));
        assert_int_equal(piece_count(), 0);
    }
}

RUN_TESTS(CASE(a_rectangle_grows_by_its_sides_and_one_disc), CASE(each_join_adds_its_own_area_at_a_square_corner),
          CASE(a_bevel_reaches_least_far_then_an_arc_a_square_and_a_miter),
          CASE(a_shape_shrunk_past_its_middle_vanishes), CASE(a_thin_neck_parts_and_a_small_hole_closes),
          CASE(an_offset_holds_just_the_points_within_its_distance),
          CASE(a_fine_circle_shrinks_to_its_middle_and_past_it_with_any_join))
