// Turns a map's faces back into polygons in doubles.
#ifndef GW_RINGS_H
#define GW_RINGS_H

#include "planar/map.h"

/// One polygon for each labeled face, in the faces' order: its outline, counter-clockwise, then its holes. Every ring
/// is simple; a border that touches itself becomes an outline and a hole, or two holes. The arrays are in `arena`.
gw_status gw_trace_polygons(gw_context *context, gw_arena *arena, const gw_map *map, gw_polygons *polygons);

/// Likewise, but with one view for each label below `label_count`, holding the polygons of the faces that have it.
gw_status gw_trace_polygons_by_label(gw_context *context, gw_arena *arena, const gw_map *map, uint32_t label_count,
                                     gw_polygons **views);

#endif
