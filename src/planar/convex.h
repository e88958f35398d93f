// Cuts a map's faces into convex parts.
#ifndef GW_CONVEX_H
#define GW_CONVEX_H

#include "planar/map.h"

/// Each part is strictly convex, has at most `most_vertices`, and gets a label of its own, counted from 0. New edges
/// have `tag`. The result is in `arena`.
gw_status gw_cut_convex(gw_context *context, gw_arena *arena, const gw_map *source, uint32_t most_vertices,
                        uint32_t tag, gw_map *map);

/// Likewise, but each part keeps the label of its face.
gw_status gw_cut_convex_within(gw_context *context, gw_arena *arena, const gw_map *source, uint32_t most_vertices,
                               uint32_t tag, gw_map *map);

#endif
