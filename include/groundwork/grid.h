// Navigation grids: a navmesh seen from above, as walkable and blocked cells.
//
// Cell (column, row) holds the positions with floor((X - origin_x) / cell) = column, and likewise Z and row.
#ifndef GROUNDWORK_GRID_H
#define GROUNDWORK_GRID_H

#include "context.h"

typedef struct gw_grid gw_grid;

/// When a cell is walkable.
typedef enum gw_coverage {
    GW_COVERAGE_TOUCH = 0,  ///< Its interior meets the mesh.
    GW_COVERAGE_CENTER = 1, ///< Its center is on the mesh.
    GW_COVERAGE_INSIDE = 2, ///< The mesh as a whole covers it.
} gw_coverage;

typedef struct gw_grid_options {
    uint32_t size;
    uint32_t coverage;         ///< A gw_coverage. Default GW_COVERAGE_TOUCH.
    uint32_t columns, rows;    ///< Cells along X and Z, up to 32,000 each. Default 0: as many as the mesh needs.
    double cell;               ///< Meters, 1e-6 to 1e6. Default 1.
    double origin_x, origin_z; ///< Default NaN: 0, or the nearest multiple of `cell` below a mesh that reaches below 0.
} gw_grid_options;

GW_API void gw_grid_defaults(gw_grid_options *options, size_t size);

/// Warns with GW_CODE_ORIGIN when it moves a default origin, and with GW_CODE_CROPPED when the mesh does not fit.
GW_API gw_status gw_grid_create(gw_context *context, const gw_triangles *navmesh, const gw_grid_options *options,
                                gw_grid **grid);
GW_API void gw_grid_destroy(gw_grid *grid);

/// The options that the grid was made with, its origin and size filled in.
GW_API const gw_grid_options *gw_grid_layout(const gw_grid *grid);

/// 1 or 0; cells outside the grid are not walkable.
GW_API int32_t gw_grid_walkable(const gw_grid *grid, int32_t column, int32_t row);
GW_API uint32_t gw_grid_walkable_count(const gw_grid *grid);

#endif
