// The materials of a .glb, and their images.
#ifndef GW_GLB_MATERIALS_H
#define GW_GLB_MATERIALS_H

#include "export/options.h"
#include "mesh/mesh.h"

typedef struct gw_glb_image {
    const char *name, *type;
    uint32_t start, size; ///< The former is a multiple of 4.
    bool is_clamped;
} gw_glb_image;

typedef struct gw_glb_looks {
    uint32_t materials; ///< A bit for each that is used.
    uint32_t textured;  ///< and that has a base image. The images are in that order, with the terrain's detail last.
    const gw_terrain_textures *terrain; ///< Null unless it is used.
    gw_glb_image images[GW_MATERIAL_COUNT + 1];
    uint32_t image_count;
    uint8_t *bytes;
    size_t size;
} gw_glb_looks;

/// The images are drawn in `buffer`, which is empty before and after, and end up in `arena`.
gw_status gw_gather_glb_looks(gw_arena *arena, const gw_mesh *mesh, const gw_terrain_textures *terrain,
                              gw_bytes *buffer, gw_glb_looks *looks);

/// Appends the members of the JSON that describe them.
void gw_write_glb_looks(gw_bytes *file, const gw_glb_looks *looks, uint32_t first_view);

#endif
