// Small generated textures for the materials of roads. Each covers one unit of UV, which is a meter, and repeats.
#ifndef GW_TEXTURES_H
#define GW_TEXTURES_H

#include "export/options.h"

bool gw_has_texture(uint32_t material);

/// The material whose color a texture has at a U.
uint32_t gw_material_shown(uint32_t material, double u);

/// Appends a PNG. Unless it `is_tinted`, it is what the material's color must be multiplied by.
gw_status gw_append_texture(gw_arena *arena, gw_bytes *file, uint32_t material, bool is_tinted);

#endif
