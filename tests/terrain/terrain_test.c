#include "support/meshes.h"
#include "support/trials.h"

enum {
    MOST_ACROSS = 24
};

static float samples[MOST_ACROSS * MOST_ACROSS];

static gw_terrain_detail within(double max_error) {
    gw_terrain_detail detail;
    gw_terrain_detail_defaults(&detail, sizeof detail);
    detail.max_error = max_error;
    return detail;
}

static gw_soundness mesh_terrain(uint32_t columns, uint32_t rows, double cell, gw_terrain_detail detail) {
    gw_terrain *terrain;
    gw_heightmap heightmap = {sizeof heightmap, columns, rows, sizeof *samples, samples};
    gw_terrain_options options = {sizeof options, .cell = cell, .height_scale = 1};
    assert_ok(gw_terrain_create(the.context, &heightmap, &options, &terrain));
    assert_ok(gw_terrain_mesh(the.context, terrain, &detail, the.mesh));
    gw_terrain_destroy(terrain);
    return assert_sound(GW_SURFACE_SHEET, ONLY(GW_MATERIAL_TERRAIN), 0);
}

TEST(a_slope_of_any_size_is_two_triangles) {
    for (int i = 0; i < 19 * 23; i++) {
        int column = i % 19, row = i / 19;
        samples[i] = (float)(3 * column + 4 * row);
    }
    assert_near(mesh_terrain(19, 23, 1, within(0)).area, 18 * 22 * sqrt(26), 1e-9);
    mesh_data mesh = read_mesh();
    assert_int_equal(mesh.info.index_count, 6);
    assert_near((double)mesh.vertices[0].normal[2], -4 / sqrt(26), 1e-6);
}

TEST(unity_gets_the_same_samples_at_the_same_x_and_z) {
    use_axes(GW_AXES_UNITY);
    memcpy(samples, (float[]){0, 1, 10, 11}, 4 * sizeof *samples);
    mesh_terrain(2, 2, 2, within(0));
    mesh_data mesh = read_mesh();
    for (uint32_t i = 0; i < mesh.info.vertex_count; i++) {
        const float *at = mesh.vertices[i].position;
        assert_true(at[1] == at[0] / 2 + at[2] * 5);
    }
}

TEST(the_bound_holds_at_every_sample_of_any_heightmap) {
    FOR_TRIALS(60) {
        uint32_t columns = (uint32_t)random_int(2, MOST_ACROSS), rows = (uint32_t)random_int(2, MOST_ACROSS);
        for (uint32_t i = 0; i < columns * rows; i++) {
            uint32_t column = i % columns, row = i / columns;
            samples[i] = (float)(5 * sin(column * 0.3) * cos(row * 0.2) + (random_int(0, 40) ? 0 : random_real(-3, 3)));
        }
        gw_terrain_detail detail = within(random_real(0, 2));
        if (random_int(0, 1))
            detail = (gw_terrain_detail){sizeof detail, 1080, 0, random_real(5, 50), 60, {random_real(-9, 50), 8, 3}};
        mesh_terrain(columns, rows, 2, detail);
        for (uint32_t i = 0; i < columns * rows; i++) {
            uint32_t column = i % columns, row = i / columns;
            double x = 2.0 * column, y = (double)samples[i], z = 2.0 * row, height = 0;
            double distance = hypot(hypot(x - detail.camera[0], y - detail.camera[1]), z - detail.camera[2]);
            assert_int_equal(material_at((gw_point){x, -z}, 0, &height), GW_MATERIAL_TERRAIN);
            assert_near(height, y, detail.max_error + detail.pixel_error * 2 * tan(M_PI / 6) * distance / 1080 + 1e-9);
        }
    }
}

TEST(a_sample_that_is_no_number_is_refused_by_its_place) {
    gw_terrain *terrain;
    gw_heightmap heightmap = {sizeof heightmap, 3, 2, sizeof(float), (float[]){0, 0, 0, 0, 0, NAN}};
    assert_refused(gw_terrain_create(the.context, &heightmap, NULL, &terrain), GW_BAD_INPUT, "column 2");
    assert_null(terrain);
}

RUN_TESTS(CASE(a_slope_of_any_size_is_two_triangles), CASE(unity_gets_the_same_samples_at_the_same_x_and_z),
          CASE(the_bound_holds_at_every_sample_of_any_heightmap),
          CASE(a_sample_that_is_no_number_is_refused_by_its_place))
