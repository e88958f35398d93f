#include "solid/roof.h"
#include "solid/shape.h"
#include "support/shapes.h"

/// With a pitch of 45 degrees, a roof rises as far as it runs.
static const double WALL = 3, SLAB = 0.25;

static gw_roof_options roof_of(gw_roof_kind kind, double overhang) {
    return (gw_roof_options){sizeof(gw_roof_options), kind, 45, overhang, SLAB};
}

static void fill(const gw_polygons *polygons) {
    assert_ok(gw_shape_fill(the.context, the.shape, polygons, NULL));
}

/// Roofs `the.shape`, soundly and with no fallback. Returns the volume.
static double build_with(gw_roof_options options) {
    assert_ok(gw_shape_roof(the.context, the.shape, &options, WALL, the.mesh));
    assert_int_equal(count_warnings(GW_CODE_ROOF), 0);
    return assert_sound(GW_SURFACE_SOLID, ALL_MATERIALS, 0).volume;
}

static double build(gw_roof_kind kind, double overhang) {
    return build_with(roof_of(kind, overhang));
}

/// NaN where there is no roof.
static double top_at(double x, double y) {
    double height = 0;
    return material_among(ONLY(GW_MATERIAL_ROOF), (gw_point){x, y}, 0, &height) < 0 ? (double)NAN : height;
}

static double highest(gw_material material) {
    mesh_data mesh = read_mesh();
    double height = 0;
    for (uint32_t index = 0; index < mesh.info.part_count; index++) {
        const gw_mesh_part *part = gw_mesh_get_part(the.mesh, index);
        for (uint32_t i = 0; i < part->vertex_count && part->material == material; i++)
            height = fmax(height, (double)mesh.vertices[part->first_vertex + i].position[1]);
    }
    return height;
}

/// How many ways the roof's top faces.
static uint32_t slope_count(void) {
    mesh_data mesh = read_mesh();
    uint32_t count = 0;
    for (uint32_t i = 0; i < mesh.info.vertex_count; i++) {
        const float *normal = mesh.vertices[i].normal;
        uint32_t first = 0;
        while (fabsf(mesh.vertices[first].normal[0] - normal[0]) + fabsf(mesh.vertices[first].normal[1] - normal[1]) +
                   fabsf(mesh.vertices[first].normal[2] - normal[2]) >
               1e-4f)
            first++;
        count += first == i && normal[1] > 0;
    }
    return count;
}

/// Each upper triangle is square to its normals within `slack`, and those have the pitch. Returns their area from
/// above.
static double assert_pitched(double pitch, double slack) {
    mesh_data mesh = read_mesh();
    double area = 0;
    for (uint32_t i = 0; i < mesh.info.index_count; i += 3) {
        const mesh_vertex *first = &mesh.vertices[mesh.indices[i]];
        if (first->normal[1] <= 0)
            continue;
        assert_near((double)first->normal[1], cos(pitch * M_PI / 180), 1e-6);
        double sides[2][3];
        for (uint32_t k = 0; k < 2; k++) {
            double off_plane = 0;
            for (int axis = 0; axis < 3; axis++) {
                sides[k][axis] =
                    (double)mesh.vertices[mesh.indices[i + 1 + k]].position[axis] - (double)first->position[axis];
                off_plane += sides[k][axis] * (double)first->normal[axis];
            }
            assert_near(off_plane, 0, slack);
        }
        area += (sides[0][2] * sides[1][0] - sides[0][0] * sides[1][2]) / 2;
    }
    return area;
}

static void fill_regular(uint32_t count, double radius) {
    gw_point points[64];
    for (uint32_t i = 0; i < count; i++)
        points[i] = (gw_point){radius * cos(2 * M_PI * i / count), radius * sin(2 * M_PI * i / count)};
    fill(polygon(points, count));
}

TEST(a_flat_roof_is_a_slab_on_a_box) {
    fill(rectangle(0, 0, 10, 6));
    assert_near(build(GW_ROOF_FLAT, 0.5), 60 * WALL + 11 * 7 * SLAB, 1e-9);
    assert_near(build(GW_ROOF_FLAT, 0), 60 * (WALL + SLAB), 1e-9);
}

TEST(a_hipped_rectangle_is_a_prism_and_a_pyramid) {
    fill(rectangle(0, 0, 10, 6));
    double attic = 4 * 9 + 36 * 3 / 3.0;
    assert_near(build(GW_ROOF_HIPPED, 0), 60 * (WALL + SLAB) + attic, 1e-4);
    assert_near(build(GW_ROOF_HIPPED, 0.5), 60 * WALL + attic + 11 * 7 * SLAB, 1e-4);
    assert_near(top_at(5, -0.4), WALL + SLAB - 0.4, 1e-5);
    assert_near(highest(GW_MATERIAL_WALL), WALL, 0);
}

