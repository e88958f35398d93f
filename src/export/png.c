#include "export/png.h"

#include "base/arguments.h"
#include "export/deflate.h"

enum {
    FILTER_UP = 2,
};

static const struct {
    uint8_t depth, channels, color_type;
} LAYOUTS[] = {[GW_PIXEL_BIT] = {1, 1, 0}, [GW_PIXEL_RGB] = {8, 3, 2}, [GW_PIXEL_RGBA] = {8, 4, 6}};

gw_status gw_image_create(gw_arena *arena, gw_pixel_kind kind, uint32_t width, uint32_t height, gw_image *image) {
    *image = (gw_image){kind, width, height, 1 + ((size_t)width * LAYOUTS[kind].depth * LAYOUTS[kind].channels + 7) / 8,
                        NULL};
    GW_NEW_FILLED(arena, image->bytes, image->stride * height, 0);
    return GW_OK;
}

static void put_big_endian(uint8_t *at, uint32_t value) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> (24 - 8 * i));
}

/// Returns where the chunk starts.
static size_t open_chunk(gw_bytes *file, const char *type) {
    size_t start = file->size;
    gw_extend(file, 4);
    gw_append_text(file, type);
    return start;
}

static void close_chunk(gw_bytes *file, size_t start) {
    size_t end = file->size;
    if (gw_extend(file, 4)) {
        put_big_endian(file->data + start, (uint32_t)(end - start - 8));
        put_big_endian(file->data + end, gw_crc32(file->data + start + 4, end - start - 4));
    }
}

gw_status gw_append_png(gw_arena *arena, gw_bytes *file, const gw_image *image) {
    for (uint32_t row = image->height; row-- > 1;) {
        uint8_t *pixels = gw_image_row(image, row);
        const uint8_t *above = gw_image_row(image, row - 1);
        pixels[-1] = FILTER_UP;
        for (size_t i = 0; i + 1 < image->stride; i++)
            pixels[i] -= above[i];
    }
    uint8_t header[13] = {[8] = LAYOUTS[image->kind].depth, [9] = LAYOUTS[image->kind].color_type};
    put_big_endian(header, image->width);
    put_big_endian(header + 4, image->height);
    gw_append_text(file, "\x89PNG\r\n\x1A\n");
    size_t start = open_chunk(file, "IHDR");
    gw_append(file, header, sizeof header);
    close_chunk(file, start);
    start = open_chunk(file, "IDAT");
    GW_TRY(gw_deflate(arena, file, image->bytes, image->stride * image->height));
    close_chunk(file, start);
    close_chunk(file, open_chunk(file, "IEND"));
    return GW_OK;
}

gw_status gw_append_texels(gw_arena *arena, gw_bytes *file, const uint8_t *texels, uint32_t width, uint32_t height,
                           bool is_flipped) {
    gw_image image;
    GW_TRY(gw_image_create(arena, GW_PIXEL_RGBA, width, height, &image));
    for (uint32_t row = 0; row < height; row++)
        memcpy(gw_image_row(&image, is_flipped ? height - 1 - row : row), texels + (size_t)row * width * 4,
               (size_t)width * 4);
    return gw_append_png(arena, file, &image);
}

static gw_status write_texels(gw_context *context, const uint8_t *texels, uint32_t width, uint32_t height,
                              gw_bytes *file) {
    GW_TRY(gw_bytes_begin(context, file));
    GW_NEED(context, texels);
    GW_TRY(gw_check_range(context, "width", width, 1, GW_WIDEST_TEXTURE));
    GW_TRY(gw_check_range(context, "height", height, 1, GW_WIDEST_TEXTURE));
    return gw_append_texels(&context->scratch, file, texels, width, height, false);
}

gw_status gw_export_texels_png(gw_context *context, const uint8_t *texels, uint32_t width, uint32_t height,
                               gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_texels(context, texels, width, height, file)));
}
