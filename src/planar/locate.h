// Finds the face of a map that holds a point.
#ifndef GW_LOCATE_H
#define GW_LOCATE_H

#include "planar/map.h"

enum {
    GW_LOCATOR_LEVELS = 8
};

/// Edges come in the order of their western ends. Each level holds the easternmost vertex of each run of the one below.
typedef struct gw_locator {
    uint32_t *levels[GW_LOCATOR_LEVELS];
    uint32_t counts[GW_LOCATOR_LEVELS];
    int level_count;
} gw_locator;

gw_status gw_locator_build(gw_arena *arena, const gw_graph *graph, gw_locator *locator);

/// Exact. On an edge it is a labeled face beside that edge. The cost follows the edges due north and south of the
/// point.
uint32_t gw_locate(const gw_locator *locator, const gw_map *map, gw_point point);

#endif
