// A map straight from rings that are declared clean, with no search for crossings.
#ifndef GW_CLEAN_MAP_H
#define GW_CLEAN_MAP_H

#include "planar/loops.h"
#include "planar/map.h"

/// Labels faces 0 by the even-odd rule; the map is in scratch memory and has no tags. Returns GW_BAD_INPUT, with no
/// diagnostic, if the rings are not clean in a way that would break a later stage. Other faults go unnoticed.
gw_status gw_clean_map(gw_context *context, const gw_loops *loops, gw_lattice lattice, gw_map *map);

#endif
