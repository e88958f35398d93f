// Drops vertices from a map without changing its topology.
#ifndef GW_SIMPLIFY_H
#define GW_SIMPLIFY_H

#include "planar/map.h"

/// Each dropped vertex is within `tolerance` steps of the edge that replaces it. The result is in `arena`.
gw_status gw_simplify(gw_context *context, gw_arena *arena, const gw_map *source, double tolerance, gw_map *map);

#endif
