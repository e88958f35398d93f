// What GeoJSON and its properties make of a plan.
#include "plan_files.h"

#define FEATURE(properties, type, coordinates)                                                                         \
    "{'type':'Feature','properties':{" properties "},'geometry':{'type':'" type "','coordinates':" coordinates "}}"
#define WALL(properties, points) FEATURE(properties, "LineString", points)
#define POLYGON(properties, rings) FEATURE(properties, "Polygon", "[" rings "]")
#define OUTLINE "[[0,0],[10,0],[10,8],[0,8],[0,0]]"
#define HOLE "[[3,2],[7,2],[7,5],[3,5],[3,2]]"

static double storey_height(gw_plan *plan, int32_t number) {
    gw_storey storey;
    assert_ok(gw_plan_update(the.context, plan));
    gw_plan_get_storey(plan, number, &storey, sizeof storey);
    return storey.height;
}

TEST(properties_override_the_style_of_walls) {
    gw_plan *plan;
    gw_wall_style style = {sizeof style, GW_WALL_SOLID, 0.5, 4, -1, -1};
    const char *text = line_with("'Thickness':'25 cm','kind':'Window','sill':1,'head':'1,5'");
    assert_ok(gw_plan_create(the.context, NULL, &plan));
    assert_ok(gw_import_plan(the.context, plan, TEXT(text), &style, NULL, NULL, 0));
    assert_ok(gw_plan_update(the.context, plan));
    assert_ok(gw_plan_mesh(the.context, plan, NULL, NULL, the.mesh));
    assert_near(assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_WALL), 0).volume, 100 * 0.25 * (4 - 0.5), 1e-2);
    gw_plan_destroy(plan);
}

TEST(bare_lengths_are_in_the_unit_of_the_coordinates) {
    survey found = survey_text(line_with("'thickness':2,'height':'3 m'"), OPTIONS(.unit = 0.1));
    assert_near(found.wall_volume, 10 * 0.2 * 3, 1e-2);
    assert_int_equal(found.info.unit_source, GW_UNIT_GIVEN);
}

TEST(longitudes_and_latitudes_become_meters) {
    const double east = 0.0002 * 55800, north = 0.0001 * 111412; // The lengths of a degree at 60 degrees north.
    survey found = survey_text(json("[[[10,60],[10.0002,60],[10.0002,60.0001],[10,60.0001],[10,60]]]"), NULL);
    assert_list(found.areas, 1e-3, east * north);
    assert_holds(found.warnings, "read as longitudes and latitudes");
}

TEST(a_hole_is_a_courtyard_but_for_the_polygons_in_it) {
    assert_list(survey_text(json(POLYGON("", OUTLINE "," HOLE)), NULL).courtyard_areas, 1e-4, 12);
    assert_list(survey_text(json("[" POLYGON("", OUTLINE "," HOLE) "," POLYGON("", HOLE) "]"), NULL).areas, 1e-4, 12,
                68);
    survey found =
        survey_text(json("[" POLYGON("", OUTLINE "," HOLE) "," POLYGON("", "[[4,3],[6,3],[6,4],[4,4]]") "]"), NULL);
    assert_list(found.areas, 1e-4, 2, 68);
    assert_list(found.courtyard_areas, 1e-4, 10);
}

TEST(a_courtyard_is_a_point_or_a_ring) {
    assert_list(survey_text(json("[" WALL("", OUTLINE) "," WALL("'kind':'courtyard'", HOLE) "]"), NULL).courtyard_areas,
                1e-4, 12);
    survey found =
        survey_text(json("[" WALL("", OUTLINE) "," FEATURE("'kind':'courtyard'", "Point",
                                                           "[1,1]") "," FEATURE("'kind':'lamp'", "Point", "[2,2]") "]"),
                    NULL);
    assert_list(found.courtyard_areas, 1e-4, 80);
    assert_holds(found.warnings, "features[2] is left out: a point is not a wall");
}

TEST(stairs_open_the_floor_of_their_storey) {
    (void)survey_text(json("[" WALL("", OUTLINE) "," WALL("'level':'1'",
                                                          OUTLINE) "," POLYGON("'storey':1,'kind':'stairs'", HOLE) "]"),
                      NULL);
    assert_int_equal(material_among(ONLY(GW_MATERIAL_FLOOR), (gw_point){1, 1.1}, 1, NULL), GW_MATERIAL_FLOOR);
    assert_int_equal(material_among(ONLY(GW_MATERIAL_FLOOR), (gw_point){5, 3.1}, 1, NULL), -1);
}

