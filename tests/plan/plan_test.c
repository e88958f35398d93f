#include "support/figures.h"
#include "support/meshes.h"

static gw_id draw(gw_plan *plan, gw_wall_kind kind, double thickness, const gw_point *points, uint32_t count) {
    gw_id id;
    assert_ok(gw_plan_add(the.context, plan, points, count,
                          &(gw_wall_style){sizeof(gw_wall_style), kind, thickness, 2.5}, &id));
    return id;
}

static gw_plan *new_plan(void) {
    gw_plan *plan;
    assert_ok(gw_plan_create(the.context, NULL, &plan));
    return plan;
}

/// 10 by 6, with walls 0.2 thick.
static gw_plan *house(void) {
    gw_plan *plan = new_plan();
    draw(plan, GW_WALL_SOLID, 0.2, POINTS({0, 0}, {10, 0}, {10, 6}, {0, 6}, {0, 0}));
    return plan;
}

/// Returns the walls' volume.
static double build(gw_plan *plan) {
    assert_ok(gw_plan_update(the.context, plan));
    assert_ok(gw_plan_mesh(the.context, plan, the.mesh));
    double area = 0;
    for (uint32_t i = 0; i < gw_plan_room_count(plan); i++) {
        const gw_room *room = gw_plan_room(plan, i);
        assert_near(signed_area(gw_plan_room_polygons(plan, i)), room->area, 1e-9);
        area += room->area;
    }
    assert_near(assert_sound(GW_SURFACE_SHEET, ONLY(GW_MATERIAL_FLOOR), 0).area, area, 1e-9);
    assert_near(signed_area(gw_plan_boundary(plan)), area, 1e-9);
    return assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_WALL), 0).volume;
}

TEST(a_room_has_a_gross_and_a_net_area) {
    gw_plan *plan = house();
    assert_near(build(plan), (10.2 * 6.2 - 9.8 * 5.8) * 2.5, 1e-3);
    assert_int_equal(gw_plan_room_count(plan), 1);
    assert_near(gw_plan_room(plan, 0)->area, 60, 0);
    assert_near(gw_plan_room(plan, 0)->net_area, 9.8 * 5.8, 1e-3);
    gw_plan_destroy(plan);
}

TEST(a_wall_that_stops_at_the_face_of_another_still_parts_rooms) {
    gw_plan *plan = house();
    gw_id id = draw(plan, GW_WALL_SOLID, 0.1, POINTS({4, 0.18}, {4, 6.5}));
    build(plan);
    assert_int_equal(gw_plan_room_count(plan), 2);
    assert_near(gw_plan_room(plan, 0)->area, 24, 1e-4);
    assert_int_equal(gw_plan_boundary(plan)->ring_count, 1);
    assert_ok(gw_plan_remove(the.context, plan, id));
    build(plan);
    assert_int_equal(gw_plan_room_count(plan), 1);
    gw_plan_destroy(plan);
}

TEST(a_gap_is_named_with_its_place_width_and_wall) {
    gw_plan *plan = house();
    gw_id id = draw(plan, GW_WALL_SOLID, 0.1, POINTS({4, 0}, {4, 5.2}));
    assert_ok(gw_plan_update(the.context, plan));
    assert_int_equal(count_warnings(GW_CODE_GAP), 1);
    const gw_diagnostic *gap = gw_context_warning(the.context, 0);
    assert_near(hypot(gap->at.x - 4, gap->at.y - 5.6), 0, 1e-4);
    assert_holds(gap->message, "0.8 m");
    assert_int_equal(gap->input, id);
    gw_plan_destroy(plan);
}

TEST(doors_and_windows_take_their_volume_out_of_the_wall) {
    gw_plan *plan = house();
    double whole = build(plan);
    draw(plan, GW_WALL_DOOR, 0.15, POINTS({4, 0}, {5, 0}));
    draw(plan, GW_WALL_WINDOW, 0.15, POINTS({10, 2}, {10, 4}));
    assert_near(whole - build(plan), 0.2 * (1 * 2.1 + 2 * 1.2), 1e-3);
    gw_plan_destroy(plan);
}

