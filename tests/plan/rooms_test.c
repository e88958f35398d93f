// Which rooms a drawing has, and what is known of them.
#include "support/plans.h"

static uint32_t list_gaps(gw_gap *gaps, uint32_t capacity) {
    uint32_t count;
    update_rooms();
    assert_ok(gw_plan_gaps(the.context, the.plan, gaps, sizeof *gaps, capacity, &count));
    return count;
}

static const gw_polygons *boundary_of(int32_t storey) {
    assert_ok(gw_plan_boundary(the.context, the.plan, storey, the.shape));
    return gw_shape_polygons(the.shape);
}

TEST(a_room_has_areas_and_a_label) {
    put_house();
    assert_int_equal(update_rooms(), 1);
    gw_room room = room_of(room_at(1, 1));
    assert_near(room.area, 60, 0);
    assert_near(room.net_area, 9.8 * 5.8, 1e-3);
    assert_near(room.clearance, 2.9, 0.05);
    assert_near(room.label.y, 3, 0.05);
    assert_int_equal(room_at(11, 1), 0);
}

TEST(a_label_lies_in_the_wide_part_of_a_bent_room) {
    put_wall(0.2, POINTS({0, 0}, {20, 0}, {20, 1}, {4, 1}, {4, 5}, {0, 5}, {0, 0}));
    update_rooms();
    gw_room room = room_of(room_at(1, 1));
    assert_near(room.label.x, 2, 0.1);
    assert_near(room.clearance, 1.9, 0.05);
}

TEST(a_point_on_a_wall_is_in_the_room_to_its_east_or_north) {
    put_house();
    put_wall(0.1, POINTS({4, 0}, {4, 6}));
    update_rooms();
    assert_int_equal(room_at(4, 3), room_at(5, 3));
    assert_int_equal(room_at(nextafter(4, 0), 3), room_at(3, 3));
    assert_int_equal(room_at(2, 0), room_at(2, 3));
    assert_int_equal(room_at(2, 6), 0);
    assert_int_equal(room_at((double)NAN, 1), 0);
}

TEST(an_end_joins_a_wall_within_the_tolerance_of_its_face) {
    const double misses[] = {0.05, 0.25, 0.34, 0.36};
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        start_plan(NULL);
        put_box(style_of(GW_WALL_SOLID, 0.5, 0), 0, 0, 10, 6);
        put_wall(0.1, POINTS({4, misses[i]}, {4, 6.5}));
        assert_int_equal(update_rooms(), misses[i] < 0.35 ? 2 : 1);
        assert_near(room_of(room_at(1, 1)).area, misses[i] < 0.35 ? 24 : 60, 1e-3);
    }
}

TEST(joining_lengthens_walls_and_does_not_turn_them) {
    put_wall(0.2, POINTS({0.08, 0}, {4, 0}));
    put_wall(0.2, POINTS({4, 0}, {9.95, 0}));
    put_wall(0.2, POINTS({10, -0.06}, {10, 6}, {0, 6}, {0, 0.03}));
    put_wall(0.2, POINTS({4, 0.09}, {4, 6}));
    update_rooms();
    assert_near(room_of(room_at(1, 1)).area, 24, 1e-3);
    assert_near(room_of(room_at(5, 1)).area, 36, 1e-3);
}

TEST(a_thin_wall_that_is_flush_with_a_thick_one_stays_straight) {
    const double starts[] = {4, 4.1};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        start_plan(NULL);
        put_wall(0.26, POINTS({10, 6}, {0, 6}, {0, 0}, {4, 0}));
        put_wall(0.08, POINTS({starts[i], -0.09}, {10, -0.09}, {10, 6}));
        assert_int_equal(update_rooms(), 1);
        assert_near(room_of(room_at(1, 1)).area, 60 + 6 * 0.09, 0.01);
    }
}

TEST(walls_that_stand_back_to_back_hold_no_room) {
    put_house();
    put_wall(0.2, POINTS({4, 0}, {4, 6}));
    put_wall(0.2, POINTS({4.22, 0}, {4.22, 6}));
    assert_int_equal(update_rooms(), 2);
    assert_near(room_of(room_at(1, 1)).area + room_of(room_at(9, 1)).area, 60, 1e-3);
    raise_walls();
}

