// Takes the shake of a hand, and the stairs of a mouse's pixels, out of a line. A wall that followed them would be
// toothed, and its teeth would stand in its doorways. Even curves stay as they are.
#ifndef GW_PLAN_TREMOR_H
#define GW_PLAN_TREMOR_H

#include "planar/lattice.h"

/// Drops points, in place, from each run of segments within `snap` that zigzags, and returns how many are left. The
/// line moves by at most half of `snap`, and the same whichever way it runs. No point may repeat the one before.
uint32_t gw_steady_line(gw_xy *points, uint32_t count, double snap);

#endif
