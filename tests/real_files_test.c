// Every real file gives a mesh that passes the library's own soundness check.
#include "support/data.h"
#include "support/maps.h"
#include "support/plans.h"

static void extrude_outline(sample file) {
    const gw_polygons *polygons;
    assert_ok(gw_import_polygons(the.context, the.import, file.data, file.size, NULL, &polygons));
    assert_ok(gw_shape_fill(the.context, the.shape, polygons, NULL));
    assert_ok(
        gw_shape_mesh(the.context, the.shape, &(gw_solid_options){sizeof(gw_solid_options), .depth = 1}, the.mesh));
    double area = gw_shape_area(the.shape);
    assert_near(assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 0).volume, area, 1e-9 * area);
    gw_solid_options blade = {sizeof blade, .depth = 1, .crease_angle = 30, .bevel = sqrt(area) / 100};
    assert_ok(gw_shape_mesh(the.context, the.shape, &blade, the.mesh));
    assert_true(assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 0).volume <= area);
}

static void pave_file(sample file) {
    assert_ok(pave_map(file.data, file.size, GW_CRS_GEOGRAPHIC).status);
    double area = 0;
    for (int32_t layer = -8; layer <= 8; layer++)
        area += paved_area(layer);
    assert_true(area > 100);
}

static void raise_storey(sample file) {
    start_plan(NULL);
    assert_ok(gw_import_plan(the.context, the.plan, file.data, file.size, NULL, NULL, NULL, 0));
    assert_true(raise_walls() > 0);
    assert_ok(gw_plan_roof(the.context, the.plan, NULL, the.mesh));
    assert_int_equal(count_warnings(GW_CODE_ROOF), 0);
    assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 1);
}

TEST(outlines_extrude_and_bevel_to_sound_solids) {
    for_data_files("shapes/earcut/*.json", extrude_outline);
    for_data_files("plans/svg/*.svg", extrude_outline);
}

TEST(maps_are_paved_soundly_on_every_layer) {
    for_data_files("roads/junctions/*", pave_file);
    for_data_files("roads/geojson/*.geojson", pave_file);
    for_data_files("roads/towns/*", pave_file);
}

TEST(storeys_have_sound_floors_and_walls) {
    for_data_files("plans/storeys/*.geojson", raise_storey);
}

RUN_DATA_TESTS(CASE(outlines_extrude_and_bevel_to_sound_solids), CASE(maps_are_paved_soundly_on_every_layer),
               CASE(storeys_have_sound_floors_and_walls))
