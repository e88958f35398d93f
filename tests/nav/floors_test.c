#include "support/grids.h"
#include "support/plans.h"

static gw_cell cell_at(double x, double y, double z) {
    gw_cell cell;
    assert_true(gw_grid_locate(the.grid, (double[]){x, y, z}, &cell));
    return cell;
}

static bool reaches(gw_cell from, gw_cell to) {
    return gw_grid_reaches(the.grid, 0, &from, &to);
}

TEST(stacked_floors_get_layers_with_their_heights_and_area_types) {
    lay_decks(NULL, DECKS({0, 8, 0, 4, 6, 6, 5}, {0, 8, 0, 4, 0, 0.8}, {2, 6, 0, 4, 3, 3, 2}));
    assert_true(grid_info().layer_count == 3 && grid_info().link_count == 0 && grid_info().walkable_count == 80);
    assert_near(cell_info((gw_cell){3, 1, 0}).center[1], 0.35, 1e-6);
    assert_true(cell_info((gw_cell){3, 1, 1}).center[1] == 3 && cell_info((gw_cell){3, 1, 1}).area_type == 2);
    assert_true(cell_info((gw_cell){3, 1, 2}).center[1] == 6 && cell_info((gw_cell){3, 1, 2}).area_type == 5);
    assert_false(reaches(cell_at(1, 0, 1), cell_at(1, 6, 1)));
    assert_int_equal(gw_context_warning_count(the.context), 0);
}

TEST(a_bridge_is_in_a_higher_layer_than_an_island_beneath_it) {
    lay_decks(NULL, DECKS({0, 4, 0, 2}, {4, 12, 0, 2, 0, 4}, {12, 24, 0, 2, 4, 4}, {16, 20, 0, 2, 1, 1}));
    assert_true(cell_at(17, 1, 1).layer < cell_at(17, 4, 1).layer);
    assert_true(reaches(cell_at(1, 0, 1), cell_at(23, 4, 1)) && !reaches(cell_at(1, 0, 1), cell_at(17, 1, 1)));
}

TEST(a_ledge_parts_floors_and_a_step_does_not) {
    lay_decks(NULL, DECKS({0, 4, 0, 4}, {4, 8, 0, 4, 0.3, 0.3}, {8, 12, 0, 4, 2, 2}));
    assert_true(reaches(cell_at(1, 0, 1), cell_at(7, 0, 1)));
    assert_false(reaches(cell_at(1, 0, 1), cell_at(8.5, 2, 1)));
}

TEST(a_step_of_just_the_climb_and_a_ceiling_at_just_the_headroom_are_passed) {
    gw_grid_options options = grid_defaults();
    for (int i = -20; i < 20; i++) {
        double y = i * 0.7;
        options.headroom = 0;
        lay_decks(&options,
                  DECKS({0, 2, 0, 1, y, y}, {2, 4, 0, 1, y + 0.4, y + 0.4}, {4, 6, 0, 1, y + 0.801, y + 0.801}));
        assert_true(reaches(cell_at(0, y, 0), cell_at(3, y, 0)) && !reaches(cell_at(3, y, 0), cell_at(5, y, 0)));
        assert_int_equal(gw_context_warning_count(the.context), 0);
        options.headroom = 1.8;
        lay_decks(&options, DECKS({0, 2, 0, 1, y, y}, {0, 2, 0, 1, y + 1.8, y + 1.8}));
        assert_int_equal(grid_info().walkable_count, 4);
    }
}

TEST(a_steep_ramp_stays_one_floor_unless_it_is_too_steep) {
    gw_grid_options options = grid_defaults();
    for (int i = 0; i < 2; i++, options.steepest = 45) {
        lay_decks(&options, DECKS({0, 4, 0, 4}, {4, 8, 0, 4, 0, 6}, {8, 12, 0, 4, 6, 6}));
        assert_int_equal(reaches(cell_at(1, 0, 1), cell_at(11, 6, 1)), i == 0);
        assert_int_equal(grid_info().layer_count, 1);
    }
}

