#include "export/grid_view.h"

#include "base/arguments.h"

void gw_grid_export_defaults(gw_grid_export_options *options, size_t size) {
    gw_grid_export_options defaults = {.layer = -1, .picture_size = 1200, .map_id = 1};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

gw_status gw_begin_grid_export(gw_context *context, gw_bytes *file, const gw_grid *grid,
                               const gw_grid_export_options *given, gw_grid_view *view) {
    gw_grid_export_options *options = &view->options;
    GW_TRY(gw_bytes_begin(context, file));
    GW_NEED(context, grid);
    view->grid = grid;
    gw_grid_get_info(grid, &view->info, sizeof view->info);
    gw_grid_export_defaults(options, sizeof *options);
    GW_TRY(gw_take_struct(context, "gw_grid_export_options", options, sizeof *options, given));
    GW_TRY(gw_check_range(context, "agent", options->agent, 0, view->info.agent_count - 1.0));
    return gw_check_range(context, "layer", options->layer, -1, view->info.layer_count - 1.0);
}
