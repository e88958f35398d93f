#include "support/samples.h"

TEST(map_mask_and_png_start_with_the_row_of_the_greatest_z) {
    const char *obj =
        "v -1 0 2\nv 1 0 2\nv 1 0 2.5\nv -1 0 2.5\nf 1 2 3 4\nv -0.5 0 2.6\nv 0.5 0 2.6\nv 0 0 3\nf 5 6 7";
    const gw_triangles *navmesh;
    const gw_heightmap *pixels;
    gw_grid *grid;
    assert_ok(gw_import_triangles(the.context, the.import, TEXT(obj), &navmesh));
    assert_ok(gw_grid_create(the.context, navmesh, NULL,
                             &(gw_grid_options){sizeof(gw_grid_options), .cell = 0.5, -1, 2}, &grid));
    assert_ok(gw_export_map_mask(the.context, grid, 1001, the.bytes));
    assert_string_equal(written_text(), "<root type='MapMask'>\n<id>1001</id>\n<width>4</width>\n<height>2</height>\n"
                                        "<mask>\n0110\n1111\n</mask>\n"
                                        "<origin_x>-1</origin_x>\n<origin_z>2</origin_z>\n<cell>0.5</cell>\n</root>\n");
    assert_ok(gw_export_grid_png(the.context, grid, the.bytes));
    assert_ok(gw_import_heightmap(the.context, the.import, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes), NULL,
                                  &pixels, NULL, 0));
    assert_memory_equal(pixels->samples, ((uint16_t[]){0, 1, 1, 0, 1, 1, 1, 1}), 8 * sizeof(uint16_t));
    gw_grid_destroy(grid);
}

RUN_TESTS(CASE(map_mask_and_png_start_with_the_row_of_the_greatest_z))
