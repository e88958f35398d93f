#include "support/carvings.h"

static double thickness_at(double x, double y, double depth) {
    double top = 0;
    assert_int_not_equal(material_at((gw_point){x, y}, 0, &top), -1);
    return 2 * top - depth;
}

TEST(a_cut_edge_slopes_to_the_middle_and_runs_out_against_blunt_sides) {
    make_plate(NULL);
    set_solid(1, 0.7, GW_SHARP_DEFAULT);
    assert_ok(gw_carving_erase_polygons(the.context, the.carving, rectangle(-1, 3.1, 11, 5)));
    assert_near(assert_sound_carving().volume, 10 * (2.4 + 0.35), 1e-4);
    assert_near(material_area(GW_MATERIAL_FACE), 2 * 10 * 2.4, 1e-4);
    assert_near(material_area(GW_MATERIAL_EDGE), 2 * 10 * hypot(0.7, 0.5), 1e-4);
    assert_near(material_area(GW_MATERIAL_SIDE), 10 + 2 * (2.4 + 0.35), 1e-4);

    mesh_data mesh = read_mesh();
    const gw_mesh_part *sides = gw_mesh_get_part(the.mesh, 1);
    for (uint32_t i = sides->first_index; i < sides->first_index + sides->index_count; i++) {
        float here = mesh.vertices[mesh.indices[i]].position[1],
              next = mesh.vertices[mesh.indices[i - i % 3 + (i + 1) % 3]].position[1];
        assert_false(here < 0.5f && next > 0.5f); // No edge passes the ring.
    }
}

TEST(edges_that_face_one_way_leave_a_blunt_spine) {
    gw_solid_options solid = solid_of(1, 1, GW_SHARP_ALL);
    solid.facing = (gw_point){0, -3};
    make_plate(NULL);
    assert_ok(gw_carving_set_solid(the.context, the.carving, &solid));
    assert_near(assert_sound_carving().volume, 35, 1e-4);
    assert_near(thickness_at(5.1, 0.25, 1), 0.25, 1e-5);
    assert_near(thickness_at(5.1, 3.9, 1), 1, 0);
}

TEST(grinding_widens_the_bevel_under_the_wheel_alone_up_to_its_limit) {
    make_plate(NULL);
    set_solid(1, 0, GW_SHARP_ALL);
    for (int frame = 1; frame <= 4; frame++) {
        assert_ok(gw_carving_grind(the.context, the.carving, &(gw_point){5, 0}, 1, 0.2, 0.6));
        assert_sound_carving();
        assert_near(thickness_at(5.1, 0.1, 1), 0.1 / fmin(0.2 * frame, 0.6), 0.01);
        assert_near(thickness_at(6.6, 0.1, 1), 1, 0);
    }
    uint64_t revision = carving_info().revision;
    assert_ok(gw_carving_grind(the.context, the.carving, &(gw_point){5, 0}, 1, 0.2, 0.9));
    assert_in_range(gw_carving_chunks(the.carving, revision, NULL, 0, 0), 4, 40);
}

TEST(material_that_is_added_under_the_wheel_is_ground_too) {
    make_plate(NULL);
    set_solid(1, 0.1, GW_SHARP_ALL);
    assert_ok(gw_carving_grind(the.context, the.carving, &(gw_point){10, 0}, 2, 0.4, 1));
    assert_ok(gw_carving_add_polygons(the.context, the.carving, rectangle(10, 0, 13, 4)));
    assert_sound_carving();
    assert_near(thickness_at(10.7, 0.25, 1), 0.5, 0.01);
}

TEST(the_bevel_follows_the_distance_across_chunks_with_no_wall_between) {
    FOR_TRIALS(60) {
        gw_carving_options options = carving_defaults();
        options.chunk_size = ldexp(1, random_int(-1, 2));
        options.arc_tolerance = 0.02;
        make_plate(&options);
        double bevel = random_real(0.05, 1);
        gw_sharp sharp = (gw_sharp)random_int(GW_SHARP_ALL, GW_SHARP_CUT);
        set_solid(0.3, bevel, sharp);
        for (int i = 0; i < 5; i++)
            (i == 3 ? add : erase)(random_real(0.1, 0.8), POINTS({random_real(0, 10), random_real(0, 4)},
                                                                 {random_real(0, 10), random_real(0, 4)}));
        assert_sound_carving();
        assert_beveled(carved_outline(), sharp == GW_SHARP_CUT ? GW_TAG_CUT : 0, 0.3, bevel, 0.01);
        if (sharp == GW_SHARP_ALL)
            assert_near(material_area(GW_MATERIAL_SIDE), 0, 0);
    }
}

TEST(uvs_depend_on_position_alone_and_normals_are_smooth_round_a_hole) {
    for (int is_beveled = 0; is_beveled < 2; is_beveled++) {
        make_plate(NULL);
        set_solid(1, is_beveled * 0.5, GW_SHARP_CUT);
        erase(1, POINTS({5, 2}));
        assert_sound_carving();
        mesh_data mesh = read_mesh();
        for (uint32_t i = 0; i < mesh.info.vertex_count; i++) {
            const mesh_vertex *vertex = &mesh.vertices[i];
            double x = mesh.info.origin[0] + (double)vertex->position[0],
                   y = -(mesh.info.origin[2] + (double)vertex->position[2]);
            double u = (double)vertex->uv[0], v = 1 - (double)vertex->uv[1];
            bool is_side = vertex->normal[1] == 0;
            assert_near(is_side ? fmin(fabs(fabs(u) - x), fabs(fabs(u) - y)) : u - x, 0, 1e-5);
            assert_near(v, is_side ? (double)vertex->position[1] : y, 1e-5);
            if (hypot(x - 5, y - 2) < 1.6 &&
                fabsf(vertex->normal[1]) < 1) // It points at the axis, to within 4 degrees.
                assert_near(
                    remainder(atan2(-(double)vertex->normal[2], (double)vertex->normal[0]) - atan2(2 - y, 5 - x),
                              2 * M_PI),
                    0, 0.07);
        }
    }
}

RUN_TESTS(CASE(a_cut_edge_slopes_to_the_middle_and_runs_out_against_blunt_sides),
          CASE(edges_that_face_one_way_leave_a_blunt_spine),
          CASE(grinding_widens_the_bevel_under_the_wheel_alone_up_to_its_limit),
          CASE(material_that_is_added_under_the_wheel_is_ground_too),
          CASE(the_bevel_follows_the_distance_across_chunks_with_no_wall_between),
          CASE(uvs_depend_on_position_alone_and_normals_are_smooth_round_a_hole))
