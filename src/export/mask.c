// Grids as a mark for each cell: MapMask XML and PNG, which start with the row of the greatest Z, and Moving AI's .map,
// which starts with row 0.
#include <inttypes.h>

#include "export/grid_view.h"
#include "export/png.h"

/// `marks` are those of a blocked and of a walkable cell.
static gw_status write_rows(gw_context *context, gw_bytes *file, const gw_grid_view *view, const char marks[2],
                            bool starts_at_top) {
    const gw_grid_info *info = &view->info;
    for (uint32_t line = 0; line < info->rows; line++) {
        uint32_t row = starts_at_top ? info->rows - 1 - line : line;
        uint8_t *text = gw_extend(file, (size_t)info->columns + 1);
        if (!text)
            return GW_OUT_OF_MEMORY;
        GW_TRY(gw_poll(context));
        for (uint32_t column = 0; column < info->columns; column++)
            text[column] = (uint8_t)marks[gw_view_shows(view, column, row, view->options.layer)];
        text[info->columns] = '\n';
    }
    return GW_OK;
}

static gw_status write_map_mask(gw_context *context, const gw_grid *grid, const gw_grid_export_options *options,
                                gw_bytes *file) {
    gw_grid_view view;
    GW_TRY(gw_begin_grid_export(context, file, grid, options, &view));
    gw_print(file, "<root type='MapMask'>\n<id>%" PRId64 "</id>\n<width>%u</width>\n<height>%u</height>\n<mask>\n",
             view.options.map_id, view.info.columns, view.info.rows);
    GW_TRY(write_rows(context, file, &view, "01", true));
    gw_print(file, "</mask>\n<origin_x>%s</origin_x>\n<origin_z>%s</origin_z>\n<cell>%s</cell>\n</root>\n",
             gw_exact_text(view.info.origin_x).text, gw_exact_text(view.info.origin_z).text,
             gw_exact_text(view.info.cell).text);
    return GW_OK;
}

gw_status gw_export_map_mask(gw_context *context, const gw_grid *grid, const gw_grid_export_options *options,
                             gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_map_mask(context, grid, options, file)));
}

static gw_status write_moving_ai_map(gw_context *context, const gw_grid *grid, const gw_grid_export_options *options,
                                     gw_bytes *file) {
    gw_grid_view view;
    GW_TRY(gw_begin_grid_export(context, file, grid, options, &view));
    gw_print(file, "type octile\nheight %u\nwidth %u\nmap\n", view.info.rows, view.info.columns);
    return write_rows(context, file, &view, "@.", false);
}

gw_status gw_export_moving_ai_map(gw_context *context, const gw_grid *grid, const gw_grid_export_options *options,
                                  gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_moving_ai_map(context, grid, options, file)));
}

static gw_status write_grid_png(gw_context *context, const gw_grid *grid, const gw_grid_export_options *options,
                                gw_bytes *file) {
    gw_grid_view view;
    gw_image image;
    GW_TRY(gw_begin_grid_export(context, file, grid, options, &view));
    GW_TRY(gw_image_create(&context->scratch, GW_PIXEL_BIT, view.info.columns, view.info.rows, &image));
    for (uint32_t row = 0; row < image.height; row++) {
        uint8_t *pixels = gw_image_row(&image, image.height - 1 - row);
        GW_TRY(gw_poll(context));
        for (uint32_t column = 0; column < image.width; column++)
            pixels[column / 8] |= (uint8_t)(gw_view_shows(&view, column, row, view.options.layer) << (7 - column % 8));
    }
    return gw_append_png(&context->scratch, file, &image);
}

gw_status gw_export_grid_png(gw_context *context, const gw_grid *grid, const gw_grid_export_options *options,
                             gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_grid_png(context, grid, options, file)));
}