TEST(a_door_opens_a_wall_that_has_a_vertex_within_it_or_runs_a_little_aside) {
    FOR_TRIALS(200) {
        gw_point at[] = {{0, 0},  {3, 0}, {6, 0}, {6, 4}, {0, 4}, {0, 0}, {2.5, 0}, {3.1, random_real(-0.03, 0.03)},
                         {3.5, 0}};
        double angle = random_real(0, 2 * M_PI);
        for (size_t i = 0; i < COUNT_OF(at); i++)
            at[i] = (gw_point){round(1e3 * (at[i].x * cos(angle) - at[i].y * sin(angle))) / 1e3,
                               round(1e3 * (at[i].x * sin(angle) + at[i].y * cos(angle))) / 1e3};
        gw_plan *plan = new_plan();
        draw(plan, GW_WALL_SOLID, 0.2, at, 6);
        double whole = build(plan);
        at[7] = random_int(0, 1) ? at[7] : at[6];
        draw(plan, GW_WALL_DOOR, 0.15, at + 6, 3);
        assert_near(whole - build(plan), 0.2 * 2.1, 0.002);
        assert_int_equal(gw_plan_room_count(plan), 1);
        assert_near(assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_WALL), 0).area, 108 - 2 * 2.1 + 2 * 2.1 * 0.2,
                    0.05);
        gw_plan_destroy(plan);
    }
}

TEST(a_door_opens_both_of_two_walls_that_stand_back_to_back) {
    gw_plan *plan = house();
    draw(plan, GW_WALL_SOLID, 0.2, POINTS({10.15, -1}, {10.15, 7}));
    double whole = build(plan);
    draw(plan, GW_WALL_DOOR, 0.15, POINTS({10, 2}, {10, 3}));
    assert_near(whole - build(plan), 0.35 * 2.1, 1e-3);
    gw_plan_destroy(plan);
}

TEST(a_stray_point_changes_nothing_and_a_stray_wall_gets_a_warning) {
    gw_plan *plan = house();
    double whole = build(plan);
    draw(plan, GW_WALL_SOLID, 0.2, POINTS({5e6, 0}, {5e6, 0}));
    assert_near(build(plan), whole, 0);
    draw(plan, GW_WALL_SOLID, 0.2, POINTS({5e6, 0}, {5e6, 9}));
    assert_ok(gw_plan_update(the.context, plan));
    assert_int_equal(count_warnings(GW_CODE_COARSE), 1);
    gw_plan_destroy(plan);
}

TEST(a_plan_with_no_walls_is_empty) {
    gw_plan *plan = new_plan();
    assert_ok(gw_plan_mesh(the.context, plan, the.mesh));
    assert_near(build(plan), 0, 0);
    assert_null(gw_plan_room(plan, 0));
    gw_plan_destroy(plan);
}

TEST(a_shaky_grid_has_a_room_in_each_square) {
    FOR_TRIALS(30) {
        gw_plan *plan = new_plan();
        for (int i = 0; i < 2 * 5 * 4; i++) {
            gw_point ends[2];
            for (int end = 0; end < 2; end++) {
                int line = i / 2 % 5, place = i / 10 + end;
                double across = 3 * line + random_real(-0.03, 0.03), along = 3 * place + random_real(-0.03, 0.03);
                ends[end] = i % 2 ? (gw_point){across, along} : (gw_point){along, across};
            }
            show_points(ends, 2, false);
            draw(plan, GW_WALL_SOLID, 0.15, ends, 2);
        }
        build(plan);
        assert_int_equal(gw_plan_room_count(plan), 16);
        gw_plan_destroy(plan);
    }
}

TEST(a_tangle_of_walls_builds_soundly) {
    FOR_TRIALS(300) {
        gw_plan *plan = new_plan();
        figure lines = {0};
        add_awkward_rings(&lines, random_int(0, 1) ? 3 : 20);
        for (uint32_t i = 0; i + 2 < lines.point_count; i += 2) {
            gw_wall_style style = {sizeof style, (uint32_t)random_int(0, 2), 0.2 * random_int(0, 4), random_int(0, 3)};
            assert_ok(gw_plan_add(the.context, plan, lines.points + i, 3, &style, NULL));
        }
        build(plan);
        gw_plan_destroy(plan);
    }
}

RUN_TESTS(CASE(a_room_has_a_gross_and_a_net_area), CASE(a_wall_that_stops_at_the_face_of_another_still_parts_rooms),
          CASE(a_gap_is_named_with_its_place_width_and_wall), CASE(doors_and_windows_take_their_volume_out_of_the_wall),
          CASE(a_door_opens_a_wall_that_has_a_vertex_within_it_or_runs_a_little_aside),
          CASE(a_door_opens_both_of_two_walls_that_stand_back_to_back),
          CASE(a_stray_point_changes_nothing_and_a_stray_wall_gets_a_warning), CASE(a_plan_with_no_walls_is_empty),
          CASE(a_shaky_grid_has_a_room_in_each_square), CASE(a_tangle_of_walls_builds_soundly))
