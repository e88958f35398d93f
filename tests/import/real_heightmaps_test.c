// Every real heightmap has the size and the range that another reader found, as the table in SOURCES.md gives them.
#include "import/heightmaps.h"
#include "support/data.h"

enum {
    SIZE = 5,
    ENCODING = 6,
    LOWEST = 9,
    HIGHEST = 10,
};

static const char *table;

static void keep_table(sample file) {
    table = memcpy(lasting(file.size + 1, 1), file.data, file.size);
}

static const char *cell_of(const char *name, int column) {
    char start[256];
    snprintf(start, sizeof start, "\n| %s |", strchr(name, '/') + 1);
    const char *at = strstr(table, start);
    assert_non_null(at);
    for (int bars = 0; bars <= column; at++)
        bars += *at == '|';
    return memcpy(lasting(strcspn(at, "|") + 1, 1), at, strcspn(at, "|"));
}

static void compare_with_table(sample file) {
    if (strstr(file.name, "SOURCES.md"))
        return;
    const char *colors = cell_of(file.name, ENCODING);
    uint32_t encoding = strstr(colors, "terrain-RGB") ? GW_HEIGHTS_TERRAIN_RGB
                        : strstr(colors, "Terrarium") ? GW_HEIGHTS_TERRARIUM
                                                      : GW_HEIGHTS_GRAY;
    if (encoding != GW_HEIGHTS_GRAY)
        assert_refused(try_map(file, USUAL), GW_BAD_INPUT, "set encoding");
    assert_ok(try_map(file, OPTIONS(.encoding = encoding, .name = file.name)));
    char size[32];
    snprintf(size, sizeof size, " %ux%u ", map->columns, map->rows);
    assert_string_equal(size, cell_of(file.name, SIZE));
    double lowest = HUGE_VAL, highest = -HUGE_VAL;
    for (size_t i = 0; i < (size_t)map->columns * map->rows; i++) {
        lowest = fmin(lowest, height_at(i));
        highest = fmax(highest, height_at(i));
    }
    assert_near(lowest, strtod(cell_of(file.name, LOWEST), NULL), 1e-3);
    assert_near(highest, strtod(cell_of(file.name, HIGHEST), NULL), 1e-3);
}

TEST(heightmaps_have_the_range_that_their_sources_give) {
    for_data_files("terrain/SOURCES.md", keep_table);
    for_data_files("terrain/*", compare_with_table);
}

RUN_DATA_TESTS(CASE(heightmaps_have_the_range_that_their_sources_give))
