#include "support/carvings.h"

TEST(a_stroke_across_cuts_two_pieces_and_tags_the_cut) {
    make_plate(NULL);
    erase(0.5, POINTS({4, -1e6}, {4, 1e6}));
    const gw_polygons *left = carved_outline();
    assert_int_equal(left->polygon_count, 2);
    assert_int_equal(point_count(left), 8);
    assert_near(signed_area(left), 36, 0);
    for (int i = 0; i < 8; i++) {
        gw_point from = left->points[i], to = left->points[i / 4 * 4 + (i + 1) % 4];
        assert_int_equal(left->tags[i] == GW_TAG_CUT, fabs(from.x - 4) == 0.5 && from.x == to.x);
    }
}

TEST(a_dab_bores_a_round_hole_and_reports_it) {
    make_plate(NULL);
    const gw_carving_change *change = erase(1, POINTS({5.1, 2.2}));
    assert_near(change->removed_area, M_PI, 0.005 * M_PI);
    assert_near(change->center.x, 5.1, 1e-5);
    assert_near(change->center.y, 2.2, 1e-5);
    assert_near(change->low.x, 4.1, 1e-9);
    assert_near(change->high.y, 3.2, 1e-9);
    assert_int_equal(carved_outline()->ring_count, 2);
    assert_near(carving_info().area, 40 - change->removed_area, 1e-12);
}

TEST(a_dab_on_the_edge_reports_the_centroid_of_a_half_disc) {
    make_plate(NULL);
    const gw_carving_change *change = erase(1, POINTS({5.1, 4}));
    assert_near(change->removed_area, M_PI / 2, 0.005 * M_PI);
    assert_near(change->center.y, 4 - 4 / (3 * M_PI), 0.002);
}

TEST(a_fast_finger_leaves_no_scallops) {
    make_plate(NULL);
    for (int x = 1; x < 9; x++)
        erase(0.2, POINTS({x, 2.1}, {x + 1, 2.1}));
    assert_near(carving_info().area, 40 - 8 * 0.4 - M_PI * 0.04, 0.001);
}

TEST(material_is_added_beyond_the_outline_with_its_own_tags) {
    make_plate(NULL);
    gw_lines stroke = {sizeof stroke, 1, (const gw_point[]){{9, 2}, {14, 2}}, (const uint32_t[]){2},
                       (const uint32_t[]){7}};
    assert_ok(gw_carving_add(the.context, the.carving, &stroke, 0.5));
    assert_near(gw_carving_last_change(the.carving)->removed_area, -(4 + M_PI / 8), 0.002);
    const gw_polygons *outline = carved_outline();
    for (uint32_t i = 0; i < point_count(outline); i++)
        assert_int_equal(outline->tags[i] == 7, outline->points[i].x > 10 || outline->points[i].y == 1.5);
    assert_int_equal(carving_info().piece_count, 1);
}

TEST(what_is_added_off_the_lattice_is_cropped_with_a_warning) {
    make_plate(NULL);
    assert_ok(gw_carving_add_polygons(the.context, the.carving, rectangle(0, 0, 1e6, 1)));
    assert_int_equal(count_warnings(GW_CODE_CROPPED), 1);
    gw_lattice lattice = carving_info().lattice;
    assert_near(carving_info().area, 30 + lattice.origin.x + lattice.step * (1 << 23), 0);
}

TEST(a_cut_along_a_chunk_border_gets_its_wall) {
    make_plate(NULL);
    set_solid(1, 0, GW_SHARP_CUT);
    assert_ok(gw_carving_erase_polygons(the.context, the.carving, rectangle(4, 1, 6, 3)));
    assert_near(assert_sound_carving().volume, 36, 1e-9);
    assert_near(material_area(GW_MATERIAL_SIDE), 28 + 8, 1e-9);
    const gw_polygons *outline = carved_outline();
    for (int i = 0; i < 8; i++)
        assert_int_equal(outline->tags[i] == GW_TAG_CUT, i >= 4);
}

TEST(a_protected_region_is_neither_erased_nor_added_to) {
    make_plate(NULL);
    assert_ok(gw_carving_protect(the.context, the.carving, rectangle(-1, 1.1, 2.3, 2.9)));
    assert_ok(gw_carving_erase_polygons(the.context, the.carving, rectangle(-5, -5, 5, 9)));
    assert_near(carving_info().area, 20 + 2.3 * 1.8, 1e-4);
    assert_ok(gw_carving_add_polygons(the.context, the.carving, rectangle(-2, 1.1, 1, 2.9)));
    assert_near(carving_info().area, 20 + 3.3 * 1.8, 1e-4);
    assert_ok(gw_carving_protect(the.context, the.carving, NULL));
    erase(3, POINTS({0, 2}));
    assert_near(carving_info().area, 20, 1e-4);
}

