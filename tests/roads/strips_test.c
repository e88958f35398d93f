// Roads between their junctions: widths, curves, UVs, paint and paths.
#include "support/streets.h"

TEST(a_straight_road_is_a_rectangle_with_uvs_in_meters) {
    draw(6, 0, POINTS({1, 10}, {51, 10}));
    assert_near(pave(), 300, 0);
    assert_near(top_area(ONLY(GW_MATERIAL_SIDEWALK) | ONLY(GW_MATERIAL_CURB), 0), 200, 0);
    mesh_data mesh = read_mesh();
    const gw_mesh_part *road = gw_mesh_get_part(the.mesh, 0);
    assert_true(road->material == GW_MATERIAL_ROAD && road->vertex_count == 4);
    for (uint32_t i = 0; i < road->vertex_count; i++) {
        assert_near((double)mesh.vertices[i].uv[0], 10 + (double)mesh.vertices[i].position[2], 1e-5);
        assert_near(1 - (double)mesh.vertices[i].uv[1], (double)mesh.vertices[i].position[0] - 1, 1e-5);
    }
}

TEST(a_smooth_line_through_three_points_is_an_arc) {
    gw_road_style style = street_of(6, 0);
    start_roads(NULL);
    gw_road_line line = {sizeof line, 3, 1, .points = (gw_point[]){{50, 0}, {0, 50}, {-50, 0}}};
    assert_ok(gw_roads_add(the.context, the.roads, &line, &style, NULL));
    assert_near(pave(), M_PI * 50 * 6, 1);
    for (int degrees = 5; degrees < 180; degrees += 10) {
        gw_point out = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
        assert_int_equal(paving_at((gw_point){52.9 * out.x, 52.9 * out.y}, 0, NULL), GW_MATERIAL_ROAD);
        assert_int_equal(paving_at((gw_point){53.1 * out.x, 53.1 * out.y}, 0, NULL), GW_MATERIAL_SIDEWALK);
    }
}

TEST(a_wider_road_tapers_to_a_narrower_one) {
    draw(6, 0, POINTS({-100, 0}, {0, 0}));
    draw(14, 0, POINTS({0, 0}, {100, 0}));
    assert_near(pave(), 600 + 1400 - 4 * 32, 1e-6);
    assert_int_equal(paving_at((gw_point){16, 4.9}, 0, NULL), GW_MATERIAL_ROAD);
    assert_int_equal(paving_at((gw_point){16, 5.1}, 0, NULL), GW_MATERIAL_SIDEWALK);
}

TEST(the_median_lies_between_the_two_ways_on_either_hand) {
    for (uint32_t left = 0; left < 2; left++) {
        gw_roads_options options = roads_defaults();
        gw_road_style style = street_of(7, 0);
        double side = left ? 1 : -1, height = 0;
        options.drives_left = left;
        style.forward_lanes = 3;
        style.forward_width = 10.5;
        style.median_width = 3;
        start_roads(&options);
        draw_styled(style, POINTS({0, 0}, {100, 0}));
        pave();
        assert_int_equal(paving_at((gw_point){50, side * -3.5}, 0, &height), GW_MATERIAL_ISLAND);
        assert_near(height, 0.15, 1e-3);
        assert_int_equal(paving_at((gw_point){50, side * -2.1}, 0, NULL), GW_MATERIAL_CURB);
        assert_int_equal(paving_at((gw_point){50, side * -1.9}, 0, NULL), GW_MATERIAL_ROAD);
        assert_true(is_painted((gw_point){52, side * 1.5}, 0) && is_painted((gw_point){52, side * 5}, 0));
        assert_false(is_painted((gw_point){48, side * 1.5}, 0) || is_painted((gw_point){52, side * -6.75}, 0));
    }
}

TEST(a_stop_line_crosses_only_the_lanes_that_arrive) {
    draw(8, 0, POINTS({-80, 0}, {80, 0}));
    draw(8, 0, POINTS({0, -80}, {0, 80}));
    pave();
    gw_arm arms[4];
    assert_int_equal(gw_roads_arms(the.roads, 0, arms, sizeof *arms, 4), 4);
    for (const gw_arm *arm = arms; arm < arms + 4; arm++) {
        gw_point left = {arm->far_left.x + 1.2 * arm->heading.x, arm->far_left.y + 1.2 * arm->heading.y};
        assert_true(is_painted((gw_point){left.x + 2 * arm->heading.y, left.y - 2 * arm->heading.x}, 0));
        assert_false(is_painted((gw_point){left.x + 6 * arm->heading.y, left.y - 6 * arm->heading.x}, 0));
    }
}

