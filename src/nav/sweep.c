// What a moving circle covers. Within one layer that is a span of bits in each row. Where links are near, the cells
// around each cell of its way are found by stepping.
#include "nav/grid.h"

static void widen(double span[2], double low, double high) {
    span[0] = GW_MIN(span[0], low);
    span[1] = GW_MAX(span[1], high);
}

static void widen_to_segment(gw_point a, gw_point b, double bottom, double span[2]) {
    if (GW_MAX(a.y, b.y) < bottom || GW_MIN(a.y, b.y) > bottom + 1 || a.y == b.y)
        return;
    double run = (b.x - a.x) / (b.y - a.y);
    double one = a.x + (GW_CLAMP(a.y, bottom, bottom + 1) - a.y) * run,
           other = b.x + (GW_CLAMP(b.y, bottom, bottom + 1) - b.y) * run;
    widen(span, GW_MIN(one, other), GW_MAX(one, other));
}

void gw_widen_to_capsule(gw_point from, gw_point to, double radius, int32_t row, double span[2]) {
    for (int end = 0; end < 2; end++) {
        gw_point at = end ? to : from;
        double off = fabs(at.y - GW_CLAMP(at.y, row, row + 1.0));
        if (off <= radius)
            widen(span, at.x - sqrt(radius * radius - off * off), at.x + sqrt(radius * radius - off * off));
    }
    gw_point side = gw_same(from, to) ? (gw_point){0, 0} : gw_scale(gw_left(gw_heading(from, to)), radius);
    widen_to_segment(gw_add(from, side), gw_add(to, side), row, span);
    widen_to_segment(gw_sub(from, side), gw_sub(to, side), row, span);
}

typedef struct slide {
    const gw_grid *grid;
    const gw_bitmap *open;
    gw_point from, to;
    double radius;
} slide;

/// False if it covers none.
static bool find_columns(const slide *slide, int32_t row, int32_t columns[2]) {
    double span[2] = {HUGE_VAL, -HUGE_VAL};
    gw_widen_to_capsule(slide->from, slide->to, slide->radius, row, span);
    for (int i = 0; i < 2 && span[0] <= span[1]; i++)
        columns[i] = (int32_t)floor(span[i]);
    return span[0] <= span[1];
}

static bool fits_in_layer(const slide *slide, int32_t layer) {
    int32_t columns[2] = {0}, last = (int32_t)(GW_MAX(slide->from.y, slide->to.y) + slide->radius);
    for (int32_t row = (int32_t)(GW_MIN(slide->from.y, slide->to.y) - slide->radius); row <= last; row++) {
        if (find_columns(slide, row, columns) &&
            !gw_is_span_set(gw_bit_row(slide->open, layer, row), columns[0], columns[1]))
            return false;
    }
    return true;
}

static bool row_fits(const slide *slide, gw_cell middle, int32_t reach) {
    int32_t columns[2] = {0};
    for (int way = find_columns(slide, middle.row, columns) ? 0 : 2; way < 2; way++) {
        gw_cell at = middle;
        for (int32_t i = 0; i <= reach; i++, at = gw_take_step(slide->grid, at, way)) {
            if (at.column >= columns[0] && at.column <= columns[1] && !gw_has_cell(slide->grid, slide->open, at))
                return false;
        }
    }
    return true;
}

static bool fits_around(const slide *slide, gw_cell center) {
    int32_t reach = (int32_t)slide->radius + 1;
    for (int way = 2; way < 4; way++) {
        gw_cell at = center;
        for (int32_t i = 0; i <= reach; i++, at = gw_take_step(slide->grid, at, way)) {
            if (!row_fits(slide, at, reach))
                return false;
        }
    }
    return true;
}

static bool fits_across_layers(const slide *slide, gw_cell at, gw_cell last) {
    gw_point run = gw_sub(slide->to, slide->from);
    for (; fits_around(slide, at);) {
        if (at.column == last.column && at.row == last.row)
            return at.layer == last.layer;
        gw_point ahead = gw_sub((gw_point){at.column + (run.x > 0), at.row + (run.y > 0)}, slide->from);
        bool is_along_row =
            at.row == last.row || (at.column != last.column && fabs(ahead.x * run.y) <= fabs(ahead.y * run.x));
        at = gw_take_step(slide->grid, at, is_along_row ? last.column < at.column : 2 + (last.row < at.row));
    }
    return false;
}

/// A line of sight has the width of a hair, so that it passes a corner only if both cells beside it are open.
bool gw_can_slide(const gw_grid *grid, const gw_bitmap *open, gw_cell first, gw_point from, gw_cell last, gw_point to,
                  double radius) {
    slide slide = {grid, open, from, to, GW_MAX(radius - GW_CELL_HAIR, GW_CELL_HAIR)};
    gw_box box = gw_box_grown(gw_box_between(from, to), slide.radius + GW_CELL_HAIR / 2);
    if (!(box.low.x > 0 && box.low.y > 0 && box.high.x < grid->size[0] && box.high.y < grid->size[1]))
        return false;
    return (first.layer == last.layer && fits_in_layer(&slide, first.layer)) ||
           (grid->link_count > 0 && fits_across_layers(&slide, first, last));
}

/// A position on a cell's border is in that cell.
static gw_point in_cells(const gw_grid *grid, const double *position) {
    gw_point at = {(position[0] - grid->origin[0]) / grid->cell, (position[2] - grid->origin[1]) / grid->cell};
    double margin = 2 * GW_CELL_HAIR;
    return (gw_point){GW_CLAMP(at.x, floor(at.x) + margin, floor(at.x) + 1 - margin),
                      GW_CLAMP(at.y, floor(at.y) + margin, floor(at.y) + 1 - margin)};
}

uint32_t gw_grid_can_move(const gw_grid *grid, uint32_t agent, const double *from, const double *to, double radius) {
    const gw_walker *walker = gw_walker_of(grid, agent);
    gw_cell first, last;
    return walker && radius >= 0 && gw_grid_locate(grid, from, &first) && gw_grid_locate(grid, to, &last) &&
           gw_can_slide(grid, &walker->open, first, in_cells(grid, from), last, in_cells(grid, to),
                        radius / grid->cell - 2 * GW_CELL_HAIR);
}