TEST(gable_walls_stand_on_the_outline_under_the_overhang) {
    fill(rectangle(0, 0, 10, 6));
    assert_near(build(GW_ROOF_GABLED, 0), 60 * (WALL + SLAB) + 10 * 9, 1e-4);
    assert_near(build(GW_ROOF_GABLED, 0.5), 60 * WALL + 10 * 9 + 11 * 7 * SLAB, 1e-4);
    assert_near(highest(GW_MATERIAL_WALL), WALL + 3, 1e-5);
    assert_near(top_at(-0.4, 2), WALL + SLAB + 2, 1e-5);
}

TEST(a_square_gets_a_pyramid_or_one_ridge) {
    fill(rectangle(0, 0, 6, 6));
    assert_near(build(GW_ROOF_HIPPED, 0), 36 * (WALL + SLAB + 1), 1e-4);
    assert_int_equal(read_mesh().info.index_count, 3 * (4 + 4 + 8 + 8));
    assert_near(build(GW_ROOF_GABLED, 0), 36 * (WALL + SLAB + 1.5), 1e-4);
    assert_int_equal(slope_count(), 2);
}

TEST(a_cross_gets_four_gables) {
    figure cross = {0};
    add_rectangle(&cross, -6, -2, 6, 2);
    add_rectangle(&cross, -2, -6, 2, 6);
    fill(view_of(&cross, GW_FILL_NON_ZERO));
    assert_near(build(GW_ROOF_GABLED, 0), 80 * (WALL + SLAB) + 2 * 12 * 4 - 16 * 2 / 3.0, 1e-4);
}

TEST(a_courtyard_stays_open_unless_the_overhang_closes_it) {
    figure block = {0};
    add_rectangle(&block, 0, 0, 10, 10);
    add_rectangle(&block, 4, 4, 6, 6);
    fill(view_of(&block, GW_FILL_EVEN_ODD));
    assert_near(build(GW_ROOF_GABLED, 0.5), 96 * WALL + 24 * 4 + 120 * SLAB, 1e-4);
    assert_true(isnan(top_at(5, 5)));
    build(GW_ROOF_HIPPED, 1.5);
    assert_near(top_at(5, 4.5), WALL + SLAB + 4.5, 1e-5);
}

TEST(towers_get_cones_and_no_gables) {
    const uint32_t counts[] = {3, 5, 6, 7, 8, 12, 48};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        fill_regular(counts[i], 2);
        build(GW_ROOF_GABLED, 0.4);
        assert_int_equal(slope_count(), counts[i]);
        assert_near(highest(GW_MATERIAL_ROOF), WALL + SLAB + 2 * cos(M_PI / counts[i]), 1e-4);
        assert_near(highest(GW_MATERIAL_WALL), WALL, 1e-5);
    }
}

TEST(a_bent_or_chamfered_end_is_one_gable) {
    fill(polygon(POINTS({0.6, 0}, {12, 0}, {12.5, 2}, {12, 6}, {0.6, 6}, {0, 5.4}, {0, 0.6})));
    build(GW_ROOF_GABLED, 0.4);
    assert_int_equal(slope_count(), 2);
    assert_near(top_at(12.2, 2.5), WALL + SLAB + 2.5, 1e-5);
}

TEST(a_gable_takes_in_the_creases_of_bent_sides) {
    fill(polygon(POINTS({0, 0}, {3, 0.5}, {20, 0.5}, {20, 10}, {2, 10}, {0, 9.6})));
    build(GW_ROOF_GABLED, 0.4);
    assert_int_equal(slope_count(), 4);
    assert_pitched(45, 1e-4);
}

TEST(nicks_and_wavers_make_no_slopes) {
    fill(polygon(POINTS({0.05, 0}, {4, 0}, {4.01, 0.02}, {4.02, 0}, {7, 0.06}, {10, 0}, {10, 5.9}, {9.9, 6}, {0, 6},
                        {0, 0.05})));
    for (int i = 0; i < 2; i++) {
        build(GW_ROOF_HIPPED, 0.4 * i);
        assert_int_equal(slope_count(), 4);
    }
}

