#include "support/samples.h"

/// Four cells of ground along X at Z = 2, the first of them under a deck, and two at Z = 2.5.
static const char *const YARD = "v -0.5 0 2.5\nv 0.5 0 2.5\nv 0.5 0 3\nv -0.5 0 3\nf 1 2 3 4\n"
                                "v -1 0 2\nv 1 0 2\nv 1 0 2.5\nv -1 0 2.5\nf 5 6 7 8\n"
                                "v -1 3 2\nv -0.5 3 2\nv -0.5 3 2.5\nv -1 3 2.5\nf 9 10 11 12\n";

static gw_grid_export_options options;

static gw_grid *make_yard(void) {
    gw_grid_options layout;
    gw_grid *grid;
    gw_grid_defaults(&layout, sizeof layout);
    gw_grid_export_defaults(&options, sizeof options);
    layout.cell = 0.5;
    layout.origin_x = -1;
    layout.origin_z = 2;
    assert_ok(gw_import_triangles(the.context, the.import, TEXT(YARD), NULL, &options.navmesh, NULL, 0));
    assert_ok(gw_grid_create(the.context, options.navmesh, NULL, &layout, &grid));
    return grid;
}

TEST(map_mask_and_png_start_with_the_row_of_the_greatest_z) {
    const gw_heightmap *pixels;
    gw_grid *grid = make_yard();
    options.map_id = 1001;
    assert_ok(gw_export_map_mask(the.context, grid, &options, the.bytes));
    assert_string_equal(written_text(), "<root type='MapMask'>\n<id>1001</id>\n<width>4</width>\n<height>2</height>\n"
                                        "<mask>\n0110\n1111\n</mask>\n"
                                        "<origin_x>-1</origin_x>\n<origin_z>2</origin_z>\n<cell>0.5</cell>\n</root>\n");
    assert_ok(gw_export_grid_png(the.context, grid, NULL, the.bytes));
    assert_ok(gw_import_heightmap(the.context, the.import, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes), NULL,
                                  &pixels, NULL, 0));
    assert_memory_equal(pixels->samples, ((uint16_t[]){0, 1, 1, 0, 1, 1, 1, 1}), 8 * sizeof(uint16_t));
    gw_grid_destroy(grid);
}

TEST(a_map_starts_with_row_0_and_shows_all_layers_or_the_chosen_one) {
    gw_grid *grid = make_yard();
    assert_ok(gw_export_moving_ai_map(the.context, grid, NULL, the.bytes));
    assert_string_equal(written_text(), "type octile\nheight 2\nwidth 4\nmap\n....\n@..@\n");
    options.layer = 1;
    assert_ok(gw_export_moving_ai_map(the.context, grid, &options, the.bytes));
    assert_holds(written_text(), "map\n.@@@\n@@@@\n");
    options.layer = 2;
    assert_refused(gw_export_moving_ai_map(the.context, grid, &options, the.bytes), GW_INVALID_ARGUMENT, "layer");
    gw_grid_destroy(grid);
}

TEST(an_agent_is_shown_only_where_it_fits) {
    gw_grid *grid;
    gw_grid_export_defaults(&options, sizeof options);
    assert_ok(gw_import_grid(the.context, TEXT("height 3\nwidth 4\nmap\n....\n....\n...."), NULL, &grid, NULL));
    options.agent = 1;
    assert_refused(gw_export_map_mask(the.context, grid, &options, the.bytes), GW_INVALID_ARGUMENT, "agent");
    assert_ok(gw_grid_add_agent(the.context, grid, &(gw_agent){sizeof(gw_agent), .radius = 1}, &options.agent));
    assert_ok(gw_export_map_mask(the.context, grid, &options, the.bytes));
    assert_holds(written_text(), "0000\n0110\n0000");
    gw_grid_destroy(grid);
}

TEST(a_preview_has_the_navmesh_each_layer_and_the_path_in_cells) {
    gw_grid *grid = make_yard();
    options.corners = (gw_cell[]){{0, 0, 0}, {2, 1, 0}};
    options.corner_count = 2;
    assert_ok(gw_export_grid_svg(the.context, grid, &options, the.bytes));
    assert_holds(written_text(), "M1,1 3,1 3,2 1,2Z");
    assert_holds(written_text(), "d=\"M0 0h4v1H0z\nM1 1h2v1H1z\n\"");
    assert_holds(written_text(), "d=\"M0 0h1v1H0z\n\"");
    assert_holds(written_text(), "M0.5,0.5 2.5,1.5");
    gw_grid_destroy(grid);
}

TEST(a_preview_joins_runs_and_the_sides_of_squares) {
    gw_grid_options layout;
    gw_grid *grid;
    gw_grid_defaults(&layout, sizeof layout);
    gw_grid_export_defaults(&options, sizeof options);
    layout.columns = layout.rows = 256;
    options.draws_squares = 1;
    assert_ok(gw_grid_from_cells(the.context, NULL, &layout, &grid));
    assert_ok(gw_grid_set_cells(the.context, grid, &(gw_cell_area){0, 0, 0, 1, 1}, (uint8_t[]){0}));
    assert_ok(gw_export_grid_svg(the.context, grid, &options, the.bytes));
    assert_holds(written_text(), "d=\"M1 0h255v1H1z\nM0 1h256v255H0z\n\"");
    assert_holds(written_text(), "M0 0h256\nM0 1h2\nM0 2h4\n");
    assert_holds(written_text(), "M128 0v256\n\"");
    gw_grid_destroy(grid);
}

RUN_TESTS(CASE(map_mask_and_png_start_with_the_row_of_the_greatest_z),
          CASE(a_map_starts_with_row_0_and_shows_all_layers_or_the_chosen_one),
          CASE(an_agent_is_shown_only_where_it_fits), CASE(a_preview_has_the_navmesh_each_layer_and_the_path_in_cells),
          CASE(a_preview_joins_runs_and_the_sides_of_squares))
