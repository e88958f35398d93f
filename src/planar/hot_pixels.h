// The first half of snap rounding: finds the hot pixels, and the segments that pass through each.
//
// A pixel is the unit square around a lattice point, closed on its west and south sides. It is hot if a segment ends
// in it or two segments cross in it.
#ifndef GW_HOT_PIXELS_H
#define GW_HOT_PIXELS_H

#include "planar/sketch.h"

/// The segments that meet a pixel, in rising order. Nearly always there are two. Otherwise the first is GW_NONE, and
/// the second is the place in `lists` that holds their count, followed by them.
typedef struct gw_hits {
    uint32_t pair[2];
} gw_hits;

typedef struct gw_hot_pixel {
    gw_xy center;
    gw_hits hits;
} gw_hot_pixel;

typedef struct gw_hot_pixels {
    GW_ARRAY(gw_hot_pixel) pixels; ///< Each once. Those of one column come south to north, but for near neighbors.
    gw_index_array lists;
    size_t hit_count;
    uint32_t longest_list;
    int32_t west, east; ///< The first and the last column.
} gw_hot_pixels;

/// The result is in the context's work memory, for the caller to rewind.
gw_status gw_find_hot_pixels(gw_context *context, const gw_sketch *sketch, gw_hot_pixels *hot);

/// Writes the pixels' centers and hits in sweep order. Borrows memory from `arena`.
gw_status gw_order_pixels(gw_arena *arena, const gw_hot_pixels *hot, gw_xy *points, gw_hits *hits);

#endif
