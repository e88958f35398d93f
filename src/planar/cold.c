// Proves a crowded cell free of hot pixels in n log n. Without this, hatching and the spokes of a star would cost the
// square of their number. Lines that cross inside a box take turns along its border; if all are nested, none cross.
#include "base/sort.h"
#include "planar/cell.h"

enum {
    FINE = 64,       ///< The box is drawn in this many parts of a pixel, one part outside the cell.
    SIDE_BITS = 30,  ///< Of a place along one side.
    FIRST_TRIED = 8, ///< These few are enough to fail where crossings are dense.
};

/// Where a line meets the border, counter-clockwise from the south-west corner. Each place is right to within 1.
typedef struct chord {
    uint32_t places[2];
    const gw_segment *segment;
} chord;

/// False if the line misses the box.
static bool find_chord(const gw_pixel_box *cell, const gw_segment *segment, chord *chord) {
    int64_t dx = segment->to.x - segment->from.x, dy = segment->to.y - segment->from.y;
    int64_t east = -dy * (FINE * (int64_t)(cell->high[0] - cell->low[0] + 1) + 2);
    int64_t north = dx * (FINE * (int64_t)(cell->high[1] - cell->low[1] + 1) + 2);
    int64_t start =
        FINE * gw_orient(segment->from, segment->to, (gw_xy){cell->low[0], cell->low[1]}) - (FINE / 2 + 1) * (dx - dy);
    const int64_t corners[5] = {start, start + east, start + east + north, start + north, start};
    uint32_t sides = 0;
    for (int side = 0; side < 4; side++)
        sides |= (uint32_t)((corners[side] ^ corners[side + 1]) < 0) << side;
    if (!sides)
        return false;
    chord->segment = segment;
    for (int end = 0; end < 2; end++, sides &= sides - 1) {
        uint32_t side = gw_lowest_bit(sides);
        double share = (double)corners[side] / (double)(corners[side] - corners[side + 1]);
        chord->places[end] = side << SIDE_BITS | (uint32_t)(share * ((1 << SIDE_BITS) - 1));
    }
    return true;
}

static bool is_clearly_before(uint32_t a, uint32_t b) {
    return (uint64_t)a + 2 < b;
}

static bool are_in_line(const gw_segment *a, const gw_segment *b) {
    return gw_orient(a->from, a->to, b->from) == 0 && gw_orient(a->from, a->to, b->to) == 0;
}

static gw_status are_nested(const gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count,
                            bool *nested) {
    gw_arena *arena = &finder->context->scratch;
    size_t mark = arena->used;
    chord *chords;
    gw_keyed *order;
    uint32_t chord_count = 0, depth = 0;
    GW_NEW(arena, chords, count);
    GW_NEW(arena, order, count);
    for (uint32_t i = 0; i < count; i++) {
        if (find_chord(&cell, &finder->segments[pieces[i].segment], &chords[i]))
            order[chord_count++] = (gw_keyed){chords[i].places[0], i};
    }
    GW_TRY(gw_sort_keyed(arena, order, chord_count));

    *nested = true;
    for (uint32_t i = 0; i < chord_count && *nested; i++) { // The front of `order` is the stack of open chords.
        const chord *next = &chords[order[i].index];
        while (depth > 0 && is_clearly_before(chords[order[depth - 1].index].places[1], next->places[0]))
            depth--;
        const chord *open = depth > 0 ? &chords[order[depth - 1].index] : NULL;
        if (!open || (is_clearly_before(open->places[0], next->places[0]) &&
                      is_clearly_before(next->places[1], open->places[1])))
            order[depth++] = order[i];
        else
            *nested = are_in_line(open->segment, next->segment);
    }
    gw_arena_rewind(arena, mark);
    return GW_OK;
}

bool gw_holds_an_end(const gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const gw_segment *segment = &finder->segments[pieces[i].segment];
        if (gw_pixel_box_holds(&cell, segment->from) || gw_pixel_box_holds(&cell, segment->to))
            return true;
    }
    return false;
}

gw_status gw_prove_cold(const gw_finder *finder, gw_pixel_box cell, const gw_piece *pieces, uint32_t count,
                        bool *is_cold) {
    *is_cold = false;
    if (!gw_holds_an_end(finder, cell, pieces, count))
        GW_TRY(are_nested(finder, cell, pieces, FIRST_TRIED, is_cold));
    return *is_cold ? are_nested(finder, cell, pieces, count, is_cold) : GW_OK;
}
