// What is raised on the rooms: walls, openings, slabs, roofs and colliders.
#include "support/plans.h"

static double part_area(const mesh_data *mesh, const gw_mesh_part *part) {
    double area = 0;
    for (const uint32_t *at = mesh->indices + part->first_index;
         at < mesh->indices + part->first_index + part->index_count; at += 3) {
        double u[3], v[3];
        for (int k = 0; k < 3; k++) {
            u[k] = (double)mesh->vertices[at[1]].position[k] - (double)mesh->vertices[at[0]].position[k];
            v[k] = (double)mesh->vertices[at[2]].position[k] - (double)mesh->vertices[at[0]].position[k];
        }
        area += hypot(hypot(u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2]), u[0] * v[1] - u[1] * v[0]) / 2;
    }
    return area;
}

static double painted_area(gw_plan_split split, gw_material material, gw_id room, gw_id wall) {
    gw_plan_mesh_options options;
    double area = 0;
    gw_plan_mesh_defaults(&options, sizeof options);
    options.split = split;
    assert_ok(gw_plan_mesh(the.context, the.plan, NULL, &options, the.mesh));
    mesh_data mesh = read_mesh();
    for (uint32_t i = 0; i < mesh.info.part_count; i++) {
        const gw_mesh_part *part = gw_mesh_get_part(the.mesh, i);
        area += part->material == material && part->room == room && part->wall == wall ? part_area(&mesh, part) : 0;
    }
    return area;
}

static double roof_height(gw_point at, int32_t layer) {
    double height = -1;
    material_among(ONLY(GW_MATERIAL_ROOF), at, layer, &height);
    return height;
}

TEST(walls_are_one_solid_with_mitered_corners) {
    put_house();
    assert_near(raise_walls(), (10.2 * 6.2 - 9.8 * 5.8) * 2.5, 0.01);
}

TEST(no_corner_has_a_spike_however_sharp_or_unequal) {
    FOR_TRIALS(300) {
        double angle = random_int(0, 1) ? random_real(0.02, M_PI) : M_PI - random_real(0, 0.1);
        double first = random_real(0.05, 0.6), second = random_int(0, 1) ? first : random_real(0.05, 0.6);
        start_plan(NULL);
        put_wall(first, POINTS({0, 0}, {20, 0}));
        put_wall(second, POINTS({0, 0}, {20 * cos(angle), 20 * sin(angle)}));
        raise_walls();
        mesh_data mesh = read_mesh();
        for (uint32_t i = 0; i < mesh.info.vertex_count; i++) {
            gw_point at = {(double)mesh.vertices[i].position[0], -(double)mesh.vertices[i].position[2]};
            double distance =
                fmin(distance_to_segment((gw_point){0, 0}, (gw_point){20, 0}, at),
                     distance_to_segment((gw_point){0, 0}, (gw_point){20 * cos(angle), 20 * sin(angle)}, at));
            assert_true(distance < 1.2 * fmax(first, second));
        }
    }
}

TEST(a_low_wall_leaves_the_corner_to_the_tall_one) {
    gw_wall_style low = style_of(GW_WALL_SOLID, 0.2, 0);
    low.height = 1;
    put_wall(0.2, POINTS({0, 0}, {5, 0}));
    put_line(low, POINTS({0, 0}, {0, 3}));
    assert_near(raise_walls(), 5.1 * 0.2 * 2.5 + 2.9 * 0.2 * 1, 0.002);
}

TEST(doors_and_windows_take_their_volume_out_of_the_wall_and_have_reveals) {
    put_house();
    double whole = raise_walls();
    put_line(style_of(GW_WALL_DOOR, 0.15, 0), POINTS({4, 0}, {5, 0}));
    gw_id window = put_line(style_of(GW_WALL_WINDOW, 0.15, 0), POINTS({10, 2}, {10, 4}));
    assert_near(whole - raise_walls(), 0.2 * (1 * 2.1 + 2 * 1.2), 1e-3);
    assert_near(painted_area(GW_SPLIT_BY_SIDE, GW_MATERIAL_WALL, 0, window), 0.2 * (2 * 1.2 + 4 * 2), 0.01);
}

