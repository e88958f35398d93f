// Not all parallel lines are the faces of a wall. Jambs, the ends of walls and the leaves in a corner pair up as well.
#include "base/sort.h"
#include "import/bars.h"

/// What is this near to a wall is in it.
static const double SLACK = 0.002;

static bool is_squat(const gw_bar *wall) {
    return !wall->is_curved && gw_bar_length(wall) < wall->thickness - GW_SAME_THICKNESS;
}

/// The two jambs of a door are parallel too. What is thicker than long is a wall only if a longer one is as thick.
static gw_status mark_jambs(gw_context *context, const gw_bars *walls, bool *is_false) {
    gw_keyed *known;
    uint32_t count = 0;
    GW_NEW(&context->scratch, known, walls->count);
    for (uint32_t i = 0; i < walls->count; i++) {
        if (!is_squat(&walls->items[i]))
            known[count++] = (gw_keyed){gw_double_key(walls->items[i].thickness), i};
    }
    GW_TRY(gw_sort_keyed(&context->work, known, count));
    for (uint32_t i = 0; i < walls->count; i++) {
        double thickness = walls->items[i].thickness;
        uint32_t next = gw_find_keyed(known, count, gw_double_key(thickness - GW_SAME_THICKNESS));
        is_false[i] = next == count || known[next].key > gw_double_key(thickness + GW_SAME_THICKNESS);
    }
    return GW_OK;
}

/// Whether `wall` is only the end of `longer` paired with a face beyond it, or a sliver where two chords meet.
static bool is_part_of(const gw_bar *wall, const gw_bar *longer) {
    return gw_bar_holds(longer, gw_bar_middle(wall), wall->is_curved ? 0 : SLACK) && !gw_are_twins(wall, longer) &&
           (!gw_is_stub(longer) || is_squat(wall) > is_squat(longer));
}

/// Whether a point lies ahead of a wall that is thicker than `least`, by less than that thickness.
static bool is_ahead_of(const gw_bar *wall, gw_point point, double least) {
    gw_point at = gw_bar_local(wall, point);
    double beyond = GW_MAX(-at.x, at.x - gw_bar_length(wall));
    return wall->thickness > least + GW_SAME_THICKNESS && fabs(at.y) < wall->thickness / 2 && beyond > 0 &&
           beyond < wall->thickness;
}

/// At a corner, the outer leaves of two walls go on after the inner ones have stopped.
static bool is_leaf_in_corner(const gw_bar *walls, const gw_index_array *near, const gw_bar *leaf) {
    bool is_continued = false, is_crossed = false;
    for (uint32_t i = 0; i < near->count; i++) {
        const gw_bar *wall = &walls[near->items[i]];
        if (is_squat(wall) || !is_ahead_of(wall, gw_bar_middle(leaf), leaf->thickness))
            continue;
        is_continued |= gw_bars_turn(leaf, wall) < GW_ALONG;
        is_crossed |= gw_bars_turn(leaf, wall) > GW_GENTLE_TURN && gw_bar_length(leaf) < wall->thickness;
    }
    return is_continued && is_crossed;
}

gw_status gw_drop_false_walls(gw_context *context, gw_bars *walls) {
    gw_bar_index index;
    bool *is_false;
    GW_NEW(&context->scratch, is_false, walls->count);
    GW_TRY(mark_jambs(context, walls, is_false));
    GW_TRY(gw_index_bars(context, walls, 0.5, &index));
    for (uint32_t i = 0; i < walls->count; i++) {
        const gw_bar *wall = &walls->items[i];
        bool is_short = gw_bar_length(wall) <= 2 * wall->thickness;
        if (!is_short && gw_bar_length(wall) > GW_THICKEST_WALL)
            continue;
        GW_TRY(gw_find_bars(&index, gw_bar_middle(wall), gw_bar_middle(wall), GW_THICKEST_WALL));
        is_false[i] |= is_leaf_in_corner(walls->items, &index.found, wall);
        for (uint32_t k = 0; is_short && k < index.found.count; k++) {
            uint32_t other = index.found.items[k];
            is_false[i] |= other < i && !is_false[other] && is_part_of(wall, &walls->items[other]);
        }
    }
    gw_drop_bars(walls, is_false);
    return GW_OK;
}
