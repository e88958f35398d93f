// The edits. Each checks its arguments and records what it replaces before it changes anything.
#include "base/arguments.h"
#include "terrain/terrain.h"

/// Shares of a crater's radius and of its depth.
static const double RIM_RADIUS = 0.7, RIM_HEIGHT = 0.2;

void gw_terrain_brush_defaults(gw_terrain_brush *brush, size_t size) {
    gw_terrain_brush defaults = {.radius = 1, .amount = 1};
    gw_give_struct(brush, size, &defaults, sizeof defaults);
}

static gw_status take_brush(gw_context *context, const gw_terrain_brush *given, gw_terrain_brush *brush) {
    gw_terrain_brush_defaults(brush, sizeof *brush);
    GW_NEED(context, given);
    GW_TRY(gw_take_struct(context, "gw_terrain_brush", brush, sizeof *brush, given));
    GW_TRY(gw_check_range(context, "kind", brush->kind, GW_SCULPT_RAISE, GW_SCULPT_FILL_HOLE));
    GW_TRY(gw_check_range(context, "x", brush->x, -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
    GW_TRY(gw_check_range(context, "z", brush->z, -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
    GW_TRY(gw_check_range(context, "radius", brush->radius, 0, GW_MAX_COORDINATE));
    GW_TRY(gw_check_range(context, "hardness", brush->hardness, 0, 1));
    GW_TRY(gw_check_range(context, "amount", brush->amount, 0, 1e9));
    return gw_check_range(context, "height", brush->height, -1e9, 1e9);
}

/// From 1 at `full` to 0 at 1, with no crease at either.
static double fade(double share, double full) {
    double rest = share <= full ? 1 : (1 - share) / (1 - full);
    return rest * rest * (3 - 2 * rest);
}

/// `share` is the distance over the radius, and below 1.
static double sculpted(const gw_terrain_brush *brush, double height, double share) {
    double weight = fade(share, brush->hardness), bowl = share * share / (RIM_RADIUS * RIM_RADIUS);
    switch (brush->kind) {
    case GW_SCULPT_RAISE:
        return height + weight * brush->amount;
    case GW_SCULPT_LOWER:
        return height - weight * brush->amount;
    case GW_SCULPT_FLATTEN:
        return height + weight * GW_MIN(brush->amount, 1) * (brush->height - height);
    default:
        return height + brush->amount * (bowl < 1 ? bowl * (1 + RIM_HEIGHT) - 1 : RIM_HEIGHT * fade(share, RIM_RADIUS));
    }
}

/// A warning that cannot be kept must not fail an edit that is done.
static void finish_heights(gw_context *context, gw_terrain *terrain, gw_rect rect, bool fits) {
    gw_finish_stroke(terrain, rect);
    if (!fits)
        gw_warn(context, GW_CODE_CROPPED, GW_NOWHERE,
                "the edit leaves the range of the terrain's 16 bits, and is cut off; keeps_floats has no such limit");
}

static gw_status sculpt(gw_context *context, gw_terrain *terrain, const gw_terrain_brush *given) {
    gw_terrain_brush brush;
    GW_NEED(context, terrain);
    GW_TRY(take_brush(context, given, &brush));
    bool is_holes = brush.kind >= GW_SCULPT_CUT_HOLE, fits = true;
    gw_rect rect = is_holes ? gw_all_cells(terrain) : gw_all_samples(terrain);
    double center[2] = {brush.x - terrain->origin[0], brush.z - terrain->origin[1]}, shift = is_holes ? 0.5 : 0;
    for (int axis = 0; axis < 2; axis++) {
        double low = ceil((center[axis] - brush.radius) / terrain->cell[axis] - terrain->first[axis] - shift);
        double high = floor((center[axis] + brush.radius) / terrain->cell[axis] - terrain->first[axis] - shift);
        if (GW_MAX(low, rect.low[axis]) > GW_MIN(high, rect.high[axis]) || brush.radius == 0)
            return GW_OK;
        rect.low[axis] = (int32_t)GW_MAX(low, rect.low[axis]);
        rect.high[axis] = (int32_t)GW_MIN(high, rect.high[axis]);
    }
    GW_TRY(gw_record_stroke(terrain, rect, is_holes));
    for (int32_t row = rect.low[1]; row <= rect.high[1]; row++) {
        double z = (terrain->first[1] + row + shift) * terrain->cell[1] - center[1];
        for (int32_t column = rect.low[0]; column <= rect.high[0]; column++) {
            double x = (terrain->first[0] + column + shift) * terrain->cell[0] - center[0];
            double share = sqrt(x * x + z * z) / brush.radius;
            ptrdiff_t index = gw_sample_index(terrain, column, row);
            if (share < 1 && is_holes)
                gw_set_hole(terrain, column, row, brush.kind == GW_SCULPT_CUT_HOLE);
            else if (share < 1)
                fits &= gw_store_height(terrain, index, sculpted(&brush, (double)gw_height_of(terrain, index), share));
        }
    }
    finish_heights(context, terrain, rect, fits);
    return GW_OK;
}

gw_status gw_terrain_sculpt(gw_context *context, gw_terrain *terrain, const gw_terrain_brush *brush) {
    GW_PUBLIC(context, sculpt(context, terrain, brush));
}

static gw_status set_heights(gw_context *context, gw_terrain *terrain, const gw_terrain_area *area,
                             const float *heights) {
    gw_rect rect;
    bool fits = true;
    GW_NEED(context, terrain);
    GW_NEED(context, heights);
    GW_TRY(gw_take_area(context, area, gw_all_samples(terrain), &rect));
    for (size_t i = 0; i < gw_rect_size(rect); i++) {
        if (!(fabsf(heights[i]) <= (float)GW_HIGHEST_GROUND))
            return GW_FAIL(context, GW_CODE_COORDINATE, GW_NOWHERE, "height %zu is not a number within +-1e15", i);
    }
    if (gw_rect_size(rect) == 0)
        return GW_OK;
    GW_TRY(gw_record_stroke(terrain, rect, false));
    for (int32_t row = rect.low[1]; row <= rect.high[1]; row++) {
        for (int32_t column = rect.low[0]; column <= rect.high[0]; column++)
            fits &= gw_store_height(terrain, gw_sample_index(terrain, column, row), (double)*heights++);
    }
    finish_heights(context, terrain, rect, fits);
    return GW_OK;
}

gw_status gw_terrain_set_heights(gw_context *context, gw_terrain *terrain, const gw_terrain_area *area,
                                 const float *heights) {
    GW_PUBLIC(context, set_heights(context, terrain, area, heights));
}

static gw_status set_holes(gw_context *context, gw_terrain *terrain, const gw_terrain_area *area,
                           const uint8_t *holes) {
    gw_rect rect;
    GW_NEED(context, terrain);
    GW_NEED(context, holes);
    GW_TRY(gw_take_area(context, area, gw_all_cells(terrain), &rect));
    if (gw_rect_size(rect) == 0)
        return GW_OK;
    GW_TRY(gw_record_stroke(terrain, rect, true));
    for (int32_t row = rect.low[1]; row <= rect.high[1]; row++) {
        for (int32_t column = rect.low[0]; column <= rect.high[0]; column++)
            gw_set_hole(terrain, column, row, *holes++);
    }
    gw_finish_stroke(terrain, rect);
    return GW_OK;
}

gw_status gw_terrain_set_holes(gw_context *context, gw_terrain *terrain, const gw_terrain_area *area,
                               const uint8_t *holes) {
    GW_PUBLIC(context, set_holes(context, terrain, area, holes));
}
