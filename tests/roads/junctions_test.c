// How lines join, and the junctions that they make.
#include "support/streets.h"

static gw_arm arm_of(uint32_t junction, uint32_t index) {
    gw_arm arms[16];
    assert_in_range(gw_roads_arms(the.roads, junction, arms, sizeof *arms, COUNT_OF(arms)), index + 1, COUNT_OF(arms));
    return arms[index];
}

static void draw_crossroads(gw_road_style style) {
    draw_styled(style, POINTS({-80, 0}, {80, 0}));
    draw_styled(style, POINTS({0, -80}, {0, 80}));
}

static bool has_vertex(gw_point at, gw_material material) {
    mesh_data mesh = read_mesh();
    for (uint32_t i = 0; i < mesh.info.part_count; i++) {
        const gw_mesh_part *part = gw_mesh_get_part(the.mesh, i);
        for (uint32_t k = 0; k < part->vertex_count && part->material == material; k++) {
            const float *position = mesh.vertices[part->first_vertex + k].position;
            if ((double)position[0] == at.x && (double)-position[2] == at.y)
                return true;
        }
    }
    return false;
}

TEST(each_arm_of_a_crossroads_runs_junction_crosswalk_road) {
    draw_crossroads(street_of(8, 0));
    double fillets = (4 - M_PI) * 4 * 4;
    assert_near(pave(), 2 * 160 * 8 - 64 + fillets, 2);
    assert_true(roads_info().junction_count == 1 && junction_of(0).arm_count == 4 &&
                junction_of(0).crosswalk_count == 4);
    assert_near(top_area(ONLY(GW_MATERIAL_CROSSWALK), 0), 4 * 8 * 3, 1e-3);
    assert_ok(gw_roads_junction_shape(the.context, the.roads, 0, the.shape));
    assert_near(gw_shape_area(the.shape), top_area(ONLY(GW_MATERIAL_JUNCTION), 0), 1e-9);
    for (uint32_t i = 0; i < 4; i++) {
        gw_arm arm = arm_of(0, i), next = arm_of(0, (i + 1) % 4);
        assert_near(arm.heading.x * next.heading.y - arm.heading.y * next.heading.x, 1, 1e-12);
        assert_near(arm.heading.x * arm.left.y - arm.heading.y * arm.left.x, 4, 0);
        assert_true(has_vertex(arm.left, GW_MATERIAL_JUNCTION) && has_vertex(arm.left, GW_MATERIAL_CROSSWALK));
        assert_true(has_vertex(arm.far_right, GW_MATERIAL_CROSSWALK) && has_vertex(arm.far_right, GW_MATERIAL_ROAD));
    }
}

TEST(the_sidewalk_runs_round_a_corner_at_curb_height) {
    draw_crossroads(street_of(8, 0));
    pave();
    for (int degrees = 0; degrees <= 90; degrees += 5) {
        double x = cos(degrees * M_PI / 180), y = sin(degrees * M_PI / 180), height = 0;
        assert_int_equal(paving_at((gw_point){8 - 4.1 * x, 8 - 4.1 * y}, 0, NULL), GW_MATERIAL_JUNCTION);
        assert_int_equal(paving_at((gw_point){8 - 3.85 * x, 8 - 3.85 * y}, 0, &height), GW_MATERIAL_SIDEWALK);
        assert_near(height, 0.15, 1e-3);
        assert_int_equal(paving_at((gw_point){8 - 1.9 * x, 8 - 1.9 * y}, 0, NULL), -1);
    }
}

TEST(a_star_of_any_arms_and_widths_has_a_square_crosswalk_on_each) {
    FOR_TRIALS(100) {
        gw_roads_options options = roads_defaults();
        options.crosswalk_length = random_real(1, 6);
        start_roads(&options);
        uint32_t arms = 0;
        double area = 0;
        for (int32_t first = random_int(0, 359), angle = first; angle < first + 360 - 25;
             angle += random_int(25, 115), arms++) {
            double width = random_real(3, 14);
            draw(width, 0, POINTS({0, 0}, {120 * cos(angle * M_PI / 180), 120 * sin(angle * M_PI / 180)}));
            area += width * options.crosswalk_length;
        }
        pave();
        assert_int_equal(roads_info().junction_count, 1);
        assert_int_equal(junction_of(0).arm_count, arms);
        assert_int_equal(junction_of(0).crosswalk_count, arms);
        assert_near(top_area(ONLY(GW_MATERIAL_CROSSWALK), 0), area, 0.01 * arms * 3);
    }
}

