#include "support/figures.h"
#include "support/meshes.h"

static gw_carving *plate(double crumb_area) {
    gw_carving_options options;
    gw_carving *carving;
    gw_carving_defaults(&options, sizeof options);
    options.crumb_area = crumb_area;
    assert_ok(gw_carving_create(the.context, rectangle(0, 0, 10, 4), &options, &carving));
    return carving;
}

static const gw_polygons *erase(gw_carving *carving, double radius, const gw_point *points, uint32_t count) {
    show_points(points, count, false);
    assert_ok(gw_carving_erase(the.context, carving, &(gw_lines){sizeof(gw_lines), 1, points, &count}, radius));
    return gw_shape_polygons(gw_carving_shape(carving));
}

TEST(a_stroke_across_cuts_two_pieces_and_tags_the_cut) {
    gw_carving *carving = plate(0);
    const gw_polygons *left = erase(carving, 0.5, POINTS({4, -1e6}, {4, 1e6}));
    assert_int_equal(left->polygon_count, 2);
    assert_near(signed_area(left), 36, 0);
    for (int i = 0; i < 8; i++) {
        gw_point from = left->points[i], to = left->points[i / 4 * 4 + (i + 1) % 4];
        assert_int_equal(left->tags[i] == GW_TAG_CUT, fabs(from.x - 4) == 0.5 && from.x == to.x);
    }
    gw_carving_destroy(carving);
}

TEST(a_dab_bores_a_round_hole) {
    gw_carving *carving = plate(0);
    const gw_polygons *left = erase(carving, 1, POINTS({5, 2}, {5, 2}));
    assert_int_equal(left->ring_count, 2);
    assert_near(signed_area(left), 40 - M_PI, 0.005 * M_PI);
    gw_carving_destroy(carving);
}

TEST(only_pieces_under_the_crumb_area_vanish) {
    gw_carving *carving = plate(0.5);
    assert_int_equal(erase(carving, 0.5, POINTS({0.6, -1}, {0.6, 5}))->polygon_count, 1);
    assert_int_equal(erase(carving, 0.5, POINTS({9.3, -1}, {9.3, 5}))->polygon_count, 2);
    gw_carving_destroy(carving);
}

TEST(a_refused_stroke_changes_nothing) {
    gw_carving *carving = plate(0);
    gw_lines strokes = {sizeof strokes, 2, (const gw_point[]){{5, 2}, {HUGE_VAL, 0}}, (const uint32_t[]){1, 1}};
    assert_refused(gw_carving_erase(the.context, carving, &strokes, 1), GW_BAD_INPUT, "point 1");
    assert_near(gw_shape_area(gw_carving_shape(carving)), 40, 0);
    gw_carving_destroy(carving);
}

TEST(scribbles_remove_just_what_the_brush_reaches) {
    FOR_TRIALS(150) {
        gw_carving *carving = plate(0);
        gw_point path[25] = {{5, 2}};
        double radius = random_real(0.05, 0.7), stride = random_int(0, 1) ? 0.1 : 3;
        for (size_t i = 1; i < COUNT_OF(path); i++)
            path[i] = i > 1 && !random_int(0, 5) ? path[i - (size_t)random_int(1, 2)]
                                                 : (gw_point){path[i - 1].x + random_real(-stride, stride),
                                                              path[i - 1].y + random_real(-stride, stride)};
        const gw_polygons *left = NULL;
        for (size_t first = 0; first + 1 < COUNT_OF(path); first += 8)
            left = erase(carving, radius, path + first, 9);
        for (int sample = 0; sample < 200; sample++) {
            gw_point point = {random_real(0, 10), random_real(0, 4)};
            double distance = HUGE_VAL;
            for (size_t i = 1; i < COUNT_OF(path); i++)
                distance = fmin(distance, distance_to_segment(path[i - 1], path[i], point));
            if (fabs(distance - radius) > 0.0026 * radius)
                assert_int_equal(is_filled(left, point), distance > radius);
        }
        assert_ok(gw_carving_mesh(the.context, carving, &(gw_solid_options){sizeof(gw_solid_options), .depth = 0.25},
                                  the.mesh));
        assert_near(assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 0).volume, signed_area(left) / 4, 1e-9);
        gw_carving_destroy(carving);
    }
}

RUN_TESTS(CASE(a_stroke_across_cuts_two_pieces_and_tags_the_cut), CASE(a_dab_bores_a_round_hole),
          CASE(only_pieces_under_the_crumb_area_vanish), CASE(a_refused_stroke_changes_nothing),
          CASE(scribbles_remove_just_what_the_brush_reaches))
