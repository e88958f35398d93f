// The inside of a grid: rows of bits.
#ifndef GW_GRID_H
#define GW_GRID_H

#include "groundwork/grid.h"
#include "mesh/soup.h"

struct gw_grid {
    gw_allocator allocator;
    gw_grid_options layout;
    uint32_t words_per_row;
    uint64_t *words; ///< Column c of a row is bit c % 64 of its word c / 64. Bits past the last column are 0.
};

/// Sets the cells of an empty grid that the mesh covers under the layout's rule.
gw_status gw_rasterize(gw_context *context, const gw_soup *mesh, gw_grid *grid);

#endif
