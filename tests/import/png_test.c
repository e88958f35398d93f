#include <png.h>

#include "import/heightmaps.h"

static gw_status try_file(sample file, gw_height_encoding encoding) {
    return try_map(file, OPTIONS(.encoding = encoding));
}

TEST(gray_values_are_read_as_stored) {
    static const struct {
        png_layout layout;
        uint8_t rows[16];
        uint16_t heights[4];
    } cases[] = {
        {{2, 2, 4, PNG_COLOR_TYPE_GRAY}, {0x1F, 0x70}, {1, 15, 7, 0}},
        {{2, 2, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_ADAM7}, {1, 2, 3, 255}, {1, 2, 3, 255}},
        {{2, 2, 16, PNG_COLOR_TYPE_GRAY}, {1, 0, 0, 2, 255, 255, 3, 4}, {256, 2, 65535, 772}},
        {{2, 2, 8, PNG_COLOR_TYPE_GRAY_ALPHA}, {9, 0, 8, 1, 7, 2, 6, 3}, {9, 8, 7, 6}},
        {{2, 2, 8, PNG_COLOR_TYPE_RGBA}, {5, 5, 5, 0, 6, 6, 6, 9, 7, 7, 7, 0, 8, 8, 8, 0}, {5, 6, 7, 8}},
        {{2, 2, 2, PNG_COLOR_TYPE_PALETTE}, {0x10, 0x80}, {10, 20, 30, 10}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(try_file(png_of(cases[i].layout, cases[i].rows), GW_HEIGHTS_GRAY));
        assert_int_equal(map->sample_size, 2);
        assert_memory_equal(map->samples, cases[i].heights, sizeof cases[i].heights);
    }
}

TEST(colors_need_their_encoding_named) {
    sample file =
        png_of((png_layout){2, 2, 8, PNG_COLOR_TYPE_RGB}, (uint8_t[]){0, 0, 0, 1, 134, 165, 128, 3, 64, 0, 0, 0});
    assert_refused(try_file(file, GW_HEIGHTS_GRAY), GW_BAD_INPUT, "pixel (1, 0) is not gray");
    assert_ok(try_file(file, GW_HEIGHTS_TERRAIN_RGB));
    assert_true(((const float *)map->samples)[1] == 0.5f);
    assert_ok(try_file(file, GW_HEIGHTS_TERRARIUM));
    assert_true(((const float *)map->samples)[2] == 3.25f);
}

TEST(damaged_and_unusable_images_are_refused) {
    sample file = png_of((png_layout){2, 2, 8, PNG_COLOR_TYPE_GRAY}, (uint8_t[]){1, 2, 3, 4});
    assert_refused(try_file(file, GW_HEIGHTS_TERRARIUM), GW_BAD_INPUT, "the image is gray");
    for (size_t size = 4; size < file.size; size++)
        assert_refused(try_file((sample){file.data, size}, GW_HEIGHTS_GRAY), GW_BAD_INPUT, "cut short");
    file.data[20] ^= 1;
    assert_refused(try_file(file, GW_HEIGHTS_GRAY), GW_BAD_INPUT, "CRC error");
    assert_refused(try_file(png_of((png_layout){1, 2, 8}, (uint8_t[]){1, 2}), GW_HEIGHTS_GRAY), GW_OVER_LIMIT,
                   "1 by 2");
}

TEST(interlaced_pixels_land_in_their_places) {
    uint8_t rows[13 * 13];
    for (size_t i = 0; i < sizeof rows; i++)
        rows[i] = (uint8_t)i;
    for (uint32_t width = 2; width <= 13; width++) {
        assert_ok(
            try_map(png_of((png_layout){width, 15 - width, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_ADAM7}, rows), USUAL));
        for (uint32_t i = 0; i < width * (15 - width); i++)
            assert_near(height_at(i), i, 0);
    }
}

TEST(the_top_row_is_last_in_unity) {
    use_axes(GW_AXES_UNITY);
    assert_ok(try_map(png_of((png_layout){2, 3, 8}, (uint8_t[]){1, 2, 3, 4, 5, 6}), USUAL));
    assert_heights(5, 6, 3, 4, 1, 2);
}

static sample tile_with_voids(void) {
    return png_of((png_layout){2, 2, 8, PNG_COLOR_TYPE_RGBA},
                  (uint8_t[]){1, 134, 165, 255, 1, 135, 4, 255, 1, 134, 160, 0, 0, 0, 0, 255});
}

TEST(transparent_and_black_terrain_rgb_is_void) {
    assert_ok(try_file(tile_with_voids(), GW_HEIGHTS_TERRAIN_RGB));
    assert_heights(0.5, 10, VOID, VOID);
    assert_warned("-10000 is taken for no data");
}

TEST(the_wrong_encoding_gets_a_warning) {
    assert_ok(try_file(tile_with_voids(), GW_HEIGHTS_TERRARIUM));
    assert_warned("the encoding may be terrain-rgb");
}

TEST(images_survive_failed_allocations) {
    fail_each_allocation(tile_with_voids(), OPTIONS(.encoding = GW_HEIGHTS_TERRAIN_RGB));
    fail_each_allocation(example("island.png"), USUAL);
}

RUN_TESTS(CASE(gray_values_are_read_as_stored), CASE(colors_need_their_encoding_named),
          CASE(damaged_and_unusable_images_are_refused), CASE(interlaced_pixels_land_in_their_places),
          CASE(the_top_row_is_last_in_unity), CASE(transparent_and_black_terrain_rgb_is_void),
          CASE(the_wrong_encoding_gets_a_warning), CASE(images_survive_failed_allocations))
