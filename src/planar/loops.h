// Loops: rings of lattice points, with a tag for each point's outgoing edge.
#ifndef GW_LOOPS_H
#define GW_LOOPS_H

#include "planar/sketch.h"

/// Empty when zeroed.
typedef struct gw_loops {
    GW_ARRAY(gw_xy) points;
    gw_index_array tags, sizes;
} gw_loops;

/// Fills empty loops with polygons that lie on the lattice. They get tags if the polygons have some.
gw_status gw_snap_loops(gw_arena *arena, const gw_polygons *polygons, const gw_lattice *lattice, gw_loops *loops);

/// Adds a ring to the sketch's newest region.
gw_status gw_sketch_loop(gw_context *context, gw_sketch *sketch, const gw_xy *points, const uint32_t *tags,
                         uint32_t count);

/// Adds the loops as one region, edge i of them as its segment i.
gw_status gw_sketch_loops(gw_context *context, gw_sketch *sketch, const gw_loops *loops, uint32_t group);

/// Twice the area; positive if the ring runs counter-clockwise.
int64_t gw_loop_area(const gw_xy *points, uint32_t count);

/// What a segment adds to the winding number of a point, which is taken to lie a little to the north-east.
static inline int32_t gw_winds_around(gw_xy from, gw_xy to, gw_xy point) {
    int32_t rises = (to.y > point.y) - (from.y > point.y);
    return rises != 0 && rises * gw_orient(from, to, point) > 0 ? rises : 0;
}

int32_t gw_loop_winding(const gw_xy *points, uint32_t count, gw_xy point);

#endif
