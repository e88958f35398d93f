// Raises a map into a closed solid. Each label stands for a column of material, which may have an opening in it.
#ifndef GW_EXTRUDE_H
#define GW_EXTRUDE_H

#include "mesh/sheet.h"

enum {
    GW_MOST_LEVELS = 8
};

/// Material lies between levels 0 and 1, between 2 and 3, and so on. Levels rise strictly.
typedef struct gw_column {
    uint32_t level_count; ///< Even.
    float levels[GW_MOST_LEVELS];
    bool is_beyond; ///< In another chunk: it hides the sides of its neighbors, and is not raised itself.
} gw_column;

typedef GW_ARRAY(float) gw_level_list;

typedef struct gw_extrusion {
    const gw_map *map;
    const gw_column *columns; ///< By label.
    uint32_t label_count;
    double crease_angle; ///< Radians. Sides that turn by less share their normal.
    bool is_delaunay;
    bool stands_apart; ///< Each label is a solid of its own, with sides toward its neighbors too.

    // Either may be null.

    /// Appends more levels at which to split the vertical edges of a vertex, in any order.
    gw_status (*add_levels)(const void *user, gw_xy at, gw_arena *arena, gw_level_list *levels);
    /// Follows the sides of each half-edge, which then share no vertex with others.
    gw_status (*dress)(const void *user, gw_mesh *mesh, uint32_t half_edge, uint32_t first_vertex);
    const void *user;
} gw_extrusion;

/// Appends the top and underside of every column.
gw_status gw_extrude_caps(gw_context *context, gw_mesh *mesh, const gw_extrusion *solid);

/// Appends a side wherever a column has material and its neighbor has none. U runs along each border and V up.
gw_status gw_extrude_sides(gw_context *context, gw_mesh *mesh, const gw_extrusion *solid);

/// Appends a part for each of the convex prisms that fill the columns, with at most `most_corners` in its base. Uses
/// scratch memory.
gw_status gw_extrude_convex(gw_context *context, gw_mesh *mesh, const gw_extrusion *solid, uint32_t most_corners,
                            gw_material material, int32_t layer);

#endif
