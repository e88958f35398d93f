// The floors of every cell, before they are sorted into layers. All is in scratch memory.
#ifndef GW_NAV_FLOORS_H
#define GW_NAV_FLOORS_H

#include "nav/raster.h"

/// The triangles over one cell that are within a climb of one another.
typedef struct gw_cell_floor {
    gw_relief_span span;
    uint32_t cell;  ///< Row after row.
    uint32_t above; ///< The next in its cell, or GW_NONE.
    uint8_t area_type, layer;
    bool holds_center; ///< So its middle is the height there, and not at the nearest that a triangle comes.
    bool is_covered;   ///< By one triangle, if that was asked.
    bool is_gone;
} gw_cell_floor;

typedef struct gw_cell_floors {
    uint32_t *lowest; ///< By cell; GW_NONE if it has none.
    GW_ARRAY(gw_cell_floor) list;
} gw_cell_floors;

/// Negative if they overlap.
static inline double gw_gap_between(gw_relief_span a, gw_relief_span b) {
    return (double)GW_MAX(a.low, b.low) - (double)GW_MIN(a.high, b.high);
}

// The stages.

/// A floor that is gone is in no cell's list.
gw_status gw_find_floors(gw_rasterizer *raster, gw_cell_floors *floors);

/// Gives each floor its layer, and the grid its layers, heights, area types and links.
gw_status gw_stack_floors(gw_rasterizer *raster, const gw_cell_floors *floors);

/// The grid has its first walker. `floors` is all zeros for a level mesh.
gw_status gw_check_regions(gw_rasterizer *raster, const gw_cell_floors *floors);

#endif
