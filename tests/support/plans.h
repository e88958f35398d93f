// Draws walls into `the.plan`, and judges its building in `the.mesh`.
#ifndef TEST_PLANS_H
#define TEST_PLANS_H

#include "support/figures.h"
#include "support/meshes.h"

#define SLABS (ONLY(GW_MATERIAL_FLOOR) | ONLY(GW_MATERIAL_CEILING) | ONLY(GW_MATERIAL_SLAB))

gw_plan_options plan_defaults(void);
gw_plan_info plan_info(void);

/// Replaces `the.plan`. `options` may be null. Drawing with none starts with the defaults.
void start_plan(const gw_plan_options *options);

gw_wall_style style_of(gw_wall_kind kind, double thickness, int32_t storey);
gw_id put_line(gw_wall_style style, const gw_point *points, uint32_t count);
gw_id put_wall(double thickness, const gw_point *points, uint32_t count);

/// A closed wall, counter-clockwise from the south-west.
gw_id put_box(gw_wall_style style, double west, double south, double east, double north);

/// A box from (0, 0) to (10, 6), with walls 0.2 thick.
gw_id put_house(void);

/// Any line that the API takes, within `reach` of zero, on storey 0 or 1; or changes the line `id` to one. Half of all
/// points are near whole meters, so that lines meet and nearly meet.
gw_id put_wild_wall(double reach, gw_id id);

uint32_t update_rooms(void);
gw_id room_at(double x, double y);
gw_room room_of(gw_id id);

/// Updates first.
gw_opening opening_of(gw_id id);

/// Of all rooms' storeys, kinds and rings, whatever their ids and their order.
uint64_t rooms_hash(void);

/// Updates and meshes. On each storey the walls and the slabs are closed, and the floors tile the rooms where nothing
/// pierces them. Returns the volume of all walls.
double raise_walls(void);

/// Replaces the plan by what saving and loading it gives, and updates that.
void reload_plan(void);

#endif
