// A cell of the search for hot pixels: a box of pixels, and the pieces of the segments that may meet it.
#ifndef GW_CELL_H
#define GW_CELL_H

#include "planar/hot_pixels.h"

enum {
    GW_LEAF_SIZE = 32 ///< A cell with no more pieces than this is a leaf, and its pieces are the bits of one word.
};

/// Pixels from `low` to `high` inclusive, by axis.
typedef struct gw_pixel_box {
    int32_t low[2], high[2];
} gw_pixel_box;

/// A segment within a cell: `box` holds every pixel of the cell that it meets, and none outside the cell or the
/// segment's bounds.
typedef struct gw_piece {
    gw_pixel_box box;
    uint32_t segment;
} gw_piece;

typedef struct gw_finder {
    gw_context *context;
    const gw_segment *segments;
    gw_hot_pixels *hot;
} gw_finder;

static inline bool gw_pixel_box_holds(const gw_pixel_box *box, gw_xy point) {
    return ((point.x - box->low[0]) | (box->high[0] - point.x) | (point.y - box->low[1]) | (box->high[1] - point.y)) >=
           0;
}

/// Makes room in the result for more pixels, each with up to `most_hits`.
gw_status gw_reserve_pixels(gw_finder *finder, uint32_t count, uint32_t most_hits);

/// Adds a pixel whose hits have been written after the first free place of `lists`. Room must be reserved.
static inline void gw_add_hot_pixel(gw_hot_pixels *hot, gw_xy center, uint32_t hit_count) {
    uint32_t *list = hot->lists.items + hot->lists.count;
    gw_hits hits = {{GW_NONE, hot->lists.count}};
    if (hit_count == 2) {
        hits = (gw_hits){{list[1], list[2]}};
    } else {
        list[0] = hit_count;
        hot->longest_list = GW_MAX(hot->longest_list, hit_count);
        hot->lists.count += 1 + hit_count;
    }
    hot->pixels.items[hot->pixels.count++] = (gw_hot_pixel){center, hits};
    hot->hit_count += hit_count;
}

bool gw_holds_an_end(const gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count);

/// For a cell that is no leaf: whether it surely has no hot pixel.
gw_status gw_prove_cold(const gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count,
                        bool *is_cold);

/// Adds the hot pixels of a leaf.
gw_status gw_settle_leaf(gw_finder *finder, const gw_piece *pieces, uint32_t count);

#endif
