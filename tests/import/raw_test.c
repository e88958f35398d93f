// Files with no header, raw and .hgt, and the archives that they come in.
#include <unistd.h>
#include <zip.h>

#include "import/heightmaps.h"

#include "files.h"

typedef struct layout {
    uint32_t columns, rows;
    gw_sample_type type;
    gw_byte_order order;
} layout;

static double hills(layout layout, size_t index) {
    size_t row = index / layout.columns;
    double share = sin((double)(index % layout.columns) / 23) * cos((double)row / 17);
    return layout.type == GW_SAMPLES_UINT8    ? floor(120 + 100 * share)
           : layout.type == GW_SAMPLES_UINT16 ? floor(33000 + 30000 * share)
           : layout.type == GW_SAMPLES_INT16  ? floor(900 * share)
                                              : (double)(float)(0.5 + share / 2);
}

static sample raw_of(layout layout) {
    size_t size = layout.type == GW_SAMPLES_UINT8     ? 1
                  : layout.type == GW_SAMPLES_FLOAT32 ? 4
                                                      : 2,
           count = (size_t)layout.columns * layout.rows;
    sample file = {lasting(count, size), count * size};
    for (size_t i = 0; i < count; i++) {
        union {
            float value;
            uint32_t bits;
        } number = {(float)hills(layout, i)};
        uint32_t bits = size == 4 ? number.bits : (uint32_t)(int32_t)number.value;
        for (size_t byte = 0; byte < size; byte++)
            file.data[i * size + (layout.order == GW_BYTES_BIG_ENDIAN ? size - 1 - byte : byte)] =
                (uint8_t)(bits >> 8 * byte);
    }
    return file;
}

static void assert_hills(layout layout) {
    assert_true(map->columns == layout.columns && map->rows == layout.rows);
    for (size_t i = 0; i < (size_t)layout.columns * layout.rows; i++)
        assert_near(height_at(i), hills(layout, i), 0);
    assert_int_equal(info.sample_type, layout.type);
    assert_int_equal(info.byte_order, layout.order);
}

static sample zip_of(const sample *members, size_t count) {
    char path[] = "zip-XXXXXX";
    close(mkstemp(path));
    zipFile zip = zipOpen(path, APPEND_STATUS_CREATE);
    for (size_t i = 0; i < count; i++) {
        zipOpenNewFileInZip(zip, members[i].name, NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED, 1);
        zipWriteInFileInZip(zip, members[i].data, (unsigned)members[i].size);
        zipCloseFileInZip(zip);
    }
    zipClose(zip, NULL);
    file_content file = {0};
    assert_true(read_file(path, &file));
    unlink(path);
    sample copy = {memcpy(lasting(file.size, 1), file.data, file.size), file.size};
    free(file.data);
    return copy;
}

static sample named(const char *name, sample file) {
    file.name = name;
    return file;
}

static const layout UNITY = {65, 65, GW_SAMPLES_UINT16, GW_BYTES_LITTLE_ENDIAN},
                    TILE = {121, 121, GW_SAMPLES_INT16, GW_BYTES_BIG_ENDIAN};

TEST(the_layout_of_a_square_is_found_and_its_rows_keep_their_order) {
    const layout layouts[] = {UNITY,
                              TILE,
                              {33, 33, GW_SAMPLES_UINT16, GW_BYTES_BIG_ENDIAN},
                              {65, 65, GW_SAMPLES_UINT8},
                              {64, 64, GW_SAMPLES_UINT8},
                              {65, 65, GW_SAMPLES_FLOAT32, GW_BYTES_LITTLE_ENDIAN},
                              {64, 64, GW_SAMPLES_FLOAT32, GW_BYTES_BIG_ENDIAN}};
    for (size_t i = 0; i < 2 * COUNT_OF(layouts); i++) {
        use_axes(i % 2 ? GW_AXES_UNITY : GW_AXES_GLTF);
        assert_ok(try_map(raw_of(layouts[i / 2]), OPTIONS(.name = "C:\\Maps\\Terrain.RAW")));
        assert_hills(layouts[i / 2]);
        assert_int_equal(info.size_source, GW_LAYOUT_FOUND);
    }
}

TEST(other_shapes_need_their_size) {
    static const uint32_t sizes[][2] = {{50, 31}, {128, 64}, {256, 64}, {64, 256}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        layout wide = {sizes[i][0], sizes[i][1], GW_SAMPLES_UINT16, GW_BYTES_BIG_ENDIAN};
        assert_refused(try_map(raw_of(wide), OPTIONS(.name = "a.raw")), GW_BAD_INPUT, "set size");
        assert_ok(try_map(raw_of(wide), OPTIONS(.columns = wide.columns, .rows = wide.rows, .name = "a.dat")));
        assert_hills(wide);
    }
    assert_refused(try_map(raw_of(UNITY), OPTIONS(.columns = 64, .rows = 64)), GW_BAD_INPUT,
                   "8450 bytes, but 64 by 64 samples of 16 bits take 8192");
    assert_refused(try_map(raw_of(UNITY), OPTIONS(.columns = 64)), GW_INVALID_ARGUMENT, "rows");
    assert_refused(try_map((sample){0}, OPTIONS(.name = "a.raw")), GW_BAD_INPUT, "empty");
}

