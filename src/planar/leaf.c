// Settles a leaf by trying each piece against all the others, and each hot pixel against all pieces. Both are loops
// over floats with no branch, which compilers turn into SIMD. They only choose what the exact tests look at, and allow
// for their own rounding, so the result does not depend on them.
#include "planar/cell.h"
#include "planar/crossing.h"

enum {
    MOST_PIXELS = 1 << 26,
    MOST_IN_LEAF = GW_LEAF_SIZE * (GW_LEAF_SIZE + 3) / 2, ///< Two ends for each piece and a crossing for each pair.
    HASH_BITS = 10,
    LANES = 8,
};

/// A filter rounds fewer than 16 times, each time by at most 2^-24 of the leaf's reach from its middle.
static const float ROUNDING = 0x1p-19f;

/// The pieces, laid out for testing one thing against all. Line i is where a[i] x + b[i] y + c[i] is 0, counted from
/// `middle`; |a| + |b| is 1, so it meets a pixel only if that sum is within 1/2 at the center.
typedef struct leaf {
    int32_t west[GW_LEAF_SIZE], east[GW_LEAF_SIZE], south[GW_LEAF_SIZE], north[GW_LEAF_SIZE];
    float a[GW_LEAF_SIZE], b[GW_LEAF_SIZE], c[GW_LEAF_SIZE];
    uint32_t bits[GW_LEAF_SIZE]; ///< 1 << i; 0 past the last piece.
    gw_xy from[GW_LEAF_SIZE], to[GW_LEAF_SIZE];
    gw_xy middle;
    float reach[2], error;

    gw_xy centers[MOST_IN_LEAF]; ///< Of its hot pixels.
    uint32_t center_count;
    uint16_t table[1 << HASH_BITS]; ///< One more than an index in `centers`, or 0.
} leaf;

gw_status gw_reserve_pixels(gw_finder *finder, uint32_t count, uint32_t most_hits) {
    if (finder->hot->pixels.count + count > MOST_PIXELS)
        return GW_FAIL(finder->context, GW_CODE_LIMIT, GW_NOWHERE, "the edges have more than %d ends and crossings",
                       MOST_PIXELS);
    GW_RESERVE(&finder->context->work, finder->hot->hits, (size_t)count * most_hits);
    GW_RESERVE(&finder->context->work, finder->hot->pixels, count);
    return GW_OK;
}

static void lay_out(leaf *leaf, const gw_segment *segments, gw_pixel_box cell, const gw_piece *pieces, uint32_t count) {
    memset(leaf, 0, offsetof(struct leaf, from));
    memset(leaf->table, 0, sizeof leaf->table);
    leaf->center_count = 0;
    leaf->middle = (gw_xy){(cell.low[0] + cell.high[0]) / 2, (cell.low[1] + cell.high[1]) / 2};
    for (int axis = 0; axis < 2; axis++)
        leaf->reach[axis] = (float)(cell.high[axis] - cell.low[axis]) / 2 + 2;
    leaf->error = ROUNDING * (leaf->reach[0] + leaf->reach[1]);
    for (uint32_t i = 0; i < count; i++) {
        gw_xy from = leaf->from[i] = segments[pieces[i].segment].from,
              to = leaf->to[i] = segments[pieces[i].segment].to;
        double scale = 1.0 / (abs(to.x - from.x) + abs(to.y - from.y));
        leaf->a[i] = (float)((from.y - to.y) * scale);
        leaf->b[i] = (float)((to.x - from.x) * scale);
        leaf->c[i] = (float)((double)gw_orient(from, to, leaf->middle) * scale);
        leaf->west[i] = pieces[i].box.low[0];
        leaf->east[i] = pieces[i].box.high[0];
        leaf->south[i] = pieces[i].box.low[1];
        leaf->north[i] = pieces[i].box.high[1];
        leaf->bits[i] = 1u << i;
    }
}

static size_t padded(size_t count) {
    return (count + LANES - 1) / LANES * LANES;
}

/// All ones if piece i's box meets the given one, or else 0.
static inline uint32_t meets_box(const leaf *leaf, size_t i, int32_t west, int32_t east, int32_t south, int32_t north) {
    int32_t apart =
        (leaf->east[i] - west) | (east - leaf->west[i]) | (leaf->north[i] - south) | (north - leaf->south[i]);
    return -(uint32_t)(apart >= 0);
}