TEST(a_door_opens_a_wall_that_has_a_vertex_within_it_or_runs_a_little_aside) {
    FOR_TRIALS(100) {
        gw_point at[] = {{0, 0},  {3, 0}, {6, 0}, {6, 4}, {0, 4}, {0, 0}, {2.5, 0}, {3.1, random_real(-0.03, 0.03)},
                         {3.5, 0}};
        double angle = random_real(0, 2 * M_PI);
        for (size_t i = 0; i < COUNT_OF(at); i++)
            at[i] = (gw_point){round(1e3 * (at[i].x * cos(angle) - at[i].y * sin(angle))) / 1e3,
                               round(1e3 * (at[i].x * sin(angle) + at[i].y * cos(angle))) / 1e3};
        start_plan(NULL);
        put_wall(0.2, at, 6);
        double whole = raise_walls();
        at[7] = random_int(0, 1) ? at[7] : at[6];
        put_line(style_of(GW_WALL_DOOR, 0.15, 0), at + 6, 3);
        assert_near(whole - raise_walls(), 0.2 * 2.1, 0.002);
        assert_int_equal(plan_info().room_count, 1);
        assert_near(assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_WALL), 0).area, 108 - 2 * 2.1 + 2 * 2.1 * 0.2,
                    0.05);
    }
}

TEST(a_door_opens_both_of_two_walls_that_stand_back_to_back) {
    put_house();
    put_wall(0.2, POINTS({10.15, -1}, {10.15, 7}));
    double whole = raise_walls();
    put_line(style_of(GW_WALL_DOOR, 0.15, 0), POINTS({10, 2}, {10, 3}));
    assert_near(whole - raise_walls(), 0.35 * 2.1, 1e-3);
}

TEST(a_door_on_its_own_bounds_a_room_and_has_a_lintel) {
    put_wall(0.2, POINTS({5, 0}, {10, 0}, {10, 6}, {0, 6}, {0, 0}, {4, 0}));
    double open = raise_walls();
    put_line(style_of(GW_WALL_DOOR, 0.2, 0), POINTS({4, 0}, {5, 0}));
    assert_near(raise_walls() - open, 0.2 * 0.4, 1e-3);
    assert_int_equal(plan_info().room_count, 1);
}

TEST(each_side_of_a_wall_is_found_by_its_room) {
    put_house();
    gw_id inner = put_wall(0.1, POINTS({4, 0}, {4, 6}));
    put_line(style_of(GW_WALL_DOOR, 0.1, 0), POINTS({4, 3}, {4, 4}));
    update_rooms();
    gw_id west = room_at(1, 1), east = room_at(5, 1);
    assert_near(painted_area(GW_SPLIT_BY_ROOM, GW_MATERIAL_WALL, west, 0), 2 * (3.85 + 5.8) * 2.5 - 2.1, 0.01);
    assert_near(painted_area(GW_SPLIT_BY_SIDE, GW_MATERIAL_WALL, east, inner), 5.8 * 2.5 - 2.1, 0.01);
    assert_near(painted_area(GW_SPLIT_BY_ROOM, GW_MATERIAL_FLOOR, east, 0), 36, 1e-3);
    assert_near(painted_area(GW_SPLIT_BY_ROOM, GW_MATERIAL_CEILING, west, 0), 24, 1e-3);
}

TEST(textures_are_in_meters_and_never_mirrored_on_walls) {
    put_wall(0.2, POINTS({0, 0}, {30, 9}, {21, 25}, {-5, 12}, {0, 0}));
    put_line(style_of(GW_WALL_WINDOW, 0.1, 0), POINTS({10, 3}, {20, 6}));
    raise_walls();
    mesh_data mesh = read_mesh();
    for (uint32_t i = 0; i < mesh.info.index_count; i++) {
        const mesh_vertex *a = &mesh.vertices[mesh.indices[i]],
                          *b = &mesh.vertices[mesh.indices[i - i % 3 + (i + 1) % 3]];
        float length = hypotf(hypotf(a->position[0] - b->position[0], a->position[1] - b->position[1]),
                              a->position[2] - b->position[2]);
        assert_near((double)hypotf(a->uv[0] - b->uv[0], a->uv[1] - b->uv[1]), (double)length, 1e-3);
        if (a->normal[1] == 0)
            assert_near((double)(a->tangent[0] * a->normal[2] - a->tangent[2] * a->normal[0]), 1, 1e-3);
    }
}

