#include "support/towns.h"

static const gw_lane *lane_of(uint32_t index) {
    return gw_lanes_get(the.lanes, index);
}

static void find_lanes(void) {
    assert_ok(gw_roads_update(the.context, the.roads));
    assert_ok(gw_roads_lanes(the.context, the.roads, the.lanes));
}

static uint32_t count_kind(gw_lane_kind kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < gw_lanes_count(the.lanes); i++)
        count += lane_of(i)->kind == kind;
    return count;
}

TEST(each_lane_into_a_crossroads_goes_three_ways_on_its_own_side) {
    for (uint32_t left = 0; left < 2; left++) {
        gw_roads_options options = roads_defaults();
        options.drives_left = left;
        start_roads(&options);
        draw(8, 0, POINTS({-80, 0}, {80, 0}));
        draw(8, 0, POINTS({0, -80}, {0, 80}));
        find_lanes();
        for (gw_lane_kind kind = GW_LANE_ROAD; kind <= GW_LANE_U_TURN; kind++)
            assert_int_equal(count_kind(kind), kind == GW_LANE_ROAD ? 8 : 4);
        for (uint32_t i = 0; i < gw_lanes_count(the.lanes); i++) {
            const gw_lane *lane = lane_of(i);
            gw_point from = lane->points[0], to = lane->points[lane->point_count - 1];
            double turn = from.x * to.y - from.y * to.x;
            if (lane->kind == GW_LANE_ROAD)
                assert_near(turn / lane->length, left ? -2 : 2, 1e-9);
            if (lane->kind == GW_LANE_LEFT || lane->kind == GW_LANE_RIGHT)
                assert_true((turn < 0) == (lane->kind == GW_LANE_LEFT) && lane->junction == 0);
        }
    }
}

TEST(only_the_outer_lanes_turn) {
    gw_road_style wide = one_way_of(GW_ROAD_STREET, 3);
    draw_styled(wide, POINTS({-80, 0}, {80, 0}));
    draw(8, 0, POINTS({0, -80}, {0, 80}));
    find_lanes();
    for (uint32_t i = 0; i < gw_lanes_count(the.lanes); i++) {
        const gw_lane *lane = lane_of(i);
        if (lane->kind != GW_LANE_ROAD || lane->points[0].x != -80)
            continue;
        uint32_t kinds = 0;
        for (uint32_t k = 0; k < lane->next_count; k++)
            kinds |= 1u << lane_of(lane->next[k])->kind;
        double y = lane->points[0].y;
        assert_int_equal(kinds, 1u << GW_LANE_STRAIGHT | (y > 1    ? 1u << GW_LANE_LEFT
                                                          : y < -1 ? 1u << GW_LANE_RIGHT
                                                                   : 0));
        assert_true((lane->left == GW_NO_INDEX) == (y > 1) && (lane->right == GW_NO_INDEX) == (y < -1));
        assert_true(lane->left == GW_NO_INDEX || lane_of(lane->left)->points[0].y == y + 3.5);
    }
}

TEST(a_fork_deals_out_its_lanes) {
    draw_styled(one_way_of(GW_ROAD_HIGHWAY, 5), POINTS({-100, 0}, {0, 0}));
    draw_styled(one_way_of(GW_ROAD_HIGHWAY, 3), POINTS({0, 0}, {200, 10}));
    draw_styled(one_way_of(GW_ROAD_RAMP, 2), POINTS({0, 0}, {200, -60}));
    find_lanes();
    assert_int_equal(count_kind(GW_LANE_STRAIGHT), 5);
}

TEST(lanes_merge_where_a_road_narrows) {
    draw_styled(one_way_of(GW_ROAD_HIGHWAY, 3), POINTS({-100, 0}, {0, 0}));
    draw_styled(one_way_of(GW_ROAD_HIGHWAY, 2), POINTS({0, 0}, {100, 0}));
    find_lanes();
    assert_true(count_kind(GW_LANE_ROAD) == 5 && count_kind(GW_LANE_STRAIGHT) == 3);
}

static void assert_lanes_on_carriageway(void) {
    pave();
    find_lanes();
    for (uint32_t i = 0; i < gw_lanes_count(the.lanes); i++) {
        const gw_lane *lane = lane_of(i);
        for (uint32_t k = 0; k < lane->point_count; k++)
            assert_true(CARRIAGEWAY >> (paving_at(lane->points[k], 0, NULL) & 31) & 1);
        assert_true(lane->next_count > 0);
    }
}

