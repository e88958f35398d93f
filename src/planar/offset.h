// Raw offset curves. Each is the sum of a rectangle along every edge and a sector at every outer corner, so under the
// positive fill rule it bounds just the offset region, however it loops (Chen and McMains, "Polygon offsetting by
// computing winding numbers").
#ifndef GW_OFFSET_H
#define GW_OFFSET_H

#include "planar/sketch.h"

/// How arcs are cut into chords. Their ends lie on the true arc.
typedef struct gw_arc_style {
    double step; ///< The widest angle of one chord.
    double dent; ///< A disc sinks by half the tolerance into a dent this wide, as a share of its radius.
} gw_arc_style;

#define GW_DEFAULT_ARC_TOLERANCE 0.0025

/// For chords that stay within `tolerance` times the radius of their arc.
gw_arc_style gw_arc_style_within(double tolerance);

/// Takes the caller's tolerance, which must be in range.
gw_status gw_take_arc_style(gw_context *context, double tolerance, gw_arc_style *style);

/// Appends the points inside the arc about `center` that starts at `center + spoke` and turns by `angle`.
gw_status gw_append_arc(gw_arena *arena, gw_point_array *points, gw_point center, gw_point spoke, double angle,
                        gw_arc_style style);

/// Adds the curve `distance` to the right of a ring to the newest region. No point of the ring repeats the one before.
gw_status gw_sketch_offset(gw_context *context, gw_sketch *sketch, gw_ring ring, double distance, gw_arc_style style);

/// Adds the curve around all that a disc sweeps along a line to the sketch's newest region.
gw_status gw_sketch_stroke(gw_context *context, gw_sketch *sketch, const gw_point *points, uint32_t count,
                           double radius, uint32_t tag, gw_arc_style style);

#endif
