// Settles a leaf by trying each piece against all the others, and each hot pixel against all pieces. Sets of pieces are
// words of bits. Two filters choose what the exact tests look at: tables of boxes, which settle short pieces, and loops
// over lines in floats, which compilers turn into SIMD. Both err toward more, so the result does not depend on them.
#include "planar/cell.h"
#include "planar/crossing.h"

enum {
    MOST_PIXELS = 1 << 26,
    MOST_IN_LEAF = GW_LEAF_SIZE * (GW_LEAF_SIZE + 3) / 2, ///< Two ends for each piece and a crossing for each pair.
    HASH_BITS = 11,
    BINS = 32,
    LANES = 8,
};

/// A filter rounds fewer than 16 times, each time by at most 2^-24 of the leaf's reach from its middle.
static const float ROUNDING = 0x1p-19f;

/// One axis of the leaf, in bins: the pieces that start in or before each, and those that end in or after it.
typedef struct ruler {
    int32_t low;
    uint64_t scale;
    uint32_t started[BINS], unfinished[BINS];
} ruler;

/// Line i is where a[i] x + b[i] y + c[i] is 0, counted from `middle`. |a| + |b| is 1, so it meets a pixel only if that
/// sum is within 1/2 at the center.
typedef struct lines {
    float a[GW_LEAF_SIZE], b[GW_LEAF_SIZE], c[GW_LEAF_SIZE];
    uint32_t bits[GW_LEAF_SIZE]; ///< 1 << i.
    gw_xy middle;
    float reach[2], error;
} lines;

typedef struct leaf {
    gw_pixel_box box; ///< Around its pieces.
    uint32_t count;
    gw_xy from[GW_LEAF_SIZE], to[GW_LEAF_SIZE];
    ruler rulers[2];
    lines lines;
    bool has_lines;

    gw_xy centers[MOST_IN_LEAF];  ///< Of its hot pixels.
    uint32_t known[MOST_IN_LEAF]; ///< Pieces that surely meet it, as they end or cross there.
    uint32_t center_count;
    uint16_t table[1 << HASH_BITS]; ///< One more than an index in `centers`, or 0.
} leaf;

gw_status gw_reserve_pixels(gw_finder *finder, uint32_t count, uint32_t most_hits) {
    if (finder->hot->pixels.count + count > MOST_PIXELS)
        return GW_FAIL(finder->context, GW_CODE_LIMIT, GW_NOWHERE, "the edges have more than %d ends and crossings",
                       MOST_PIXELS);
    GW_RESERVE(&finder->context->work, finder->hot->lists, (size_t)count * (most_hits + 1));
    GW_RESERVE(&finder->context->work, finder->hot->pixels, count);
    return GW_OK;
}

static inline size_t bin_of(const ruler *ruler, int32_t coordinate) {
    return (size_t)((uint32_t)(coordinate - ruler->low) * ruler->scale >> 32);
}

static void lay_out_boxes(leaf *leaf, const gw_piece *pieces) {
    gw_pixel_box box = pieces[0].box;
    for (uint32_t i = 1; i < leaf->count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            box.low[axis] = GW_MIN(box.low[axis], pieces[i].box.low[axis]);
            box.high[axis] = GW_MAX(box.high[axis], pieces[i].box.high[axis]);
        }
    }
    leaf->box = box;
    for (int axis = 0; axis < 2; axis++) {
        ruler *ruler = &leaf->rulers[axis];
        *ruler = (struct ruler){box.low[axis], ((uint64_t)BINS << 32) / (uint32_t)(box.high[axis] - box.low[axis] + 1)};
        for (uint32_t i = 0; i < leaf->count; i++) {
            ruler->started[bin_of(ruler, pieces[i].box.low[axis])] |= 1u << i;
            ruler->unfinished[bin_of(ruler, pieces[i].box.high[axis])] |= 1u << i;
        }
        for (uint32_t bin = 0, started = 0, unfinished = 0; bin < BINS; bin++) {
            ruler->started[bin] = started |= ruler->started[bin];
            ruler->unfinished[BINS - 1 - bin] = unfinished |= ruler->unfinished[BINS - 1 - bin];
        }
    }
}

