// Walls that are drawn as their two faces, and the doors and windows in them.
#include "plan_files.h"

#define INNER_FACES AT(0.2, 0.2) AT(0.2, 5.8) AT(7.8, 5.8) AT(7.8, 0.2)
#define OUTER_FACES AT(8, 0) AT(8, 6) AT(0, 6)
#define BETWEEN_JAMBS(west, east) AT(west, 0) AT(west, 0.2) INNER_FACES AT(east, 0.2) AT(east, 0)

/// A room of 7.6 by 5.6 in walls 0.2 thick, whose south wall is missing between two jambs.
#define OPEN_ROOM(layer, west, east) RING(layer) AT(0, 0) BETWEEN_JAMBS(west, east) OUTER_FACES
#define CLOSED_ROOM(layer) BOX(layer, 0, 0, 8, 6) BOX(layer, 0.2, 0.2, 7.8, 5.8)

static const double ROOM = 7.6 * 5.6;

TEST(faces_give_rooms_and_the_thickness_of_each_wall) {
    survey found =
        survey_text(dxf(BOX("0", 0, 0, 10, 6) BOX("0", 0.3, 0.3, 4, 5.7) BOX("0", 4.1, 0.3, 9.7, 5.7)), NULL);
    assert_int_equal(found.info.drawing, GW_DRAWING_DOUBLE_LINES);
    assert_list(found.net_areas, 1e-4, 3.7 * 5.4, 5.6 * 5.4);
    assert_near(found.wall_volume, 2.5 * (60 - 9.3 * 5.4), 0.01);
    assert_string_equal(found.warnings, "");
}

TEST(the_kind_of_drawing_can_be_set) {
    assert_list(survey_text(dxf(CLOSED_ROOM("0")), OPTIONS(.drawing = GW_DRAWING_CENTER_LINES)).areas, 1e-3, 48 - ROOM,
                ROOM);
}

TEST(a_gap_is_a_door_up_to_the_widest_opening) {
    const char *text = dxf(OPEN_ROOM("0", 2, 6.5));
    survey found = survey_text(text, NULL);
    assert_list(found.net_areas, 1e-4, ROOM);
    assert_list(found.doors, 1e-3, 4.5);
    found = survey_text(text, &(gw_plan_file_options){sizeof(gw_plan_file_options), .widest_opening = 4});
    assert_none(found.areas);
    assert_int_equal(found.gap_count, 1);
}

TEST(a_door_may_end_at_the_face_of_another_wall) {
    survey found = survey_text(dxf(CLOSED_ROOM("0") BOX("0", 3, 1.1, 3.1, 5.8)), NULL);
    assert_list(found.net_areas, 1e-3, 2.8 * 5.6, 4.7 * 5.6);
    assert_list(found.doors, 1e-3, 0.9);
}

TEST(glazing_makes_a_window_of_a_gap) {
    survey found = survey_text(dxf(OPEN_ROOM("Walls", 2, 3.5) LINE("7", 2, 0.1, 3.5, 0.1)), NULL);
    assert_list(found.windows, 1e-3, 1.5);
    assert_none(found.doors);
}

TEST(a_named_symbol_cuts_a_wall_that_has_no_gap) {
    survey found =
        survey_text(dxf(CLOSED_ROOM("Walls") BOX("Windows", 2, 0, 3.5, 0.2) LINE("Doors", 0.1, 1, 0.1, 2)), NULL);
    assert_list(found.windows, 1e-3, 1.5);
    assert_list(found.doors, 1e-3, 1);
}

TEST(a_window_may_be_all_of_a_side) {
    const char *text = dxf(RING("Walls") AT(0, 0) AT(0.2, 0) AT(0.2, 5.8) AT(4.8, 5.8) AT(4.8, 0) AT(5, 0) AT(5, 6)
                               AT(0, 6) LINE("Windows", 0.2, 0.1, 4.8, 0.1) LINE("Windows", 0.2, 0.12, 4.8, 0.12));
    survey found = survey_text(text, NULL);
    assert_list(found.net_areas, 0.005, 4.6 * 5.6);
    assert_list(found.windows, 1e-3, 4.6);
}

#define SWING "0 ARC" AT(0.5, 0.2) "40 1 50 0 51 90" LINE("0", 0.5, 0.2, 0.5, 1.2)
#define PANE LINE("0", 3, 5.9, 5, 5.9) LINE("0", 3, 5.8, 3, 6) LINE("0", 5, 5.8, 5, 6)

