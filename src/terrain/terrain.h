// The inside of a terrain, and the quadtree that its mesh is cut from.
//
// The tree's squares lie over the samples and may reach past the last column and row. Their corners are then clamped
// to the border, which narrows those squares into rectangles: any size of heightmap gets a mesh without T-junctions,
// and no detail is forced along the border.
#ifndef GW_TERRAIN_H
#define GW_TERRAIN_H

#include "base/context.h"
#include "groundwork/terrain.h"

struct gw_terrain {
    gw_allocator allocator;
    gw_axes axes;
    int32_t columns, rows;
    uint32_t sample_size;
    double cell, height_scale;
    double lowest, highest;
    void *samples; ///< As given, so 16-bit heights stay that small.
};

typedef struct gw_sample {
    int32_t column, row;
} gw_sample;

static inline size_t gw_sample_index(const gw_terrain *terrain, gw_sample at) {
    return (size_t)at.row * (size_t)terrain->columns + (size_t)at.column;
}

/// The height as the mesh will have it.
static inline float gw_terrain_height(const gw_terrain *terrain, gw_sample at) {
    size_t index = gw_sample_index(terrain, at);
    double sample = terrain->sample_size == 2 ? (double)((const uint16_t *)terrain->samples)[index]
                                              : (double)((const float *)terrain->samples)[index];
    return (float)(sample * terrain->height_scale);
}

typedef struct gw_terrain_triangle {
    gw_sample corners[3]; ///< Counter-clockwise with columns to the right and rows up.
} gw_terrain_triangle;

typedef GW_ARRAY(gw_terrain_triangle) gw_terrain_triangles;

/// The height error that is allowed at a sample: the greater of `least` and `slope` times its distance to the camera.
typedef struct gw_error_bound {
    double least, slope;
    double camera[3];
} gw_error_bound;

/// Whether the triangle's plane is within the bound of every sample that it covers.
bool gw_triangle_keeps_bound(const gw_terrain *terrain, const gw_terrain_triangle *triangle,
                             const gw_error_bound *bound);

/// The coarsest triangles of the tree that keep the bound, in scratch memory.
gw_status gw_refine_terrain(gw_context *context, const gw_terrain *terrain, const gw_error_bound *bound,
                            gw_terrain_triangles *triangles);

#endif