static const char STOREYS[] = "[" WALL("'height':3", OUTLINE) "," WALL("'height':1", "[[1,1],[2,1]]") "," WALL(
    "'height':1", "[[1,2],[2,2]]") "," WALL("'storey':1", OUTLINE) "," WALL("'storey':1,'height':1",
                                                                            HOLE) "," WALL("'storey':-1,'height':2",
                                                                                           OUTLINE) "]";

TEST(a_storey_is_as_high_as_most_of_its_walls_until_one_undo) {
    gw_plan *plan;
    assert_ok(gw_plan_create(the.context, NULL, &plan));
    assert_ok(gw_plan_set_storey_height(the.context, plan, 0, 5));
    assert_ok(gw_plan_set_storey_height(the.context, plan, 1, 4));
    assert_ok(gw_import_plan(the.context, plan, TEXT(json(STOREYS)), NULL, NULL, NULL, 0));
    assert_near(storey_height(plan, -1), 2, 1e-3);
    assert_near(storey_height(plan, 0), 3, 1e-3);
    assert_near(storey_height(plan, 1), 4, 1e-3);
    assert_true(gw_plan_undo(plan));
    assert_int_equal(gw_plan_ids(plan, NULL, 0), 0);
    assert_near(storey_height(plan, 0), 5, 1e-3);
    assert_ok(
        gw_import_plan(the.context, plan, TEXT(json(STOREYS)), NULL, OPTIONS(.keeps_storey_heights = 1), NULL, 0));
    assert_near(storey_height(plan, 0), 5, 1e-3);
    gw_plan_destroy(plan);
}

TEST(the_property_layer_picks_features) {
    const char *text = json(
        "[" WALL("'Layer':'a'", OUTLINE) "," WALL("'Layer':'b'", HOLE) "," WALL("'Layer':'c'", "[[1,0],[2,0]]") "]");
    survey found = survey_text(text, OPTIONS(.wall_layers = "a", .door_layers = "c"));
    assert_list(found.areas, 1e-4, 80);
    assert_list(found.doors, 1e-3, 1);
}

TEST(polygons_may_be_the_bodies_of_walls) {
    const char *text = json(POLYGON("", OUTLINE ",[[0.2,0.2],[9.8,0.2],[9.8,7.8],[0.2,7.8]]"));
    assert_list(survey_text(text, OPTIONS(.drawing = GW_DRAWING_DOUBLE_LINES)).net_areas, 1e-4, 9.6 * 7.6);
}

TEST(a_refused_file_adds_nothing_and_names_its_fault) {
    static const char *const faults[][2] = {
        {WALL("'kind':'arch'", HOLE), "features[1]: kind is \"arch\""},
        {WALL("'level':'1;2'", HOLE), "features[1]: level is \"1;2\", but must be a whole number"},
        {WALL("'storey':223", HOLE), "features[1]: storey is \"223\""},
        {WALL("'thickness':-1", HOLE), "features[1]: thickness is \"-1\""},
        {WALL("'sill':2,'head':1", HOLE), "features[1]: head is \"1\", but must be at least the sill's 2"},
        {WALL("'kind':'stairs'", "[[1,1],[2,2]]"), "features[1]: a stairwell is a ring"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char text[512];
        snprintf(text, sizeof text, "[" WALL("", OUTLINE) ",%s]", faults[i][0]);
        assert_refused(try_plan(json(text), NULL), GW_BAD_INPUT, faults[i][1]);
    }
    assert_refused(try_plan(line_with(""), OPTIONS(.unit = -1)), GW_INVALID_ARGUMENT, "unit");
}

TEST(failed_allocations_leave_the_lines_and_the_storeys) {
    fail_each_allocation(json(STOREYS));
}

RUN_TESTS(CASE(properties_override_the_style_of_walls), CASE(bare_lengths_are_in_the_unit_of_the_coordinates),
          CASE(longitudes_and_latitudes_become_meters), CASE(a_hole_is_a_courtyard_but_for_the_polygons_in_it),
          CASE(a_courtyard_is_a_point_or_a_ring), CASE(stairs_open_the_floor_of_their_storey),
          CASE(a_storey_is_as_high_as_most_of_its_walls_until_one_undo), CASE(the_property_layer_picks_features),
          CASE(polygons_may_be_the_bodies_of_walls), CASE(a_refused_file_adds_nothing_and_names_its_fault),
          CASE(failed_allocations_leave_the_lines_and_the_storeys))
