// Rasterizes on a lattice whose points divide each cell into a power of two of steps. Once the corners are snapped,
// every decision is exact. `inside` is `touch` less the cells that the border of the mesh's union passes through.
#include "nav/grid.h"

#include "planar/map.h"

typedef struct raster {
    gw_grid *grid;
    gw_lattice lattice;      ///< In cells.
    gw_xy corner;            ///< The lattice point at the grid's origin.
    int64_t cell;            ///< Steps across a cell; even.
    int32_t *firsts, *lasts; ///< For each row of the figure at hand, its first and last column.
} raster;

/// For a divisor that is positive. The quotient of two doubles under 2^53 never rounds up to a whole number.
static int32_t floor_divide(int64_t dividend, int64_t divisor) {
    double quotient = (double)dividend / (double)divisor;
    int32_t toward_zero = (int32_t)quotient;
    return toward_zero - (quotient < toward_zero);
}

static int32_t ceil_divide(int64_t dividend, int64_t divisor) {
    return -floor_divide(-dividend, divisor);
}

/// The rows that count for the heights from `low` to `high`: those with their center there, or else any of their
/// interior. Returns false if none is in the grid.
static bool rows_between(const raster *raster, int32_t low, int32_t high, bool by_center, int32_t rows[2]) {
    int64_t cell = raster->cell;
    rows[0] = by_center ? ceil_divide(low - cell / 2, cell) : floor_divide(low, cell);
    rows[1] = by_center ? floor_divide(high - cell / 2, cell) : ceil_divide(high, cell) - 1;
    rows[0] = GW_MAX(rows[0], 0);
    rows[1] = GW_MIN(rows[1], (int32_t)raster->grid->layout.rows - 1);
    return rows[0] <= rows[1];
}

/// Widens a row's span to the point at x = dividend / divisor.
static void reach_point(raster *raster, int32_t row, int64_t dividend, int64_t divisor, bool by_center) {
    int64_t width = raster->cell * divisor;
    int32_t first = by_center ? ceil_divide(dividend - width / 2, width) : floor_divide(dividend, width);
    int32_t last = by_center ? floor_divide(dividend - width / 2, width) : ceil_divide(dividend, width) - 1;
    raster->firsts[row] = GW_MIN(raster->firsts[row], first);
    raster->lasts[row] = GW_MAX(raster->lasts[row], last);
}

static void reach_edge(raster *raster, gw_xy a, gw_xy b, bool by_center) {
    gw_xy low = a.y < b.y ? a : b, high = a.y < b.y ? b : a;
    int64_t rise = high.y - low.y, run = high.x - low.x, cell = raster->cell;
    int32_t rows[2];
    if (!rows_between(raster, low.y, high.y, by_center, rows))
        return;
    for (int32_t row = rows[0]; row <= rows[1]; row++) {
        if (rise == 0) {
            reach_point(raster, row, low.x, 1, by_center);
            reach_point(raster, row, high.x, 1, by_center);
        } else if (by_center) {
            reach_point(raster, row, low.x * rise + run * (row * cell + cell / 2 - low.y), rise, true);
        } else {
            reach_point(raster, row, low.x * rise + run * GW_MAX(row * cell - low.y, 0), rise, false);
            reach_point(raster, row, low.x * rise + run * GW_MIN((row + 1) * cell - low.y, rise), rise, false);
        }
    }
}

static void paint_span(gw_grid *grid, int32_t row, int32_t first, int32_t last, bool walkable) {
    uint64_t *words = grid->words + (size_t)row * grid->words_per_row;
    first = GW_MAX(first, 0);
    last = GW_MIN(last, (int32_t)grid->layout.columns - 1);
    for (int32_t word = first / 64; first <= last && word <= last / 64; word++) {
        uint64_t bits = UINT64_MAX << (word == first / 64 ? first % 64 : 0);
        bits &= UINT64_MAX >> (word == last / 64 ? 63 - last % 64 : 0);
        words[word] = walkable ? words[word] | bits : words[word] & ~bits;
    }
}

