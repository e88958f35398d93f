// Grids through the public API: where a grid lies over its navmesh, and what its cells hold.
#include "nav/grid.h"

#include "base/arguments.h"
#include "base/number.h"
#include "base/vector.h"

enum {
    MOST_CELLS_ACROSS = 32000
};

/// A mesh that passes a cell's border by less than this share of the cell was meant to end there: 0.3 / 0.1 is not 3
/// in binary. It only sizes the grid, and is below the step that the rasterizer snaps to.
static const double DECIMAL_ERROR = 0x1p-26;

void gw_grid_defaults(gw_grid_options *options, size_t size) {
    gw_grid_options defaults = {.cell = 1, .origin_x = (double)NAN, .origin_z = (double)NAN};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

static gw_status take_options(gw_context *context, const gw_grid_options *given, gw_grid_options *options) {
    gw_grid_defaults(options, sizeof *options);
    GW_TRY(gw_take_struct(context, "gw_grid_options", options, sizeof *options, given));
    GW_TRY(gw_check_range(context, "coverage", options->coverage, GW_COVERAGE_TOUCH, GW_COVERAGE_INSIDE));
    GW_TRY(gw_check_range(context, "columns", options->columns, 0, MOST_CELLS_ACROSS));
    GW_TRY(gw_check_range(context, "rows", options->rows, 0, MOST_CELLS_ACROSS));
    GW_TRY(gw_check_range(context, "cell", options->cell, 1e-6, 1e6));
    if (!isnan(options->origin_x))
        GW_TRY(gw_check_range(context, "origin_x", options->origin_x, -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
    if (!isnan(options->origin_z))
        GW_TRY(gw_check_range(context, "origin_z", options->origin_z, -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
    return GW_OK;
}

/// Fills in one axis of the layout, for a mesh that spans `low` to `high` on it.
static gw_status lay_out_axis(gw_context *context, char axis, double low, double high, double cell, double *origin,
                              uint32_t *count) {
    if (isnan(*origin)) {
        *origin = GW_MIN(floor(low / cell + DECIMAL_ERROR), 0) * cell;
        if (*origin < 0)
            GW_TRY(gw_warn(context, GW_CODE_ORIGIN, GW_NOWHERE,
                           "the mesh reaches %c = %s, so the grid starts at %c = %s and not at 0", axis,
                           gw_rounded_text(low, 6).text, axis, gw_rounded_text(*origin, 6).text));
    }
    double needed = GW_MAX(ceil((high - *origin) / cell - DECIMAL_ERROR), 1);
    if (*count == 0 && needed > MOST_CELLS_ACROSS)
        return GW_FAIL(context, GW_CODE_LIMIT, GW_NOWHERE,
                       "the mesh reaches %c = %s, which takes %s cells from the origin; the limit is %d, so choose a "
                       "larger cell or a nearer origin",
                       axis, gw_rounded_text(high, 6).text, gw_exact_text(needed).text, MOST_CELLS_ACROSS);
    *count = *count ? *count : (uint32_t)needed;
    if (needed > *count || (low - *origin) / cell < -DECIMAL_ERROR)
        return gw_warn(context, GW_CODE_CROPPED, GW_NOWHERE, "the mesh spans %c = %s to %s, but the grid only %s to %s",
                       axis, gw_rounded_text(low, 6).text, gw_rounded_text(high, 6).text,
                       gw_rounded_text(*origin, 6).text, gw_rounded_text(*origin + *count * cell, 6).text);
    return GW_OK;
}

static size_t byte_count(const gw_grid *grid) {
    return (size_t)grid->words_per_row * grid->layout.rows * sizeof *grid->words;
}

static gw_status create_grid(gw_context *context, const gw_triangles *navmesh, const gw_grid_options *given,
                             gw_grid **grid) {
    gw_grid_options layout;
    gw_soup mesh;
    GW_NEED(context, grid);
    *grid = NULL;
    GW_TRY(take_options(context, given, &layout));
    GW_TRY(gw_take_triangles(context, navmesh, &mesh));
    gw_box box = GW_EMPTY_BOX;
    for (size_t i = 0; i < 3 * (size_t)mesh.triangle_count; i++)
        box = gw_box_with(box, gw_ground_of(mesh.points[mesh.corners[i]]));
    GW_TRY(lay_out_axis(context, 'X', box.low.x, box.high.x, layout.cell, &layout.origin_x, &layout.columns));
    GW_TRY(lay_out_axis(context, 'Z', box.low.y, box.high.y, layout.cell, &layout.origin_z, &layout.rows));

    gw_grid *made = gw_object_allocate(context, sizeof *made);
    if (!made)
        return GW_OUT_OF_MEMORY;
    *made = (gw_grid){context->allocator, layout, (layout.columns + 63) / 64, NULL};
    made->words = gw_object_allocate(context, byte_count(made));
    gw_status status = made->words ? gw_rasterize(context, &mesh, made) : GW_OUT_OF_MEMORY;
    if (status == GW_OK)
        *grid = made;
    else
        gw_grid_destroy(made);
    return status;
}

gw_status gw_grid_create(gw_context *context, const gw_triangles *navmesh, const gw_grid_options *options,
                         gw_grid **grid) {
    GW_PUBLIC(context, create_grid(context, navmesh, options, grid));
}

void gw_grid_destroy(gw_grid *grid) {
    if (!grid)
        return;
    gw_object_release(grid->allocator, grid->words, byte_count(grid));
    gw_object_release(grid->allocator, grid, sizeof *grid);
}

const gw_grid_options *gw_grid_layout(const gw_grid *grid) {
    return grid ? &grid->layout : NULL;
}

int32_t gw_grid_walkable(const gw_grid *grid, int32_t column, int32_t row) {
    if (!grid || (uint32_t)column >= grid->layout.columns || (uint32_t)row >= grid->layout.rows)
        return 0;
    return (int32_t)(grid->words[(size_t)row * grid->words_per_row + (size_t)column / 64] >> column % 64 & 1);
}

uint32_t gw_grid_walkable_count(const gw_grid *grid) {
    uint32_t count = 0;
    for (size_t i = 0; grid && i < byte_count(grid) / sizeof *grid->words; i++)
        count += gw_count_bits(grid->words[i]);
    return count;
}
