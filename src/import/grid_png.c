// A grid from a PNG: a pixel for each cell, light where it is walkable. What is transparent counts as black.
#include "import/grid_file.h"

#include <png.h>

enum {
    MIDDLE_GRAY = 128
};

static gw_status refuse_damage(gw_context *context, const char *cause) {
    return GW_FAIL(context, GW_CODE_SYNTAX, GW_NOWHERE, "the PNG is damaged or cut short: %s", cause);
}

static gw_status read_grays(gw_context *context, const gw_source *source, png_image *image, gw_grid_file *file) {
    if (!png_image_begin_read_from_memory(image, source->text, source->size))
        return refuse_damage(context, image->message);
    if (!gw_is_grid_side(image->width) || !gw_is_grid_side(image->height))
        return GW_FAIL(context, GW_CODE_LIMIT, GW_NOWHERE,
                       "the PNG has %u x %u pixels, but a grid has at most %d cells across", image->width,
                       image->height, GW_MOST_CELLS_ACROSS);
    file->columns = image->width;
    file->rows = image->height;
    size_t count = (size_t)file->columns * file->rows;
    if (count / 8 / GW_BEST_DEFLATE > source->size)
        return refuse_damage(context, "it is too short for the size that it states");
    GW_NEW_FILLED(&context->scratch, file->cells, count, 0);
    image->format = PNG_FORMAT_GRAY;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    return png_image_finish_read(image, &(png_color){0}, file->cells, 0, NULL) ? GW_OK
                                                                               : refuse_damage(context, image->message);
}

gw_status gw_read_grid_png(gw_context *context, const gw_source *source, gw_grid_file *file) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    gw_status status = read_grays(context, source, &image, file);
    png_image_free(&image);
    GW_TRY(status);
    size_t grays = 0;
    for (size_t i = 0; i < (size_t)file->columns * file->rows; i++) {
        grays += file->cells[i] != 0 && file->cells[i] != UINT8_MAX;
        file->cells[i] = file->cells[i] >= MIDDLE_GRAY;
    }
    file->starts_at_top = true;
    return grays == 0
               ? GW_OK
               : gw_warn(context, GW_CODE_VALUE, GW_NOWHERE,
                         "some pixels are neither black nor white (%zu); those lighter than middle gray are walkable",
                         grays);
}