TEST(doors_and_windows_may_share_the_layer_of_the_walls) {
    survey found = survey_text(dxf(OPEN_ROOM("0", 0.5, 1.5) SWING PANE), NULL);
    assert_list(found.net_areas, 1e-4, ROOM);
    assert_list(found.doors, 1e-3, 1);
    assert_list(found.windows, 1e-3, 2);
}

TEST(the_leaves_of_a_cavity_wall_are_one_wall) {
    survey found =
        survey_text(dxf(BOX("0", -0.15, -0.15, 8.15, 6.15) BOX("0", -0.05, -0.05, 8.05, 6.05) CLOSED_ROOM("0")), NULL);
    assert_list(found.net_areas, 1e-4, ROOM);
    assert_near(found.wall_volume, 2.5 * (8.3 * 6.3 - ROOM), 0.01);
    assert_none(found.windows);
}

TEST(a_wall_runs_through_a_column) {
    survey found = survey_text(dxf(OPEN_ROOM("Walls", 3, 3.5) BOX("Columns", 3, -0.15, 3.5, 0.35)), NULL);
    assert_list(found.net_areas, 1e-4, ROOM);
    assert_none(found.doors);
}

TEST(posts_and_single_lines_are_named_and_left_out) {
    survey found = survey_text(dxf(CLOSED_ROOM("0") BOX("0", 11, 3, 11.2, 3.2) LINE("0", 8, 1.5, 12, 1.5)), NULL);
    assert_near(found.wall_volume, 2.5 * (48 - ROOM), 0.01);
    assert_holds(found.warnings, "the post at (11.1, 3.1)");
    assert_holds(found.warnings, "the line at (10, 1.5)");
}

TEST(concentric_arcs_are_a_curved_wall) {
    const char *text = dxf(RING("0") AT(0, 0) AT(8, 0) "42 1" AT(8, 6) AT(0, 6) RING("0") AT(0.2, 0.2)
                               AT(8, 0.2) "42 1" AT(8, 5.8) AT(0.2, 5.8));
    assert_list(survey_text(text, NULL).net_areas, 0.002, 7.8 * 5.6 + 2.8 * 2.8 * M_PI / 2);
}

TEST(a_round_wall_may_have_a_door) {
    survey found = survey_text(dxf("0 ARC" AT(0, 0) "40 5 50 10 51 358 0 ARC" AT(0, 0) "40 4.75 50 10 51 358"), NULL);
    assert_list(found.net_areas, 0.003, 4.75 * 4.75 * M_PI);
    assert_list(found.doors, 0.01, 2 * 4.875 * sin(6 * M_PI / 180));
}

TEST(any_turn_far_from_zero_gives_the_same_room) {
    for (int degrees = 0; degrees < 360; degrees += 17) {
        char insert[64];
        snprintf(insert, sizeof insert, "0 INSERT 2 A 10 500000 20 5000000 50 %d", degrees);
        survey found =
            survey_text(dxf_with(HEADER(6) BLOCKS(BLOCK("A", OPEN_ROOM("0", 0.5, 1.5) SWING PANE)), insert), NULL);
        assert_list(found.net_areas, 1e-4, ROOM);
        assert_list(found.doors, 1e-3, 1);
        assert_list(found.windows, 1e-3, 2);
    }
}

TEST(the_thickness_of_walls_helps_to_guess_inches) {
    survey found = survey_text(dxf_with(HEADER(4), BOX("0", 0, 0, 600, 400) BOX("0", 6, 6, 594, 394)), NULL);
    assert_near(found.info.unit, 0.0254, 0);
}

TEST(failed_allocations_add_nothing) {
    fail_each_allocation(dxf_with(BLOCKS(BLOCK("A", SWING)), OPEN_ROOM("0", 0.5, 1.5) PANE "0 INSERT 2 A"));
}

RUN_TESTS(CASE(faces_give_rooms_and_the_thickness_of_each_wall), CASE(the_kind_of_drawing_can_be_set),
          CASE(a_gap_is_a_door_up_to_the_widest_opening), CASE(a_door_may_end_at_the_face_of_another_wall),
          CASE(glazing_makes_a_window_of_a_gap), CASE(a_named_symbol_cuts_a_wall_that_has_no_gap),
          CASE(a_window_may_be_all_of_a_side), CASE(doors_and_windows_may_share_the_layer_of_the_walls),
          CASE(the_leaves_of_a_cavity_wall_are_one_wall), CASE(a_wall_runs_through_a_column),
          CASE(posts_and_single_lines_are_named_and_left_out), CASE(concentric_arcs_are_a_curved_wall),
          CASE(a_round_wall_may_have_a_door), CASE(any_turn_far_from_zero_gives_the_same_room),
          CASE(the_thickness_of_walls_helps_to_guess_inches), CASE(failed_allocations_add_nothing))
