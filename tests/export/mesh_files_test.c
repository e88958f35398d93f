#include <jansson.h>
#include <png.h>

#include "support/figures.h"
#include "support/streets.h"

/// A frame of 8 by 4 around a hole of 2 by 2, with its south-west corner at (x, 10).
static void make_frame(double x, double depth) {
    figure frame = {0};
    add_rectangle(&frame, x, 10, x + 8, 14);
    add_rectangle(&frame, x + 1, 11, x + 3, 13);
    assert_ok(gw_shape_fill(the.context, the.shape, view_of(&frame, GW_FILL_EVEN_ODD), NULL));
    assert_ok(
        gw_shape_mesh(the.context, the.shape, &(gw_solid_options){sizeof(gw_solid_options), .depth = depth}, the.mesh));
}

static uint32_t word_at(size_t offset) {
    uint32_t word;
    memcpy(&word, gw_bytes_data(the.bytes) + offset, sizeof word);
    return word;
}

static json_t *glb_json(const gw_export_options *options) {
    assert_ok(gw_export_glb(the.context, the.mesh, options, the.bytes));
    assert_memory_equal(gw_bytes_data(the.bytes), "glTF\2\0\0\0", 8);
    assert_int_equal(word_at(8), gw_bytes_size(the.bytes));
    assert_int_equal(word_at(12) % 4, 0);
    json_t *root = json_loadb((const char *)gw_bytes_data(the.bytes) + 20, word_at(12), 0, NULL);
    assert_non_null(root);
    return root;
}

static const uint8_t *accessor_data(json_t *root, int index, int *count) {
    int view, offset, start;
    assert_false(json_unpack(json_array_get(json_object_get(root, "accessors"), (size_t)index), "{si si si}",
                             "bufferView", &view, "byteOffset", &offset, "count", count));
    assert_false(
        json_unpack(json_array_get(json_object_get(root, "bufferViews"), (size_t)view), "{si}", "byteOffset", &start));
    return gw_bytes_data(the.bytes) + 28 + word_at(12) + start + offset;
}

TEST(a_glb_holds_the_mesh_with_its_origin_and_materials) {
    make_frame(1e7, 2);
    gw_export_options options = {sizeof options, 100, 7.25, -43.5};
    json_t *root = glb_json(&options), *primitives;
    double longitude, latitude, shift[3];
    assert_false(json_unpack(root, "{s{s{s{sF sF}}} s[{s[FFF]}] s[{so}]}", "asset", "extras", "origin", "lon",
                             &longitude, "lat", &latitude, "nodes", "translation", shift, shift + 1, shift + 2,
                             "meshes", "primitives", &primitives));
    mesh_data mesh = read_mesh();
    assert_true(longitude == 7.25 && latitude == -43.5 && shift[0] == mesh.info.origin[0] &&
                shift[2] == mesh.info.origin[2]);
    assert_int_equal(json_array_size(primitives), 2);
    for (uint32_t i = 0; i < 2; i++) {
        const gw_mesh_part *part = gw_mesh_get_part(the.mesh, i);
        int positions, indices, material, count;
        assert_false(json_unpack(json_array_get(primitives, i), "{s{si} si si}", "attributes", "POSITION", &positions,
                                 "indices", &indices, "material", &material));
        json_t *name = json_object_get(json_array_get(json_object_get(root, "materials"), (size_t)material), "name");
        assert_string_equal(json_string_value(name), i ? "side" : "face");
        const uint8_t *vertices = accessor_data(root, positions, &count),
                      *corners = accessor_data(root, indices, &count);
        assert_int_equal(count, part->index_count);
        for (size_t k = 0; k < part->index_count; k++)
            assert_memory_equal(vertices + 32 * (size_t)corners[2 * k],
                                &mesh.vertices[mesh.indices[part->first_index + k]], 24);
    }
    json_decref(root);
}

