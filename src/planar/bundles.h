// Merges the rectangles along a nearly straight run of short edges into one patch. Where a pen reaches past the center
// of a fine curve, each rectangle would cross all the others. A patch stands for its own rectangles alone, to within
// the pen's tolerance, so it suits every join and cap.
#ifndef GW_BUNDLES_H
#define GW_BUNDLES_H

#include "planar/dents.h"

typedef struct gw_bundle {
    uint32_t edge_count; ///< 0 if there are too few loops to be worth merging.
    uint32_t searched;   ///< Edges that were looked at, so that a search in vain is not made again from each.
    double height;       ///< How far the shortest rectangle reaches from the line of the first edge.
} gw_bundle;

/// The longest bundle from `rim[0]` on. It starts and ends at inner corners that have no room, as `rim[0]` must be.
gw_bundle gw_find_bundle(const gw_rim_point *rim, uint32_t count, const gw_pen *pen);

/// Appends the patch's border, between the bundle's first point and its last.
gw_status gw_append_bundle(gw_curves *curves, const gw_rim_point *rim, gw_bundle bundle, const gw_pen *pen);

#endif
