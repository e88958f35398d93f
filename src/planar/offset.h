// Raw offset curves. Each is the sum of a rectangle along every edge and a join at every outer corner, so under the
// positive fill rule it bounds just the offset region, however it loops (Chen and McMains, "Polygon offsetting by
// computing winding numbers").
#ifndef GW_OFFSET_H
#define GW_OFFSET_H

#include "groundwork/shape.h"
#include "planar/sketch.h"

/// How arcs are cut into chords. Their ends lie on the true arc.
typedef struct gw_arc_style {
    double step; ///< The widest angle of one chord.
    double dent; ///< A disc sinks by half the tolerance into a dent this wide, as a share of its radius.
} gw_arc_style;

#define GW_DEFAULT_ARC_TOLERANCE 0.0025

/// For chords that stay within `tolerance` times the radius of their arc.
gw_arc_style gw_arc_style_within(double tolerance);

/// Appends the points inside the arc about `center` that starts at `center + spoke` and turns by `angle`.
gw_status gw_append_arc(gw_arena *arena, gw_point_array *points, gw_point center, gw_point spoke, double angle,
                        gw_arc_style style);

typedef struct gw_pen {
    double distance; ///< To the right of a ring, or to both sides of a line.
    gw_join join;
    gw_cap cap;
    double miter_limit;
    bool bevels_past_limit; ///< As SVG has it, and not cut off at the limit.
    gw_arc_style arcs;
} gw_pen;

/// Takes the caller's options, which may be null.
gw_status gw_take_pen(gw_context *context, const gw_offset_options *given, double distance, gw_pen *pen);

/// Rings under the positive fill rule, with a tag for each point. Empty when zeroed and given an arena.
typedef struct gw_curves {
    gw_arena *arena;
    gw_point_array points;
    gw_index_array tags, sizes;
} gw_curves;

/// Adds the curve beside a ring, in which no point repeats the one before.
gw_status gw_trace_offset(gw_curves *curves, gw_ring ring, const gw_pen *pen);

/// Adds the curves around a line. Points nearer than `closest` to the one before are passed over.
gw_status gw_trace_stroke(gw_curves *curves, gw_ring line, bool is_closed, double closest, const gw_pen *pen);

/// Likewise for each line. One that ends where it starts is closed.
gw_status gw_trace_strokes(gw_curves *curves, const gw_lines *lines, double closest, const gw_pen *pen);

/// Adds the curves to the sketch as one region.
gw_status gw_sketch_curves(gw_context *context, gw_sketch *sketch, const gw_curves *curves, uint32_t group);

#endif
