// Heightmaps from PNG. Samples are heights and not light, so no gamma, color profile or transparency applies to them.
#include "import/import.h"

#include <png.h>

enum {
    MOST_SAMPLES_ACROSS = 32769,
    BEST_PACKING = 1032, ///< Deflate shrinks nothing more than this many times.
};

typedef struct decoder {
    gw_context *context;
    const gw_source *source;
    size_t offset;
    png_structp png;
    png_infop info;
    uint8_t *pixels;
    uint32_t width, height, channels, sample_size;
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

static gw_status read_pixels(decoder *decoder) {
    png_structp png = decoder->png;
    png_set_read_fn(png, decoder, on_read);
    png_read_info(png, decoder->info);
    decoder->width = png_get_image_width(png, decoder->info);
    decoder->height = png_get_image_height(png, decoder->info);
    if (GW_MIN(decoder->width, decoder->height) < 2 || GW_MAX(decoder->width, decoder->height) > MOST_SAMPLES_ACROSS)
        return GW_FAIL(decoder->context, GW_CODE_LIMIT, GW_NOWHERE,
                       "the image is %u by %u pixels, but each side of a heightmap must be from 2 to %d",
                       decoder->width, decoder->height, MOST_SAMPLES_ACROSS);
    if ((uint64_t)png_get_rowbytes(png, decoder->info) * decoder->height / BEST_PACKING > decoder->source->size)
        png_error(png, "it is too short for the size that it states");

    if (png_get_color_type(png, decoder->info) == PNG_COLOR_TYPE_PALETTE)
        png_set_palette_to_rgb(png);
    png_set_packing(png);
    png_set_strip_alpha(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, decoder->info);
    decoder->channels = png_get_channels(png, decoder->info);
    decoder->sample_size = png_get_bit_depth(png, decoder->info) / 8u;
    size_t row_size = png_get_rowbytes(png, decoder->info);
    decoder->pixels = gw_arena_allocate(&decoder->context->scratch, decoder->height, row_size);
    if (!decoder->pixels)
        return GW_OUT_OF_MEMORY;
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t row = 0; row < decoder->height; row++) {
            GW_TRY(gw_poll(decoder->context));
            png_read_row(png, decoder->pixels + row * row_size, NULL);
        }
    }
    png_read_end(png, NULL);
    return GW_OK;
}

static gw_status catch_errors(decoder *decoder) {
    if (setjmp(png_jmpbuf(decoder->png)))
        return GW_BAD_INPUT;
    return read_pixels(decoder);
}

static uint32_t sample_of(const decoder *decoder, size_t pixel, uint32_t channel) {
    const uint8_t *at =
        decoder->pixels + (pixel * decoder->channels + channel % decoder->channels) * decoder->sample_size;
    return decoder->sample_size == 2 ? (uint32_t)at[0] << 8 | at[1] : at[0];
}

static gw_status take_gray(const decoder *decoder, gw_arena *arena, gw_heightmap *heightmap) {
    size_t count = (size_t)decoder->width * decoder->height;
    uint16_t *samples;
    GW_NEW(arena, samples, count);
    for (size_t i = 0; i < count; i++) {
        samples[i] = (uint16_t)sample_of(decoder, i, 0);
        if (decoder->channels > 1 && (sample_of(decoder, i, 1) != samples[i] || sample_of(decoder, i, 2) != samples[i]))
            return GW_FAIL(decoder->context, GW_CODE_VALUE, GW_NOWHERE,
                           "pixel (%zu, %zu) is not gray; if colors hold the heights, set encoding to terrain-rgb or "
                           "terrarium",
                           i % decoder->width, i / decoder->width);
    }
    *heightmap = (gw_heightmap){sizeof *heightmap, decoder->width, decoder->height, sizeof *samples, samples};
    return GW_OK;
}

static gw_status take_colors(const decoder *decoder, gw_arena *arena, gw_height_encoding encoding,
                             gw_heightmap *heightmap) {
    if (decoder->channels != 3 || decoder->sample_size != 1)
        return GW_FAIL(decoder->context, GW_CODE_VALUE, GW_NOWHERE,
                       "the image is %s, but that encoding takes 8-bit color",
                       decoder->channels == 3 ? "16-bit color" : "gray");
    size_t count = (size_t)decoder->width * decoder->height;
    float *samples;
    GW_NEW(arena, samples, count);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *color = decoder->pixels + 3 * i;
        double value = color[0] << 16 | color[1] << 8 | color[2];
        samples[i] = (float)(encoding == GW_HEIGHTS_TERRARIUM ? value / 256 - 32768 : value / 10 - 10000);
    }
    *heightmap = (gw_heightmap){sizeof *heightmap, decoder->width, decoder->height, sizeof *samples, samples};
    return GW_OK;
}

gw_status gw_read_png_heights(gw_context *context, gw_arena *arena, const gw_source *source,
                              gw_height_encoding encoding, gw_heightmap *heightmap) {
    decoder decoder = {.context = context, .source = source};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning);
    decoder.info = png_create_info_struct(decoder.png);
    gw_status status = decoder.info ? catch_errors(&decoder) : GW_OUT_OF_MEMORY;
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    GW_TRY(status);
    return encoding == GW_HEIGHTS_GRAY ? take_gray(&decoder, arena, heightmap)
                                       : take_colors(&decoder, arena, encoding, heightmap);
}
