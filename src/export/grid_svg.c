// A grid from above, with the greatest Z at the top. A user unit is a cell, so that nearly every number is short and
// whole.
#include "base/arguments.h"
#include "base/sort.h"
#include "export/navmesh_svg.h"
#include "export/svg.h"
#include "groundwork/routes.h"

enum {
    LEAST_RULED_PIXELS = 6, ///< Smaller cells get no lines between them.
};

static const char *const LAYER_COLORS[] = {"#2f8fe0", "#1fa850", "#a050d8", "#e0508c", "#00a8a8", "#8a6a3a"};

/// A run of walkable cells that has been the same in every row from `first_row` on.
typedef struct block {
    uint32_t end, first_row; ///< The end is 0 if none starts at this column.
} block;

/// Draws each block that `row` does not go on with, and starts one for each new run.
static void draw_row(gw_bytes *file, const gw_grid_view *view, int32_t layer, uint32_t row, block *blocks) {
    for (uint32_t column = 0, run_end = 0; column < view->info.columns; column++) {
        uint32_t end = 0;
        if (column >= run_end) {
            for (run_end = column; gw_view_shows(view, run_end, row, layer);)
                end = ++run_end;
        }
        block old = blocks[column];
        if (old.end == end)
            continue;
        if (old.end)
            gw_print(file, "M%u %uh%uv%uH%uz\n", column, old.first_row, old.end - column, row - old.first_row, column);
        blocks[column] = (block){end, row};
    }
}

static gw_status draw_layer(gw_context *context, gw_bytes *file, const gw_grid_view *view, int32_t layer) {
    block *blocks;
    GW_NEW_FILLED(&context->scratch, blocks, view->info.columns, 0);
    gw_print(file, "<path class=\"cells\" data-layer=\"%d\" fill=\"%s\" fill-opacity=\"0.5\" stroke=\"none\" d=\"",
             layer, LAYER_COLORS[(size_t)layer % GW_COUNT_OF(LAYER_COLORS)]);
    for (uint32_t row = 0; row <= view->info.rows; row++) { // The row past the grid ends every block.
        GW_TRY(gw_poll(context));
        draw_row(file, view, layer, row, blocks);
    }
    gw_append_text(file, "\"/>\n");
    return GW_OK;
}

static void draw_frame(gw_bytes *file, const gw_grid_info *info, bool is_ruled) {
    gw_print(file, "<path class=\"frame\" fill=\"none\" stroke-opacity=\"0.4\" d=\"M0 0H%uV%uH0z\n", info->columns,
             info->rows);
    for (uint32_t column = 1; is_ruled && column < info->columns; column++)
        gw_print(file, "M%u 0V%u", column, info->rows);
    for (uint32_t row = 1; is_ruled && row < info->rows; row++)
        gw_print(file, "M0 %uH%u", row, info->columns);
    gw_append_text(file, "\"/>\n");
}

/// Draws the squares' sides that face the origin along one axis, joining those that are in line. With the other axis
/// and the frame that is all of them.
static gw_status draw_sides(gw_arena *arena, gw_bytes *file, const gw_grid_view *view, const gw_grid_square *squares,
                            size_t square_count, bool is_along_x) {
    uint32_t limit = is_along_x ? view->info.columns : view->info.rows;
    gw_keyed *sides;
    size_t count = 0;
    GW_NEW(arena, sides, square_count);
    for (size_t i = 0; i < square_count; i++) {
        gw_cell corner = squares[i].corner;
        uint32_t line = (uint32_t)(is_along_x ? corner.row : corner.column),
                 start = (uint32_t)(is_along_x ? corner.column : corner.row);
        if ((view->options.layer < 0 || view->options.layer == corner.layer) &&
            (uint32_t)corner.column < view->info.columns && (uint32_t)corner.row < view->info.rows)
            sides[count++] = (gw_keyed){(uint64_t)line << 32 | start, GW_MIN(start + squares[i].side, limit)};
    }
    GW_TRY(gw_sort_keyed(arena, sides, count));
    for (size_t i = 0; i < count;) {
        uint32_t line = (uint32_t)(sides[i].key >> 32), start = (uint32_t)sides[i].key, end = start;
        for (; i < count && sides[i].key <= ((uint64_t)line << 32 | end); i++)
            end = GW_MAX(end, sides[i].index);
        gw_print(file, "M%u %u%c%u\n", is_along_x ? start : line, is_along_x ? line : start, is_along_x ? 'h' : 'v',
                 end - start);
    }
    return GW_OK;
}

