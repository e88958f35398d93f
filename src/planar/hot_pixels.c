// The plane is halved along pixel borders, again and again, until a cell holds few enough segments to try every pair.
// A pixel lies in one cell only, with every segment that meets it, so a cell settles its own pixels alone. Doubles
// decide only which segments a cell looks at, and always err toward more; every test that makes a pixel hot or hit is
// exact.
#include "planar/cell.h"
#include "planar/crossing.h"

enum {
    SAMPLE_COUNT = 8, ///< Pieces that vote on where a cell is split.
    POLL_SIZE = 1024, ///< Cells with more pieces than this look at the cancel flag.
};

/// Far more than the error of a line's position computed in doubles, and far less than a pixel.
static const double MARGIN = 1.0 / 1024;

static int32_t coordinate(gw_xy point, int axis) {
    return axis ? point.y : point.x;
}

/// The other coordinate of the segment's line where its coordinate on `axis` is `at`.
static double line_at(const gw_segment *segment, int axis, double at) {
    double u = coordinate(segment->from, axis), v = coordinate(segment->from, !axis);
    double du = coordinate(segment->to, axis) - u, dv = coordinate(segment->to, !axis) - v;
    return (v * du + dv * (at - u)) / du;
}

/// Each round tries every piece once, far apart first, so that bundles of like segments are soon found to cross.
static bool holds_a_crossing(const gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count) {
    for (uint32_t apart = count / 2; apart > 0; apart--) {
        for (uint32_t i = 0; i < count; i++) {
            const gw_segment *a = &finder->segments[pieces[i].segment];
            const gw_segment *b = &finder->segments[pieces[(i + apart) % count].segment];
            gw_xy center;
            if (gw_find_crossing(a->from, a->to, b->from, b->to, &center) && gw_pixel_box_holds(&cell, center))
                return true;
        }
    }
    return false;
}

/// A cell of one pixel, with more segments than a leaf takes.
static gw_status settle_pixel(gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count) {
    if (!gw_holds_an_end(finder, cell, pieces, count) && !holds_a_crossing(finder, cell, pieces, count))
        return GW_OK;
    gw_xy center = {cell.low[0], cell.low[1]};
    gw_hot_pixels *hot = finder->hot;
    GW_TRY(gw_reserve_pixels(finder, 1, count));
    uint32_t *list = hot->lists.items + hot->lists.count, hit_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const gw_segment *segment = &finder->segments[pieces[i].segment];
        if (gw_line_meets_pixel(segment->from, segment->to, center))
            list[++hit_count] = pieces[i].segment;
    }
    gw_add_hot_pixel(hot, center, hit_count);
    return GW_OK;
}

/// The border between pixels `last` and `last + 1` on `axis`.
typedef struct border {
    int axis;
    int32_t last;
} border;

/// Near the middle of the pieces, across the axis that cuts fewer of them. It stays an eighth of the cell away from the
/// cell's sides, which bounds the depth.
static border choose_border(gw_pixel_box cell, const gw_piece *pieces, uint32_t count) {
    size_t stride = count / SAMPLE_COUNT;
    border borders[2];
    int64_t costs[2];
    for (int axis = 0; axis < 2; axis++) {
        int32_t sum = 0, width = cell.high[axis] - cell.low[axis], low = cell.high[axis], high = cell.low[axis];
        int64_t lengths = 0;
        for (size_t i = 0; i < SAMPLE_COUNT; i++) {
            const gw_pixel_box *box = &pieces[i * stride + stride / 2].box;
            sum += box->low[axis] + box->high[axis];
            lengths += box->high[axis] - box->low[axis] + 1;
            low = GW_MIN(low, box->low[axis]);
            high = GW_MAX(high, box->high[axis]);
        }
        int32_t middle = sum / (2 * SAMPLE_COUNT);
        int32_t last = GW_CLAMP(middle, cell.low[axis] + width / 8, cell.high[axis] - 1 - width / 8);
        borders[axis] = (border){axis, last};
        costs[axis] = width == 0 ? INT64_MAX : (lengths << 24) / (high - low + 1 + width);
    }
    return borders[costs[1] < costs[0]];
}