TEST(no_turn_crosses_an_island_or_a_median) {
    for (uint32_t i = 0; i < 4; i++) {
        gw_roads_options options = roads_defaults();
        gw_road_style style = street_of(i & 2 ? 14 : 7, 0);
        options.drives_left = i & 1;
        style.forward_lanes = style.backward_lanes = i & 2 ? 2 : 1;
        style.median_width = i & 2;
        style.has_slip_lanes = 1;
        start_roads(&options);
        draw_styled(style, POINTS({-90, 0}, {90, 0}));
        draw_styled(style, POINTS({0, -90}, {9, 90}));
        assert_lanes_on_carriageway();
        assert_int_equal(count_kind(i & 1 ? GW_LANE_LEFT : GW_LANE_RIGHT), 4);
    }
}

TEST(the_inner_lane_of_a_hairpin_does_not_cross_itself) {
    draw(7, 0, POINTS({-45, 0}, {30, 0}, {-45, 25}));
    find_lanes();
    const gw_lane *lane = lane_of(1);
    for (uint32_t i = 1; i < lane->point_count; i++) {
        for (uint32_t k = i + 1; k < lane->point_count; k++)
            assert_true(lane->points[k].x < lane->points[i].x || lane->points[i - 1].x < lane->points[i].x);
    }
}

TEST(the_lanes_of_a_town_join_exactly_and_lie_on_its_carriageways) {
    FOR_TRIALS(12) {
        draw_town(3);
        pave();
        find_lanes();
        uint32_t samples = 0, misses = 0;
        for (uint32_t i = 0; i < gw_lanes_count(the.lanes); i++) {
            const gw_lane *lane = lane_of(i);
            uint32_t last = lane->point_count - 1, piece = (uint32_t)random_int(0, (int32_t)last - 1);
            for (uint32_t k = 0; k < lane->next_count; k++) {
                assert_memory_equal(&lane->points[last], lane_of(lane->next[k])->points, sizeof(gw_point));
                assert_near(lane->heights[last], lane_of(lane->next[k])->heights[0], 1e-9);
            }
            assert_true(lane->kind == GW_LANE_ROAD || lane->next_count == 1);
            gw_point from = lane->points[piece], to = lane->points[piece + 1];
            double height = 0;
            int material = paving_at((gw_point){(from.x + to.x) / 2, (from.y + to.y) / 2}, lane->layer, &height);
            samples++;
            misses += !(CARRIAGEWAY >> (material & 31) & 1) ||
                      fabs(height - (lane->heights[piece] + lane->heights[piece + 1]) / 2) > 0.1;
        }
        assert_true(samples > 50 && misses <= samples / 50);
    }
}

TEST(lanes_are_written_in_degrees_where_the_map_has_an_origin) {
    gw_export_options options;
    gw_export_defaults(&options, sizeof options);
    draw_styled(one_way_of(GW_ROAD_STREET, 1), POINTS({0, 0}, {111.3195, 0}));
    find_lanes();
    assert_ok(gw_export_lanes_geojson(the.context, the.lanes, &options, the.bytes));
    assert_holds(written_text(), "\"kind\":\"road\",\"road\":0,\"junction\":null");
    assert_holds(written_text(), "[[0,0,0],[111.32,0,0]]");
    options.longitude = 10;
    options.latitude = 0;
    assert_ok(gw_export_lanes_geojson(the.context, the.lanes, &options, the.bytes));
    assert_holds(written_text(), "[[10,0,0],[10.001,0,0]]");
}

RUN_TESTS(CASE(each_lane_into_a_crossroads_goes_three_ways_on_its_own_side), CASE(only_the_outer_lanes_turn),
          CASE(a_fork_deals_out_its_lanes), CASE(lanes_merge_where_a_road_narrows),
          CASE(no_turn_crosses_an_island_or_a_median), CASE(the_inner_lane_of_a_hairpin_does_not_cross_itself),
          CASE(the_lanes_of_a_town_join_exactly_and_lie_on_its_carriageways),
          CASE(lanes_are_written_in_degrees_where_the_map_has_an_origin))
