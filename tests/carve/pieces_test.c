#include "support/carvings.h"

TEST(a_piece_that_comes_loose_is_reported_and_the_larger_keeps_its_id) {
    for (int is_east = 0; is_east < 2; is_east++) {
        make_plate(NULL);
        gw_id whole = piece_at(5, 2).id;
        double x = is_east ? 7.1 : 2.9;
        assert_int_equal(erase(0.1, POINTS({x, -1}, {x, 3}))->loose_count, 0);
        const gw_carving_change *change = erase(0.1, POINTS({x, 3}, {x, 5}));
        assert_int_equal(change->loose_count, 1);
        gw_carving_piece loose = piece_at(is_east ? 9 : 1, 2);
        assert_int_equal(change->loose[0], loose.id);
        assert_int_equal(piece_at(5, 2).id, whole);
        assert_near(loose.area, 2.8 * 4, 1e-3);
        assert_near(loose.centroid.x, is_east ? 8.6 : 1.4, 1e-3);
        assert_near(loose.centroid.y, 2, 1e-3);
    }
}

TEST(the_larger_keeps_its_id_even_if_it_spans_fewer_chunks) {
    make_plate(NULL);
    assert_ok(gw_carving_erase_polygons(the.context, the.carving, rectangle(1, 0.01, 11, 5)));
    gw_id whole = piece_at(0.5, 2).id;
    erase(0.1, POINTS({1.2, 0}));
    assert_int_equal(piece_at(0.5, 2).id, whole);
    assert_int_equal(gw_carving_last_change(the.carving)->loose[0], piece_at(5, 0.005).id);
}

TEST(pieces_that_are_joined_take_the_id_of_the_larger) {
    make_plate(NULL);
    gw_id whole = piece_at(5, 2).id, small = erase(0.1, POINTS({2.1, -1}, {2.1, 5}))->loose[0];
    add(0.3, POINTS({2.1, 2}));
    assert_int_equal(carving_info().piece_count, 1);
    assert_int_equal(piece_at(1, 2).id, whole);
    assert_refused(gw_carving_get_piece(the.context, the.carving, small, NULL, 0), GW_INVALID_ARGUMENT, "no piece");
    assert_int_not_equal(add(0.3, POINTS({12, 2}))->loose[0], small);
}

TEST(the_id_of_a_piece_that_undo_took_away_names_no_other) {
    make_plate(NULL);
    gw_id gone = erase(0.1, POINTS({8, -1}, {8, 5}))->loose[0];
    assert_true(gw_carving_undo(the.carving));
    assert_int_equal(erase(0.1, POINTS({2, -1}, {2, 5}))->loose_count, 1);
    assert_refused(gw_carving_shape(the.context, the.carving, gone, NULL, the.shape), GW_INVALID_ARGUMENT, "no piece");
    assert_refused(gw_carving_shape(the.context, the.carving, (gw_id)0, NULL, the.shape), GW_INVALID_ARGUMENT,
                   "no piece");
    assert_int_equal(gw_carving_chunks(the.carving, 99, NULL, 0, 0), 20 * 8);
}

TEST(pieces_that_touch_at_a_point_are_two) {
    make_plate(NULL);
    assert_ok(gw_carving_erase_polygons(the.context, the.carving, rectangle(0, 0, 5, 2)));
    assert_ok(gw_carving_erase_polygons(the.context, the.carving, rectangle(5, 2, 10, 4)));
    assert_int_equal(carving_info().piece_count, 2);
}

TEST(a_piece_leaves_as_a_carving_of_its_own) {
    gw_carving *detached, *rest;
    make_plate(NULL);
    set_solid(0.5, 0.2, GW_SHARP_CUT);
    erase(0.1, POINTS({4, 1}, {6, 1}, {6, 3}, {4, 3}, {4, 1}));
    double area = carving_info().area;
    assert_ok(gw_carving_detach(the.context, the.carving, piece_at(5, 2).id, &detached));
    assert_near(carving_info().area, area - 1.8 * 1.8, 1e-4);
    assert_int_equal(gw_carving_piece_at(the.carving, &(gw_point){5, 2}), 0);
    assert_sound_carving();
    assert_true(gw_carving_undo(the.carving));
    assert_near(carving_info().area, area, 0);

    rest = the.carving;
    the.carving = detached;
    gw_carving_destroy(rest);
    assert_near(piece_at(5, 2).area, 1.8 * 1.8, 1e-4);
    assert_near(assert_sound_carving().volume, 0.5 * (1.8 * 1.8 + 1.8 * 1.4 + 1.4 * 1.4) / 3, 1e-4);
    assert_int_equal(erase(0.1, POINTS({5, 0}, {5, 4}))->loose_count, 1);
}

TEST(loose_pieces_can_be_detached_while_going_through_their_list) {
    make_plate(NULL);
    const gw_carving_change *change = erase(0.1, POINTS({1, -1}, {1, 5}, {2, 5}, {2, -1}, {3, -1}, {3, 5}));
    for (uint32_t i = 0; i < change->loose_count; i++)
        assert_ok(gw_carving_detach(the.context, the.carving, change->loose[i], NULL));
    assert_near(carving_info().area, 6.9 * 4, 1e-4);
}