TEST(storeys_stack_and_a_stairwell_opens_the_slab_between_them) {
    double height;
    put_house();
    put_box(style_of(GW_WALL_SOLID, 0.2, 1), 0, 0, 10, 6);
    put_box(style_of(GW_WALL_SOLID, 0.2, -1), 0, 0, 10, 6);
    assert_ok(gw_plan_set_storey_height(the.context, the.plan, 0, 3));
    assert_near(raise_walls(), (10.2 * 6.2 - 9.8 * 5.8) * 8, 0.03);
    assert_int_equal(material_among(ONLY(GW_MATERIAL_FLOOR), (gw_point){2, 2}, 1, &height), GW_MATERIAL_FLOOR);
    assert_near(height, 3.2, 1e-6);
    material_among(ONLY(GW_MATERIAL_FLOOR), (gw_point){2, 2}, -1, &height);
    assert_near(height, -2.7, 1e-6);
    double whole = assert_sound(GW_SURFACE_SOLID, SLABS, 1).volume;
    put_box(style_of(GW_WALL_STAIRWELL, 0, 1), 1, 1, 4, 3);
    raise_walls();
    assert_near(whole - assert_sound(GW_SURFACE_SOLID, SLABS, 1).volume, 6 * 0.2, 1e-4);
    assert_int_equal(material_at((gw_point){2, 2}, 1, NULL), -1);
}

TEST(a_roof_covers_what_no_storey_stands_on) {
    gw_roof_options roof = {sizeof roof, GW_ROOF_HIPPED, 45, 0.5, 0.1};
    put_house();
    put_box(style_of(GW_WALL_SOLID, 0.2, 1), 0, 0, 4, 6);
    update_rooms();
    assert_ok(gw_plan_roof(the.context, the.plan, &roof, the.mesh));
    assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 1);
    assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 2);
    assert_near(roof_height((gw_point){5, 1}, 1), 2.7 + 1.1 + 0.1, 1e-3);
    assert_near(roof_height((gw_point){2, 3}, 1), -1, 0);
    assert_near(roof_height((gw_point){2, 3}, 2), 5.4 + 2.1 + 0.1, 1e-3);
}

TEST(a_basement_that_is_wider_than_its_house_gets_no_roof) {
    put_house();
    put_box(style_of(GW_WALL_SOLID, 0.2, -1), 0, 0, 14, 6);
    update_rooms();
    assert_ok(gw_plan_roof(the.context, the.plan, NULL, the.mesh));
    assert_near(roof_height((gw_point){12, 3}, 0), -1, 0);
    assert_true(roof_height((gw_point){5, 3}, 1) > 2.7);
}

TEST(the_eaves_of_a_wing_run_straight_up_to_the_taller_house) {
    put_house();
    put_box(style_of(GW_WALL_SOLID, 0.2, 1), 0, 0, 10, 6);
    put_wall(0.2, POINTS({10, 1}, {16, 1}, {16, 5}, {10, 5}));
    update_rooms();
    assert_ok(gw_plan_roof(the.context, the.plan, NULL, the.mesh));
    assert_near(roof_height((gw_point){10.15, 0.6}, 1), roof_height((gw_point){12, 0.6}, 1), 1e-3);
    assert_near(roof_height((gw_point){10.15, 0.45}, 1), -1, 0);
}

