// What every writer of grids starts with.
#ifndef GW_GRID_VIEW_H
#define GW_GRID_VIEW_H

#include "export/options.h"

typedef struct gw_grid_view {
    const gw_grid *grid;
    gw_grid_info info;
    gw_grid_export_options options;
} gw_grid_view;

/// Empties the buffer and takes the caller's options.
gw_status gw_begin_grid_export(gw_context *context, gw_bytes *file, const gw_grid *grid,
                               const gw_grid_export_options *given, gw_grid_view *view);

/// Whether the view's agent fits on a cell. Layer -1 is any.
static inline bool gw_view_shows(const gw_grid_view *view, uint32_t column, uint32_t row, int32_t layer) {
    return gw_grid_walkable(view->grid, view->options.agent, &(gw_cell){(int32_t)column, (int32_t)row, layer});
}

#endif
