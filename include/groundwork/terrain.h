// Terrain: a heightmap becomes a crack-free quadtree mesh that keeps an error bound at every sample.
//
// Sample (column, row) stands at X = column * cell, Z = row * cell, in the context's axes.
#ifndef GROUNDWORK_TERRAIN_H
#define GROUNDWORK_TERRAIN_H

#include "heightmap.h"
#include "mesh.h"

typedef struct gw_terrain gw_terrain;

typedef struct gw_terrain_options {
    uint32_t size;
    uint32_t reserved;   ///< 0.
    double cell;         ///< From one sample to the next; meters, 1e-6 to 1e6. Default 1.
    double height_scale; ///< Meters for each unit of a sample; -1e6 to 1e6. Default 1.
} gw_terrain_options;

/// How near the mesh must stay to the samples: within `max_error`, or within `pixel_error` where that allows more.
typedef struct gw_terrain_detail {
    uint32_t size;
    uint32_t screen_height; ///< Pixels, from 1. Default 1080.
    double max_error;       ///< Meters, from 0. Default 0.
    double pixel_error;     ///< How tall an error may look from the camera; pixels, from 0. Default 0.
    double field_of_view;   ///< Vertical; degrees, 1 to 179. Default 60.
    double camera[3];       ///< X, Y, Z. Default 0, 0, 0.
} gw_terrain_detail;

GW_API void gw_terrain_defaults(gw_terrain_options *options, size_t size);
GW_API void gw_terrain_detail_defaults(gw_terrain_detail *detail, size_t size);

/// Copies the samples.
GW_API gw_status gw_terrain_create(gw_context *context, const gw_heightmap *heightmap,
                                   const gw_terrain_options *options, gw_terrain **terrain);
GW_API void gw_terrain_destroy(gw_terrain *terrain);

/// The heights of the lowest and the highest sample, in meters.
GW_API void gw_terrain_range(const gw_terrain *terrain, double *lowest, double *highest);

/// Refills `mesh` with one sheet in material `terrain`. Normals come from the full heightmap, and UVs span 0 to 1.
GW_API gw_status gw_terrain_mesh(gw_context *context, const gw_terrain *terrain, const gw_terrain_detail *detail,
                                 gw_mesh *mesh);

#endif