/// The pieces whose boxes may meet one that lies in the leaf's.
static inline uint32_t boxes_near(const leaf *leaf, gw_pixel_box box) {
    const ruler *x = &leaf->rulers[0], *y = &leaf->rulers[1];
    return x->started[bin_of(x, box.high[0])] & x->unfinished[bin_of(x, box.low[0])] &
           y->started[bin_of(y, box.high[1])] & y->unfinished[bin_of(y, box.low[1])];
}

static void lay_out_lines(leaf *leaf) {
    lines *lines = &leaf->lines;
    gw_pixel_box box = leaf->box;
    *lines = (struct lines){.middle = {(box.low[0] + box.high[0]) / 2, (box.low[1] + box.high[1]) / 2}};
    for (int axis = 0; axis < 2; axis++)
        lines->reach[axis] = (float)(box.high[axis] - box.low[axis]) / 2 + 2;
    lines->error = ROUNDING * (lines->reach[0] + lines->reach[1]);
    for (uint32_t i = 0; i < leaf->count; i++) {
        gw_xy from = leaf->from[i], to = leaf->to[i];
        double scale = 1.0 / GW_MAX(abs(to.x - from.x) + abs(to.y - from.y), 1);
        lines->a[i] = (float)((from.y - to.y) * scale);
        lines->b[i] = (float)((to.x - from.x) * scale);
        lines->c[i] = (float)((double)gw_orient(from, to, lines->middle) * scale);
        lines->bits[i] = 1u << i;
    }
    leaf->has_lines = true;
}

/// Whether a set is too large to be left to the exact tests. If so, the lines are ready.
static inline bool needs_lines(leaf *leaf, uint32_t set) {
    set &= set - 1;
    set &= set - 1;
    if (!leaf->has_lines && set & (set - 1))
        lay_out_lines(leaf);
    return leaf->has_lines && set;
}

static size_t padded(size_t count) {
    return (count + LANES - 1) / LANES * LANES;
}

/// The lines that may cross line k in the leaf, of at least those before it. By Cramer's rule they meet at (x, y) /
/// turn.
static uint32_t lines_crossing(const lines *lines, uint32_t k) {
    uint32_t found = 0;
    for (size_t i = 0; i < padded(k); i++) {
        float turn = fabsf(lines->a[k] * lines->b[i] - lines->a[i] * lines->b[k]);
        float x = fabsf(lines->b[k] * lines->c[i] - lines->b[i] * lines->c[k]);
        float y = fabsf(lines->a[k] * lines->c[i] - lines->a[i] * lines->c[k]);
        found |= lines->bits[i] & -(uint32_t)(x <= turn * lines->reach[0] + lines->error) &
                 -(uint32_t)(y <= turn * lines->reach[1] + lines->error);
    }
    return found;
}

static uint32_t lines_near(const lines *lines, gw_xy center) {
    float x = (float)(center.x - lines->middle.x), y = (float)(center.y - lines->middle.y), near = 0.5f + lines->error;
    uint32_t found = 0;
    for (size_t i = 0; i < GW_LEAF_SIZE; i++)
        found |= lines->bits[i] & -(uint32_t)(fabsf(lines->a[i] * x + lines->b[i] * y + lines->c[i]) <= near);
    return found;
}

/// Returns all the pieces that are known to meet the center; none if it is outside the leaf.
static inline uint32_t add_center(leaf *leaf, gw_xy center, uint32_t pieces) {
    if (!gw_pixel_box_holds(&leaf->box, center))
        return 0;
    size_t slot = (size_t)(gw_xy_key(center) * 0x9E3779B97F4A7C15u >> (64 - HASH_BITS));
    for (; leaf->table[slot]; slot = (slot + 1) % GW_COUNT_OF(leaf->table)) {
        if (gw_xy_same(leaf->centers[leaf->table[slot] - 1], center))
            return leaf->known[leaf->table[slot] - 1] |= pieces;
    }
    leaf->known[leaf->center_count] = pieces;
    leaf->centers[leaf->center_count++] = center;
    leaf->table[slot] = (uint16_t)leaf->center_count;
    return pieces;
}

