// Images, and their encoding as PNG.
#ifndef GW_PNG_H
#define GW_PNG_H

#include "export/options.h"

typedef enum gw_pixel_kind {
    GW_PIXEL_BIT, ///< Black or white, from the highest bit of a byte.
    GW_PIXEL_RGB, ///< Three bytes of sRGB.
    GW_PIXEL_RGBA,
} gw_pixel_kind;

typedef struct gw_image {
    gw_pixel_kind kind;
    uint32_t width, height;
    size_t stride;
    uint8_t *bytes; ///< Rows from the top, each after the byte that PNG keeps for its filter.
} gw_image;

/// A black image.
gw_status gw_image_create(gw_arena *arena, gw_pixel_kind kind, uint32_t width, uint32_t height, gw_image *image);

static inline uint8_t *gw_image_row(const gw_image *image, uint32_t row) {
    return image->bytes + row * image->stride + 1;
}

/// Filters the image in place, which spoils it.
gw_status gw_append_png(gw_arena *arena, gw_bytes *file, const gw_image *image);

/// For rows of four bytes a texel, from the top unless it `is_flipped`.
gw_status gw_append_texels(gw_arena *arena, gw_bytes *file, const uint8_t *texels, uint32_t width, uint32_t height,
                           bool is_flipped);

#endif
