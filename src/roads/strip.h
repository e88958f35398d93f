// A strip is a link made ready for paving: the cross sections at which its bands get their ribs.
#ifndef GW_STRIP_H
#define GW_STRIP_H

#include "roads/verges.h"

/// The length of a dash and its gap; meters. V starts anew only at multiples of it.
#define GW_DASH_PERIOD 8.0

/// From a crosswalk or a junction; meters.
#define GW_STOP_LINE_SETBACK 1.0
#define GW_STOP_LINE_WIDTH 0.4

typedef struct gw_slice {
    gw_knot knot; ///< Its height is the one that is built, and its section that of the slab that follows.
    gw_point slope;
    double v;
    gw_coat coat; ///< Of the slab that follows.
} gw_slice;

typedef struct gw_strip {
    const gw_link *link;
    GW_ARRAY(gw_slice) slices;
    double road[2]; ///< The stations between which it is neither junction nor crosswalk.
} gw_strip;

gw_status gw_slice_link(gw_arena *arena, const gw_roads *roads, const gw_link *link, gw_strip *strip);

/// The slice that starts the slab in which a station lies.
const gw_slice *gw_slice_before(const gw_strip *strip, double station);

/// The slice at a station in the slab that starts at `from`.
gw_slice gw_slice_within(const gw_slice *from, double station);

/// `left` and `right` are offsets to the left.
gw_rib gw_rib_across(const gw_roads *roads, const gw_slice *slice, double left, double right, double lift);

/// What cars need of a two-way dead end to turn back in; otherwise 0.
static inline double gw_turning_room(const gw_link *link, uint32_t end) {
    gw_spoke spoke = {(gw_link *)link, end};
    return link->ends[end].hub->count == 1 && gw_is_two_way(&gw_spoke_section(spoke)->style)
               ? 1.5 * gw_spoke_knot(spoke)->half_width
               : 0;
}

/// Paints the lane lines and stop lines.
gw_status gw_mark_strip(gw_paver *paver, const gw_strip *strip);

#endif