/// Paints a convex figure, or a segment, whose corners are relative to the grid's origin.
static void paint_figure(raster *raster, const gw_xy *corners, uint32_t count, bool by_center, bool walkable) {
    int32_t low = corners[0].y, high = low, rows[2];
    for (uint32_t i = 1; i < count; i++) {
        low = GW_MIN(low, corners[i].y);
        high = GW_MAX(high, corners[i].y);
    }
    if (!rows_between(raster, low, high, by_center, rows))
        return;
    for (int32_t row = rows[0]; row <= rows[1]; row++) {
        raster->firsts[row] = INT32_MAX;
        raster->lasts[row] = INT32_MIN;
    }
    for (uint32_t i = 0, before = count - 1; i < count; before = i++)
        reach_edge(raster, corners[before], corners[i], by_center);
    for (int32_t row = rows[0]; row <= rows[1]; row++)
        paint_span(raster->grid, row, raster->firsts[row], raster->lasts[row], walkable);
}

static gw_xy from_origin(const raster *raster, gw_xy point) {
    return (gw_xy){point.x - raster->corner.x, point.y - raster->corner.y};
}

static gw_status paint_triangle(gw_context *context, raster *raster, const gw_point *points) {
    size_t mark = context->work.used;
    gw_ring ring = {.points = points, .count = 3};
    GW_TRY(gw_clip_ring(&context->work, gw_lattice_box(&raster->lattice), &ring));
    gw_xy corners[13]; // Clipping to a side adds at most half as many again.
    int64_t area = 0;
    for (uint32_t i = 0; i < ring.count; i++) {
        corners[i] = from_origin(raster, gw_snap(&raster->lattice, ring.points[i]));
        area += i < 2 ? 0 : gw_orient(corners[0], corners[i - 1], corners[i]);
    }
    if (area != 0)
        paint_figure(raster, corners, ring.count, raster->grid->layout.coverage == GW_COVERAGE_CENTER, true);
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

static gw_status erase_border(gw_context *context, raster *raster, const gw_sketch *sketch) {
    gw_map map;
    GW_TRY(gw_combine(context, &context->scratch, sketch, GW_IN_EITHER, &map));
    for (uint32_t i = 0; i < map.graph.edge_count; i++) {
        gw_xy ends[2] = {from_origin(raster, map.graph.points[map.graph.edges[i].from]),
                         from_origin(raster, map.graph.points[map.graph.edges[i].to])};
        paint_figure(raster, ends, 2, false, false);
    }
    return GW_OK;
}

gw_status gw_rasterize(gw_context *context, const gw_soup *mesh, gw_grid *grid) {
    const gw_grid_options *layout = &grid->layout;
    gw_box cells = {{0, 0}, {layout->columns, layout->rows}};
    raster raster = {.grid = grid, .lattice = gw_finest_lattice(gw_box_grown(cells, 1))};
    raster.corner = gw_snap(&raster.lattice, cells.low);
    raster.cell = (int64_t)(1 / raster.lattice.step);
    GW_NEW(&context->scratch, raster.firsts, layout->rows);
    GW_NEW(&context->scratch, raster.lasts, layout->rows);

    gw_sketch sketch = {.lattice = raster.lattice};
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        gw_point points[3];
        for (uint32_t corner = 0; corner < 3; corner++) {
            gw_vector at = gw_soup_corner(mesh, i, corner);
            points[corner] =
                (gw_point){(at.x - layout->origin_x) / layout->cell, (at.z - layout->origin_z) / layout->cell};
        }
        GW_TRY(gw_poll(context));
        GW_TRY(paint_triangle(context, &raster, points));
        if (layout->coverage == GW_COVERAGE_INSIDE)
            GW_TRY(gw_sketch_patch(context, &sketch, points, 3, 0));
    }
    return layout->coverage == GW_COVERAGE_INSIDE ? erase_border(context, &raster, &sketch) : GW_OK;
}
