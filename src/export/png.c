#include "export/png.h"

#include "export/deflate.h"

enum {
    FILTER_UP = 2,
    COLOR_GRAY = 0,
    COLOR_RGB = 2,
};

gw_status gw_image_create(gw_arena *arena, gw_pixel_kind kind, uint32_t width, uint32_t height, gw_image *image) {
    *image = (gw_image){kind, width, height, 1 + (kind == GW_PIXEL_BIT ? (width + 7) / 8 : 3 * (size_t)width), NULL};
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
    uint8_t header[13] = {
        [8] = image->kind == GW_PIXEL_BIT ? 1 : 8, [9] = image->kind == GW_PIXEL_BIT ? COLOR_GRAY : COLOR_RGB};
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
