// What GeoJSON properties and OpenStreetMap tags make of roads and walls.
#include "support/maps.h"
#include "support/samples.h"

/// A line 100 long with these properties.
static const char *line_with(const char *properties) {
    char text[512];
    snprintf(text, sizeof text,
             "[{'type':'Feature','properties':{%s},'geometry':{'type':'LineString','coordinates':[[0,0],[100,0]]}}]",
             properties);
    return json(text);
}

TEST(tags_give_a_road_its_width_and_layer) {
    static const struct {
        const char *properties;
        double width;
        int32_t layer;
    } cases[] = {
        {"", 7},
        {"'width':null,'lanes':''", 7},
        {"'width':4.5", 4.5},
        {"'WIDTH':' 4,5 m'", 4.5},
        {"'width':'450cm'", 4.5},
        {"'width':'10\\u0027 6\\u0022'", 3.2004},
        {"'highway':'residential'", 6},
        {"'highway':'residential','oneway':true", 4},
        {"'highway':'primary','lanes':'4'", 14},
        {"'highway':'primary','lanes':4,'width':9", 9},
        {"'highway':'motorway','bridge':'viaduct'", 7.5, 1},
        {"'tunnel':'yes','layer':-2", 7, -2},
        {"'tunnel':'building_passage','bridge':'no'", 7},
        {"'highway':'footway'", 0},
        {"'highway':'service','area':'yes'", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        paved_map map = pave_map(TEXT(line_with(cases[i].properties)), GW_CRS_LOCAL);
        assert_ok(map.status);
        assert_string_equal(map.warning,
                            cases[i].width > 0 ? "" : "features[0] is left out: the highway tag names no motor road");
        assert_near(paved_area(cases[i].layer), 100 * cases[i].width, 0.01);
    }
}

TEST(a_bad_width_is_refused_when_drawn_and_ignored_when_mapped) {
    assert_refused(pave_map(TEXT(line_with("'width':-3")), GW_CRS_LOCAL).status, GW_BAD_INPUT,
                   "features[0]: width is \"-3\"");
    assert_holds(pave_map(TEXT(line_with("'width':'narrow','highway':'residential'")), GW_CRS_LOCAL).warning,
                 "\"narrow\" is ignored");
    assert_near(paved_area(0), 600, 0);
}

TEST(among_tagged_roads_a_line_without_the_tag_is_no_road) {
    const char *text = json("[{'type':'LineString','coordinates':[[0,50],[9,50]]},{'type':'Feature','properties':"
                            "{'highway':'residential'},'geometry':{'type':'LineString','coordinates':[[0,0],[9,0]]}}]");
    assert_holds(pave_map(TEXT(text), GW_CRS_LOCAL).warning, "features[0] is left out");
    assert_near(paved_area(0), 54, 0);
}

TEST(meters_taken_for_degrees_are_noticed) {
    assert_refused(pave_map(TEXT(line_with("")), GW_CRS_GEOGRAPHIC).status, GW_OVER_LIMIT, "set crs to local");
    assert_refused(pave_map(TEXT("[[[0,0],[0,95]]]"), GW_CRS_GEOGRAPHIC).status, GW_BAD_INPUT,
                   "(0, 95) is not a longitude");
}

TEST(properties_override_the_style_of_walls) {
    gw_plan *plan;
    gw_wall_style style = {sizeof style, GW_WALL_SOLID, 0.5, 4};
    assert_ok(gw_plan_create(the.context, NULL, &plan));
    assert_ok(gw_import_plan(the.context, plan, TEXT(line_with("'Thickness':'25 cm','kind':'Door'")), &style));
    assert_ok(gw_plan_update(the.context, plan));
    assert_ok(gw_plan_mesh(the.context, plan, the.mesh));
    assert_near(assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 0).volume, 100 * 0.25 * (4 - 2.1), 1e-3);
    gw_plan_destroy(plan);
}

TEST(a_refused_file_adds_nothing) {
    const char *text = json("[{'type':'LineString','coordinates':[[0,0],[9,0]]},{'type':'Feature','properties':"
                            "{'kind':'arch','width':0},'geometry':{'type':'LineString','coordinates':[[0,0],[0,9]]}}]");
    gw_plan *plan;
    gw_roads *roads;
    assert_ok(gw_plan_create(the.context, NULL, &plan));
    assert_refused(gw_import_plan(the.context, plan, TEXT(text), NULL), GW_BAD_INPUT, "features[1]: kind is \"arch\"");
    assert_ok(gw_plan_update(the.context, plan));
    assert_ok(gw_plan_mesh(the.context, plan, the.mesh));
    assert_int_equal(read_mesh().info.index_count, 0);
    assert_ok(gw_roads_create(the.context, NULL, &roads));
    assert_refused(gw_import_roads(the.context, roads, TEXT(text), GW_CRS_LOCAL, NULL), GW_BAD_INPUT,
                   "features[1]: width");
    assert_ok(gw_roads_update(the.context, roads));
    assert_ok(gw_roads_mesh(the.context, roads, the.mesh));
    assert_int_equal(read_mesh().info.index_count, 0);
    gw_plan_destroy(plan);
    gw_roads_destroy(roads);
}

RUN_TESTS(CASE(tags_give_a_road_its_width_and_layer), CASE(a_bad_width_is_refused_when_drawn_and_ignored_when_mapped),
          CASE(among_tagged_roads_a_line_without_the_tag_is_no_road), CASE(meters_taken_for_degrees_are_noticed),
          CASE(properties_override_the_style_of_walls), CASE(a_refused_file_adds_nothing))
