// Triangulates every labeled face of a map at once, using all of its vertices and adding none.
#ifndef GW_TRIANGULATE_H
#define GW_TRIANGULATE_H

#include "planar/loops.h"
#include "planar/map.h"

typedef struct gw_triangle {
    uint32_t corners[3]; ///< Vertices, counter-clockwise around an area that is never zero.
} gw_triangle;

typedef struct gw_triangulation {
    gw_triangle *triangles;
    uint32_t *labels; ///< For each triangle.
    uint32_t count;
} gw_triangulation;

/// The result is in scratch memory.
gw_status gw_triangulate(gw_context *context, const gw_map *map, gw_triangulation *triangulation);

/// Likewise, but the constrained Delaunay triangulation. The map is from the kernel.
gw_status gw_triangulate_delaunay(gw_context *context, const gw_map *map, gw_triangulation *triangulation);

/// Likewise but faster, for a few loops that are surely clean and have the inside on their left. Corners are indices of
/// their points. If they touch, or are too many, it gives no triangles.
gw_status gw_triangulate_loops(gw_context *context, const gw_loops *loops, gw_triangulation *triangulation);

#endif
