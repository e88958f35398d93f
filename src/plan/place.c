// Puts an opening on a wall: on the run of it, from corner to corner, that is nearest to a point.
#include "plan/edit.h"

#include "base/arguments.h"
#include "base/number.h"

/// A wall that turns by less than 20 degrees is a curve, which an opening may span.
static const double CURVE_COSINE = 0.94;

static bool runs_on(const gw_plan_line *wall, uint32_t point) {
    const gw_point *at = wall->points + point;
    return point > 0 && point + 1 < wall->count &&
           gw_dot(gw_heading(at[-1], at[0]), gw_heading(at[0], at[1])) > CURVE_COSINE;
}

static double length_between(const gw_plan_line *wall, uint32_t first, uint32_t last) {
    double length = 0;
    for (uint32_t i = first; i < last; i++)
        length += gw_distance(wall->points[i], wall->points[i + 1]);
    return length;
}

static gw_point walk(const gw_point *from, const gw_point *last, double distance) {
    for (; from + 1 < last && distance > gw_distance(from[0], from[1]); from++)
        distance -= gw_distance(from[0], from[1]);
    return gw_step(from[0], gw_heading(from[0], from[1]), distance);
}

/// It stays half the wall's thickness from the corners, where other walls stand, if there is room for that.
static gw_status fit_opening(gw_context *context, const gw_plan_line *wall, gw_id id, gw_point near, double width,
                             gw_point ends[2]) {
    uint32_t segment;
    gw_nearest_segment(wall, near, &segment);
    uint32_t first = segment, last = segment + 1;
    while (runs_on(wall, first))
        first--;
    while (runs_on(wall, last))
        last++;
    double length = length_between(wall, first, last);
    if (!(width > 0 && width <= length))
        return GW_FAIL(context, GW_CODE_ARGUMENT, (gw_place){.input = id},
                       "width is %s, but must be above 0 and at most the wall's length there, %s",
                       gw_exact_text(width).text, gw_rounded_text(length, 3).text);
    double margin = GW_MIN(wall->style.thickness, length - width) / 2;
    double station = length_between(wall, first, segment) +
                     length_between(wall, segment, segment + 1) *
                         gw_nearest_share(wall->points[segment], wall->points[segment + 1], near);
    double start = GW_CLAMP(station - width / 2, margin, length - width - margin);
    ends[0] = walk(wall->points + first, wall->points + last, start);
    ends[1] = walk(wall->points + first, wall->points + last, start + width);
    return GW_OK;
}

static gw_status place_opening(gw_context *context, gw_plan *plan, gw_id wall_id, const gw_point *near, double width,
                               const gw_wall_style *given, gw_id *id) {
    const gw_plan_line *wall, *old = NULL;
    gw_wall_style style;
    gw_point ends[2];
    GW_TRY(gw_find_line(context, plan, wall_id, &wall));
    GW_NEED(context, near);
    GW_NEED(context, id);
    GW_TRY(gw_check_points(context, near, 1));
    GW_TRY(*id ? gw_find_line(context, plan, *id, &old) : GW_OK);
    gw_wall_style_defaults(&style, sizeof style);
    style.kind = GW_WALL_DOOR;
    GW_TRY(gw_take_struct(context, "gw_wall_style", &style, sizeof style, given || !old ? given : &old->style));
    if (wall->style.kind != GW_WALL_SOLID || !gw_is_opening(&style) || (old && !gw_is_opening(&old->style)))
        return GW_FAIL(context, GW_CODE_ARGUMENT, (gw_place){.input = wall_id},
                       "only a door or a window can be placed, and only on a solid wall");
    style.storey = wall->style.storey;
    GW_TRY(fit_opening(context, wall, wall_id, *near, width, ends));
    return gw_put_line(context, plan, ends, 2, &style, id);
}

gw_status gw_plan_place_opening(gw_context *context, gw_plan *plan, gw_id wall, const gw_point *near, double width,
                                const gw_wall_style *style, gw_id *id) {
    GW_PUBLIC(context, gw_end_plan_edit(plan, place_opening(context, plan, wall, near, width, style, id)));
}
