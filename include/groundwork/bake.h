// Textures that are baked from a terrain's heights and slopes.
#ifndef GROUNDWORK_BAKE_H
#define GROUNDWORK_BAKE_H

#include "terrain.h"

#define GW_GROUND_LAYERS 4

/// A texel is four bytes.
typedef enum gw_terrain_map {
    GW_MAP_COLOR = 0, ///< The layers' colors, blended, in sRGB. Alpha is 0 in holes.
    GW_MAP_SPLAT = 1, ///< The weight of each layer. They add up to 255.
    GW_MAP_NORMALS =
        2, ///< X, Y and Z of the normal, not in tangent space, from -1 at 0 to 1 at 255. Alpha as in color.
} gw_terrain_map;

/// A layer covers those before it where both the height and the slope are in its ranges. The first is everywhere.
typedef struct gw_ground_layer {
    float lowest, highest;    ///< Meters.
    float flattest, steepest; ///< Degrees, 0 to 90.
    uint8_t red, green, blue, reserved;
} gw_ground_layer;

typedef struct gw_bake_options {
    uint32_t size;
    uint32_t map;          ///< A gw_terrain_map. Default GW_MAP_COLOR.
    uint32_t level;        ///< A texel covers 2^level cells each way, or a little less to fit; 0 to 15. Default 0.
    gw_terrain_area cells; ///< Such as a patch's. Default all 0: the whole terrain.
    float height_blend;    ///< How far a layer takes to fade, around each end of its heights; meters, from 0.
    float slope_blend;     ///< Likewise in degrees, 0 to 90. Default 10.
    gw_ground_layer layers[GW_GROUND_LAYERS];
} gw_bake_options;

/// The layers are grass, upland, snow and rock, fitted to the terrain's range of heights. `terrain` may be null.
GW_API void gw_bake_defaults(const gw_terrain *terrain, gw_bake_options *options, size_t size);

/// Refills `texels` with a map whose rows run as the terrain's do, so that U and V span its area from 0 to 1. Uses the
/// context's parallel-for hook.
GW_API gw_status gw_terrain_bake(gw_context *context, const gw_terrain *terrain, const gw_bake_options *options,
                                 gw_bytes *texels, uint32_t *width, uint32_t *height);

#endif
