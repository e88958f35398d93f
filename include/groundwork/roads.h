// Roads: center lines with widths become roads, junctions and crosswalks that tile the paved ground.
//
// Add and remove lines, then call gw_roads_update. Queries and meshes show the last update that succeeded.
#ifndef GROUNDWORK_ROADS_H
#define GROUNDWORK_ROADS_H

#include "mesh.h"

typedef struct gw_roads gw_roads;

typedef struct gw_roads_options {
    uint32_t size;
    uint32_t reserved;       ///< 0.
    double snap;             ///< A drawn line's end joins a line this near; meters, 0 to 100. Default 0.5.
    double curb_radius;      ///< Of a junction's corners; meters, 0 to 100. Default 4.
    double crosswalk_length; ///< Along the road; meters, 0 (none) to 100. Default 3.
    double layer_height;     ///< From one layer to the next; meters, 0 to 100. Default 5.
    gw_lattice lattice;      ///< Default: the finest that holds the network.
} gw_roads_options;

typedef enum gw_road_kind {
    GW_ROAD_STREET = 0,   ///< Has a crosswalk at each junction.
    GW_ROAD_THROUGH = 1,  ///< Has none: a motorway, a ramp or the ring of a roundabout.
    GW_ROAD_DRIVEWAY = 2, ///< Has none, and gives none to the street that it joins.
} gw_road_kind;

typedef struct gw_road_style {
    uint32_t size;
    uint32_t kind;     ///< A gw_road_kind. Default GW_ROAD_STREET.
    int32_t layer;     ///< -8 to 8; lines on different layers pass each other. Default 0: the ground.
    uint32_t reserved; ///< 0.
    double width;      ///< Of the carriageway; meters, 0.1 to 200. Default 7.
} gw_road_style;

/// A junction, which may be several that lie too close for a road between them.
typedef struct gw_junction {
    uint32_t size;
    int32_t layer;
    uint32_t arm_count;       ///< Roads that leave it.
    uint32_t crosswalk_count; ///< Arms that begin with a crosswalk.
    gw_point center;          ///< The mean of the places where its center lines meet.
} gw_junction;

GW_API void gw_roads_defaults(gw_roads_options *options, size_t size);
GW_API void gw_road_style_defaults(gw_road_style *style, size_t size);

GW_API gw_status gw_roads_create(gw_context *context, const gw_roads_options *options, gw_roads **roads);
GW_API void gw_roads_destroy(gw_roads *roads);

/// Adds a center line of two or more points; `id` may be null. Drawn lines (`nodes` null) join one another where they
/// cross or nearly touch. Mapped lines name each point in `nodes`, and join only where they share a name.
GW_API gw_status gw_roads_add(gw_context *context, gw_roads *roads, const gw_point *points, const int64_t *nodes,
                              uint32_t count, const gw_road_style *style, gw_id *id);
GW_API gw_status gw_roads_remove(gw_context *context, gw_roads *roads, gw_id id);

GW_API gw_status gw_roads_update(gw_context *context, gw_roads *roads);

GW_API const gw_lattice *gw_roads_lattice(const gw_roads *roads);
GW_API uint32_t gw_roads_junction_count(const gw_roads *roads);

/// Both are null past the last junction, and valid until the next update.
GW_API const gw_junction *gw_roads_junction(const gw_roads *roads, uint32_t index);
GW_API const gw_polygons *gw_roads_junction_polygons(const gw_roads *roads, uint32_t index);

/// Refills `mesh` with materials `road`, `junction` and `crosswalk`, a part for each on each layer. UVs are in meters:
/// across (U) and along (V) roads and crosswalks, and east and north on junctions.
GW_API gw_status gw_roads_mesh(gw_context *context, const gw_roads *roads, gw_mesh *mesh);

#endif
