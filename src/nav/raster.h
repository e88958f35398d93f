// From triangles to cells. The lattice divides each cell into a power of two of steps, so once the corners are snapped,
// every decision is exact.
#ifndef GW_NAV_RASTER_H
#define GW_NAV_RASTER_H

#include "mesh/soup.h"
#include "nav/grid.h"
#include "planar/map.h"

typedef struct gw_rasterizer {
    gw_context *context;
    gw_grid *grid;
    const gw_grid_options *options;
    gw_soup mesh;
    const uint8_t *area_types; ///< May be null.

    gw_lattice lattice; ///< In cells.
    gw_xy corner;       ///< The lattice point at the grid's origin.
    int32_t cell_bits;  ///< A cell is 2^cell_bits steps across.

    // The cells of the figure at hand, all within the grid.
    int32_t first_row, last_row;
    int32_t *firsts, *lasts; ///< Columns, by row.
} gw_rasterizer;

/// A triangle in cells, and its heights in meters.
typedef struct gw_nav_triangle {
    gw_point corners[3];
    double heights[3];
    gw_point rise; ///< For each cell; 0 in an upright one.
    double low, high;
    double up; ///< The Y of its normal; 0 in an upright one.
    bool is_ground;
} gw_nav_triangle;

/// The heights of a triangle over a cell.
typedef struct gw_relief_span {
    float low, high, middle;
} gw_relief_span;

/// The rasterizer has its first five fields.
gw_status gw_begin_raster(gw_rasterizer *raster);

void gw_triangle_in_cells(const gw_rasterizer *raster, uint32_t index, gw_point corners[3]);
gw_nav_triangle gw_nav_triangle_of(const gw_rasterizer *raster, uint32_t index);

/// Of one that is not upright.
static inline gw_relief_span gw_relief_over(const gw_nav_triangle *triangle, int32_t column, int32_t row) {
    double middle = triangle->heights[0] +
                    gw_dot(triangle->rise, gw_sub((gw_point){column + 0.5, row + 0.5}, triangle->corners[0]));
    double half = (fabs(triangle->rise.x) + fabs(triangle->rise.y)) / 2;
    return (gw_relief_span){(float)GW_CLAMP(middle - half, triangle->low, triangle->high),
                            (float)GW_CLAMP(middle + half, triangle->low, triangle->high),
                            (float)GW_CLAMP(middle, triangle->low, triangle->high)};
}

/// Finds the cells whose center is on a triangle, or else those whose interior it meets. One with no area has none,
/// unless it `may_be_thin`.
gw_status gw_scan_triangle(gw_rasterizer *raster, const gw_point points[3], bool by_center, bool may_be_thin);

/// Likewise the cells that an edge of a map on the lattice passes through.
void gw_scan_edge(gw_rasterizer *raster, const gw_map *map, uint32_t edge);

/// Clears those that the border of all ground, seen from above, passes through.
gw_status gw_erase_border(gw_rasterizer *raster, const gw_bitmap *cells);

#define GW_FOR_SCANNED(column, row, raster)                                                                            \
    for (int32_t row = (raster)->first_row; (row) <= (raster)->last_row; (row)++)                                      \
        for (int32_t column = (raster)->firsts[row]; (column) <= (raster)->lasts[row]; (column)++)

#endif
