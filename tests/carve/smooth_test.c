#include "support/carvings.h"

static void cut_teeth(void) {
    gw_point path[104];
    for (int i = 0; i < 104; i++)
        path[i] = (gw_point){(i - 2) / 10.0, (i % 2 ? 3.94 : 4.02) - i * i * 1e-5};
    for (int layer = 0; layer < 2; layer++) {
        erase(0.1, path, COUNT_OF(path));
        for (int i = 0; i < 104; i++)
            path[i].y += 0.1;
    }
}

static double cut_length(const gw_polygons *outline, double *longest) {
    double length = 0;
    for (uint32_t i = 0, count = outline->ring_sizes[0]; i < count; i++) {
        gw_point from = outline->points[i], to = outline->points[(i + 1) % count];
        double own = outline->tags[i] == GW_TAG_CUT ? hypot(to.x - from.x, to.y - from.y) : 0;
        length += own;
        *longest = fmax(*longest, own);
    }
    return length;
}

TEST(teeth_within_the_error_go_and_uncut_edges_stay) {
    double longest = 0;
    make_plate(NULL);
    cut_teeth();
    assert_true(cut_length(carved_outline(), &(double){0}) > 11);
    smooth(0.1, 0.05);
    const gw_polygons *outline = carved_outline();
    assert_near(cut_length(outline, &longest), 10, 0.05);
    assert_near(longest, 0.05, 0.001);
    for (uint32_t i = 0; i < point_count(outline); i++) {
        if (outline->tags[i] != GW_TAG_CUT)
            assert_true(outline->points[i].x == 0 || outline->points[i].x == 10);
    }
}

TEST(smoothing_again_changes_nothing_even_after_a_cut_elsewhere) {
    make_plate(NULL);
    cut_teeth();
    smooth(0.1, 0);
    uint64_t hash = saved_hash();
    smooth(0.3, 0.2);
    assert_int_equal(saved_hash(), hash);
    erase(0.5, POINTS({5, 1}));
    uint64_t revision = carving_info().revision;
    smooth(0.1, 0);
    assert_in_range(gw_carving_chunks(the.carving, revision, NULL, 0, 0), 4, 12);
}

TEST(the_corners_of_a_cut_stay) {
    const gw_point corners[] = {{3.1, 1.1}, {7.2, 1.3}, {5.3, 3.2}};
    make_plate(NULL);
    assert_ok(gw_carving_erase_polygons(the.context, the.carving, polygon(corners, 3)));
    smooth(0.1, 0);
    assert_near(carving_info().area, 40 - ring_area(corners, 3), 1e-4);
}

TEST(a_small_hole_a_thin_neck_and_a_narrow_gap_all_stay) {
    make_plate(NULL);
    erase(0.02, POINTS({1.1, 1.1}));
    for (int i = 0; i < 20; i++) {
        erase(0.1, POINTS({3 + 0.13 * i, 0.105}));
        erase(0.01, POINTS({8 + 0.03 * (i % 2), 0.22 * i - 0.1}, {8.03 - 0.03 * (i % 2), 0.22 * i + 0.12}));
    }
    assert_int_equal(carved_outline()->ring_count, 4);
    smooth(0.1, 0);
    assert_int_equal(carved_outline()->ring_count, 4);
    assert_int_equal(carving_info().piece_count, 2);
}

TEST(the_smooth_outline_and_the_rough_stay_near_each_other) {
    FOR_TRIALS(100) {
        gw_point path[12] = {{random_real(0, 10), random_real(0, 4)}};
        double error = random_real(0.005, 0.1), stride = random_real(0.05, 1);
        for (size_t i = 1; i < COUNT_OF(path); i++)
            path[i] =
                (gw_point){path[i - 1].x + random_real(-stride, stride), path[i - 1].y + random_real(-stride, stride)};
        make_plate(NULL);
        erase(random_real(0.05, 0.5), path, COUNT_OF(path));
        carved_outline();
        const gw_polygons *rough = copy_of_shape();
        smooth(error, 0);
        const gw_polygons *outlines[2] = {rough, carved_outline()};
        for (int k = 0; k < 2; k++) {
            for (uint32_t i = 0; i < point_count(outlines[k]); i++)
                assert_near(distance_to_edges(outlines[!k], outlines[k]->points[i]), 0, 1.25 * error);
        }
        assert_int_equal(outlines[1]->ring_count, rough->ring_count);
        assert_sound_carving();
    }
}

RUN_TESTS(CASE(teeth_within_the_error_go_and_uncut_edges_stay),
          CASE(smoothing_again_changes_nothing_even_after_a_cut_elsewhere), CASE(the_corners_of_a_cut_stay),
          CASE(a_small_hole_a_thin_neck_and_a_narrow_gap_all_stay),
          CASE(the_smooth_outline_and_the_rough_stay_near_each_other))
