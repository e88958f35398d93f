#include "support/shapes.h"

static double area_of(gw_boolean operation, const gw_polygons *subject, const gw_polygons *clip,
                      const gw_lattice *lattice) {
    assert_ok(gw_shape_boolean(the.context, the.shape, operation, subject, clip, lattice));
    return gw_shape_area(the.shape);
}

TEST(two_squares_give_the_areas_of_arithmetic) {
    const gw_polygons *a = rectangle(0, 0, 4, 4), *b = rectangle(3, 2, 9, 7);
    assert_near(area_of(GW_UNION, a, b, NULL), 44, 0);
    assert_near(area_of(GW_INTERSECT, a, b, NULL), 2, 0);
    assert_near(area_of(GW_SUBTRACT, a, b, NULL), 14, 0);
    assert_near(area_of(GW_XOR, a, b, NULL), 42, 0);
    assert_near(area_of(GW_INTERSECT, a, rectangle(4, 0, 8, 4), NULL), 0, 0);
}

TEST(each_fill_rule_counts_its_own_windings) {
    figure rings = {0};
    add_rectangle(&rings, 0, 0, 4, 4);
    add_rectangle(&rings, 1, 1, 2, 2);
    add_rectangle(&rings, 8, 0, 5, 1); // Clockwise.
    const double areas[] = {
        [GW_FILL_EVEN_ODD] = 18, [GW_FILL_NON_ZERO] = 19, [GW_FILL_POSITIVE] = 16, [GW_FILL_NEGATIVE] = 3};
    for (gw_fill_rule rule = GW_FILL_EVEN_ODD; rule <= GW_FILL_NEGATIVE; rule++) {
        assert_ok(gw_shape_fill(the.context, the.shape, view_of(&rings, rule), NULL));
        assert_near(gw_shape_area(the.shape), areas[rule], 0);
    }
}

TEST(the_rule_applies_within_a_polygon_and_polygons_are_united) {
    figure rings = {0};
    for (int i = 0; i < 10; i++)
        add_rectangle(&rings, i, 0, i + 3, 1);
    gw_polygons view = *view_of(&rings, GW_FILL_EVEN_ODD);
    view.polygon_count = 10;
    view.polygon_sizes = (const uint32_t[]){1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    assert_ok(gw_shape_fill(the.context, the.shape, &view, NULL));
    assert_near(gw_shape_area(the.shape), 12, 0);
}

TEST(edges_keep_the_tags_of_their_sources) {
    const gw_polygons *plate = rectangle(0, 0, 4, 4);
    gw_polygons bite = *rectangle(3, 1, 5, 2);
    bite.tags = (const uint32_t[]){70, 71, 72, 73};
    area_of(GW_SUBTRACT, plate, &bite, NULL);
    const gw_polygons *result = gw_shape_polygons(the.shape);
    assert_int_equal(result->ring_sizes[0], 8);
    assert_memory_equal(result->tags, ((const uint32_t[]){0, 1, 70, 73, 72, 1, 2, 3}), 8 * sizeof(uint32_t));
}

TEST(a_small_shape_far_from_zero_stays_exact) {
    assert_near(
        area_of(GW_SUBTRACT, rectangle(5e8, -7e9, 5e8 + 2, -7e9 + 1), rectangle(-1e12, -1e12, 5e8 + 0.25, 1e12), NULL),
        1.75, 0);
    assert_sound_shape();
}

TEST(a_stray_ring_with_no_area_does_not_coarsen_the_rest) {
    figure rings = {0};
    add_rectangle(&rings, 500000.2, 5000000.2, 500001.5, 5000001.5);
    add_ring(&rings, POINTS({0, 0}, {0, 0}, {1, 1}, {3, 3}));
    assert_ok(gw_shape_fill(the.context, the.shape, view_of(&rings, GW_FILL_EVEN_ODD), NULL));
    assert_near(gw_shape_area(the.shape), 1.69, 1e-6);
}

TEST(a_point_that_is_no_number_is_refused_by_its_index) {
    assert_near(area_of(GW_UNION, rectangle(0, 0, 1, 1), rectangle(0, 0, 2, 1), NULL), 2, 0);
    assert_refused(gw_shape_fill(the.context, the.shape, rectangle(0, 0, 1, (double)NAN), NULL), GW_BAD_INPUT,
                   "point 2");
    assert_near(gw_shape_area(the.shape), 2, 0);
}

TEST(awkward_rings_give_sound_shapes_that_agree_with_winding_numbers) {
    const int32_t reaches[] = {2, 4, 12, 1000, 8000000};
    FOR_TRIALS(3000) {
        figure first = {0}, second = {0};
        int32_t reach = reaches[random_bits() % COUNT_OF(reaches)];
        add_awkward_rings(&first, reach);
        add_awkward_rings(&second, reach);
        const gw_polygons *a = view_of(&first, (gw_fill_rule)random_int(0, 3));
        const gw_polygons *b = view_of(&second, (gw_fill_rule)random_int(0, 3));
        gw_lattice lattice = {.step = reach > 1000 || random_int(0, 1) ? 1 : 0x1p-12};
        double areas[4];
        for (gw_boolean operation = GW_UNION; operation <= GW_XOR; operation++) {
            areas[operation] = area_of(operation, a, b, &lattice);
            assert_sound_shape();
            for (int i = 0; i < 10; i++) {
                gw_point point = {random_real(-reach, reach), random_real(-reach, reach)};
                if (fmin(distance_to_edges(a, point), distance_to_edges(b, point)) > 0.71 * lattice.step)
                    assert_int_equal(is_filled(gw_shape_polygons(the.shape), point),
                                     is_in_result(operation, a, b, point));
            }
        }
        assert_near(areas[GW_UNION], areas[GW_INTERSECT] + areas[GW_XOR], 0);
        assert_near(areas[GW_XOR], areas[GW_SUBTRACT] + area_of(GW_SUBTRACT, b, a, &lattice), 0);
    }
}

TEST(a_thousand_booleans_on_their_own_output_stay_sound) {
    gw_lattice lattice = {.step = 0.25};
    FOR_TRIALS(1000) {
        figure rings = {0};
        add_awkward_rings(&rings, 10);
        area_of((gw_boolean)random_int(0, 3), gw_shape_polygons(the.shape), view_of(&rings, GW_FILL_NON_ZERO),
                &lattice);
        assert_sound_shape();
    }
}

RUN_TESTS(CASE(two_squares_give_the_areas_of_arithmetic), CASE(each_fill_rule_counts_its_own_windings),
          CASE(the_rule_applies_within_a_polygon_and_polygons_are_united), CASE(edges_keep_the_tags_of_their_sources),
          CASE(a_small_shape_far_from_zero_stays_exact), CASE(a_stray_ring_with_no_area_does_not_coarsen_the_rest),
          CASE(a_point_that_is_no_number_is_refused_by_its_index),
          CASE(awkward_rings_give_sound_shapes_that_agree_with_winding_numbers),
          CASE(a_thousand_booleans_on_their_own_output_stay_sound))
