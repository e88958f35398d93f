// True errors: a surface against every sample that it covers, those on its edges too. Estimating them from the
// midpoints of edges, as is usual, misses errors that add up over several levels.
#ifndef GW_TERRAIN_ERROR_H
#define GW_TERRAIN_ERROR_H

#include "terrain/terrain.h"

/// The samples of one row that a triangle covers, and its heights there.
typedef struct gw_row_span {
    int32_t column, row, count;
    float start, slope;
} gw_row_span;

/// Goes through a triangle row by row.
typedef struct gw_scan {
    gw_sample corners[3]; ///< By row.
    double runs[3];       ///< Columns for each row, along the edge opposite each corner.
    double base, per_column, per_row;
    int32_t row;
} gw_scan;

/// False if the triangle has no area.
bool gw_begin_scan(const gw_terrain *terrain, gw_sample a, gw_sample b, gw_sample c, gw_scan *scan);
bool gw_next_span(gw_scan *scan, gw_row_span *span);
float gw_span_error(const gw_terrain *terrain, const gw_row_span *span);

/// 0 if it has no area.
float gw_triangle_error(const gw_terrain *terrain, gw_sample a, gw_sample b, gw_sample c);

/// For a right triangle whose legs take `steps` of `right` and of `left` from the sample `apex`. Those are offsets to
/// neighbors, which `is_diagonal` or not. Given constants, this unrolls into straight code.
static inline float gw_small_error(const gw_terrain *terrain, ptrdiff_t apex, ptrdiff_t right, ptrdiff_t left,
                                   int steps, bool is_diagonal) {
    int parts = is_diagonal ? 2 : 1;
    ptrdiff_t across = is_diagonal ? (left - right) / 2 : left - right;
    float top = gw_height_of(terrain, apex), end = gw_height_of(terrain, apex + steps * right), worst = 0;
    float down = (end - top) / (float)steps;
    float slope = (gw_height_of(terrain, apex + steps * left) - end) / (float)(parts * steps);
    for (int step = 1; step <= steps; step++) {
        for (int i = step == steps; i <= parts * step - (step == steps); i++) {
            float rise = gw_height_of(terrain, apex + step * right + i * across) - top;
            float error = fabsf(rise - (down * (float)step + slope * (float)i));
            worst = GW_MAX(worst, error);
        }
    }
    return worst;
}

/// For the samples of a node of level 0: their range, and for each bit of `levels` the error of that level's grid.
void gw_measure_leaf(const gw_terrain *terrain, gw_rect rect, uint32_t levels, gw_node *node, float *errors);

#endif
