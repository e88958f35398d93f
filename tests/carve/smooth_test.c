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

static double cut_length(const gw_polygons *outline) {
    double length = 0;
    for (uint32_t i = 0, count = outline->ring_sizes[0]; i < count; i++) {
        gw_point from = outline->points[i], to = outline->points[(i + 1) % count];
        length += outline->tags[i] == GW_TAG_CUT ? hypot(to.x - from.x, to.y - from.y) : 0;
    }
    return length;
}

TEST(teeth_within_the_error_go_and_uncut_edges_stay) {
    make_plate(NULL);
    cut_teeth();
    assert_true(cut_length(carved_outline()) > 11);
    smooth(0.1, 0.05);
    const gw_polygons *outline = carved_outline();
    assert_near(cut_length(outline), 10, 0.05);
    assert_in_range(point_count(outline), 150, 200 + 20); // Samples, but for straight ones, and crossings of seams.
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

TEST(the_sides_of_a_straight_stroke_stay_straight) {
    make_plate(NULL);
    erase(0.2, POINTS({2, 1.1}, {8, 1.1}));
    smooth(0.05, 0);
    const gw_polygons *outline = carved_outline();
    for (int x = 25; x <= 75; x++)
        assert_near(distance_to_edges(outline, (gw_point){x / 10.0, 1.3}), 0, 1e-5);
}

TEST(a_fine_spacing_adds_no_points_to_a_straight_cut) {
    make_plate(NULL);
    erase(0.2, POINTS({4.1, -1}, {5.3, 5}));
    smooth(0.01, 1e-9);
    assert_in_range(point_count(carved_outline()), 8, 8 + 2 * 10); // It crosses fewer than ten seams.
}

TEST(edges_that_were_protected_can_be_smoothed_later) {
    make_plate(NULL);
    cut_teeth();
    assert_ok(gw_carving_protect(the.context, the.carving, rectangle(-1, 3, 11, 5)));
    uint64_t hash = saved_hash();
    smooth(0.1, 0);
    assert_int_equal(saved_hash(), hash);
    assert_ok(gw_carving_protect(the.context, the.carving, NULL));
    smooth(0.1, 0);
    assert_near(cut_length(carved_outline()), 10, 0.05);
}

TEST(rubbing_with_smoothing_in_every_frame_comes_to_rest) {
    FOR_TRIALS(12) {
        double error = random_real(0.002, 0.06), reach = random_int(0, 2), shake = random_int(0, 1) * 0.05;
        gw_point finger[2] = {{5, 2}, {5, 2}};
        uint64_t revision = 0;
        make_plate(NULL);
        for (int frame = 0; frame < 3000; frame++) {
            finger[frame % 2] = (gw_point){5 + reach * sin(frame * 0.07), 2 + random_real(-shake, shake)};
            erase(0.2, finger, 2);
            smooth(error, 0);
            revision = frame == 2000 ? carving_info().revision : revision;
        }
        assert_in_range(carving_info().revision - revision, 0, 100);
        assert_in_range(point_count(carved_outline()), 10, 1000);
    }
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
    FOR_TRIALS_AND(100, 1578) { // A piece is thinner than the error.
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
          CASE(smoothing_again_changes_nothing_even_after_a_cut_elsewhere),
          CASE(the_sides_of_a_straight_stroke_stay_straight), CASE(a_fine_spacing_adds_no_points_to_a_straight_cut),
          CASE(edges_that_were_protected_can_be_smoothed_later),
          CASE(rubbing_with_smoothing_in_every_frame_comes_to_rest), CASE(the_corners_of_a_cut_stay),
          CASE(a_small_hole_a_thin_neck_and_a_narrow_gap_all_stay),
          CASE(the_smooth_outline_and_the_rough_stay_near_each_other))
