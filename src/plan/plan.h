// What the stages of a floor plan hand to one another.
#ifndef GW_PLAN_H
#define GW_PLAN_H

#include "groundwork/plan.h"
#include "planar/map.h"
#include "solid/extrude.h"

typedef struct gw_wall {
    gw_wall_style style;
    gw_id id;
} gw_wall;

/// The walls' center lines, joined and cut at every crossing. A segment's tag is its index in `walls`.
typedef struct gw_floor_graph {
    gw_sketch sketch;
    gw_arrangement arrangement;
    uint32_t *next; ///< As gw_link_half_edges gives it.
    gw_wall *walls;
    double snap;
} gw_floor_graph;

/// What stands along one edge.
typedef struct gw_section {
    double half_thickness;
    float height;
    uint32_t kind;
    bool has_wall; ///< It is more than a door or a window.
} gw_section;

/// Part of an edge that a door or window beside it opens; or with the kind GW_NONE, part of that door or window itself.
typedef struct gw_opening {
    uint32_t edge, kind;
    double shares[2]; ///< Of the way along the edge.
} gw_opening;

typedef GW_ARRAY(gw_opening) gw_openings;

/// In scratch memory, by edge and then from its start.
gw_status gw_find_openings(gw_context *context, const gw_floor_graph *floor, const gw_section *sections,
                           gw_openings *openings);

/// The walls seen from above. Each label is a column.
typedef struct gw_footprint {
    gw_map map;
    gw_column *columns;
    uint32_t column_count;
} gw_footprint;

typedef struct gw_rooms {
    gw_map map; ///< Each label is a room.
    gw_room *rooms;
    gw_polygons *polygons; ///< For each room.
    uint32_t count;
    gw_polygons boundary;
} gw_rooms;

/// How far a wall's footprint can reach from its center line, as a multiple of its thickness.
#define GW_FOOTPRINT_REACH 1.2

/// The footprint is in `arena`. Also gives, in scratch memory, the area of each face of the graph that no wall stands
/// on.
gw_status gw_find_footprint(gw_context *context, gw_arena *arena, const gw_floor_graph *floor, gw_footprint *footprint,
                            double **net_areas);

/// The rooms are in `arena`. A face that is narrower than `least_width`, or all wall, goes to a neighbor.
gw_status gw_find_rooms(gw_context *context, gw_arena *arena, const gw_floor_graph *floor, const double *net_areas,
                        double least_width, gw_rooms *rooms);

gw_status gw_warn_of_gaps(gw_context *context, const gw_floor_graph *floor);

#endif