static void rub(int count, double radius) {
    for (int i = 0; i < count; i++) {
        double angle = random_real(0, 2 * M_PI), away = i % 2 ? 0.2 : random_real(0, 0.2);
        gw_point at = {5 + away * cos(angle), 3.7 + away * sin(angle)};
        erase(radius, (const gw_point[]){at, {at.x + (5 - at.x) / 2, at.y + (3.7 - at.y) / 2}},
              1 + (uint32_t)random_int(0, 1));
    }
}

TEST(endless_rubbing_of_one_spot_comes_to_rest) {
    FOR_TRIALS(4) {
        make_plate(NULL);
        if (random_int(0, 1))
            assert_ok(gw_carving_protect(the.context, the.carving, polygon(POINTS({4, 3}, {6, 3.4}, {5, 1}))));
        rub(4000, 0.5);
        uint64_t revision = carving_info().revision;
        rub(4000, 0.5);
        assert_in_range(carving_info().revision - revision, 0, 5);
        assert_in_range(point_count(carved_outline()), 20, 300);
    }
}

TEST(erasing_and_adding_in_turn_neither_piles_up_vertices_nor_moves_the_edge) {
    FOR_TRIALS(1) {
        gw_carving_destroy(the.carving);
        assert_ok(
            gw_carving_create(the.context, polygon(POINTS({0, 0}, {10, 0}, {10, 4.3}, {0, 3.1})), NULL, &the.carving));
        for (int i = 0; i < 6000; i++)
            (i % 2 ? add : erase)(0.5, POINTS({random_real(4.9, 5.1), random_real(3.6, 3.8)}));
        const gw_polygons *outline = carved_outline();
        assert_in_range(point_count(outline), 20, 1000);
        for (uint32_t i = 0; i < point_count(outline); i++) {
            gw_point at = outline->points[i];
            if (at.y > 1 && hypot(at.x - 5, at.y - 3.7) > 0.65)
                assert_near(at.y, 3.1 + 0.12 * at.x, 4 * carving_info().lattice.step);
        }
    }
}

TEST(bad_edits_are_refused_and_change_nothing) {
    make_plate(NULL);
    uint64_t before = saved_hash();
    gw_lines strokes = {sizeof strokes, 2, (const gw_point[]){{5, 2}, {HUGE_VAL, 0}}, (const uint32_t[]){1, 1}};
    assert_refused(gw_carving_erase(the.context, the.carving, &strokes, 1), GW_BAD_INPUT, "point 1");
    assert_refused(gw_carving_erase(the.context, the.carving, line(POINTS({1, 1})), -1), GW_INVALID_ARGUMENT, "radius");
    assert_refused(gw_carving_add(the.context, NULL, &strokes, 1), GW_INVALID_ARGUMENT, "carving is null");
    assert_refused(gw_carving_erase_polygons(the.context, the.carving, NULL), GW_INVALID_ARGUMENT, "polygons is null");
    assert_refused(gw_carving_detach(the.context, the.carving, 99, NULL), GW_INVALID_ARGUMENT, "no piece");
    assert_refused(gw_carving_grind(the.context, the.carving, &(gw_point){1, 1}, 1, 1, 1), GW_INVALID_ARGUMENT,
                   "depth");
    assert_int_equal(saved_hash(), before);
    assert_int_equal(carving_info().undo_steps, 0);

    gw_carving_options options = carving_defaults();
    gw_carving *carving;
    options.chunk_size = 0.001;
    assert_refused(gw_carving_create(the.context, rectangle(0, 0, 10, 4), &options, &carving), GW_OVER_LIMIT,
                   "chunk_size");
    assert_null(carving);
}

TEST(the_score_is_the_shared_area_over_the_united) {
    gw_match match;
    make_plate(NULL);
    assert_ok(gw_carving_score(the.context, the.carving, rectangle(5, 0, 15, 4), &match, sizeof match));
    assert_near(match.score, 20.0 / 60, 1e-12);
    assert_near(match.excess_area, 20, 0);
    assert_near(match.missing_area, 20, 0);
    assert_ok(gw_carving_score(the.context, the.carving, rectangle(0, 0, 1000, 4), &match, sizeof match));
    assert_near(match.score, 0.01, 1e-12);
}

RUN_TESTS(CASE(a_stroke_across_cuts_two_pieces_and_tags_the_cut), CASE(a_dab_bores_a_round_hole_and_reports_it),
          CASE(a_dab_on_the_edge_reports_the_centroid_of_a_half_disc), CASE(a_fast_finger_leaves_no_scallops),
          CASE(material_is_added_beyond_the_outline_with_its_own_tags),
          CASE(what_is_added_off_the_lattice_is_cropped_with_a_warning), CASE(a_cut_along_a_chunk_border_gets_its_wall),
          CASE(a_protected_region_is_neither_erased_nor_added_to), CASE(endless_rubbing_of_one_spot_comes_to_rest),
          CASE(erasing_and_adding_in_turn_neither_piles_up_vertices_nor_moves_the_edge),
          CASE(bad_edits_are_refused_and_change_nothing), CASE(the_score_is_the_shared_area_over_the_united))