TEST(a_bulging_wall_lifts_its_own_roof_alone) {
    figure pair = {0};
    add_ring(&pair, POINTS({0, 0}, {5, -0.18}, {10, 0}, {10, 6}, {0, 6}));
    add_rectangle(&pair, 20, 0, 30, 6);
    fill(view_of(&pair, GW_FILL_NON_ZERO));
    build(GW_ROOF_HIPPED, 0.4);
    assert_pitched(45, 1e-4);
    assert_near(top_at(5, -0.18), WALL + SLAB / 2, 1e-4);
    assert_near(top_at(25, 1), WALL + SLAB + 1, 1e-4);
}

TEST(pieces_that_were_cut_apart_share_a_roof) {
    fill(rectangle(0, 0, 10, 6));
    assert_ok(gw_shape_slice(the.context, the.shape, the.shape, line(POINTS({5, -1}, {5, 7}))));
    assert_near(build(GW_ROOF_HIPPED, 0), 60 * (WALL + SLAB) + 72, 1e-4);
}

TEST(uvs_run_along_the_eaves_and_up_the_slope_in_meters) {
    fill(rectangle(0, 0, 10, 6));
    build(GW_ROOF_GABLED, 0);
    mesh_data mesh = read_mesh();
    uint32_t seen = 0;
    for (const mesh_vertex *at = mesh.vertices; at < mesh.vertices + mesh.info.vertex_count; at++) {
        if (at->normal[1] <= 0 || at->normal[2] <= 0)
            continue;
        assert_near((double)at->uv[0], (double)at->position[0], 1e-5);
        assert_near(1 - (double)at->uv[1], ((double)at->position[1] - WALL - SLAB) * M_SQRT2, 1e-5);
        seen++;
    }
    assert_int_equal(seen, 4);
}

TEST(an_empty_shape_gives_an_empty_mesh_and_bad_options_are_refused) {
    assert_near(build(GW_ROOF_GABLED, 0.4), 0, 0);
    gw_roof_options options = roof_of(GW_ROOF_HIPPED, 0);
    assert_refused(gw_shape_roof(the.context, the.shape, NULL, -1, the.mesh), GW_INVALID_ARGUMENT, "wall_height");
    options.pitch = 90;
    assert_refused(gw_shape_roof(the.context, the.shape, &options, 3, the.mesh), GW_INVALID_ARGUMENT, "pitch");
}

static const gw_lattice STOREYS = {.step = 0x1p-12};

static gw_status raise_roof(const gw_roof *roof) {
    gw_mesh_begin(the.mesh, STOREYS.origin);
    GW_PUBLIC(the.context, gw_raise_roof(the.context, the.mesh, roof));
}

/// Roofs `outline` but for `upper`, from the eaves up. Returns the volume.
static double build_beside(const gw_polygons *outline, const gw_polygons *upper, gw_roof_options options) {
    gw_shape *cut;
    assert_ok(gw_shape_create(the.context, &cut));
    assert_ok(gw_shape_fill(the.context, cut, upper, &STOREYS));
    assert_ok(gw_shape_fill(the.context, the.shape, outline, &STOREYS));
    gw_status status = raise_roof(&(gw_roof){&the.shape->map, &cut->map, options, WALL, WALL, GW_MATERIAL_GABLE, 2});
    gw_shape_destroy(cut);
    assert_ok(status);
    assert_int_equal(count_warnings(GW_CODE_ROOF), 0);
    return assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_GABLE) | ONLY(GW_MATERIAL_ROOF), 2).volume;
}

TEST(a_ridge_runs_into_the_storey_above) {
    const gw_polygons *outline = rectangle(0, 0, 20, 6), *upper = rectangle(10, 0, 20, 6);
    assert_near(build_beside(outline, upper, roof_of(GW_ROOF_HIPPED, 0)), 60 * SLAB + 7 * 9 + 18, 1e-2);
    build_beside(outline, upper, roof_of(GW_ROOF_HIPPED, 0.5));
    assert_int_equal(material_at((gw_point){5, -0.25}, 2, NULL), GW_MATERIAL_ROOF);
    assert_int_equal(material_at((gw_point){15, -0.25}, 2, NULL), -1);
    assert_near(build_beside(outline, outline, roof_of(GW_ROOF_GABLED, 0.5)), 0, 0);
}

