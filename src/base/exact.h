// Exact signs of determinants on doubles, for judging meshes that lie on no lattice.
#ifndef GW_EXACT_H
#define GW_EXACT_H

#include "base/space.h"

/// 1 if `c` is left of the line from `a` to `b`, -1 if right, 0 if on it.
int gw_exact_side(gw_point a, gw_point b, gw_point c);

/// The sign of (b - a) x (c - a) . (d - a).
int gw_exact_side3(gw_vector a, gw_vector b, gw_vector c, gw_vector d);

#endif
