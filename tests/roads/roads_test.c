#include "support/figures.h"
#include "support/meshes.h"

static gw_roads *new_roads(void) {
    gw_roads *roads;
    assert_ok(gw_roads_create(the.context, NULL, &roads));
    return roads;
}

static gw_id draw(gw_roads *roads, double width, int32_t layer, const gw_point *points, uint32_t count) {
    gw_id id;
    gw_road_style style = {sizeof style, GW_ROAD_STREET, layer, .width = width};
    show_points(points, count, false);
    assert_ok(gw_roads_add(the.context, roads, points, NULL, count, &style, &id));
    return id;
}

/// Returns the paved area on the ground.
static double pave(gw_roads *roads) {
    assert_ok(gw_roads_update(the.context, roads));
    assert_ok(gw_roads_mesh(the.context, roads, the.mesh));
    assert_sound(GW_SURFACE_SHEET, ALL_MATERIALS, -1);
    assert_sound(GW_SURFACE_SHEET, ALL_MATERIALS, 1);
    return assert_sound(GW_SURFACE_SHEET, ALL_MATERIALS, 0).area;
}

TEST(a_straight_road_is_a_rectangle_with_uvs_in_meters) {
    gw_roads *roads = new_roads();
    draw(roads, 6, 0, POINTS({0, 0}, {50, 0}));
    assert_near(pave(roads), 300, 0);
    assert_int_equal(gw_roads_junction_count(roads), 0);
    mesh_data mesh = read_mesh();
    for (uint32_t i = 0; i < mesh.info.vertex_count; i++) {
        assert_near((double)mesh.vertices[i].uv[0], mesh.info.origin[2] + (double)mesh.vertices[i].position[2], 1e-5);
        assert_near(1 - (double)mesh.vertices[i].uv[1], mesh.info.origin[0] + (double)mesh.vertices[i].position[0],
                    1e-5);
    }
    gw_roads_destroy(roads);
}

TEST(each_arm_of_a_crossroads_runs_junction_crosswalk_road) {
    gw_roads *roads = new_roads();
    draw(roads, 8, 0, POINTS({-50, 0}, {50, 0}));
    draw(roads, 8, 0, POINTS({0, -50}, {0, 50}));
    double fillets = (4 - M_PI) * 4 * 4;
    assert_near(pave(roads), 2 * 800 - 64 + fillets, 1);
    const gw_junction *junction = gw_roads_junction(roads, 0);
    assert_true(gw_roads_junction_count(roads) == 1 && junction->arm_count == 4 && junction->crosswalk_count == 4);
    assert_near(assert_sound(GW_SURFACE_SHEET, ONLY(GW_MATERIAL_CROSSWALK), 0).area, 4 * 8 * 3, 1e-3);
    assert_near(assert_sound(GW_SURFACE_SHEET, ONLY(GW_MATERIAL_JUNCTION), 0).area,
                signed_area(gw_roads_junction_polygons(roads, 0)), 1e-9);
    assert_int_equal(material_at((gw_point){0, -8}, 0, NULL), GW_MATERIAL_JUNCTION);
    assert_int_equal(material_at((gw_point){0, -10}, 0, NULL), GW_MATERIAL_CROSSWALK);
    assert_int_equal(material_at((gw_point){0, -12}, 0, NULL), GW_MATERIAL_ROAD);
    gw_roads_destroy(roads);
}

TEST(a_star_of_any_arms_and_widths_has_a_crosswalk_on_each) {
    FOR_TRIALS(300) {
        gw_roads *roads = new_roads();
        uint32_t arms = 0;
        for (int32_t first = random_int(0, 359), angle = first; angle < first + 360 - 25;
             angle += random_int(25, 115), arms++)
            draw(roads, random_real(3, 14), 0,
                 POINTS({0, 0}, {120 * cos(angle * M_PI / 180), 120 * sin(angle * M_PI / 180)}));
        pave(roads);
        assert_int_equal(gw_roads_junction_count(roads), 1);
        assert_int_equal(gw_roads_junction(roads, 0)->arm_count, arms);
        assert_int_equal(gw_roads_junction(roads, 0)->crosswalk_count, arms);
        gw_roads_destroy(roads);
    }
}

TEST(a_road_that_stops_at_the_edge_of_another_runs_on_straight_to_meet_it) {
    gw_roads *roads = new_roads();
    draw(roads, 12, 0, POINTS({-90, 0}, {90, 0}));
    draw(roads, 4, 0, POINTS({-60, -30}, {-12, -6}));
    pave(roads);
    assert_int_equal(gw_roads_junction_count(roads), 1);
    assert_near(hypot(gw_roads_junction(roads, 0)->center.x, gw_roads_junction(roads, 0)->center.y), 0, 1e-3);
    gw_roads_destroy(roads);
}

TEST(a_road_along_the_edge_of_another_stays_where_it_was_drawn) {
    gw_roads *roads = new_roads();
    draw(roads, 14, 0, POINTS({-50, 0}, {150, 0}));
    draw(roads, 3, 0, POINTS({0, 7.25}, {100, 7.25}));
    assert_near(pave(roads), 200 * 14 + 100 * 1.75, 0);
    gw_roads_destroy(roads);
}

TEST(a_bridge_that_is_split_above_a_road_still_passes_over) {
    gw_roads *roads = new_roads();
    draw(roads, 7, 1, POINTS({-100, 0}, {0, 0}));
    draw(roads, 7, 1, POINTS({0, 0}, {100, 0}));
    draw(roads, 7, 0, POINTS({0, -50}, {0, 0}, {0, 50}));
    assert_near(pave(roads), 700, 0);
    gw_roads_destroy(roads);
}