TEST(a_convex_roof_is_as_high_as_the_nearest_edge_line_is_far) {
    FOR_TRIALS(100) {
        gw_point points[12] = {0};
        uint32_t count = (uint32_t)random_int(3, COUNT_OF(points));
        double squash = random_real(0.4, 1);
        for (uint32_t i = 0; i < count; i++) {
            double angle = (i + random_real(0, 0.5)) * 2 * M_PI / count;
            points[i] = (gw_point){50 * cos(angle), 50 * squash * sin(angle)};
        }
        fill(polygon(points, count));
        gw_roof_options options = roof_of(GW_ROOF_HIPPED, random_int(0, 1));
        options.pitch = random_real(1, 80);
        build_with(options);
        for (int probe = 0; probe < 10; probe++) {
            gw_point at = gw_mix(points[0], gw_mix(points[1], points[count / 2 + 1], random_real(0.1, 0.9)),
                                 random_real(0.1, 0.9));
            double nearest = HUGE_VAL;
            for (uint32_t i = 0; i < count; i++) {
                gw_point a = points[i], b = points[(i + 1) % count];
                nearest = fmin(nearest,
                               ((b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x)) / hypot(b.x - a.x, b.y - a.y));
            }
            assert_near(top_at(at.x, at.y), WALL + SLAB + nearest * tan(options.pitch * M_PI / 180), 1e-3);
        }
    }
}

/// Rectangles on a grid of 2 m, which make many events coincide.
static const gw_polygons *random_blocks(figure *blocks) {
    int32_t reach = random_int(2, 9);
    for (int32_t count = random_int(1, 2 * reach); count > 0; count--) {
        int32_t x = 2 * random_int(0, reach), y = 2 * random_int(0, reach);
        add_rectangle(blocks, x, y, x + 2 * random_int(1, 4), y + 2 * random_int(1, 4));
    }
    return view_of(blocks, (gw_fill_rule)random_int(GW_FILL_EVEN_ODD, GW_FILL_NON_ZERO));
}

static void turn(figure *figure, double angle) {
    for (uint32_t i = 0; i < figure->point_count; i++)
        figure->points[i] = gw_rotate(figure->points[i], (gw_point){cos(angle), sin(angle)});
}

/// Cuts the rings' edges into lengths of about 2.5 m, and moves each point by up to `shake` along either axis.
static const gw_polygons *shaken(figure *shaky, const gw_polygons *source, double shake) {
    const gw_point *corners = source->points;
    for (uint32_t ring = 0; ring < source->ring_count; corners += source->ring_sizes[ring++]) {
        gw_point points[COUNT_OF(shaky->points)];
        uint32_t count = 0;
        for (uint32_t i = 0; i < source->ring_sizes[ring]; i++) {
            gw_point from = corners[i], to = corners[(i + 1) % source->ring_sizes[ring]];
            for (int k = 0, parts = (int)ceil(gw_distance(from, to) / 2.5); k < parts; k++) {
                points[count] = gw_mix(from, to, (double)k / parts);
                points[count].x += random_real(-shake, shake);
                points[count++].y += random_real(-shake, shake);
            }
        }
        add_ring(shaky, points, count);
    }
    return view_of(shaky, source->fill_rule);
}

static gw_roof_options random_roof(void) {
    gw_roof_options options = roof_of((gw_roof_kind)random_int(GW_ROOF_HIPPED, GW_ROOF_GABLED), 0);
    options.overhang = random_int(0, 1) ? random_int(0, 2) / 2.0 : random_real(0, 1.5);
    options.pitch = random_real(1, 80);
    options.thickness = random_real(0.001, 0.4);
    return options;
}

TEST(blocks_are_covered_by_slopes_of_one_pitch) {
    FOR_TRIALS(250) {
        figure blocks = {0};
        fill(random_blocks(&blocks));
        gw_roof_options options = random_roof();
        options.overhang = random_int(0, 2) / 2.0;
        build_with(options);
        double area = assert_pitched(options.pitch, 1e-3);
        gw_offset_options pen = {sizeof pen, GW_JOIN_MITER, .arc_tolerance = 0.1, .miter_limit = 2};
        assert_ok(gw_shape_offset(the.context, the.shape, gw_shape_polygons(the.shape), options.overhang, &pen, NULL));
        assert_near(area, gw_shape_area(the.shape), 1e-3);
    }
}

TEST(a_shaky_house_keeps_both_gables) {
    FOR_TRIALS(200) {
        figure house = {0}, shaky = {0};
        double width = random_real(5, 10);
        add_rectangle(&house, 0, 0, width + 4, width);
        fill(shaken(&shaky, view_of(&house, GW_FILL_NON_ZERO), random_real(0, 0.15)));
        build(GW_ROOF_GABLED, 0.4);
        assert_true(top_at(0, width / 2) > WALL + 0.4 * width);
        assert_true(top_at(width + 4, width / 2) > WALL + 0.4 * width);
    }
}