TEST(a_round_wall_of_tiny_strokes_keeps_its_shape) {
    for (int i = 0; i < 600; i++) {
        double from = M_PI * i / 300, to = M_PI * (i + 1) / 300;
        put_wall(0.2, POINTS({3 * cos(from), 3 * sin(from)}, {3 * cos(to), 3 * sin(to)}));
    }
    raise_walls();
    assert_int_equal(plan_info().room_count, 1);
    assert_near(room_of(room_at(0, 0)).area, 9 * M_PI, 0.1);
}

TEST(the_boundary_runs_counter_clockwise_around_each_building_and_leaves_out_courtyards) {
    put_wall(0.2, POINTS({0, 0}, {0, 6}, {10, 6}, {10, 0}, {0, 0}, {-3, 0}));
    put_wall(0.1, POINTS({2, -1}, {2, 7}));
    put_box(style_of(GW_WALL_SOLID, 0.2, 0), 4, 2, 7, 4);
    put_box(style_of(GW_WALL_SOLID, 0.2, 0), 20, 0, 22, 2);
    assert_int_equal(update_rooms(), 4);
    assert_int_equal(gw_plan_room_polygons(the.plan, room_at(3, 1))->ring_count, 2);
    assert_int_equal(boundary_of(0)->ring_count, 2);
    assert_near(signed_area(boundary_of(0)), 64, 0);
    put_line(style_of(GW_WALL_COURTYARD, 0, 0), POINTS({5, 3}));
    update_rooms();
    assert_int_equal(room_of(room_at(5, 3)).kind, GW_ROOM_COURTYARD);
    assert_near(signed_area(boundary_of(0)), 58, 0);
    assert_int_equal(boundary_of(1)->ring_count, 0);
}

TEST(rooms_know_their_neighbors_and_the_doors_to_them) {
    put_house();
    put_wall(0.1, POINTS({4, 0}, {4, 6}));
    put_wall(0.1, POINTS({4, 2}, {10, 2}));
    put_line(style_of(GW_WALL_DOOR, 0.1, 0), POINTS({4, 3}, {4, 4}));
    put_line(style_of(GW_WALL_WINDOW, 0.1, 0), POINTS({4, 0.5}, {4, 1.5}));
    put_line(style_of(GW_WALL_DOOR, 0.1, 0), POINTS({1, 0}, {2, 0}));
    update_rooms();
    gw_neighbor neighbors[4];
    uint32_t count;
    assert_ok(gw_plan_neighbors(the.context, the.plan, room_at(1, 1), neighbors, sizeof *neighbors, 4, &count));
    assert_int_equal(count, 3);
    for (uint32_t i = 0; i < count; i++) {
        gw_id room = neighbors[i].room;
        assert_near(neighbors[i].length, room == room_at(5, 1) ? 2 : room == room_at(5, 5) ? 4 : 14, 1e-9);
        assert_int_equal(neighbors[i].door_count, room != room_at(5, 1));
    }
    assert_ok(gw_plan_openings(the.context, the.plan, room_at(5, 5), NULL, 0, 0, &count));
    assert_int_equal(count, 1);
}

TEST(sides_have_the_lengths_that_a_tape_would_measure) {
    gw_id house = put_house(), inner = put_wall(0.1, POINTS({4, 0}, {4, 6}));
    put_wall(0.1, POINTS({4, 2}, {10, 2}));
    update_rooms();
    gw_wall_side sides[8];
    uint32_t count;
    assert_ok(gw_plan_sides(the.context, the.plan, room_at(1, 1), sides, sizeof *sides, 8, &count));
    assert_int_equal(count, 4);
    for (uint32_t i = 0; i < count; i++) {
        assert_near(sides[i].length, fabs(sides[i].from.x - sides[i].to.x) > 1 ? 3.85 : 5.8, 1e-3);
        assert_int_equal(sides[i].wall, fmin(sides[i].from.x, sides[i].to.x) > 3 ? inner : house);
        assert_near(hypot(sides[i].to.x - sides[(i + 1) % 4].from.x, sides[i].to.y - sides[(i + 1) % 4].from.y), 0,
                    1e-3);
    }
}

TEST(a_gap_is_named_with_its_place_width_and_wall) {
    gw_gap gaps[2];
    put_house();
    gw_id id = put_wall(0.1, POINTS({4, 0}, {4, 5.2}));
    assert_int_equal(list_gaps(gaps, 2), 1);
    assert_near(gaps[0].width, 0.8, 1e-4);
    assert_int_equal(gaps[0].wall, id);
    const gw_diagnostic *warning = gw_context_warning(the.context, 0);
    assert_near(hypot(warning->at.x - 4, warning->at.y - 5.6), 0, 1e-4);
    assert_holds(warning->message, "0.8 m");
}

