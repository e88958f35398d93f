// What GeoJSON properties make of walls.
#include "support/meshes.h"
#include "support/samples.h"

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
                            "{'kind':'arch'},'geometry':{'type':'LineString','coordinates':[[0,0],[0,9]]}}]");
    gw_plan *plan;
    assert_ok(gw_plan_create(the.context, NULL, &plan));
    assert_refused(gw_import_plan(the.context, plan, TEXT(text), NULL), GW_BAD_INPUT, "features[1]: kind is \"arch\"");
    assert_ok(gw_plan_update(the.context, plan));
    assert_ok(gw_plan_mesh(the.context, plan, the.mesh));
    assert_int_equal(read_mesh().info.index_count, 0);
    gw_plan_destroy(plan);
}

RUN_TESTS(CASE(properties_override_the_style_of_walls), CASE(a_refused_file_adds_nothing))
