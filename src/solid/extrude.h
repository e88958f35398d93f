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

typedef struct gw_extrusion {
    const gw_map *map;
    const gw_column *columns; ///< By label.
    uint32_t label_count;
    double crease_angle; ///< Radians. Sides that turn by less share their normal.
    bool is_delaunay;
    bool stands_apart; ///< Each label is a solid of its own, with sides toward its neighbors too.
} gw_extrusion;

/// Appends the top and underside of every column.
gw_status gw_extrude_caps(gw_context *context, gw_mesh *mesh, const gw_extrusion *solid);

/// Appends a side wherever a column has material and its neighbor has none. U runs along each border and V up.
gw_status gw_extrude_sides(gw_context *context, gw_mesh *mesh, const gw_extrusion *solid);

#endif