/// Pieces that share an end cannot cross. Until the crossings are added, only ends are known.
static void find_centers(leaf *leaf, const gw_piece *pieces) {
    uint8_t pairs[MOST_IN_LEAF][2];
    uint32_t pair_count = 0, at_end = 0;
    bool goes_on = false;
    for (uint32_t k = 0; k < leaf->count; k++) {
        uint32_t at_start =
            goes_on ? at_end | 1u << (k - 1) : add_center(leaf, leaf->from[k], 1u << k); // As in a ring.
        goes_on = k + 1 < leaf->count && gw_xy_same(leaf->to[k], leaf->from[k + 1]);
        at_end = add_center(leaf, leaf->to[k], (goes_on ? 3u : 1u) << k);
        uint32_t near = boxes_near(leaf, pieces[k].box) & ((1u << k) - 1) & ~(at_start | at_end);
        if (needs_lines(leaf, near))
            near &= lines_crossing(&leaf->lines, k);
        for (; near; near &= near - 1) {
            pairs[pair_count][0] = (uint8_t)k;
            pairs[pair_count++][1] = (uint8_t)gw_lowest_bit(near);
        }
    }
    gw_xy found[MOST_IN_LEAF]; // Apart from the table, whose branches would wait for each division.
    uint32_t crossing[MOST_IN_LEAF], count = 0;
    for (uint32_t i = 0; i < pair_count; i++) {
        uint32_t a = pairs[i][0], b = pairs[i][1];
        crossing[count] = 1u << a | 1u << b;
        count += gw_find_crossing(leaf->from[a], leaf->to[a], leaf->from[b], leaf->to[b], &found[count]);
    }
    for (uint32_t i = 0; i < count; i++)
        add_center(leaf, found[i], crossing[i]);
}

/// Writes the segments that meet a hot pixel, and returns their count.
static inline uint32_t find_hits(leaf *leaf, const gw_piece *pieces, uint32_t index, uint32_t *hits) {
    gw_xy center = leaf->centers[index];
    uint32_t meeting = leaf->known[index], count = 0;
    uint32_t near = boxes_near(leaf, (gw_pixel_box){{center.x, center.y}, {center.x, center.y}}) & ~meeting;
    if (needs_lines(leaf, near))
        near &= lines_near(&leaf->lines, center);
    uint32_t rest = meeting & (meeting - 1);
    if (!near && rest && !(rest & (rest - 1))) { // As at most corners and crossings.
        hits[0] = pieces[gw_lowest_bit(meeting)].segment;
        hits[1] = pieces[gw_lowest_bit(rest)].segment;
        return 2;
    }
    for (; near; near &= near - 1) {
        uint32_t i = gw_lowest_bit(near);
        meeting |= ((uint32_t)gw_pixel_box_holds(&pieces[i].box, center) &
                    gw_line_meets_pixel(leaf->from[i], leaf->to[i], center))
                   << i;
    }
    for (; meeting; meeting &= meeting - 1)
        hits[count++] = pieces[gw_lowest_bit(meeting)].segment;
    return count;
}

gw_status gw_settle_leaf(gw_finder *finder, const gw_piece *pieces, uint32_t count) {
    if (count == 0)
        return GW_OK;
    leaf leaf;
    leaf.count = count;
    leaf.has_lines = false;
    leaf.center_count = 0;
    memset(leaf.table, 0, sizeof leaf.table);
    for (uint32_t i = 0; i < count; i++) {
        leaf.from[i] = finder->segments[pieces[i].segment].from;
        leaf.to[i] = finder->segments[pieces[i].segment].to;
    }
    lay_out_boxes(&leaf, pieces);
    find_centers(&leaf, pieces);
    GW_TRY(gw_reserve_pixels(finder, leaf.center_count, count));
    gw_hot_pixels hot = *finder->hot;
    for (uint32_t i = 0; i < leaf.center_count; i++)
        gw_add_hot_pixel(&hot, leaf.centers[i], find_hits(&leaf, pieces, i, hot.lists.items + hot.lists.count + 1));
    *finder->hot = hot;
    return GW_OK;
}
