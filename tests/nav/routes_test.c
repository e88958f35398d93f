#include "nav/grid.h"
#include "support/grids.h"

static bool is_same_cell(gw_cell a, gw_cell b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool can_move(uint32_t agent, gw_cell from, gw_cell to, double radius) {
    gw_cell_info start = cell_info(from), end = cell_info(to);
    return gw_grid_can_move(the.grid, agent, start.center, end.center, radius);
}

/// Returns its length. In one layer, each leg is tried at close steps.
static double check_path(gw_search_request request, gw_search_result result) {
    const gw_cell *corners = gw_search_corners(the.search);
    double length = 0;
    assert_true(is_same_cell(corners[0], request.from) && is_same_cell(corners[result.corner_count - 1], request.to));
    for (uint32_t i = 1; i < result.corner_count; i++) {
        gw_point from = gw_center_of(corners[i - 1]), to = gw_center_of(corners[i]);
        length += gw_distance(from, to);
        for (int step = 0; step <= 997; step++) {
            gw_cell at = {(int32_t)gw_lerp(from.x, to.x, step / 997.0), (int32_t)gw_lerp(from.y, to.y, step / 997.0),
                          -1};
            assert_true(gw_grid_walkable(the.grid, request.straightens ? 0 : request.agent, &at));
        }
    }
    assert_near(result.length, length, 1e-9);
    return length;
}

static void check_searches(uint32_t agent, gw_cell from, gw_cell to, double cost) {
    assert_int_equal(gw_grid_reaches(the.grid, agent, &from, &to), isfinite(cost));
    for (uint32_t i = 0; i < 4; i++) {
        gw_search_request request = {0, agent, from, to, i & 1, i / 2};
        gw_search_result result = search_for(request, (uint64_t)(random_int(0, 1) ? 0 : random_int(1, 40)));
        assert_int_equal(result.state, isfinite(cost) ? GW_SEARCH_FOUND : GW_SEARCH_NO_WAY);
        if (result.state != GW_SEARCH_FOUND)
            continue;
        double length = check_path(request, result);
        if (request.method == GW_SEARCH_JUMP_POINTS)
            assert_true(length < cost + 1e-6 && (request.straightens || length > cost - 1e-6));
    }
}

static void check_nearest(uint32_t agent, gw_cell from, const double *costs) {
    gw_grid_info info = grid_info();
    gw_cell target = {random_int(-20, 160), random_int(-20, 160), 0}, found = {0};
    double least = HUGE_VAL;
    FOR_CELLS (cell, info)
        least =
            isfinite(cost_at(costs, cell)) ? fmin(least, gw_distance(gw_center_of(cell), gw_center_of(target))) : least;
    assert_int_equal(gw_grid_nearest(the.grid, agent, &from, &target, &found), isfinite(least));
    if (isfinite(least))
        assert_true(isfinite(cost_at(costs, found)) && gw_distance(gw_center_of(found), gw_center_of(target)) == least);
}

static void check_against_brute_force(bool has_storeys) {
    gw_id ids[8] = {0};
    lay_random_grid(has_storeys);
    add_agent(random_real(0.3, 2.6), (uint64_t)random_int(0, 1) << 2);
    for (int round = 0; round < 6; round++) {
        uint32_t agent = (uint32_t)random_int(0, 1);
        gw_cell from = random_cell(agent);
        const double *costs = costs_from(agent, from);
        for (int i = 0; i < 5; i++) {
            gw_cell to = random_cell(agent);
            check_searches(agent, from, to, cost_at(costs, to));
        }
        check_nearest(agent, from, costs);
        for (int i = 0; i < 3; i++)
            edit_grid_at_random(ids);
    }
}

TEST(paths_agree_with_brute_force_while_the_grid_changes) {
    FOR_TRIALS(40)
    check_against_brute_force(false);
}

TEST(paths_across_layers_agree_with_brute_force) {
    FOR_TRIALS_AND(40, 51)
    check_against_brute_force(true);
}

static double distance_to_cell(gw_point from, gw_point to, gw_cell cell) {
    double least = HUGE_VAL;
    for (int step = 0; step <= 400; step++) {
        gw_point off = gw_sub(gw_add(from, gw_scale(gw_sub(to, from), step / 400.0)), gw_center_of(cell));
        least = fmin(least, hypot(fmax(fabs(off.x) - 0.5, 0), fmax(fabs(off.y) - 0.5, 0)));
    }
    return least;
}

TEST(a_move_is_legal_if_its_circle_meets_no_blocked_cell) {
    FOR_TRIALS(400) {
        uint8_t cells[20 * 20];
        double radius = random_real(0.05, 3), clearance = HUGE_VAL;
        gw_point from = {random_real(0, 20), random_real(0, 20)}, to = {random_real(0, 20), random_real(0, 20)};
        for (size_t i = 0; i < sizeof cells; i++)
            cells[i] = random_int(0, 70) > 0;
        lay_cells(20, 20, cells);
        for (int i = 0; i < 22 * 22; i++) {
            gw_cell cell = {i % 22 - 1, i / 22 - 1};
            clearance =
                gw_grid_walkable(the.grid, 0, &cell) ? clearance : fmin(clearance, distance_to_cell(from, to, cell));
        }
        if (fabs(clearance - radius) > 0.04)
            assert_int_equal(
                gw_grid_can_move(the.grid, 0, (double[]){from.x, 0, from.y}, (double[]){to.x, 0, to.y}, radius),
                clearance > radius);
    }
}

TEST(no_line_of_sight_slips_between_cells_that_touch_at_a_corner) {
    lay_cells(3, 2, (uint8_t[]){1, 0, 1, 0, 1, 1});
    assert_false(can_move(0, (gw_cell){0, 0}, (gw_cell){1, 1}, 0));
    assert_true(can_move(0, (gw_cell){1, 1}, (gw_cell){2, 1}, 0.5));
    assert_false(can_move(0, (gw_cell){1, 1}, (gw_cell){2, 1}, 0.51));
    assert_false(can_move(0, (gw_cell){1, 1}, (gw_cell){2, 1}, (double)NAN));
    assert_false(can_move(7, (gw_cell){1, 1}, (gw_cell){2, 1}, 0));
}

TEST(a_way_upstairs_takes_the_ramp) {
    lay_decks(NULL, DECKS({0, 10, 0, 10}, {10, 20, 0, 4, 0, 3}, {20, 24, 0, 10, 3, 3}, {0, 20, 6, 10, 3, 3}));
    gw_cell below, above;
    assert_true(gw_grid_locate(the.grid, (double[]){2.5, 1, 8.5}, &below));
    assert_true(gw_grid_locate(the.grid, (double[]){2.5, 2, 8.5}, &above));
    assert_true(below.layer == 0 && above.layer == 1);
    assert_false(can_move(0, below, above, 0));
    assert_near(search_for((gw_search_request){0, 0, below, above}, 0).length, 2 * 18 - 7 + 3 + 7 * sqrt(2), 1e-9);
    assert_near(search_for((gw_search_request){0, 0, below, above, .straightens = 1}, 0).length, 40, 1.5);
    assert_int_equal(search_for((gw_search_request){0, add_agent(1.5, 0), below, above}, 0).state, GW_SEARCH_FOUND);
    assert_int_equal(search_for((gw_search_request){0, add_agent(1.6, 0), below, above}, 0).state, GW_SEARCH_NO_WAY);
}

TEST(a_straightened_path_bends_at_what_it_goes_around) {
    gw_obstacle wall = box_obstacle(50.5, 15, 0.5, 15);
    gw_id id;
    lay_cells(101, 40, NULL);
    assert_ok(gw_grid_add_obstacle(the.context, the.grid, &wall, &id));
    assert_near(search_for((gw_search_request){0, 0, {0, 0}, {100, 0}, .straightens = 1}, 0).length, 2 * hypot(50, 30),
                0.6);
}

TEST(a_paused_search_starts_over_after_an_edit) {
    gw_search_request request = {sizeof request, 0, {0, 0}, {199, 199}};
    gw_obstacle wall = box_obstacle(100, 10, 100, 1);
    gw_id id;
    lay_cells(200, 200, NULL);
    assert_ok(gw_search_create(the.context, 0, &the.search));
    assert_int_equal(gw_search_run(the.search, the.grid, NULL, 0), GW_SEARCH_INVALID);
    assert_int_equal(gw_search_run(the.search, the.grid, &request, 30), GW_SEARCH_PAUSED);
    assert_null(gw_search_corners(the.search));
    assert_ok(gw_grid_add_obstacle(the.context, the.grid, &wall, &id));
    assert_int_equal(gw_search_run(the.search, the.grid, NULL, 0), GW_SEARCH_NO_WAY);
}

TEST(a_search_with_too_little_room_says_so) {
    uint8_t cells[60 * 60];
    for (size_t i = 0; i < sizeof cells; i++)
        cells[i] = i % 60 % 3 != 1 || i / 60 % 2 == 0;
    lay_cells(60, 60, cells);
    assert_ok(gw_search_create(the.context, 16, &the.search));
    assert_int_equal(search_for((gw_search_request){0, 0, {0, 0}, {59, 59}}, 0).state, GW_SEARCH_FULL);
    assert_int_equal(search_for((gw_search_request){0, 0, {0, 0}, {3, 0}}, 0).state, GW_SEARCH_FOUND);
}

TEST(squares_cross_a_vast_map_with_little_work) {
    gw_obstacle wall = box_obstacle(2048, 2048, 1024, 64);
    gw_id id;
    lay_cells(4096, 4096, NULL);
    assert_ok(gw_grid_add_obstacle(the.context, the.grid, &wall, &id));
    gw_search_request request = {0, 0, {2000, 5}, {2000, 4000}, GW_SEARCH_JUMP_POINTS, 1};
    gw_search_result best = search_for(request, 0);
    request.method = GW_SEARCH_SQUARES;
    gw_search_result route = search_for(request, 0);
    assert_true(route.state == GW_SEARCH_FOUND && route.length < 1.15 * best.length && route.work < best.work / 3);
}

RUN_TESTS(CASE(paths_agree_with_brute_force_while_the_grid_changes), CASE(paths_across_layers_agree_with_brute_force),
          CASE(a_move_is_legal_if_its_circle_meets_no_blocked_cell),
          CASE(no_line_of_sight_slips_between_cells_that_touch_at_a_corner), CASE(a_way_upstairs_takes_the_ramp),
          CASE(a_straightened_path_bends_at_what_it_goes_around), CASE(a_paused_search_starts_over_after_an_edit),
          CASE(a_search_with_too_little_room_says_so), CASE(squares_cross_a_vast_map_with_little_work))