TEST(a_slope_of_small_triangles_is_one_floor_by_every_rule) {
    gw_grid_options options = grid_defaults();
    deck strips[40];
    for (int i = 0; i < 40; i++)
        strips[i] = (deck){i / 5.0, (i + 1) / 5.0, 0, 3, i * 0.16, (i + 1) * 0.16};
    for (uint32_t i = 0; i < 6; i++) {
        options.coverage = i / 2;
        options.headroom = i % 2 * 1.8;
        lay_decks(&options, strips, 40);
        assert_true(grid_info().layer_count == 1 && grid_info().walkable_count == 24);
        assert_near(cell_info((gw_cell){2, 1}).center[1], 2, 1e-6);
    }
}

TEST(each_storey_follows_the_rule_as_it_would_alone) {
    FOR_TRIALS(300) {
        gw_grid_options options = grid_defaults();
        deck decks[8];
        bool alone[2][20 * 20];
        options.coverage = (uint32_t)random_int(0, 2);
        options.columns = options.rows = 20;
        for (int i = 0; i < 8; i++) {
            double west = random_int(0, 40) / 4.0, north = random_int(0, 40) / 4.0, y = i < 4 ? 0 : 5;
            decks[i] = (deck){west, west + random_int(1, 40) / 4.0, north, north + random_int(1, 40) / 4.0, y, y};
        }
        for (size_t storey = 0; storey < 2; storey++) {
            lay_decks(&options, decks + 4 * storey, 4);
            for (int i = 0; i < 20 * 20; i++)
                alone[storey][i] = gw_grid_walkable(the.grid, 0, &(gw_cell){i % 20, i / 20});
        }
        lay_decks(&options, decks, 8);
        gw_grid_info info = grid_info();
        FOR_CELLS (cell, info) {
            if (!gw_grid_walkable(the.grid, 0, &cell))
                continue;
            bool *expected = &alone[cell_info(cell).center[1] > 2][cell.row * 20 + cell.column];
            assert_true(*expected);
            *expected = false;
        }
        assert_null(memchr(alone, true, sizeof alone));
    }
}

TEST(erosion_leaves_the_cells_that_an_agent_fits_on) {
    gw_grid_options options = grid_defaults();
    options.cell = 0.5;
    options.erosion = 0.75;
    lay_decks(&options, DECKS({0, 5, 0, 4}));
    assert_int_equal(grid_info().walkable_count, 8 * 6);
    lay_decks(&options, DECKS({0, 10, 0, 10}, {10, 20, 0, 4, 0, 3}, {20, 24, 0, 10, 3, 3}, {0, 20, 6, 10, 3, 3}));
    assert_true(reaches(cell_at(2, 0, 8), cell_at(2, 3, 8)));
}

TEST(cells_that_join_or_split_regions_are_warned_of) {
    gw_grid_options options = grid_defaults();
    lay_decks(&options, DECKS({0, 4.2, 0, 3}, {4.6, 9, 0, 3}));
    assert_int_equal(count_warnings(GW_CODE_JOINED), 1);
    assert_holds(gw_context_warning(the.context, 0)->message, "X = 4");
    options.cell = 0.1;
    lay_decks(&options, DECKS({0, 4.2, 0, 3}, {4.6, 9, 0, 3}));
    assert_int_equal(gw_context_warning_count(the.context), 0);
    options.cell = 1;
    options.coverage = GW_COVERAGE_CENTER;
    lay_decks(&options, DECKS({0, 4, 0, 3}, {4, 6, 1, 1.3}, {6, 9, 0, 3}));
    assert_true(count_warnings(GW_CODE_SPLIT) == 1 && count_warnings(GW_CODE_JOINED) == 0);
}

TEST(a_floor_too_narrow_for_a_cell_does_not_join_the_one_beneath) {
    gw_grid_options options = grid_defaults();
    options.coverage = GW_COVERAGE_INSIDE;
    lay_decks(&options, DECKS({0, 8, 0, 4}, {0, 8, 1.2, 1.8, 5, 5}));
    assert_true(grid_info().walkable_count == 32 && gw_context_warning_count(the.context) == 0);
}