static const uint8_t *decode_png(const void *file, size_t size, png_image *image) {
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(image, file, size));
    image->format = PNG_FORMAT_RGB;
    uint8_t *pixels = lasting(image->width * (size_t)image->height, 3);
    assert_true(png_image_finish_read(image, NULL, pixels, 0, NULL));
    return pixels;
}

TEST(a_glb_of_roads_has_a_striped_texture_for_its_crosswalks) {
    draw(8, 0, POINTS({-50, 0}, {50, 0}));
    draw(8, 0, POINTS({0, -50}, {0, 50}));
    pave();
    json_t *root = glb_json(NULL);
    const char *name;
    int texture, source, view, start, size;
    assert_false(json_unpack(json_array_get(json_object_get(root, "materials"), 2), "{ss s{s{si}}}", "name", &name,
                             "pbrMetallicRoughness", "baseColorTexture", "index", &texture));
    assert_string_equal(name, "crosswalk");
    assert_false(
        json_unpack(json_array_get(json_object_get(root, "textures"), (size_t)texture), "{si}", "source", &source));
    assert_false(
        json_unpack(json_array_get(json_object_get(root, "images"), (size_t)source), "{si}", "bufferView", &view));
    assert_false(json_unpack(json_array_get(json_object_get(root, "bufferViews"), (size_t)view), "{si si}",
                             "byteOffset", &start, "byteLength", &size));
    json_decref(root);
    png_image image;
    const uint8_t *pixels = decode_png(gw_bytes_data(the.bytes) + 28 + word_at(12) + start, (size_t)size, &image);
    assert_true(pixels[0] > 220 && pixels[3 * (size_t)(image.width / 2)] < 110);
    assert_ok(gw_export_material_png(the.context, GW_MATERIAL_ISLAND, the.bytes));
    pixels = decode_png(gw_bytes_data(the.bytes), gw_bytes_size(the.bytes), &image);
    assert_true(pixels[1] > pixels[0] && pixels[1] > pixels[2]);
}

TEST(an_svg_of_roads_has_a_group_for_each_stage) {
    draw(8, 0, POINTS({-50, 0}, {50, 0}));
    draw(8, 0, POINTS({0, 0}, {0, 50}));
    pave();
    assert_ok(gw_export_roads_svg(the.context, the.roads, NULL, the.bytes));
    static const char *const stages[][2] = {{"id=\"road-edges\"", "class=\"road\""},
                                            {"id=\"junctions\"", "class=\"junction\""},
                                            {"id=\"crosswalks\"", "class=\"crosswalk\""},
                                            {"id=\"center-lines\"", "M0,0 0,-50"},
                                            {"id=\"lanes\"", "class=\"left\""}};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        const char *group = strstr(written_text(), stages[i][0]);
        assert_true(group && strstr(group, stages[i][1]) && strstr(group, stages[i][1]) < strstr(group, "</g>"));
    }
}

TEST(an_empty_glb_has_no_binary_chunk) {
    json_t *root = glb_json(NULL);
    assert_int_equal(gw_bytes_size(the.bytes), 20 + word_at(12));
    assert_null(json_object_get(root, "buffers"));
    json_decref(root);
}

TEST(an_obj_reads_back_as_the_same_solid_and_warns_when_floats_cannot_hold_it) {
    for (uint32_t is_far = 0; is_far < 2; is_far++) {
        const gw_triangles *triangles;
        gw_soundness solid;
        make_frame(is_far ? 1e9 : -4, 2);
        assert_ok(gw_export_obj(the.context, the.mesh, NULL, the.bytes));
        assert_int_equal(count_warnings(GW_CODE_ORIGIN), is_far);
        assert_ok(gw_import_triangles(the.context, the.import, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes), NULL,
                                      &triangles, NULL, 0));
        assert_ok(gw_check_mesh(the.context, triangles, GW_SURFACE_SOLID, &solid, sizeof solid));
        assert_int_equal(solid.faults, 0);
        assert_near(solid.volume, 56, 1e-9);
    }
}