/// Cuts a piece that straddles the border into its two halves. A half that misses the cell gets an empty box.
static inline void cut_piece(const gw_segment *segment, int axis, int32_t last, gw_piece *before, gw_piece *after) {
    int other = !axis;
    before->box.high[axis] = last;
    after->box.low[axis] = last + 1;
    if (before->box.low[other] == before->box.high[other])
        return;
    double at = line_at(segment, axis, last + 0.5) + (GW_LATTICE_REACH + 0.5); // Positive, so that a cast rounds down.
    int32_t least = (int32_t)(at - MARGIN) - GW_LATTICE_REACH, most = (int32_t)(at + MARGIN) - GW_LATTICE_REACH;
    bool rises = (segment->to.x > segment->from.x) == (segment->to.y > segment->from.y);
    gw_piece *lower = rises ? before : after, *upper = rises ? after : before;
    lower->box.high[other] = GW_MIN(lower->box.high[other], most);
    upper->box.low[other] = GW_MAX(upper->box.low[other], least);
}

/// Leaves the pieces before the border in `pieces` and puts those after it in `later`, both in their old order.
static inline void split_pieces(const gw_segment *segments, int axis, int32_t last, gw_piece *pieces, uint32_t *count,
                                gw_piece *later, uint32_t *later_count) {
    gw_piece *before = pieces, *after = later;
    for (const gw_piece *next = pieces, *end = pieces + *count; next < end; next++) {
        bool is_before = next->box.low[axis] <= last, is_after = next->box.high[axis] > last;
        const gw_piece piece = *next;
        *after = piece;
        *before = piece;
        if (is_before & is_after) {
            cut_piece(&segments[piece.segment], axis, last, before, after);
            is_before = before->box.low[!axis] <= before->box.high[!axis];
            is_after = after->box.low[!axis] <= after->box.high[!axis];
        }
        before += is_before;
        after += is_after;
    }
    *count = (uint32_t)(before - pieces);
    *later_count = (uint32_t)(after - later);
}

static gw_status settle_cell(gw_finder *finder, gw_pixel_box cell, gw_piece *pieces, uint32_t count) {
    if (count <= GW_LEAF_SIZE)
        return gw_settle_leaf(finder, pieces, count);
    if (count > POLL_SIZE)
        GW_TRY(gw_poll(finder->context));
    bool cold;
    GW_TRY(gw_prove_cold(finder, cell, pieces, count, &cold));
    if (cold)
        return GW_OK;
    if (cell.low[0] == cell.high[0] && cell.low[1] == cell.high[1])
        return settle_pixel(finder, cell, pieces, count);

    gw_arena *arena = &finder->context->scratch;
    size_t mark = arena->used;
    gw_piece *later;
    uint32_t later_count;
    GW_NEW(arena, later, count);
    border border = choose_border(cell, pieces, count);
    split_pieces(finder->segments, border.axis, border.last, pieces, &count, later, &later_count);
    gw_pixel_box first = cell, second = cell;
    first.high[border.axis] = border.last;
    second.low[border.axis] = border.last + 1;
    GW_TRY(settle_cell(finder, first, pieces, count));
    GW_TRY(settle_cell(finder, second, later, later_count));
    gw_arena_rewind(arena, mark);
    return GW_OK;
}

gw_status gw_find_hot_pixels(gw_context *context, const gw_sketch *sketch, gw_hot_pixels *hot) {
    uint32_t count = sketch->segments.count;
    *hot = (gw_hot_pixels){0};
    GW_RESERVE(&context->work, hot->lists, (size_t)GW_LEAF_SIZE * GW_LEAF_SIZE);
    GW_RESERVE(&context->work, hot->pixels, (size_t)count + count / 4);

    size_t mark = context->scratch.used;
    gw_piece *pieces;
    GW_NEW(&context->scratch, pieces, count);
    gw_pixel_box whole = {{GW_LATTICE_REACH, GW_LATTICE_REACH}, {-GW_LATTICE_REACH, -GW_LATTICE_REACH}};
    for (uint32_t i = 0; i < count; i++) {
        pieces[i].segment = i;
        for (int axis = 0; axis < 2; axis++) {
            int32_t a = coordinate(sketch->segments.items[i].from, axis);
            int32_t b = coordinate(sketch->segments.items[i].to, axis);
            pieces[i].box.low[axis] = GW_MIN(a, b);
            pieces[i].box.high[axis] = GW_MAX(a, b);
            whole.low[axis] = GW_MIN(whole.low[axis], pieces[i].box.low[axis]);
            whole.high[axis] = GW_MAX(whole.high[axis], pieces[i].box.high[axis]);
        }
    }
    hot->west = whole.low[0];
    hot->east = whole.high[0];
    gw_finder finder = {context, sketch->segments.items, hot};
    GW_TRY(settle_cell(&finder, whole, pieces, count));
    gw_arena_rewind(&context->scratch, mark);
    return GW_OK;
}