TEST(streets_that_cross_at_a_shallow_angle_get_crosswalks) {
    draw(7, 0, POINTS({-100, 0}, {100, 0}));
    draw(7, 0, POINTS({-100, -40}, {100, 40}));
    pave();
    assert_int_equal(junction_of(0).crosswalk_count, 4);
}

TEST(highways_and_driveways_get_no_crosswalks) {
    gw_road_style minor = street_of(4, 0), major = street_of(14, 0);
    minor.kind = GW_ROAD_DRIVEWAY;
    major.kind = GW_ROAD_HIGHWAY;
    draw(7, 0, POINTS({-50, 0}, {50, 0}));
    draw_styled(minor, POINTS({0, 0}, {0, 30}));
    draw_styled(major, POINTS({100, -50}, {100, 50}));
    draw_styled(major, POINTS({100, 0}, {160, 0}));
    pave();
    assert_int_equal(roads_info().junction_count, 2);
    assert_near(top_area(ONLY(GW_MATERIAL_CROSSWALK), 0), 0, 0);
}

TEST(junctions_with_no_room_between_them_are_one) {
    for (int apart = 3; apart <= 33; apart += 30) {
        start_roads(NULL);
        draw(8, 0, POINTS({-60, 0}, {90, 0}));
        draw(8, 0, POINTS({0, 0}, {0, 60}));
        draw(8, 0, POINTS({apart, 0}, {apart, -60}));
        pave();
        assert_int_equal(roads_info().junction_count, apart == 3 ? 1 : 2);
        assert_int_equal(junction_of(0).arm_count, apart == 3 ? 4 : 3);
    }
}

TEST(a_ramp_leaves_a_highway_at_a_gore_with_no_spike) {
    draw_styled(one_way_of(GW_ROAD_HIGHWAY, 2), POINTS({-100, 0}, {300, 0}));
    draw_styled(one_way_of(GW_ROAD_RAMP, 1), POINTS({0, 0}, {300, -24}));
    pave();
    double parting = (3.5 + 1.75) / 0.08;
    assert_int_equal(junction_of(0).crosswalk_count, 0);
    assert_int_equal(paving_at((gw_point){parting + 5, -3.7}, 0, NULL), GW_MATERIAL_JUNCTION);
    assert_int_equal(paving_at((gw_point){parting + 15, -3.7}, 0, NULL), -1);
    assert_true(is_painted((gw_point){28, 0}, 0));
    for (int x = -9; x < 100; x += 2)
        assert_true(CARRIAGEWAY >> (paving_at((gw_point){x, -3.45}, 0, NULL) & 31) & 1);
}

TEST(a_roundabout_has_an_island) {
    gw_point ring[25];
    for (int i = 0; i < 25; i++)
        ring[i] = (gw_point){20 * cos(i % 24 * M_PI / 12), 20 * sin(i % 24 * M_PI / 12)};
    draw_styled(one_way_of(GW_ROAD_ROUNDABOUT, 2), ring, 25);
    for (int i = 0; i < 24; i += 8)
        draw(7, 0, POINTS(ring[i], {4 * ring[i].x, 4 * ring[i].y}));
    pave();
    assert_int_equal(roads_info().junction_count, 3);
    assert_int_equal(junction_of(0).crosswalk_count, 1);
    assert_near(top_area(ONLY(GW_MATERIAL_ISLAND), 0), M_PI * 16.4 * 16.4, 15);
}