TEST(noise_needs_its_byte_order_and_a_plain_does_not) {
    sample file = raw_of(UNITY);
    for (size_t i = 0; i < file.size; i++)
        file.data[i] = (uint8_t)(hash_of((size_t[]){i * i, i}, 2 * sizeof i) >> 40);
    assert_refused(try_map(file, OPTIONS(.name = "a.r16")), GW_BAD_INPUT, "set byte-order");
    assert_ok(try_map(file, OPTIONS(.byte_order = GW_BYTES_BIG_ENDIAN)));
    assert_near(height_at(0), 256 * file.data[0] + file.data[1], 0);
    memset(file.data, 0, file.size);
    assert_ok(try_map(file, USUAL));
    assert_unwarned();
    file.data[200] = 9;
    assert_ok(try_map(file, USUAL));
    assert_near(height_at(100), 9, 0);
    assert_warned("little-endian is taken");
}

TEST(samples_that_start_like_another_format_are_still_raw) {
    sample file = raw_of(UNITY);
    memcpy(file.data, (uint8_t[]){0x1F, 0x8B}, 2);
    assert_ok(try_map(file, OPTIONS(.name = "a.raw")));
    assert_near(height_at(0), 0x8B1F, 0);
    for (size_t i = 0; i < file.size; i++)
        file.data[i] |= 1;
    file.data[0] = '<';
    assert_ok(try_map(file, USUAL));
    assert_int_equal(info.format, GW_HEIGHTMAP_RAW);
    assert_refused(try_map(raw_of(TILE), OPTIONS(.name = "a.png")), GW_BAD_INPUT, "should be a PNG");
}

TEST(a_tile_is_placed_by_its_name) {
    sample file = raw_of(TILE);
    assert_ok(try_map(file, OPTIONS(.name = "n10e010/s01w072.SRTMGL3.hgt")));
    assert_hills(TILE);
    assert_unwarned();
    assert_true(info.epsg == 4326 && info.origin.x == -72 && info.origin.y == 0 && info.row_step.y == -1.0 / 120);
    assert_near(map->cell_x * 120, 111315.3, 0.1);
    assert_near(map->cell_z * 120, 110574.4, 0.1);
    memcpy(file.data, (uint8_t[]){0x80, 0}, 2);
    assert_ok(try_map(file, OPTIONS(.name = "tile.hgt")));
    assert_true(isnan(height_at(0)) && info.void_count == 1 && map->sample_size == 2);
    assert_warned("does not give the tile's place");
    file.size -= 2;
    assert_refused(try_map(file, OPTIONS(.name = "N00E000.hgt")), GW_BAD_INPUT, "cut short");
}

TEST(the_heightmap_of_a_zip_is_chosen_by_name) {
    sample members[] = {named("readme.txt", raw_of(TILE)), named("__MACOSX/._N44W072.hgt", raw_of(TILE)),
                        named("preview.png", raw_of(TILE)), named("tiles/N44W072.hgt", raw_of(TILE)),
                        named("small.raw", raw_of(UNITY))};
    assert_ok(try_map(zip_of(members, 4), OPTIONS(.name = "download.zip")));
    assert_hills(TILE);
    assert_true(info.origin.y == 45);
    assert_unwarned();
    assert_ok(try_map(zip_of(members, 5), USUAL));
    assert_warned("only the largest is read: tiles/N44W072.hgt");
    assert_refused(try_map(zip_of(members + 1, 1), USUAL), GW_BAD_INPUT, "holds no file");
}

TEST(a_zipped_grid_finds_its_prj) {
    sample members[] = {named("a.PRJ", text_file("Units FEET")),
                        named("a.asc", text_file("ncols 2 nrows 2 cellsize 3937 1 2 3 4"))};
    assert_ok(try_map(zip_of(members, 2), USUAL));
    assert_near(map->cell_x, 1200, 1e-9);
    fail_each_allocation(zip_of(members, 2), USUAL);
}

TEST(a_damaged_zip_is_refused_or_gives_the_same_heights) {
    layout small = {9, 9, GW_SAMPLES_INT16, GW_BYTES_BIG_ENDIAN};
    sample member = named("N44W072.hgt", raw_of(small)), zip = zip_of(&member, 1);
    for (size_t at = 4; at < zip.size; at++) {
        if (at + 8 < zip.size) // minizip does without the last few bytes, which are zeros.
            assert_refused(try_map((sample){zip.data, at}, USUAL), GW_BAD_INPUT, "zip archive");
        zip.data[at] ^= 0x41;
        if (try_map(zip, USUAL) == GW_OK)
            assert_hills(small);
        zip.data[at] ^= 0x41;
    }
    assert_true(the.peak_bytes < 1000000);
}

TEST(zipped_samples_need_little_more_memory_than_the_result) {
    layout large = {1025, 1025, GW_SAMPLES_UINT16, GW_BYTES_LITTLE_ENDIAN};
    sample member = named("a.r16", raw_of(large));
    assert_ok(try_map(zip_of(&member, 1), USUAL));
    assert_true(the.peak_bytes < member.size + member.size / 4);
}

TEST(bare_samples_survive_failed_allocations) {
    sample member = named("N44W072.hgt", raw_of(TILE));
    fail_each_allocation(raw_of(UNITY), OPTIONS(.name = "a.raw"));
    fail_each_allocation(member, OPTIONS(.name = member.name));
    fail_each_allocation(zip_of(&member, 1), USUAL);
}

RUN_TESTS(CASE(the_layout_of_a_square_is_found_and_its_rows_keep_their_order), CASE(other_shapes_need_their_size),
          CASE(noise_needs_its_byte_order_and_a_plain_does_not),
          CASE(samples_that_start_like_another_format_are_still_raw), CASE(a_tile_is_placed_by_its_name),
          CASE(the_heightmap_of_a_zip_is_chosen_by_name), CASE(a_zipped_grid_finds_its_prj),
          CASE(a_damaged_zip_is_refused_or_gives_the_same_heights),
          CASE(zipped_samples_need_little_more_memory_than_the_result), CASE(bare_samples_survive_failed_allocations))
