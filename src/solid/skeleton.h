// The straight skeleton of a polygon with holes, in doubles: the paths that its corners take as its edges move in.
#ifndef GW_SKELETON_H
#define GW_SKELETON_H

#include "base/context.h"
#include "base/vector.h"

/// A plane that rises to the left of a line. A flat one has no direction.
typedef struct gw_slope {
    gw_point start, along;
} gw_slope;

/// How far up the slope a point is, seen from above.
static inline double gw_slope_run(gw_slope slope, gw_point point) {
    return gw_cross(slope.along, gw_sub(point, slope.start));
}

/// Edge i runs from corner i to corner next[i], with the inside on its left. Rings may touch at corners.
typedef struct gw_corners {
    const gw_point *points;
    const uint32_t *next;
    uint32_t count;
} gw_corners;

typedef struct gw_arc {
    uint32_t from, to;    ///< Nodes.
    uint32_t left, right; ///< The edges whose slopes lie there; GW_NONE outside.
} gw_arc;

typedef struct gw_skeleton {
    gw_corners corners;
    gw_slope *slopes;      ///< By edge.
    gw_point_array nodes;  ///< The corners come first.
    GW_ARRAY(gw_arc) arcs; ///< The edges come first.
    double nudge;          ///< How far the slopes may be from the edges.
} gw_skeleton;

/// Each `attempt`, from 0, breaks ties in another way. `is_found` is false if rounding led this one astray. The result
/// is in `arena`.
gw_status gw_find_skeleton(gw_context *context, gw_arena *arena, gw_corners corners, uint32_t attempt,
                           gw_skeleton *skeleton, bool *is_found);

/// Hands each hip that ends in a triangle to the slopes beside it. Arcs that this hides get the same slope on both
/// sides.
gw_status gw_make_gables(gw_arena *arena, gw_skeleton *skeleton);

#endif
