// Heightmaps from PNG. Samples are heights and not light, so no gamma or color profile applies to them.
#include "import/raster.h"

#include <png.h>

typedef struct decoder {
    gw_context *context;
    gw_raster *raster;
    const gw_source *source;
    size_t offset;
    png_structp png;
    png_infop info;
} decoder;

static void on_error(png_structp png, const char *cause) {
    const decoder *decoder = png_get_error_ptr(png);
    gw_set_error(decoder->context, GW_CODE_SYNTAX, GW_NOWHERE, "byte %zu: the PNG is damaged: %s", decoder->offset,
                 cause);
    png_longjmp(png, 1);
}

/// libpng warns only of chunks that heights do not depend on.
static void on_warning(png_structp png, const char *cause) {
    (void)png;
    (void)cause;
}

static void on_read(png_structp png, uint8_t *data, size_t size) {
    decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->source->size - decoder->offset) {
        decoder->offset = decoder->source->size;
        png_error(png, "it is cut short");
    }
    memcpy(data, decoder->source->text + decoder->offset, size);
    decoder->offset += size;
}

/// GDAL writes its no-data value as the transparent gray, but so do painters their background.
static gw_status warn_of_transparent_gray(const decoder *decoder) {
    png_color_16p color;
    if (png_get_color_type(decoder->png, decoder->info) != PNG_COLOR_TYPE_GRAY ||
        decoder->raster->options.void_rule != GW_VOIDS_AUTO ||
        !png_get_tRNS(decoder->png, decoder->info, NULL, NULL, &color))
        return GW_OK;
    return gw_warn(decoder->context, GW_CODE_VALUE, GW_NOWHERE,
                   "the gray %u is transparent, but is read as a height; if it marks voids, set no-data to it",
                   color->gray);
}

/// Each pass of an interlaced image is read as a small image of its own, so that only a row is held at a time.
static gw_status read_pass(const decoder *decoder, const gw_pixel_format *format, uint8_t *pixels, int pass) {
    const gw_heightmap *map = &decoder->raster->map;
    bool is_interlaced = png_get_interlace_type(decoder->png, decoder->info) != PNG_INTERLACE_NONE;
    gw_pixel_run run = {.count = map->columns, .step = 1};
    if (is_interlaced) {
        uint32_t column = (uint32_t)PNG_PASS_START_COL(pass), step = (uint32_t)PNG_PASS_COL_OFFSET(pass);
        run =
            (gw_pixel_run){column, (uint32_t)PNG_PASS_START_ROW(pass), (map->columns + step - 1 - column) / step, step};
    }
    for (; run.row < map->rows && run.count > 0; run.row += is_interlaced ? (uint32_t)PNG_PASS_ROW_OFFSET(pass) : 1) {
        png_read_row(decoder->png, pixels, NULL);
        GW_TRY(gw_put_pixels(decoder->raster, format, pixels, run));
    }
    return GW_OK;
}

static gw_status read_pixels(decoder *decoder) {
    png_structp png = decoder->png;
    gw_raster *raster = decoder->raster;
    png_set_read_fn(png, decoder, on_read);
    png_read_info(png, decoder->info);
    GW_TRY(gw_size_raster(raster, png_get_image_width(png, decoder->info), png_get_image_height(png, decoder->info)));
    if ((uint64_t)png_get_rowbytes(png, decoder->info) * raster->map.rows / GW_BEST_DEFLATE > decoder->source->size)
        png_error(png, "it is too short for the size that it states");
    GW_TRY(warn_of_transparent_gray(decoder));

    bool is_encoded = raster->options.encoding != GW_HEIGHTS_GRAY;
    if (png_get_color_type(png, decoder->info) == PNG_COLOR_TYPE_PALETTE)
        png_set_palette_to_rgb(png);
    if (is_encoded)
        png_set_tRNS_to_alpha(png);
    else
        png_set_strip_alpha(png);
    png_set_packing(png);
    png_read_update_info(png, decoder->info);
    uint32_t channels = png_get_channels(png, decoder->info);
    gw_pixel_format format = {.bits = png_get_bit_depth(png, decoder->info),
                              .is_big_endian = true,
                              .bands = channels,
                              .colors = channels < 3 ? 1 : 3,
                              .alpha = channels == 4 ? 3 : GW_NONE};
    uint8_t *pixels;
    GW_TRY(gw_start_samples(raster, &format));
    GW_NEW(&raster->passing, pixels, png_get_rowbytes(png, decoder->info));
    int passes = png_get_interlace_type(png, decoder->info) == PNG_INTERLACE_NONE ? 1 : PNG_INTERLACE_ADAM7_PASSES;
    for (int pass = 0; pass < passes; pass++)
        GW_TRY(read_pass(decoder, &format, pixels, pass));
    png_read_end(png, NULL);
    return GW_OK;
}

static gw_status catch_errors(decoder *decoder) {
    if (setjmp(png_jmpbuf(decoder->png)))
        return GW_BAD_INPUT;
    return read_pixels(decoder);
}

gw_status gw_read_png(gw_raster *raster, const gw_source *source) {
    decoder decoder = {.context = raster->context, .raster = raster, .source = source};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning);
    decoder.info = png_create_info_struct(decoder.png);
    gw_status status = decoder.info ? catch_errors(&decoder) : GW_OUT_OF_MEMORY;
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    return status;
}