TEST(floors_that_share_part_of_an_edge_are_one_region) {
    lay_decks(NULL, DECKS({0, 4, 0, 10}, {4, 8, 8, 18}));
    assert_int_equal(gw_context_warning_count(the.context), 0);
    lay_decks(NULL, DECKS({0, 4.5, 0, 10.5}, {4.5, 8, 10.5, 18}));
    assert_int_equal(count_warnings(GW_CODE_JOINED), 1);
}

TEST(a_level_is_walkable_only_under_enough_headroom) {
    gw_grid_options options = grid_defaults();
    options.headroom = 1.8;
    lay_decks(&options, DECKS({0, 9, 0, 3}, {0, 3, 0, 3, 1, 1}, {6, 9, 0, 3, 2, 2}));
    assert_near(cell_info(cell_at(1, 0, 1)).center[1], 1, 0);
    assert_near(cell_info(cell_at(7, 0, 1)).center[1], 0, 0);
    assert_int_equal(grid_info().walkable_count, 36);
}

TEST(a_gable_under_a_slope_does_not_block_it_and_one_through_it_does) {
    const uint16_t indices[] = {0, 1, 2, 0, 2, 3, 4, 5, 6};
    gw_grid_options options = grid_defaults();
    options.headroom = 1.8;
    for (int i = 0; i < 2; i++) {
        const double positions[][3] = {
            {0, 1, 0}, {0, 4, 8}, {5, 4, 8}, {5, 1, 0}, {2.5, 0, 0}, {2.5, 0, 8}, {2.5, i ? 8 : 3.5, 8}};
        gw_triangles level = {sizeof level, 7, 3, 0, sizeof(double), sizeof *indices, positions, indices};
        gw_grid_destroy(the.grid);
        assert_ok(gw_grid_create(the.context, &level, NULL, &options, &the.grid));
        assert_int_equal(grid_info().walkable_count, i ? 34 : 40);
    }
}

TEST(a_house_is_walked_through_its_doors_alone) {
    gw_grid_options options = grid_defaults();
    options.cell = 0.25;
    for (int i = 0; i < 4; i++) {
        double z = i & 1 ? 3 : -3;
        use_axes(i & 1 ? GW_AXES_UNITY : GW_AXES_GLTF);
        put_house();
        put_wall(0.1, POINTS({4.1, 0}, {4.1, 6}));
        put_line(style_of(i < 2 ? GW_WALL_DOOR : GW_WALL_WINDOW, 0.1, 0), POINTS({4.1, 1}, {4.1, 2}));
        update_rooms();
        assert_ok(gw_plan_mesh(the.context, the.plan, NULL, NULL, the.mesh));
        assert_ok(gw_grid_from_mesh(the.context, the.mesh, &options, &the.grid));
        assert_int_equal(cell_info(cell_at(2, 0, z)).area_type, GW_MATERIAL_FLOOR);
        assert_int_equal(reaches(cell_at(2, 0, z), cell_at(8, 0, z)), i < 2);
    }
}

RUN_TESTS(CASE(stacked_floors_get_layers_with_their_heights_and_area_types),
          CASE(a_bridge_is_in_a_higher_layer_than_an_island_beneath_it), CASE(a_ledge_parts_floors_and_a_step_does_not),
          CASE(a_step_of_just_the_climb_and_a_ceiling_at_just_the_headroom_are_passed),
          CASE(a_steep_ramp_stays_one_floor_unless_it_is_too_steep),
          CASE(a_slope_of_small_triangles_is_one_floor_by_every_rule),
          CASE(each_storey_follows_the_rule_as_it_would_alone), CASE(erosion_leaves_the_cells_that_an_agent_fits_on),
          CASE(cells_that_join_or_split_regions_are_warned_of),
          CASE(a_floor_too_narrow_for_a_cell_does_not_join_the_one_beneath),
          CASE(floors_that_share_part_of_an_edge_are_one_region), CASE(a_level_is_walkable_only_under_enough_headroom),
          CASE(a_gable_under_a_slope_does_not_block_it_and_one_through_it_does),
          CASE(a_house_is_walked_through_its_doors_alone))
