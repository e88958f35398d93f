// A triangle's true error: its plane against every sample that it covers, those on its edges too. Estimating it from
// the midpoints of edges, as is usual, misses errors that add up over several levels.
#include "terrain/terrain.h"

static int64_t floor_divide(int64_t a, int64_t b) {
    return a / b - (a % b < 0);
}

/// Narrows [first, last] to the columns of `row` that lie on or left of the line from `a` to `b`.
static void narrow_span(gw_sample a, gw_sample b, int32_t row, int64_t *first, int64_t *last) {
    int64_t rise = b.row - a.row, reach = (int64_t)(b.column - a.column) * (row - a.row);
    if (rise > 0)
        *last = GW_MIN(*last, a.column + floor_divide(reach, rise));
    else if (rise < 0)
        *first = GW_MAX(*first, a.column - floor_divide(reach, -rise));
}

static bool is_allowed(const gw_terrain *terrain, const gw_error_bound *bound, gw_sample at, double height,
                       double error) {
    double x = at.column * terrain->cell - bound->camera[0], y = height - bound->camera[1];
    double z = at.row * terrain->cell - bound->camera[2];
    return error * error <= bound->slope * bound->slope * (x * x + y * y + z * z);
}

bool gw_triangle_keeps_bound(const gw_terrain *terrain, const gw_terrain_triangle *triangle,
                             const gw_error_bound *bound) {
    gw_sample a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
    double base = (double)gw_terrain_height(terrain, a);
    double b_rise = (double)gw_terrain_height(terrain, b) - base, c_rise = (double)gw_terrain_height(terrain, c) - base;

    // Heights are compared times twice the area, so that a sample on the plane has no error at all.
    double scale = (double)(b.column - a.column) * (c.row - a.row) - (double)(b.row - a.row) * (c.column - a.column);
    double per_column = b_rise * (c.row - a.row) - c_rise * (b.row - a.row);
    double per_row = c_rise * (b.column - a.column) - b_rise * (c.column - a.column), allowed = bound->least * scale;

    int32_t last_row = GW_MAX(GW_MAX(a.row, b.row), c.row);
    for (gw_sample at = {0, GW_MIN(GW_MIN(a.row, b.row), c.row)}; at.row <= last_row; at.row++) {
        int64_t first = 0, last = terrain->columns - 1;
        narrow_span(a, b, at.row, &first, &last);
        narrow_span(b, c, at.row, &first, &last);
        narrow_span(c, a, at.row, &first, &last);
        double row_rise = per_row * (at.row - a.row);
        for (at.column = (int32_t)first; at.column <= last; at.column++) {
            double height = (double)gw_terrain_height(terrain, at);
            double error = fabs((height - base) * scale - (row_rise + per_column * (at.column - a.column)));
            if (error > allowed && !is_allowed(terrain, bound, at, height, error / scale))
                return false;
        }
    }
    return true;
}
