// Baked maps, and textures in files.
#include "support/terrains.h"

static uint32_t width, height;

/// Level up to column 32, and from there rising at 60 degrees.
static gw_bake_options make_cliff(void) {
    static float samples[65 * 21];
    gw_bake_options options;
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        samples[i] = fmaxf((float)(i % 65) - 32, 0) * sqrtf(3);
    make_terrain((gw_heightmap){sizeof(gw_heightmap), 65, 21, sizeof *samples, samples}, NULL);
    gw_bake_defaults(the.terrain, &options, sizeof options);
    return options;
}

static const uint8_t *bake(const gw_bake_options *options, size_t column, size_t row) {
    assert_ok(gw_terrain_bake(the.context, the.terrain, options, the.bytes, &width, &height));
    assert_int_equal(gw_bytes_size(the.bytes), (size_t)width * height * 4);
    return gw_bytes_data(the.bytes) + 4 * (row * width + column);
}

TEST(layers_follow_height_and_slope) {
    gw_bake_options options = make_cliff();
    assert_memory_equal(bake(&options, 3, 3), &options.layers[0].red, 3);
    assert_memory_equal(bake(&options, 50, 3), &options.layers[3].red, 3);
    options.map = GW_MAP_SPLAT;
    options.layers[3].flattest = 80;
    options.layers[1].lowest = 10.5f * sqrtf(3);
    assert_memory_equal(bake(&options, 63, 3), ((uint8_t[]){0, 0, 255, 0}), 4);
    assert_in_range(bake(&options, 42, 3)[1], 127, 128);
    for (const uint8_t *texel = bake(&options, 0, 0); texel < gw_bytes_data(the.bytes) + gw_bytes_size(the.bytes);
         texel += 4)
        assert_int_equal(texel[0] + texel[1] + texel[2] + texel[3], 255);
}

TEST(a_normal_map_has_the_normals_and_the_holes) {
    gw_bake_options options = make_cliff();
    options.map = GW_MAP_NORMALS;
    assert_ok(gw_terrain_set_holes(the.context, the.terrain, &(gw_terrain_area){5, 7, 1, 1}, (uint8_t[]){1}));
    assert_memory_equal(bake(&options, 50, 3), ((uint8_t[]){17, 191, 128, 255}), 4);
    assert_memory_equal(bake(&options, 5, 7), ((uint8_t[]){128, 255, 128, 0}), 4);
}

TEST(each_level_has_half_the_texels_and_blends_the_finer_ones) {
    gw_bake_options options = make_cliff();
    options.map = GW_MAP_SPLAT;
    options.level = 3;
    bake(&options, 0, 0);
    assert_true(width == 8 && height == 3);
    options.cells = (gw_terrain_area){28, 0, 8, 8};
    assert_memory_equal(bake(&options, 0, 0), ((uint8_t[]){128, 0, 0, 127}), 4);
    assert_true(width == 1 && height == 1);
}

TEST(a_glb_has_the_users_textures_with_their_tiling_and_tint) {
    static const char jpeg[] = "\xFF\xD8\xFF and the rest";
    gw_export_options options;
    gw_terrain_textures textures = {
        sizeof textures, .base_size = sizeof jpeg, .detail_size = sizeof jpeg, .tint = {1, 0.5, 0}, 8, 4, .base = jpeg,
        .detail = jpeg};
    make_cliff();
    assert_ok(gw_terrain_mesh(the.context, the.terrain, NULL, NULL, the.mesh));
    gw_export_defaults(&options, sizeof options);
    options.terrain = &textures;
    assert_ok(gw_export_glb(the.context, the.mesh, &options, the.bytes));
    const char *const parts[] = {"[1,0.215,0,1]", "\"scale\":[8,8]", "TEXCOORD_1", "detailTexture\":{\"index\":1",
                                 "image/jpeg"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_holds(written_text() + 20, parts[i]);
    float last[2];
    memcpy(last, gw_bytes_data(the.bytes) + gw_bytes_size(the.bytes) - sizeof last, sizeof last);
    assert_true(last[0] == 16 && last[1] == 5);
    textures.base = "GIF89a and the rest";
    assert_refused(gw_export_glb(the.context, the.mesh, &options, the.bytes), GW_BAD_INPUT, "base texture is neither");
}

RUN_TESTS(CASE(layers_follow_height_and_slope), CASE(a_normal_map_has_the_normals_and_the_holes),
          CASE(each_level_has_half_the_texels_and_blends_the_finer_ones),
          CASE(a_glb_has_the_users_textures_with_their_tiling_and_tint))
