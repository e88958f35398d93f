// Takes the noise out of a ring: nicks at its corners and wavers in its sides. Even curves stay as they are.
#ifndef GW_STRAIGHTEN_H
#define GW_STRAIGHTEN_H

#include "base/arena.h"
#include "base/vector.h"

/// Works in place, and leaves at least three points; the ring may then cross itself. The tolerance is less for a small
/// ring. `bulge` gets how far the old ring may lie to the right of the new, or -1 if nothing changed. Borrows memory
/// from `arena`.
gw_status gw_straighten(gw_arena *arena, gw_point *points, uint32_t *count, double tolerance, double *bulge);

#endif