TEST(a_courtyard_is_open_to_the_sky_through_every_storey) {
    for (int32_t storey = 0; storey < 2; storey++) {
        put_box(style_of(GW_WALL_SOLID, 0.2, storey), 0, 0, 20, 16);
        put_box(style_of(GW_WALL_SOLID, 0.2, storey), 6, 6, 14, 10);
    }
    gw_point middle = {10, 8};
    put_line(style_of(GW_WALL_COURTYARD, 0, 0), &middle, 1);
    raise_walls();
    assert_int_equal(room_of(gw_plan_room_at(the.plan, 1, &middle)).kind, GW_ROOM_VOID);
    assert_int_equal(material_at(middle, 0, NULL), GW_MATERIAL_FLOOR);
    assert_int_equal(material_at(middle, 1, NULL), -1);
    assert_int_equal(material_at(middle, 2, NULL), -1);
    assert_ok(gw_plan_roof(the.context, the.plan, NULL, the.mesh));
    assert_near(roof_height(middle, 2), -1, 0);
    assert_true(roof_height((gw_point){10, 3}, 2) > 7);
}

TEST(a_collider_is_the_same_surface_in_fewer_vertices) {
    put_house();
    put_line(style_of(GW_WALL_DOOR, 0.15, 0), POINTS({4, 0}, {5, 0}));
    raise_walls();
    gw_mesh_info drawn = read_mesh().info;
    assert_ok(gw_plan_collider(the.context, the.plan, NULL, NULL, the.mesh));
    gw_mesh_info collider = read_mesh().info;
    assert_int_equal(collider.index_count, drawn.index_count);
    assert_int_equal(collider.part_count, 2);
    assert_true(2 * collider.vertex_count < drawn.vertex_count);
}

TEST(a_roof_can_be_appended_to_its_building) {
    gw_mesh *roof;
    put_box(style_of(GW_WALL_SOLID, 0.2, 0), 0, 0, 10, 6);
    put_box(style_of(GW_WALL_SOLID, 0.2, 1), 0, 0, 4, 6);
    double walls = raise_walls();
    assert_ok(gw_mesh_create(the.context, &roof));
    assert_ok(gw_plan_roof(the.context, the.plan, NULL, roof));
    assert_ok(gw_mesh_append(the.context, the.mesh, roof));
    gw_mesh_destroy(roof);
    for (uint32_t i = 1; gw_mesh_get_part(the.mesh, i); i++)
        assert_true(gw_mesh_get_part(the.mesh, i - 1)->layer <= gw_mesh_get_part(the.mesh, i)->layer);
    assert_near(assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_WALL), 0).volume +
                    assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_WALL), 1).volume,
                walls, 1e-9);
    assert_true(roof_height((gw_point){7, 3}, 1) > 2.7);
    assert_refused(gw_mesh_append(the.context, the.mesh, the.mesh), GW_INVALID_ARGUMENT, "itself");
}

RUN_TESTS(CASE(walls_are_one_solid_with_mitered_corners), CASE(no_corner_has_a_spike_however_sharp_or_unequal),
          CASE(a_low_wall_leaves_the_corner_to_the_tall_one),
          CASE(doors_and_windows_take_their_volume_out_of_the_wall_and_have_reveals),
          CASE(a_door_opens_a_wall_that_has_a_vertex_within_it_or_runs_a_little_aside),
          CASE(a_door_opens_both_of_two_walls_that_stand_back_to_back),
          CASE(a_door_on_its_own_bounds_a_room_and_has_a_lintel), CASE(each_side_of_a_wall_is_found_by_its_room),
          CASE(textures_are_in_meters_and_never_mirrored_on_walls),
          CASE(storeys_stack_and_a_stairwell_opens_the_slab_between_them), CASE(a_roof_covers_what_no_storey_stands_on),
          CASE(a_basement_that_is_wider_than_its_house_gets_no_roof),
          CASE(the_eaves_of_a_wing_run_straight_up_to_the_taller_house),
          CASE(a_courtyard_is_open_to_the_sky_through_every_storey),
          CASE(a_collider_is_the_same_surface_in_fewer_vertices), CASE(a_roof_can_be_appended_to_its_building))
