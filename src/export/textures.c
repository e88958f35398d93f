#include "export/textures.h"

#include "base/arguments.h"
#include "base/hash.h"
#include "export/png.h"
#include "mesh/mesh.h"

enum {
    SIDE = 32,
    JOINT_SHADE = 200,
};

/// `grain` is how far the noise darkens, of 255. Joints run along U = 0, or V = 0.
static const struct {
    uint8_t grain;
    bool has_joint[2];
} TEXTURES[GW_MATERIAL_COUNT] = {
    [GW_MATERIAL_ROAD] = {28},
    [GW_MATERIAL_JUNCTION] = {28},
    [GW_MATERIAL_CROSSWALK] = {20},
    [GW_MATERIAL_SIDEWALK] = {12, {true, true}},
    [GW_MATERIAL_CURB] = {10, {false, true}},
    [GW_MATERIAL_ISLAND] = {56},
    [GW_MATERIAL_FOOTWAY] = {24},
    [GW_MATERIAL_CYCLEWAY] = {24},
    [GW_MATERIAL_CONCRETE] = {10},
};

bool gw_has_texture(uint32_t material) {
    return TEXTURES[material].grain > 0;
}

/// A crosswalk's stripes are half a meter wide, with one on the center line and asphalt between them.
uint32_t gw_material_shown(uint32_t material, double u) {
    return material == GW_MATERIAL_CROSSWALK && fabs(u - floor(u) - 0.5) < 0.25 ? GW_MATERIAL_ROAD : material;
}

static void paint_pixel(uint32_t material, uint32_t x, uint32_t y, bool is_tinted, uint8_t *pixel) {
    uint32_t shown = gw_material_shown(material, (x + 0.5) / SIDE);
    uint32_t shade = 255 - (uint32_t)(gw_hash(x, (uint64_t)y << 32) % (TEXTURES[shown].grain + 1u));
    if ((TEXTURES[shown].has_joint[0] && x == 0) || (TEXTURES[shown].has_joint[1] && y == 0))
        shade = shade * JOINT_SHADE / 255;
    for (int channel = 0; channel < 3; channel++)
        pixel[channel] = (uint8_t)(shade * gw_material_color(shown)[channel] /
                                   (is_tinted ? 255 : gw_material_color(material)[channel]));
}

gw_status gw_append_texture(gw_arena *arena, gw_bytes *file, uint32_t material, bool is_tinted) {
    gw_image image;
    GW_TRY(gw_image_create(arena, GW_PIXEL_RGB, SIDE, SIDE, &image));
    for (uint32_t y = 0; y < SIDE; y++) {
        for (uint32_t x = 0; x < SIDE; x++)
            paint_pixel(material, x, y, is_tinted, gw_image_row(&image, y) + (size_t)3 * x);
    }
    return gw_append_png(arena, file, &image);
}

static gw_status write_texture(gw_context *context, uint32_t material, gw_bytes *file) {
    GW_TRY(gw_bytes_begin(context, file));
    GW_TRY(gw_check_range(context, "material", material, 0, GW_MATERIAL_COUNT - 1));
    return gw_append_texture(&context->work, file, material, true);
}

gw_status gw_export_material_png(gw_context *context, uint32_t material, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_texture(context, material, file)));
}
