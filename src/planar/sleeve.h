// A sleeve follows points from a start for as long as one straight line passes near them all, in constant time for each
// (Zhao and Saalfeld's sleeve fitting). It keeps the wedge of directions that such a line may have.
#ifndef GW_SLEEVE_H
#define GW_SLEEVE_H

#include "base/vector.h"

typedef struct gw_sleeve {
    gw_point start;
    double tolerance;
    double length;        ///< To the farthest point so far.
    gw_point right, left; ///< The wedge; both zero while it is open.
} gw_sleeve;

static inline gw_sleeve gw_sleeve_from(gw_point start, double tolerance) {
    return (gw_sleeve){start, tolerance};
}

/// Whether the segment to a point passes near all those taken.
static inline bool gw_sleeve_holds(const gw_sleeve *sleeve, gw_point point) {
    gw_point run = gw_sub(point, sleeve->start);
    return gw_cross(sleeve->right, run) >= 0 && gw_cross(run, sleeve->left) >= 0 && gw_length(run) >= sleeve->length;
}

static inline void gw_sleeve_take(gw_sleeve *sleeve, gw_point point) {
    gw_point run = gw_sub(point, sleeve->start);
    sleeve->length = gw_length(run);
    if (sleeve->length <= sleeve->tolerance)
        return;
    gw_point aside = gw_scale(gw_left(run), sleeve->tolerance / sleeve->length), right = gw_sub(run, aside),
             left = gw_add(run, aside);
    sleeve->right = gw_cross(sleeve->right, right) >= 0 ? right : sleeve->right;
    sleeve->left = gw_cross(left, sleeve->left) >= 0 ? left : sleeve->left;
}

#endif