TEST(turned_and_shaky_blocks_are_closed) {
    FOR_TRIALS(200) {
        figure blocks = {0}, shaky = {0};
        const gw_polygons *straight = random_blocks(&blocks);
        turn(&blocks, random_int(0, 1) ? M_PI / 4 : random_real(0, M_PI));
        fill(random_int(0, 1) ? straight : shaken(&shaky, straight, pow(10, random_real(-6, -0.5))));
        build_with(random_roof());
    }
}

TEST(awkward_shapes_are_closed) {
    FOR_TRIALS(300) {
        fill_awkward_shape();
        gw_roof_options options = random_roof();
        options.kind = (uint32_t)random_int(GW_ROOF_FLAT, GW_ROOF_GABLED);
        assert_true(build_with(options) >= gw_shape_area(the.shape) * WALL * (1 - 1e-6));
    }
}

TEST(roofs_beside_any_storey_are_closed) {
    FOR_TRIALS(100) {
        figure lower = {0}, upper = {0}, shaky = {0};
        const gw_polygons *outline = random_blocks(&lower), *cut = random_blocks(&upper);
        build_beside(random_int(0, 1) ? outline : shaken(&shaky, outline, 0.1), cut, random_roof());
        gw_point at = {random_int(0, 10) * 2 + 1.1, random_int(0, 10) * 2 + 0.9};
        if (is_filled(cut, at) || is_filled(outline, at))
            assert_int_equal(material_at(at, 2, NULL) >= 0, !is_filled(cut, at));
    }
}

static gw_status roof_a_comb(void) {
    figure comb = {0};
    add_rectangle(&comb, 0, 0, 200, 5);
    for (int i = 0; i < 40; i++)
        add_rectangle(&comb, 5 * i, 0, 5 * i + 3, 10 + i % 3);
    gw_roof_options options = roof_of(GW_ROOF_GABLED, 0.4);
    GW_TRY(gw_shape_fill(the.context, the.shape, view_of(&comb, GW_FILL_NON_ZERO), NULL));
    return gw_shape_roof(the.context, the.shape, &options, WALL, the.mesh);
}

static uint64_t hash_of_vertices(void) {
    mesh_data mesh = read_mesh();
    return hash_of(mesh.vertices, mesh.info.vertex_count * sizeof *mesh.vertices);
}

TEST(roofs_survive_failed_allocations) {
    size_t first = the.allocations + 1, refusals = 0;
    assert_ok(roof_a_comb());
    size_t last = the.allocations;
    uint64_t expected = hash_of_vertices();
    for (size_t failing = first; failing <= last; failing++) {
        use_axes(GW_AXES_GLTF);
        the.failing_allocation = failing;
        gw_status status = roof_a_comb();
        if (status != GW_OK) {
            refusals++;
            assert_refused(status, GW_OUT_OF_MEMORY, "not enough memory");
            assert_int_equal(read_mesh().info.vertex_count, 0);
            assert_ok(roof_a_comb());
        }
        assert_int_equal(hash_of_vertices(), expected);
    }
    assert_true(refusals > 5);
}

RUN_TESTS(CASE(a_flat_roof_is_a_slab_on_a_box), CASE(a_hipped_rectangle_is_a_prism_and_a_pyramid),
          CASE(gable_walls_stand_on_the_outline_under_the_overhang), CASE(a_square_gets_a_pyramid_or_one_ridge),
          CASE(a_cross_gets_four_gables), CASE(a_courtyard_stays_open_unless_the_overhang_closes_it),
          CASE(towers_get_cones_and_no_gables), CASE(a_bent_or_chamfered_end_is_one_gable),
          CASE(a_gable_takes_in_the_creases_of_bent_sides), CASE(nicks_and_wavers_make_no_slopes),
          CASE(a_bulging_wall_lifts_its_own_roof_alone), CASE(pieces_that_were_cut_apart_share_a_roof),
          CASE(uvs_run_along_the_eaves_and_up_the_slope_in_meters),
          CASE(an_empty_shape_gives_an_empty_mesh_and_bad_options_are_refused),
          CASE(a_ridge_runs_into_the_storey_above), CASE(a_convex_roof_is_as_high_as_the_nearest_edge_line_is_far),
          CASE(blocks_are_covered_by_slopes_of_one_pitch), CASE(a_shaky_house_keeps_both_gables),
          CASE(turned_and_shaky_blocks_are_closed), CASE(awkward_shapes_are_closed),
          CASE(roofs_beside_any_storey_are_closed), CASE(roofs_survive_failed_allocations))
