// The soundness check, for Groundwork's meshes or anyone's. Vertices at one position count as one.
#ifndef GROUNDWORK_CHECK_H
#define GROUNDWORK_CHECK_H

#include "context.h"

typedef enum gw_surface {
    GW_SURFACE_SHEET = 0, ///< Faces up and covers no ground twice: a floor, one layer of roads, a terrain.
    GW_SURFACE_SOLID = 1, ///< Closed, faces outward and does not pass through itself.
} gw_surface;

/// A mesh is sound when `faults` is 0.
typedef struct gw_soundness {
    uint32_t size;
    uint32_t faults;          ///< The sum of the next five.
    uint32_t empty_triangles; ///< Three corners on one line.
    uint32_t flipped;         ///< Sheet: triangles that do not face up. Solid: shells that are inside out.
    uint32_t cracks;       ///< Solid: edges not used equally often each way. Sheet: edges whose sides part in height.
    uint32_t t_junctions;  ///< Sheet: vertices inside another triangle's edge. In a solid these count as cracks.
    uint32_t overlaps;     ///< Places where triangles cover or pierce each other.
    uint32_t border_edges; ///< Edges with a triangle on one side only; no fault in a sheet.
    double area;           ///< Of all triangles.
    double volume;         ///< Of a solid; 0 for a sheet.
} gw_soundness;

/// Returns GW_OK whether or not the mesh is sound. Each fault also leaves a GW_CODE_UNSOUND warning at its place.
GW_API gw_status gw_check_mesh(gw_context *context, const gw_triangles *mesh, gw_surface surface,
                               gw_soundness *soundness, size_t size);

#endif