TEST(inlaid_paint_takes_the_place_of_road) {
    gw_roads_options options = roads_defaults();
    options.marking_lift = 0;
    start_roads(&options);
    draw(6, 0, POINTS({0, 10}, {80, 10}));
    double road = pave(), paint = top_area(ONLY(GW_MATERIAL_MARKING), 0);
    assert_near(paint, 10 * 3 * 0.12, 0.03);
    assert_near(road + paint, 480, 1e-9);
}

TEST(paint_floats_above_a_road_that_climbs_as_it_bends) {
    FOR_TRIALS(20) {
        gw_point points[5] = {{0, 0}};
        double heights[5] = {0};
        for (int i = 1; i < 5; i++) {
            points[i] = (gw_point){30 * i, random_real(-10, 10)};
            heights[i] = heights[i - 1] + random_real(-6, 6);
        }
        gw_road_style style = one_way_of(GW_ROAD_HIGHWAY, 3);
        start_roads(NULL);
        gw_road_line line = {sizeof line, 5, (uint32_t)random_int(0, 1), .points = points, heights};
        assert_ok(gw_roads_add(the.context, the.roads, &line, &style, NULL));
        pave();
        for (int i = 0, found = 0; found < 30; i++) {
            mesh_data mesh = read_mesh();
            const gw_mesh_part *paint = gw_mesh_get_part(the.mesh, mesh.info.part_count - 1);
            const uint32_t *corners =
                mesh.indices + paint->first_index + 3 * (size_t)random_int(0, (int32_t)paint->index_count / 3 - 1);
            double middle[3] = {0}, road = 0;
            for (int k = 0; k < 9; k++)
                middle[k % 3] += (double)mesh.vertices[corners[k / 3]].position[k % 3] / 3;
            assert_true(paint->material == GW_MATERIAL_MARKING && i < 100);
            found += paving_at((gw_point){middle[0], -middle[2]}, 0, &road) == GW_MATERIAL_ROAD;
            assert_true(middle[1] > road + 0.005);
        }
    }
}

TEST(a_path_gives_way_to_a_street_and_joins_only_paths) {
    gw_road_style path = {sizeof path, GW_ROAD_FOOTWAY, 1, 1, .forward_width = 1, .backward_width = 1};
    draw(6, 0, POINTS({-50, 0}, {50, 0}));
    draw_styled(path, POINTS({0, -30}, {0, 30}));
    path.kind = GW_ROAD_CYCLEWAY;
    draw_styled(path, POINTS({0, 20}, {40, 20}));
    assert_near(pave(), 600, 0);
    assert_int_equal(roads_info().junction_count, 0);
    assert_near(top_area(ONLY(GW_MATERIAL_FOOTWAY) | ONLY(GW_MATERIAL_CYCLEWAY), 0), 2 * (50 + 39) + (4 - M_PI) / 2,
                0.2);
    assert_int_equal(paving_at((gw_point){20, 20}, 0, NULL), GW_MATERIAL_CYCLEWAY);
}

TEST(the_collider_is_the_surface_without_paint_in_shared_vertices) {
    draw(8, 0, POINTS({-80, 0}, {80, 9}));
    draw(8, 0, POINTS({0, -80}, {7, 80}));
    pave();
    double area = top_area(~ONLY(GW_MATERIAL_MARKING), 0);
    assert_ok(gw_roads_collider(the.context, the.roads, NULL, the.mesh));
    assert_near(top_area(ALL_MATERIALS, 0), area, 1e-9);
    mesh_data mesh = read_mesh();
    assert_int_equal(mesh.info.part_count, 1);
    for (uint32_t i = 0; i < mesh.info.vertex_count; i++) {
        for (uint32_t k = 0; k < i; k++)
            assert_memory_not_equal(mesh.vertices[i].position, mesh.vertices[k].position, sizeof(float[3]));
    }
}

TEST(a_network_far_from_zero_gets_a_lattice_near_it) {
    draw(6, 0, POINTS({500000, 4000000}, {500050, 4000000}));
    assert_near(pave(), 300, 0);
    assert_near(roads_info().lattice.step, 1.0 / 1024, 0);
    assert_int_equal(paving_at((gw_point){500025, 4000000}, 0, NULL), GW_MATERIAL_ROAD);
}

RUN_TESTS(CASE(a_straight_road_is_a_rectangle_with_uvs_in_meters), CASE(a_smooth_line_through_three_points_is_an_arc),
          CASE(a_wider_road_tapers_to_a_narrower_one), CASE(the_median_lies_between_the_two_ways_on_either_hand),
          CASE(a_stop_line_crosses_only_the_lanes_that_arrive), CASE(inlaid_paint_takes_the_place_of_road),
          CASE(paint_floats_above_a_road_that_climbs_as_it_bends),
          CASE(a_path_gives_way_to_a_street_and_joins_only_paths),
          CASE(the_collider_is_the_surface_without_paint_in_shared_vertices),
          CASE(a_network_far_from_zero_gets_a_lattice_near_it))
