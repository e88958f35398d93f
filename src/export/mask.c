// Grids as MapMask XML and as PNG. Both start with the row of the greatest Z.
#include <inttypes.h>

#include "export/png.h"
#include "nav/grid.h"

static uint32_t cell_from_top(const gw_grid *grid, uint32_t column, uint32_t line) {
    return gw_grid_walkable(grid, 0, &(gw_cell){(int32_t)column, grid->size[1] - 1 - (int32_t)line, -1});
}

static gw_status write_map_mask(gw_context *context, const gw_grid *grid, int64_t map_id, gw_bytes *file) {
    GW_TRY(gw_bytes_begin(context, file));
    GW_NEED(context, grid);
    gw_grid_info info, *layout = &info;
    gw_grid_get_info(grid, &info, sizeof info);
    gw_print(file, "<root type='MapMask'>\n<id>%" PRId64 "</id>\n<width>%u</width>\n<height>%u</height>\n<mask>\n",
             map_id, layout->columns, layout->rows);
    for (uint32_t line = 0; line < layout->rows; line++) {
        uint8_t *marks = gw_extend(file, (size_t)layout->columns + 1);
        if (!marks)
            return GW_OUT_OF_MEMORY;
        for (uint32_t column = 0; column < layout->columns; column++)
            marks[column] = (uint8_t)('0' + cell_from_top(grid, column, line));
        marks[layout->columns] = '\n';
    }
    gw_print(file, "</mask>\n<origin_x>%s</origin_x>\n<origin_z>%s</origin_z>\n<cell>%s</cell>\n</root>\n",
             gw_exact_text(layout->origin_x).text, gw_exact_text(layout->origin_z).text,
             gw_exact_text(layout->cell).text);
    return GW_OK;
}

gw_status gw_export_map_mask(gw_context *context, const gw_grid *grid, int64_t map_id, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_map_mask(context, grid, map_id, file)));
}

static gw_status write_grid_png(gw_context *context, const gw_grid *grid, gw_bytes *file) {
    gw_image image;
    GW_TRY(gw_bytes_begin(context, file));
    GW_NEED(context, grid);
    GW_TRY(gw_image_create(&context->scratch, GW_PIXEL_BIT, (uint32_t)grid->size[0], (uint32_t)grid->size[1], &image));
    for (uint32_t line = 0; line < image.height; line++) {
        uint8_t *pixels = gw_image_row(&image, line);
        for (uint32_t column = 0; column < image.width; column++)
            pixels[column / 8] |= (uint8_t)(cell_from_top(grid, column, line) << (7 - column % 8));
    }
    return gw_append_png(&context->scratch, file, &image);
}

gw_status gw_export_grid_png(gw_context *context, const gw_grid *grid, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_grid_png(context, grid, file)));
}
