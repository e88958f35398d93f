// A navmesh from above, in a drawing whose unit is a grid's cell.
#ifndef GW_NAVMESH_SVG_H
#define GW_NAVMESH_SVG_H

#include "export/grid_view.h"

/// Appends a path for the view's navmesh. `pixel` is in cells.
gw_status gw_draw_navmesh(gw_context *context, gw_bytes *file, const gw_grid_view *view, double pixel);

#endif
