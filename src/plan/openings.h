// Where doors and windows lie along walls. They seldom share the very line: a wall may have a vertex within the door,
// be doubled, or run a hair to one side.
#ifndef GW_PLAN_OPENINGS_H
#define GW_PLAN_OPENINGS_H

#include "plan/plan.h"

/// The shares of the way from `from` to `to` that a wall's segment runs along. False if it runs another way, or is
/// farther than `reach` there.
bool gw_runs_along(gw_point from, gw_point to, const gw_point wall[2], double reach, double shares[2]);

/// A frame's corners, a few steps wider all around so that rounding leaves no film of wall across the opening.
void gw_frame_corners(const gw_frame *frame, gw_point corners[4]);

/// Whether a point is within those corners, wherever rounding takes them.
bool gw_frame_holds(const gw_frame *frame, gw_point point);

#endif
