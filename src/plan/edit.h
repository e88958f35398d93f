// What the edits of a plan share. They work on the lines as drawn, so any number may come between two updates.
#ifndef GW_PLAN_EDIT_H
#define GW_PLAN_EDIT_H

#include "plan/plan.h"

gw_status gw_find_line(gw_context *context, const gw_plan *plan, gw_id id, const gw_plan_line **line);

/// Replaces the line that `*id` names, or adds one if that is 0.
gw_status gw_put_line(gw_context *context, gw_plan *plan, const gw_point *points, uint32_t count,
                      const gw_wall_style *given, gw_id *id);

gw_status gw_put_storey_height(gw_context *context, gw_plan *plan, int32_t storey, double height);

/// Keeps the edit or takes it back. `plan` may be null.
gw_status gw_end_plan_edit(gw_plan *plan, gw_status status);

/// Refills `slots`, in scratch memory, with the center lines that may touch a line as they are now.
gw_status gw_find_touching(gw_context *context, const gw_plan *plan, const gw_plan_line *line, gw_keys *slots);

/// Whether an opening lies on a wall, with both its ends. `segment` gets the one that its middle is nearest to.
bool gw_rides_on(const gw_plan *plan, const gw_plan_line *opening, const gw_plan_line *wall, uint32_t *segment);

/// A hand's tremor is shorter than this; meters.
#define GW_TREMOR_LENGTH 0.3

/// Whether a line turns at an inner point by more than a curve does, or a shaky stroke.
bool gw_is_corner(const gw_plan_line *line, uint32_t index);

/// The segment of a line that is nearest to a point. Returns the distance.
double gw_nearest_segment(const gw_plan_line *line, gw_point point, uint32_t *segment);

#endif
