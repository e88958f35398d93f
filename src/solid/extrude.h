// Raises a map into a closed solid. Each label stands for a column of material, which may have an opening in it.
#ifndef GW_EXTRUDE_H
#define GW_EXTRUDE_H

#include "mesh/sheet.h"

enum {
    GW_MOST_LEVELS = 4
};

/// Material lies between levels 0 and 1, and between 2 and 3. Levels rise strictly.
typedef struct gw_column {
    uint32_t level_count; ///< 0, 2 or 4.
    float levels[GW_MOST_LEVELS];
} gw_column;

/// Appends the top and underside of every column.
gw_status gw_extrude_caps(gw_context *context, gw_mesh *mesh, const gw_map *map, const gw_column *columns,
                          uint32_t label_count);

/// Appends a side wherever a column has material and its neighbor has none. U runs along each border and V up. Sides
/// that turn by less than `crease_angle`, in radians, share their normal.
gw_status gw_extrude_sides(gw_context *context, gw_mesh *mesh, const gw_map *map, const gw_column *columns,
                           double crease_angle);

#endif
