// Floor plans: wall lines, drawn any way, become an outer boundary, rooms, floors and solid walls.
//
// Add and remove lines, then call gw_plan_update. Queries and meshes show the last update that succeeded.
#ifndef GROUNDWORK_PLAN_H
#define GROUNDWORK_PLAN_H

#include "mesh.h"

typedef struct gw_plan gw_plan;

typedef struct gw_plan_options {
    uint32_t size;
    uint32_t reserved; ///< 0.
    double snap;       ///< Ends this near each other, or the face of a wall, are joined; meters, 0 to 100. Default 0.1.
    gw_lattice lattice; ///< Default: the finest that holds the walls.
} gw_plan_options;

/// A door or window cuts an opening in the wall that it lies on. On its own it is a wall with that opening.
typedef enum gw_wall_kind {
    GW_WALL_SOLID = 0,
    GW_WALL_DOOR = 1,   ///< Open from the floor to 2.1 m.
    GW_WALL_WINDOW = 2, ///< Open from 0.9 m to 2.1 m.
} gw_wall_kind;

typedef struct gw_wall_style {
    uint32_t size;
    uint32_t kind;    ///< A gw_wall_kind. Default GW_WALL_SOLID.
    double thickness; ///< Meters, 0 to 100; 0 bounds rooms but raises nothing. Default 0.15.
    double height;    ///< Meters, 0 to 10,000. Default 2.5.
} gw_wall_style;

typedef struct gw_room {
    uint32_t size;
    uint32_t reserved;
    double area;     ///< To the walls' center lines; m^2.
    double net_area; ///< Between the walls' faces; m^2.
} gw_room;

GW_API void gw_plan_defaults(gw_plan_options *options, size_t size);
GW_API void gw_wall_style_defaults(gw_wall_style *style, size_t size);

GW_API gw_status gw_plan_create(gw_context *context, const gw_plan_options *options, gw_plan **plan);
GW_API void gw_plan_destroy(gw_plan *plan);

/// Adds a wall's center line of two or more points; `id` may be null.
GW_API gw_status gw_plan_add(gw_context *context, gw_plan *plan, const gw_point *points, uint32_t count,
                             const gw_wall_style *style, gw_id *id);
GW_API gw_status gw_plan_remove(gw_context *context, gw_plan *plan, gw_id id);

/// Finds the rooms. Leaves a GW_CODE_GAP warning in the middle of each gap, with the id of the wall that stops short.
GW_API gw_status gw_plan_update(gw_context *context, gw_plan *plan);

GW_API const gw_lattice *gw_plan_lattice(const gw_plan *plan);
GW_API uint32_t gw_plan_room_count(const gw_plan *plan);

/// Both are null past the last room, and valid until the next update. Polygons follow the walls' center lines.
GW_API const gw_room *gw_plan_room(const gw_plan *plan, uint32_t index);
GW_API const gw_polygons *gw_plan_room_polygons(const gw_plan *plan, uint32_t index);

/// The outer boundary: one counter-clockwise polygon for each building. Valid until the next update.
GW_API const gw_polygons *gw_plan_boundary(const gw_plan *plan);

/// Refills `mesh` with material `floor`, a sheet, and material `wall`, a closed solid. UVs are in meters.
GW_API gw_status gw_plan_mesh(gw_context *context, const gw_plan *plan, gw_mesh *mesh);

#endif
