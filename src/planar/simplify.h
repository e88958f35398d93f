// Drops vertices from a map without changing its topology.
#ifndef GW_SIMPLIFY_H
#define GW_SIMPLIFY_H

#include "planar/map.h"

/// Each dropped vertex is within `tolerance` steps of the edge that replaces it. Edges with `fixed_tag` stay. The
/// result is in `arena`.
gw_status gw_simplify(gw_context *context, gw_arena *arena, const gw_map *source, double tolerance, uint32_t fixed_tag,
                      gw_map *map);

#endif