static gw_status draw_squares(gw_context *context, gw_bytes *file, const gw_grid_view *view, double width) {
    uint64_t count = gw_grid_squares(view->grid, view->options.agent, NULL, 0);
    gw_grid_square *squares;
    if (count > GW_MAX_COUNT)
        return GW_FAIL(context, GW_CODE_LIMIT, GW_NOWHERE, "the quadtree has too many squares to draw");
    GW_NEW(&context->scratch, squares, (size_t)count);
    gw_grid_squares(view->grid, view->options.agent, squares, count);
    gw_print(file, "<path class=\"squares\" fill=\"none\" stroke=\"#1b2a6b\" stroke-width=\"%s\" d=\"",
             gw_exact_text(width).text);
    GW_TRY(draw_sides(&context->scratch, file, view, squares, (size_t)count, true));
    GW_TRY(draw_sides(&context->scratch, file, view, squares, (size_t)count, false));
    gw_append_text(file, "\"/>\n");
    return GW_OK;
}

static void draw_end(gw_bytes *file, gw_cell cell, const char *fill, double pixel) {
    gw_print(file, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"%s\"/>\n", gw_exact_text(cell.column + 0.5).text,
             gw_exact_text(cell.row + 0.5).text, gw_exact_text(6 * pixel).text, fill);
}

/// From a hollow dot to a full one.
static void draw_route(gw_bytes *file, const gw_cell *corners, uint32_t count, double pixel) {
    gw_print(file, "<g class=\"route\" stroke=\"#e02020\" stroke-width=\"%s\">\n<path fill=\"none\" d=\"",
             gw_exact_text(3 * pixel).text);
    for (uint32_t i = 0; i < count; i++) {
        gw_append_number(file, i ? " " : "M", gw_exact_text(corners[i].column + 0.5));
        gw_append_number(file, ",", gw_exact_text(corners[i].row + 0.5));
    }
    gw_append_text(file, "\"/>\n");
    draw_end(file, corners[0], "#fff", pixel);
    draw_end(file, corners[count - 1], "#e02020", pixel);
    gw_append_text(file, "</g>\n");
}

static gw_status write_grid_svg(gw_context *context, const gw_grid *grid, const gw_grid_export_options *given,
                                gw_bytes *file) {
    gw_grid_view view;
    const gw_grid_export_options *options = &view.options;
    GW_TRY(gw_begin_grid_export(context, file, grid, given, &view));
    GW_TRY(gw_check_range(context, "picture_size", options->picture_size, 16, 4096));
    if (options->corner_count > 0)
        GW_NEED(context, options->corners);
    double pixel = gw_open_svg(file, (gw_box){{0, 0}, {view.info.columns, view.info.rows}}, options->picture_size);
    gw_append_text(file, "<g transform=\"scale(1 -1)\">\n");
    if (options->navmesh)
        GW_TRY(gw_draw_navmesh(context, file, &view, pixel));
    for (int32_t layer = 0; layer < (int32_t)view.info.layer_count; layer++) {
        if (options->layer < 0 || options->layer == layer)
            GW_TRY(draw_layer(context, file, &view, layer));
    }
    draw_frame(file, &view.info, pixel * LEAST_RULED_PIXELS <= 1 && !options->draws_squares);
    if (options->draws_squares)
        GW_TRY(draw_squares(context, file, &view, GW_MIN(pixel, 0.25)));
    if (options->corner_count > 0)
        draw_route(file, options->corners, options->corner_count, pixel);
    gw_append_text(file, "</g>\n</svg>\n");
    return GW_OK;
}

gw_status gw_export_grid_svg(gw_context *context, const gw_grid *grid, const gw_grid_export_options *options,
                             gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_grid_svg(context, grid, options, file)));
}
