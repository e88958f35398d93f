// The place for a label: a point of a polygon that is about as far from its border as any.
#ifndef GW_LABEL_H
#define GW_LABEL_H

#include "base/arena.h"
#include "base/vector.h"

/// The polygons are clean, and have at least one ring. Borrows memory from `arena`.
gw_status gw_find_label(gw_arena *arena, const gw_polygons *polygons, gw_point *label, double *clearance);

#endif