TEST(only_cut_pieces_under_the_crumb_area_vanish) {
    gw_carving_options options = carving_defaults();
    options.crumb_area = 0.5;
    make_plate(&options);
    add(0.1, POINTS({-0.4, 2}));
    const gw_carving_change *change = erase(0.2, POINTS({0.3, -1}, {0.3, 5}));
    assert_near(change->crumb_area, 0.4, 1e-4);
    assert_near(change->removed_area, 1.6, 1e-4);
    assert_int_equal(change->loose_count, 0);
    assert_int_equal(carving_info().piece_count, 2);
    assert_int_equal(erase(0.5, POINTS({9.3, -1}, {9.3, 5}))->loose_count, 1);
}

TEST(a_protected_crumb_stays) {
    gw_carving_options options = carving_defaults();
    options.crumb_area = 0.5;
    make_plate(&options);
    assert_ok(gw_carving_protect(the.context, the.carving, rectangle(5, 2, 5.25, 2.25)));
    assert_int_equal(erase(1, POINTS({5, 2}))->loose_count, 1);
    assert_near(piece_at(5.1, 2.1).area, 0.0625, 0);
}

static double total_length(const gw_lines *lines, uint32_t *closed) {
    double length = 0;
    const gw_point *points = lines->points;
    for (uint32_t index = 0; index < lines->line_count; points += lines->line_sizes[index++]) {
        uint32_t last = lines->line_sizes[index] - 1;
        for (uint32_t i = 0; i < last; i++)
            length += hypot(points[i + 1].x - points[i].x, points[i + 1].y - points[i].y);
        *closed += points[0].x == points[last].x && points[0].y == points[last].y;
    }
    return length;
}

static void assert_convex_parts(uint32_t most) {
    const gw_polygons *parts = gw_shape_polygons(the.shape);
    assert_int_equal(parts->ring_count, parts->polygon_count);
    for (uint32_t ring = 0, first = 0; ring < parts->ring_count; first += parts->ring_sizes[ring++]) {
        uint32_t count = parts->ring_sizes[ring];
        assert_in_range(count, 3, most);
        for (uint32_t i = 0; i < count; i++)
            assert_true(ring_area(POINTS(parts->points[first + i], parts->points[first + (i + 1) % count],
                                         parts->points[first + (i + 2) % count])) > 0);
    }
}

TEST(colliders_cover_a_piece_whole_or_chunk_by_chunk) {
    gw_paths *chains;
    gw_chunk chunks[200];
    gw_carving_piece pieces[2];
    uint32_t closed = 0;
    assert_ok(gw_paths_create(the.context, &chains));
    make_plate(NULL);
    erase(0.1, POINTS({3.2, -1}, {3.2, 5}));
    erase(1, POINTS({7.1, 2.1}));
    gw_carving_piece piece = piece_at(9, 2);
    assert_ok(gw_carving_colliders(the.context, the.carving, piece.id, NULL, NULL, the.shape, chains));
    assert_convex_parts(8);
    assert_near(gw_shape_area(the.shape), piece.area, 1e-9);
    assert_near(total_length(gw_paths_lines(chains), &closed), 2 * (6.7 + 4) + 2 * M_PI, 0.01);
    assert_int_equal(closed, 2);

    double area = 0, length = 0;
    gw_collider_options options = {sizeof options, 4, 0.02};
    uint32_t count = gw_carving_chunks(the.carving, 0, chunks, sizeof *chunks, COUNT_OF(chunks)), shared = 0;
    for (uint32_t i = 0; i < count; i++) {
        assert_ok(gw_carving_colliders(the.context, the.carving, piece.id, &chunks[i], &options, the.shape, chains));
        assert_convex_parts(4);
        area += gw_shape_area(the.shape);
        length += total_length(gw_paths_lines(chains), &closed);
        shared += gw_carving_pieces(the.carving, &chunks[i], pieces, sizeof *pieces, 2) == 2;
    }
    assert_int_equal(shared, 8);
    assert_near(area, piece.area, 0.02 * 2 * M_PI);
    assert_near(length, 2 * (6.7 + 4) + 2 * M_PI, 0.05);
    gw_paths_destroy(chains);
}

RUN_TESTS(CASE(a_piece_that_comes_loose_is_reported_and_the_larger_keeps_its_id),
          CASE(the_larger_keeps_its_id_even_if_it_spans_fewer_chunks),
          CASE(pieces_that_are_joined_take_the_id_of_the_larger),
          CASE(the_id_of_a_piece_that_undo_took_away_names_no_other), CASE(pieces_that_touch_at_a_point_are_two),
          CASE(a_piece_leaves_as_a_carving_of_its_own),
          CASE(loose_pieces_can_be_detached_while_going_through_their_list),
          CASE(only_cut_pieces_under_the_crumb_area_vanish), CASE(a_protected_crumb_stays),
          CASE(colliders_cover_a_piece_whole_or_chunk_by_chunk))
