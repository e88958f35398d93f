// Pulls a path tight. Its corners stay on the centers of cells.
#include "nav/search.h"

enum {
    MOST_PULLS = 4
};

static bool is_clear(const gw_search *search, gw_cell from, gw_cell to) {
    return gw_can_slide(search->grid, &search->walker->open, from, gw_center_of(from), to, gw_center_of(to),
                        search->walker->radius);
}

static bool drop_corners(gw_search *search) {
    gw_cell *corners = search->corners;
    uint32_t kept = 1, count = search->result.corner_count;
    for (uint32_t i = 1; i < count; i++) {
        if (i + 1 == count || !is_clear(search, corners[kept - 1], corners[i + 1]))
            corners[kept++] = corners[i];
    }
    search->result.corner_count = kept;
    return kept < count;
}

static double length_by(gw_cell from, gw_cell corner, gw_cell to) {
    return gw_distance(gw_center_of(from), gw_center_of(corner)) + gw_distance(gw_center_of(corner), gw_center_of(to));
}

/// Moves a corner along one of its legs, in ever shorter steps, as far as the other leg stays clear.
static bool slide_corner(const gw_search *search, gw_cell from, gw_cell *corner, gw_cell to) {
    gw_point leg = gw_sub(gw_center_of(to), gw_center_of(*corner));
    uint64_t start = gw_key_of(*corner);
    for (int32_t step = (int32_t)gw_length(leg) / 2; step > 0; step /= 2) {
        gw_point at = gw_add(gw_center_of(*corner), gw_scale(gw_unit(leg), step));
        gw_cell moved = {(int32_t)at.x, (int32_t)at.y, corner->layer};
        if (length_by(from, moved, to) < length_by(from, *corner, to) && is_clear(search, from, moved) &&
            is_clear(search, moved, to))
            *corner = moved;
    }
    return gw_key_of(*corner) != start;
}

void gw_straighten_path(gw_search *search) {
    for (int pull = 0, has_moved = 1; has_moved; pull++) {
        while (drop_corners(search))
            continue;
        has_moved = 0;
        for (gw_cell *at = search->corners + 1;
             at + 1 < search->corners + search->result.corner_count && pull < MOST_PULLS; at++) {
            has_moved |= slide_corner(search, at[-1], at, at[1]);
            has_moved |= slide_corner(search, at[1], at, at[-1]);
        }
    }
}
