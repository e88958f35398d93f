#include "support/answers.h"
#include "support/data.h"
#include "support/grids.h"

static const char *patches;

static void keep_patches(sample file) {
    patches = text_of(file);
}

static void paste_patch(long number, int32_t column, int32_t row) {
    char title[32], *at;
    snprintf(title, sizeof title, "patch %ld\nheight ", number);
    gw_cell_area area = {column, row, 0, .rows = (uint32_t)strtoul(strstr(patches, title) + strlen(title), &at, 10)};
    area.columns = (uint32_t)strtoul(at + strlen("\nwidth "), &at, 10);
    uint8_t *cells = lasting(area.columns, area.rows);
    for (uint32_t i = 0; i < area.columns * area.rows; i++)
        cells[i] = at[strlen("\nmap\n") + i + i / area.columns] == '.';
    assert_ok(gw_grid_set_cells(the.context, the.grid, &area, cells));
}

static void replay(sample file) {
    uint32_t queries = 0;
    lay_cells(281, 209, NULL);
    for (char *at = strstr(text_of(file), "commands") + strlen("commands"); *(at += strspn(at, "\n"));) {
        bool is_query = *at++ == 'Q';
        int32_t fields[5];
        for (int i = 0; i < (is_query ? 5 : 4); i++)
            fields[i] = (int32_t)strtol(at, &at, 10);
        if (is_query) {
            gw_search_result result =
                search_for((gw_search_request){0, 0, {fields[1], fields[2]}, {fields[3], fields[4]}}, 0);
            assert_near(result.length, strtod(at, &at), 1e-6);
        } else {
            paste_patch(fields[1], fields[2], fields[3]);
        }
        queries += is_query;
    }
    assert_int_equal(queries, 2000);
}

TEST(a_changing_map_gives_every_stored_length) {
    for_data_files("nav/dynamic/dao_arena2.patch", keep_patches);
    for_data_files("nav/dynamic/dao_arena2.scen", replay);
}

RUN_DATA_TESTS(CASE(a_changing_map_gives_every_stored_length))