TEST(an_stl_is_the_solid_with_z_up_and_stays_exact_far_from_zero) {
    for (uint32_t is_far = 0; is_far < 2; is_far++) {
        make_frame(is_far ? 1e9 : -4, 2);
        assert_ok(gw_export_stl(the.context, the.mesh, NULL, the.bytes));
        assert_int_equal(count_warnings(GW_CODE_ORIGIN), is_far);
        assert_int_equal(gw_bytes_size(the.bytes), 84 + 50 * word_at(80));
        double volume = 0;
        for (size_t i = 0; i < word_at(80); i++) {
            float rows[4][3];
            memcpy(rows, gw_bytes_data(the.bytes) + 84 + 50 * i, sizeof rows);
            gw_point corners[3];
            for (int k = 0; k < 3; k++)
                corners[k] = (gw_point){(double)rows[k + 1][0], (double)rows[k + 1][1]};
            assert_true((double)rows[0][2] * ring_area(corners, 3) == fabs(ring_area(corners, 3)));
            volume += ring_area(corners, 3) * (double)rows[1][2];
        }
        assert_near(volume, 56, 0);
    }
}

TEST(geojson_has_closed_rings_with_their_tags) {
    make_frame(0, 0);
    assert_ok(gw_export_shape_geojson(the.context, the.shape, NULL, the.bytes));
    assert_holds(written_text(), "\"properties\":{\"parent\":null,\"tags\":[[0,1,2,3],[");
    assert_holds(written_text(), "[[[0,10],[8,10],[8,14],[0,14],[0,10]],[[");
    const gw_polygons *polygons;
    assert_ok(gw_import_polygons(the.context, the.import, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes), NULL,
                                 &polygons));
    assert_near(signed_area(polygons), 28, 0);
}

TEST(an_svg_shows_the_outlines_from_above_with_y_flipped) {
    make_frame(0, 2);
    assert_ok(gw_export_svg(the.context, the.mesh, NULL, the.bytes));
    const char *text = written_text();
    assert_holds(text, "viewBox=\"-0.125 -14.125 8.25 4.25\"");
    assert_holds(text, "M0,-14 0,-10 8,-10 8,-14Z");
    assert_holds(text, "M1,-11 1,-13 3,-13 3,-11Z");
    assert_null(strstr(text, "side"));
}

TEST(a_picture_shows_a_flat_mesh_from_above) {
    make_frame(0, 0);
    gw_export_options options = {sizeof options, 848, (double)NAN,
                                 (double)NAN}; // 100 pixels a meter, and margins of 24.
    assert_ok(gw_export_png(the.context, the.mesh, &options, the.bytes));
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes)));
    assert_true(image.width == 848 && image.height == 448 && image.format == PNG_FORMAT_RGB);
    uint8_t(*pixels)[848][3] = lasting(448, sizeof *pixels);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    for (int y = 0; y < 448; y++) {
        for (int x = 0; x < 848; x++) {
            bool is_frame = x >= 24 && x < 824 && y >= 24 && y < 424 && !(x >= 124 && x < 324 && y >= 124 && y < 324);
            assert_int_equal(pixels[y][x][0] < 200, is_frame);
        }
    }
}

RUN_TESTS(CASE(a_glb_holds_the_mesh_with_its_origin_and_materials),
          CASE(a_glb_of_roads_has_a_striped_texture_for_its_crosswalks),
          CASE(an_svg_of_roads_has_a_group_for_each_stage), CASE(an_empty_glb_has_no_binary_chunk),
          CASE(an_obj_reads_back_as_the_same_solid_and_warns_when_floats_cannot_hold_it),
          CASE(an_stl_is_the_solid_with_z_up_and_stays_exact_far_from_zero),
          CASE(geojson_has_closed_rings_with_their_tags), CASE(an_svg_shows_the_outlines_from_above_with_y_flipped),
          CASE(a_picture_shows_a_flat_mesh_from_above))