TEST(mapped_lines_join_only_where_they_share_a_node) {
    gw_roads *roads = new_roads();
    assert_ok(
        gw_roads_add(the.context, roads, (gw_point[]){{-50, 0}, {0, 0}, {50, 0}}, (int64_t[]){1, 2, 3}, 3, NULL, NULL));
    assert_ok(gw_roads_add(the.context, roads, (gw_point[]){{30, -50}, {30, 50}}, (int64_t[]){4, 5}, 2, NULL, NULL));
    assert_ok(gw_roads_add(the.context, roads, (gw_point[]){{0, 0}, {0, 50}}, (int64_t[]){2, 6}, 2, NULL, NULL));
    pave(roads);
    assert_int_equal(gw_roads_junction_count(roads), 1);
    assert_int_equal(gw_roads_junction(roads, 0)->arm_count, 3);
    gw_roads_destroy(roads);
}

TEST(a_bridge_rises_from_the_ground_and_passes_over) {
    gw_roads *roads = new_roads();
    draw(roads, 7, 0, POINTS({0, -50}, {0, 50}));
    draw(roads, 7, 0, POINTS({-90, 0}, {-60, 0}));
    draw(roads, 7, 1, POINTS({-60, 0}, {60, 0}));
    pave(roads);
    double height = 0;
    assert_int_equal(gw_roads_junction_count(roads), 0);
    assert_int_equal(material_at((gw_point){0, 0}, 1, &height), GW_MATERIAL_ROAD);
    assert_near(height, 5, 1e-6);
    material_at((gw_point){-60, 0}, 1, &height);
    assert_near(height, 0, 1e-6);
    gw_roads_destroy(roads);
}

TEST(a_road_stays_on_the_ground_when_a_wider_tunnel_repeats_it) {
    gw_roads *roads = new_roads();
    draw(roads, 9, -1, POINTS({0, 0}, {50, 0}));
    draw(roads, 6, 0, POINTS({0, 0}, {50, 0}));
    assert_near(pave(roads), 300, 0);
    gw_roads_destroy(roads);
}

TEST(bridges_that_overlap_have_no_step_between_them) {
    gw_roads *roads = new_roads();
    draw(roads, 7, 0, POINTS({-50, 0}, {0, 0}));
    draw(roads, 7, 1, POINTS({0, 0}, {120, 0}));
    draw(roads, 7, 1, POINTS({-40, 6}, {200, 6}));
    pave(roads);
    for (int x = 1; x < 120; x += 3) {
        double heights[2] = {0, 0};
        material_at((gw_point){x, -2}, 1, &heights[0]);
        material_at((gw_point){x, 8}, 1, &heights[1]);
        assert_near(heights[0], heights[1], 0.7);
    }
    gw_roads_destroy(roads);
}

TEST(a_removed_road_is_gone_and_its_id_is_never_valid_again) {
    gw_roads *roads = new_roads();
    gw_id id = draw(roads, 6, 0, POINTS({0, 0}, {50, 0}));
    assert_ok(gw_roads_remove(the.context, roads, id));
    assert_near(pave(roads), 0, 0);
    assert_true(draw(roads, 4, 0, POINTS({0, 0}, {50, 0})) != id);
    assert_refused(gw_roads_remove(the.context, roads, id), GW_INVALID_ARGUMENT, "names nothing");
    assert_near(pave(roads), 200, 0);
    gw_roads_destroy(roads);
}

TEST(a_tangle_of_lines_is_paved_soundly_along_each) {
    FOR_TRIALS(300) {
        gw_roads *roads = new_roads();
        figure lines = {0};
        add_awkward_rings(&lines, random_int(0, 1) ? 15 : 150);
        const gw_point *points = lines.points;
        for (uint32_t i = 0; i < lines.ring_count; points += lines.ring_sizes[i++])
            draw(roads, random_real(3, 12), i == 2 ? random_int(-1, 1) : 0, points, lines.ring_sizes[i]);
        pave(roads);
        for (uint32_t i = 1; i < lines.ring_sizes[0]; i++) {
            gw_point a = lines.points[i - 1], b = lines.points[i];
            if (hypot(b.x - a.x, b.y - a.y) > 20)
                assert_true(material_at((gw_point){(a.x + b.x) / 2, (a.y + b.y) / 2}, 0, NULL) >= 0);
        }
        gw_roads_destroy(roads);
    }
}

RUN_TESTS(CASE(a_straight_road_is_a_rectangle_with_uvs_in_meters),
          CASE(each_arm_of_a_crossroads_runs_junction_crosswalk_road),
          CASE(a_star_of_any_arms_and_widths_has_a_crosswalk_on_each),
          CASE(a_road_that_stops_at_the_edge_of_another_runs_on_straight_to_meet_it),
          CASE(a_road_along_the_edge_of_another_stays_where_it_was_drawn),
          CASE(a_bridge_that_is_split_above_a_road_still_passes_over),
          CASE(mapped_lines_join_only_where_they_share_a_node), CASE(a_bridge_rises_from_the_ground_and_passes_over),
          CASE(a_road_stays_on_the_ground_when_a_wider_tunnel_repeats_it),
          CASE(bridges_that_overlap_have_no_step_between_them),
          CASE(a_removed_road_is_gone_and_its_id_is_never_valid_again),
          CASE(a_tangle_of_lines_is_paved_soundly_along_each))
