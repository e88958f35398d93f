#include "support/carvings.h"

static gw_soundness raise(double depth, double bevel, gw_sharp sharp) {
    gw_solid_options solid = solid_of(depth, bevel, sharp);
    assert_ok(gw_shape_mesh(the.context, the.shape, &solid, the.mesh));
    return assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 0);
}

TEST(a_square_becomes_two_frustums) {
    assert_ok(gw_shape_fill(the.context, the.shape, rectangle(0, 0, 4, 4), NULL));
    assert_near(raise(2, 1, GW_SHARP_DEFAULT).volume, 2 * (16 + 8 + 4) / 3.0, 1e-9);
    assert_int_equal(read_mesh().info.index_count, 3 * 2 * (8 + 2));
    assert_near(material_area(GW_MATERIAL_FACE), 8, 1e-9);
}

TEST(a_thin_part_ends_in_a_ridge_with_hard_normals) {
    assert_ok(gw_shape_fill(the.context, the.shape, rectangle(0, 0, 10, 1), NULL));
    assert_near(raise(0.1, 1, GW_SHARP_DEFAULT).volume, 0.1 * (9 * 0.25 + 0.5 / 3), 1e-6);
    mesh_data mesh = read_mesh();
    assert_int_equal(mesh.info.vertex_count, 2 * (4 + 4 + 3 + 3));
    for (uint32_t i = 0; i < mesh.info.vertex_count; i++)
        assert_near(fabs((double)mesh.vertices[i].normal[1]), 1 / hypot(1, 0.05), 1e-6);
}

TEST(slices_are_sharpened_along_their_cuts) {
    assert_ok(gw_shape_fill(the.context, the.shape, rectangle(0, 0, 10, 4), NULL));
    assert_ok(gw_shape_slice(the.context, the.shape, the.shape, line(POINTS({5, -1}, {5, 5}))));
    assert_near(raise(1, 1, GW_SHARP_CUT).volume, 36, 1e-6);
    assert_int_equal(read_mesh().info.part_count, 3);
}

TEST(a_rough_outline_of_many_edges_follows_the_distance) {
    gw_point points[1200];
    FOR_TRIALS(1) {
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            double angle = (double)i * 2 * M_PI / 1200, radius = 1 + 0.2 * sin(5 * angle) + random_real(0, 0.002);
            points[i] = (gw_point){radius * cos(angle), radius * sin(angle)};
        }
        gw_polygons outline = {sizeof outline, GW_FILL_NON_ZERO, 1, 0, points, (const uint32_t[]){COUNT_OF(points)}};
        assert_ok(gw_shape_fill(the.context, the.shape, &outline, NULL));
        raise(1, 0.7, GW_SHARP_ALL);
        assert_beveled(gw_shape_polygons(the.shape), 0, 1, 0.7, 0.01);
    }
}

TEST(a_bevel_needs_a_depth) {
    gw_solid_options solid = solid_of(0, 1, GW_SHARP_ALL);
    assert_refused(gw_shape_mesh(the.context, the.shape, &solid, the.mesh), GW_INVALID_ARGUMENT, "needs a depth");
}

TEST(awkward_shapes_are_closed_and_follow_the_distance) {
    FOR_TRIALS_AND(600, 1387) { // An edge ends straight behind a vertex's cell.
        figure rings = {0};
        int32_t reach = random_int(2, 12);
        add_awkward_rings(&rings, reach);
        for (uint32_t i = 0; i < rings.point_count; i++)
            rings.tags[i] = random_int(0, 1) ? GW_TAG_CUT : 0;
        assert_ok(gw_shape_fill(the.context, the.shape, view_of(&rings, GW_FILL_NON_ZERO), NULL));
        double bevel = random_int(0, 1) ? random_int(1, 4) / 2.0 : random_real(0.02, 0.5) * reach;
        gw_sharp sharp = (gw_sharp)random_int(GW_SHARP_ALL, GW_SHARP_CUT);
        raise(1, bevel, sharp);
        assert_beveled(gw_shape_polygons(the.shape), sharp == GW_SHARP_CUT ? GW_TAG_CUT : 0, 1, bevel, 0.01);
    }
}

TEST(a_coarse_lattice_still_gives_a_closed_blade) {
    FOR_TRIALS(600) {
        int32_t reach = fill_awkward_shape();
        assert_true(raise(1, random_real(0, reach), GW_SHARP_ALL).volume >= 0);
    }
}

RUN_TESTS(CASE(a_square_becomes_two_frustums), CASE(a_thin_part_ends_in_a_ridge_with_hard_normals),
          CASE(slices_are_sharpened_along_their_cuts), CASE(a_rough_outline_of_many_edges_follows_the_distance),
          CASE(a_bevel_needs_a_depth), CASE(awkward_shapes_are_closed_and_follow_the_distance),
          CASE(a_coarse_lattice_still_gives_a_closed_blade))
