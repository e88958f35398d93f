// Grids and scenarios.
#include "support/samples.h"

#define SIZE "<width>3</width><height>2</height>"
#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

static gw_grid_info info;
static int64_t map_id;
static char cells[7]; ///< From row 0.

static gw_status try_file(const void *file, size_t size, const gw_grid_file_options *options) {
    gw_grid *grid;
    map_id = -1;
    gw_status status = gw_import_grid(the.context, file, size, options, &grid, &map_id);
    if (status != GW_OK)
        return status;
    gw_grid_get_info(grid, &info, sizeof info);
    for (int32_t i = 0; i < 6; i++)
        cells[i] = (char)('0' + gw_grid_walkable(grid, 0, &(gw_cell){i % 3, i / 3, 0}));
    gw_grid_destroy(grid);
    return GW_OK;
}

TEST(every_way_to_write_a_grid_gives_that_grid) {
    const char *const texts[] = {
        "<root type='MapMask'>" SIZE "<mask>\n001\n110\n</mask></root>",
        "<?xml version='1.0'?>\r\n<root>\r\n  <Mask>\r\n    0,0,1\r\n\r\n    1 1 0</Mask><name>a</name>" SIZE "</root>",
        "<root>" SIZE "<mask><![CDATA[001110]]></mask></root>",
        HEADER "..@\n@@.\n",
        "\xEF\xBB\xBFWidth 3\r\nHeight\t2 \r\nmap\r\nGST \r\nOW.\r\n\r\n\x1A",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        uint32_t is_grid;
        assert_ok(gw_import_is_grid(the.context, TEXT(texts[i]), &is_grid));
        assert_ok(try_file(TEXT(texts[i]), NULL));
        assert_string_equal(cells, "110001");
        assert_true(is_grid && info.columns == 3 && info.rows == 2 && info.cell == 1 && info.origin_x == 0 &&
                    map_id == -1);
    }
}

TEST(light_pixels_are_walkable_and_grays_get_a_warning) {
    sample bits = png_of((png_layout){3, 2, 1}, (uint8_t[]){0x20, 0xC0});
    sample grays = png_of((png_layout){3, 2, 8, 4}, (uint8_t[]){255, 0, 9, 255, 255, 255, 240, 255, 255, 255, 0, 255});
    assert_ok(try_file(bits.data, bits.size, NULL));
    assert_true(strcmp(cells, "110001") == 0 && count_warnings(GW_CODE_VALUE) == 0);
    assert_ok(try_file(grays.data, grays.size, NULL));
    assert_true(strcmp(cells, "110001") == 0 && count_warnings(GW_CODE_VALUE) == 1);
    assert_refused(try_file(bits.data, bits.size - 20, NULL), GW_BAD_INPUT, "damaged or cut short");
}

TEST(options_place_only_what_the_file_does_not) {
    gw_grid_file_options options = {sizeof options, 0, 2, -5, 7};
    assert_ok(try_file(TEXT(HEADER "...\n..."), &options));
    assert_true(info.cell == 2 && info.origin_x == -5 && info.origin_z == 7);
    assert_ok(try_file(TEXT("<root><id> 9007199254740993 </id>" SIZE "<mask>001110</mask><cell>0,5</cell></root>"),
                       &options));
    assert_true(info.cell == 0.5 && info.origin_x == -5 && map_id == 9007199254740993);
    assert_int_equal(count_warnings(GW_CODE_SKIPPED), 1);
}

TEST(a_fault_in_a_grid_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"<root>" SIZE "<mask>\n\n\n001\n11\n</mask></root>", "the row has 2 cells, but <width> is 3"},
        {"<root>" SIZE "\n\n\n\n<mask>001</mask></root>", "the mask has 1 rows, but <height> is 2"},
        {"<root>" SIZE "<mask>\n\n\n001\n112</mask></root>", "only 0 and 1"},
        {"<root>" SIZE "<mask/>\n\n\n\n<cell>0</cell></root>", "<cell> should be a number"},
        {"<root><mask/><height>1</height>\n\n\n\n<width>2.5</width></root>", "<width> should be a whole number"},
        {"<root>" SIZE "\n\n\n\n<width/></root>", "a second <width>"},
        {HEADER "....\n...", "the row has 4 cells, but the width is 3"},
        {HEADER ".x.\n...", "one of . G S @ O T W"},
        {"type octile\nheight 32000\nwidth 32000\nmap\n...", "the row has 3 cells"},
        {HEADER "...", "ends after 1 rows"},
        {"height 1\nwidth 1\nmap\n.\n.", "past its height"},
        {"type octile\nheight 2\n\n\nmap", "expected the width"},
        {"\n\n\n\ntype hex", "the type octile"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(try_file(TEXT(cases[i][0]), NULL), GW_BAD_INPUT, cases[i][1]);
        assert_int_equal(gw_context_error(the.context)->line, 5);
    }
    assert_refused(try_file(TEXT("<html/>"), NULL), GW_BAD_INPUT, "not MapMask");
    assert_refused(try_file(TEXT("v 0 0 0"), NULL), GW_BAD_INPUT, "should be a grid");
    assert_refused(try_file("\1\0\2", 3, NULL), GW_BAD_INPUT, "binary data");
}

TEST(a_scenario_gives_its_ends_whatever_its_names_and_lengths) {
    const gw_scenario *scenario;
    const char *text = "version 1.0\r\n0\tmy maps/a 2.map\t9\t8\t1\t2\t3\t4\t2,83\r\n\r\n1 a.map 9 8 5 6 7 0\r\n";
    assert_ok(gw_import_scenario(the.context, the.import, TEXT(text), &scenario));
    assert_true(scenario->query_count == 2 && scenario->columns == 9 && scenario->rows == 8 && scenario->lines[1] == 4);
    assert_memory_equal(scenario->ends, ((gw_cell[]){{1, 2}, {3, 4}, {5, 6}, {7, 0}}), 4 * sizeof(gw_cell));
}

TEST(a_fault_in_a_scenario_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"\nversion 2", "expected version 1"},
        {"version 1\n0 a.map 9 8 1 2 3", "x and y of two cells"},
        {"version 1\n0 a.map 9 8 1 2.5 3 4 0", "found \"2.5\""},
    };
    const gw_scenario *scenario;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(gw_import_scenario(the.context, the.import, TEXT(cases[i][0]), &scenario), GW_BAD_INPUT,
                       cases[i][1]);
        assert_int_equal(gw_context_error(the.context)->line, 2);
    }
}

RUN_TESTS(CASE(every_way_to_write_a_grid_gives_that_grid), CASE(light_pixels_are_walkable_and_grays_get_a_warning),
          CASE(options_place_only_what_the_file_does_not), CASE(a_fault_in_a_grid_is_named_with_its_line),
          CASE(a_scenario_gives_its_ends_whatever_its_names_and_lengths),
          CASE(a_fault_in_a_scenario_is_named_with_its_line))