TEST(a_slip_lane_is_on_the_side_where_one_drives) {
    for (uint32_t left = 0; left < 2; left++) {
        gw_roads_options options = roads_defaults();
        gw_road_style style = street_of(8, 0);
        double side = left ? 1 : -1;
        options.drives_left = left;
        style.has_slip_lanes = 1;
        start_roads(&options);
        draw_styled(style, POINTS({-80, 0}, {0, 0}));
        draw(8, 0, POINTS({0, -80}, {0, 80}));
        pave();
        assert_int_equal(paving_at((gw_point){-5.5, side * 5.5}, 0, NULL), GW_MATERIAL_CURB);
        assert_int_equal(paving_at((gw_point){-10, side * 10}, 0, NULL), GW_MATERIAL_JUNCTION);
        assert_int_equal(paving_at((gw_point){-10, -side * 10}, 0, NULL), -1);
        assert_int_equal(paving_at((gw_point){-10, side * 3.5}, 0, NULL), GW_MATERIAL_CROSSWALK);
        assert_int_equal(paving_at((gw_point){-10, side * 4.5}, 0, NULL), GW_MATERIAL_CURB);
    }
}

TEST(a_road_that_stops_at_the_edge_of_another_runs_on_straight_to_meet_it) {
    draw(12, 0, POINTS({-90, 0}, {90, 0}));
    draw(4, 0, POINTS({-60, -30}, {-12, -6}));
    pave();
    assert_int_equal(roads_info().junction_count, 1);
    assert_near(hypot(junction_of(0).center.x, junction_of(0).center.y), 0, 1e-3);
}

TEST(ends_that_miss_or_overshoot_a_little_join) {
    draw(6, 0, POINTS({-50, 0}, {-0.2, 0.1}));
    draw(6, 0, POINTS({0.1, -0.1}, {100, 0}));
    draw(6, 0, POINTS({50, 50}, {50, -2}));
    pave();
    assert_int_equal(roads_info().junction_count, 1);
    assert_int_equal(junction_of(0).arm_count, 3);
    assert_int_equal(paving_at((gw_point){0, 0}, 0, NULL), GW_MATERIAL_ROAD);
}

TEST(a_road_along_the_edge_of_another_stays_where_it_was_drawn) {
    draw(14, 0, POINTS({-50, 0}, {150, 0}));
    draw(3, 0, POINTS({0, 7.25}, {100, 7.25}));
    assert_near(pave(), 200 * 14 + 100 * 1.75, 0);
}

TEST(mapped_lines_join_only_where_they_share_a_node) {
    const gw_road_line lines[] = {
        {sizeof *lines, 3, .points = (gw_point[]){{-50, 0}, {0, 0}, {50, 0}}, .nodes = (int64_t[]){1, 2, 3}},
        {sizeof *lines, 2, .points = (gw_point[]){{30, -50}, {30, 50}}, .nodes = (int64_t[]){4, 5}},
        {sizeof *lines, 2, .points = (gw_point[]){{0, 0}, {0, 50}}, .nodes = (int64_t[]){2, 6}},
    };
    start_roads(NULL);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_ok(gw_roads_add(the.context, the.roads, &lines[i], NULL, NULL));
    pave();
    assert_int_equal(roads_info().junction_count, 1);
    assert_int_equal(junction_of(0).arm_count, 3);
    assert_refused(gw_roads_junction_shape(the.context, the.roads, 1, the.shape), GW_INVALID_ARGUMENT, "no junction 1");
}

RUN_TESTS(CASE(each_arm_of_a_crossroads_runs_junction_crosswalk_road),
          CASE(the_sidewalk_runs_round_a_corner_at_curb_height),
          CASE(a_star_of_any_arms_and_widths_has_a_square_crosswalk_on_each),
          CASE(streets_that_cross_at_a_shallow_angle_get_crosswalks), CASE(highways_and_driveways_get_no_crosswalks),
          CASE(junctions_with_no_room_between_them_are_one), CASE(a_ramp_leaves_a_highway_at_a_gore_with_no_spike),
          CASE(a_roundabout_has_an_island), CASE(a_slip_lane_is_on_the_side_where_one_drives),
          CASE(a_road_that_stops_at_the_edge_of_another_runs_on_straight_to_meet_it),
          CASE(ends_that_miss_or_overshoot_a_little_join),
          CASE(a_road_along_the_edge_of_another_stays_where_it_was_drawn),
          CASE(mapped_lines_join_only_where_they_share_a_node))