TEST(overshoots_and_short_stubs_are_no_gaps) {
    put_wall(0.2, POINTS({-1, 0}, {11, 0}));
    put_wall(0.2, POINTS({10, -1}, {10, 7}));
    put_wall(0.2, POINTS({11, 6}, {0, 6}, {0, -1}));
    put_wall(0.1, POINTS({4, 0}, {4, 1}));
    assert_int_equal(list_gaps(NULL, 0), 0);
}

TEST(gaps_close_up_to_a_width_in_one_step_of_undo) {
    uint32_t count;
    put_wall(0.2, POINTS({0.6, 0}, {10, 0}, {10, 6}, {0, 6}, {0, 0}));
    put_wall(0.1, POINTS({4, 0}, {4, 5.1}));
    put_wall(0.1, POINTS({7, 0}, {7, 4.5}));
    assert_int_equal(list_gaps(NULL, 0), 3);
    assert_true(raise_walls() > 0);
    assert_ok(gw_plan_close_gaps(the.context, the.plan, 0.9, GW_WALL_DOOR, &count));
    assert_int_equal(count, 2);
    assert_int_equal(update_rooms(), 2);
    assert_int_equal(list_gaps(NULL, 0), 1);
    gw_plan_undo(the.plan);
    assert_int_equal(update_rooms(), 0);
}

TEST(a_stray_point_changes_nothing_and_a_stray_wall_gets_a_warning) {
    put_house();
    double whole = raise_walls();
    put_wall(0.2, POINTS({5e6, 0}, {5e6, 0}));
    assert_near(raise_walls(), whole, 0);
    gw_id far = put_wall(0.2, POINTS({5e6, 0}, {5e6, 9})), room = room_at(1, 1);
    update_rooms();
    assert_int_equal(count_warnings(GW_CODE_COARSE), 1);
    assert_ok(gw_plan_remove(the.context, the.plan, far));
    assert_near(raise_walls(), whole, 0);
    assert_int_equal(room_at(1, 1), room);
}

TEST(a_house_in_survey_coordinates_is_as_exact_as_any) {
    put_box(style_of(GW_WALL_SOLID, 0.2, 0), 512000, 4820000, 512010, 4820006);
    assert_near(raise_walls(), (10.2 * 6.2 - 9.8 * 5.8) * 2.5, 0.01);
    assert_near(room_of(room_at(512001, 4820001)).area, 60, 0);
}

TEST(a_plan_with_no_walls_is_empty) {
    start_plan(NULL);
    assert_ok(gw_plan_mesh(the.context, the.plan, NULL, NULL, the.mesh));
    assert_near(raise_walls(), 0, 0);
    assert_int_equal(room_at(0, 0), 0);
    assert_ok(gw_plan_roof(the.context, the.plan, NULL, the.mesh));
    assert_int_equal(read_mesh().info.index_count, 0);
    assert_refused(gw_plan_get_room(the.context, the.plan, 1, &(gw_room){0}, sizeof(gw_room)), GW_INVALID_ARGUMENT,
                   "no room");
}

RUN_TESTS(CASE(a_room_has_areas_and_a_label), CASE(a_label_lies_in_the_wide_part_of_a_bent_room),
          CASE(a_point_on_a_wall_is_in_the_room_to_its_east_or_north),
          CASE(an_end_joins_a_wall_within_the_tolerance_of_its_face),
          CASE(joining_lengthens_walls_and_does_not_turn_them),
          CASE(a_thin_wall_that_is_flush_with_a_thick_one_stays_straight),
          CASE(walls_that_stand_back_to_back_hold_no_room), CASE(a_round_wall_of_tiny_strokes_keeps_its_shape),
          CASE(the_boundary_runs_counter_clockwise_around_each_building_and_leaves_out_courtyards),
          CASE(rooms_know_their_neighbors_and_the_doors_to_them),
          CASE(sides_have_the_lengths_that_a_tape_would_measure), CASE(a_gap_is_named_with_its_place_width_and_wall),
          CASE(overshoots_and_short_stubs_are_no_gaps), CASE(gaps_close_up_to_a_width_in_one_step_of_undo),
          CASE(a_stray_point_changes_nothing_and_a_stray_wall_gets_a_warning),
          CASE(a_house_in_survey_coordinates_is_as_exact_as_any), CASE(a_plan_with_no_walls_is_empty))