/// The pieces before piece k that may cross it in the cell. By Cramer's rule, two lines meet at (x, y) / turn.
static uint32_t may_cross(const leaf *leaf, uint32_t k) {
    uint32_t found = 0;
    for (size_t i = 0; i < padded(k); i++) {
        float turn = fabsf(leaf->a[k] * leaf->b[i] - leaf->a[i] * leaf->b[k]);
        float x = fabsf(leaf->b[k] * leaf->c[i] - leaf->b[i] * leaf->c[k]);
        float y = fabsf(leaf->a[k] * leaf->c[i] - leaf->a[i] * leaf->c[k]);
        found |= leaf->bits[i] & -(uint32_t)(x <= turn * leaf->reach[0] + leaf->error) &
                 -(uint32_t)(y <= turn * leaf->reach[1] + leaf->error) &
                 meets_box(leaf, i, leaf->west[k], leaf->east[k], leaf->south[k], leaf->north[k]);
    }
    return found & (leaf->bits[k] - 1);
}

static uint32_t may_hit(const leaf *leaf, uint32_t count, gw_xy center) {
    float x = (float)(center.x - leaf->middle.x), y = (float)(center.y - leaf->middle.y), near = 0.5f + leaf->error;
    uint32_t found = 0;
    for (size_t i = 0; i < padded(count); i++)
        found |= leaf->bits[i] & -(uint32_t)(fabsf(leaf->a[i] * x + leaf->b[i] * y + leaf->c[i]) <= near) &
                 meets_box(leaf, i, center.x, center.x, center.y, center.y);
    return found;
}

static inline void add_center(leaf *leaf, const gw_pixel_box *cell, gw_xy center) {
    if (!gw_pixel_box_holds(cell, center))
        return;
    size_t slot = (size_t)(gw_xy_key(center) * 0x9E3779B97F4A7C15u >> (64 - HASH_BITS));
    for (; leaf->table[slot]; slot = (slot + 1) % GW_COUNT_OF(leaf->table)) {
        if (gw_xy_same(leaf->centers[leaf->table[slot] - 1], center))
            return;
    }
    leaf->centers[leaf->center_count++] = center;
    leaf->table[slot] = (uint16_t)leaf->center_count;
}

static void find_centers(leaf *leaf, gw_pixel_box cell, uint32_t count) {
    for (uint32_t k = 0; k < count; k++) {
        gw_xy from = leaf->from[k], to = leaf->to[k], center;
        uint32_t near = may_cross(leaf, k);
        if (k > 0 && gw_xy_same(leaf->to[k - 1], from)) // As in a ring: nothing new there.
            near &= ~leaf->bits[k - 1];
        else
            add_center(leaf, &cell, from);
        add_center(leaf, &cell, to);
        for (; near; near &= near - 1) {
            uint32_t i = gw_lowest_bit(near);
            if (gw_find_crossing(from, to, leaf->from[i], leaf->to[i], &center))
                add_center(leaf, &cell, center);
        }
    }
}

gw_status gw_settle_leaf(gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count) {
    leaf leaf;
    lay_out(&leaf, finder->segments, cell, pieces, count);
    find_centers(&leaf, cell, count);
    GW_TRY(gw_reserve_pixels(finder, leaf.center_count, count));
    gw_hot_pixels *hot = finder->hot;
    gw_hot_pixel *pixels = hot->pixels.items + hot->pixels.count;
    uint32_t *hits = hot->hits.items, next = hot->hits.count;
    for (uint32_t k = 0; k < leaf.center_count; k++) {
        gw_xy center = leaf.centers[k];
        uint32_t first = next;
        for (uint32_t near = may_hit(&leaf, count, center); near; near &= near - 1) {
            uint32_t i = gw_lowest_bit(near);
            hits[next] = pieces[i].segment;
            next += gw_line_meets_pixel(leaf.from[i], leaf.to[i], center);
        }
        pixels[k] = (gw_hot_pixel){center, first, next - first};
    }
    hot->pixels.count += leaf.center_count;
    hot->hits.count = next;
    return GW_OK;
}
