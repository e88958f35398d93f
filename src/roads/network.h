// The road network, and the stages that turn it into paving. All of it is in scratch memory unless said.
//
// A link runs from one node to the next, and a node is a place where anything but two roads meet. An arm is one end of
// a link, seen from its node: arm 2k starts link k and arm 2k + 1 ends it.
#ifndef GW_NETWORK_H
#define GW_NETWORK_H

#include "base/sort.h"
#include "groundwork/roads.h"
#include "planar/map.h"

enum {
    GW_TOP_LAYER = 8,
    GW_LAYER_COUNT = 2 * GW_TOP_LAYER + 1,
};

/// How fast a road may widen on each side, and climb.
#define GW_TAPER_SLOPE (1.0 / 8)
#define GW_RAMP_SLOPE 0.15

/// Off the ground a link has knots at least this often, so that it can give way to a neighbor anywhere; meters.
#define GW_RAISED_SPACING 8.0

typedef struct gw_center_line {
    gw_road_style style;
    uint32_t count;
    const gw_point *points;
    const int64_t *nodes; ///< Null for a drawn line.
} gw_center_line;

/// A straight piece of a center line, between two of the places where pieces may meet.
typedef struct gw_span {
    uint32_t ends[2];
    const gw_road_style *style;
} gw_span;

typedef struct gw_spans {
    gw_point_array places;
    GW_ARRAY(gw_span) spans; ///< No two join the same places, and each has a length.
} gw_spans;

/// A point of a link.
typedef struct gw_knot {
    gw_point at;
    double station;             ///< Meters from the link's start.
    double half_width;          ///< Less than its style's on a taper.
    double lift;                ///< Its distance above or below the ground.
    const gw_road_style *style; ///< Of the piece that follows; in the last knot, of the one before.
} gw_knot;

typedef struct gw_link {
    gw_knot *knots;
    uint32_t knot_count;
    double length;
    bool is_loop;  ///< A ring that meets nothing. It starts and ends in the middle of a piece.
    bool is_inner; ///< Too short to be a road, so all of it is junction.
} gw_link;

typedef struct gw_arm {
    uint32_t node;
    double setback; ///< How much of the link is junction.
    bool has_crosswalk;
} gw_arm;

typedef struct gw_network {
    const gw_roads_options *options;
    GW_ARRAY(gw_link) links;
    GW_ARRAY(gw_arm) arms;
    uint32_t node_count;
    gw_groups arms_at;      ///< By node, counter-clockwise.
    uint32_t *junction_of;  ///< By node; GW_NONE at a dead end.
    gw_junction *junctions; ///< In the result's arena.
    double *junction_lifts;
    uint32_t junction_count;
} gw_network;

/// A piece of paving, before the overlay settles who owns what.
typedef struct gw_patch {
    uint32_t first, count; ///< Its ring in the surface's points.
    gw_material material;
    int32_t layer;
    uint32_t owner; ///< For a junction, its node. Otherwise its slab.
} gw_patch;

/// A cut across a road.
typedef struct gw_rib {
    gw_point left, right;
    double station, half_width, height;
} gw_rib;

/// The road or crosswalk between two ribs.
typedef struct gw_slab {
    gw_rib ribs[2];
    uint32_t junction; ///< The one whose crosswalk this is, or GW_NONE.
} gw_slab;

typedef struct gw_surface_plan {
    gw_point_array points;
    GW_ARRAY(gw_patch) patches;
    GW_ARRAY(gw_slab) slabs; ///< In the result's arena.
} gw_surface_plan;

/// The paving, in the result's arena. In each layer's map the labels are the junctions, and after them the slabs.
typedef struct gw_paving {
    gw_lattice lattice;
    gw_map maps[GW_LAYER_COUNT];
    gw_slab *slabs;
    gw_junction *junctions;
    gw_polygons *junction_polygons;
    double *junction_heights;
    uint32_t slab_count, junction_count;
} gw_paving;

static inline gw_link *gw_link_of(const gw_network *network, uint32_t arm) {
    return &network->links.items[arm / 2];
}

/// The arm's knot number `index`, counted from its node.
static inline gw_knot *gw_arm_knot(const gw_network *network, uint32_t arm, uint32_t index) {
    const gw_link *link = gw_link_of(network, arm);
    return &link->knots[arm & 1 ? link->knot_count - 1 - index : index];
}

static inline gw_point gw_arm_heading(const gw_network *network, uint32_t arm) {
    return gw_heading(gw_arm_knot(network, arm, 0)->at, gw_arm_knot(network, arm, 1)->at);
}

static inline uint32_t gw_node_degree(const gw_network *network, uint32_t node) {
    return network->arms_at.first[node + 1] - network->arms_at.first[node];
}

/// The half width at `station`, which lies in the piece that starts at `knot`.
static inline double gw_half_width_at(const gw_knot *knot, double station) {
    double after = knot[0].half_width + GW_TAPER_SLOPE * (station - knot[0].station);
    double before = knot[1].half_width + GW_TAPER_SLOPE * (knot[1].station - station);
    return GW_MIN(GW_MIN(after, before), knot->style->width / 2);
}

/// Junctions are level, so a link climbs only between its setbacks: the station, moved out of those.
static inline double gw_ramp_station(const gw_network *network, uint32_t link, double station) {
    const gw_arm *arms = &network->arms.items[2 * (size_t)link];
    double last = network->links.items[link].length - arms[1].setback;
    return network->links.items[link].is_inner ? 0 : GW_CLAMP(station, arms[0].setback, last);
}

// The stages, in order.

/// Cuts the lines into spans that share their ends where the lines meet. Drawn lines are snapped to `lattice`.
gw_status gw_find_spans(gw_context *context, const gw_center_line *lines, uint32_t count, double snap,
                        gw_lattice lattice, gw_spans *spans);

/// Chains spans into links, and orders the arms around each node.
gw_status gw_find_links(gw_context *context, const gw_spans *spans, gw_network *network);

/// Proposes a patch for the corner between each two arms, and sets each arm back as far as its corners reach.
gw_status gw_round_corners(gw_context *context, gw_network *network, gw_surface_plan *surface);

/// Merges nodes that leave no room for a road between them, and decides their layers and crosswalks.
gw_status gw_find_junctions(gw_context *context, gw_arena *arena, gw_network *network);

/// `high` may be lifted at most `rise` more than `low`.
typedef struct gw_overlap {
    const gw_knot *low;
    gw_knot *high;
    double rise;
} gw_overlap;

typedef GW_ARRAY(gw_overlap) gw_overlaps;

gw_status gw_find_overlaps(gw_context *context, const gw_network *network, gw_overlaps *overlaps);

/// Sets the lifts of knots and junctions.
gw_status gw_raise_ramps(gw_context *context, gw_network *network);

/// Proposes the patches along each link.
gw_status gw_lay_strips(gw_context *context, gw_arena *arena, const gw_network *network, gw_surface_plan *surface);

/// Overlays the patches of each layer and gives every face one owner. `paving` has its lattice already.
gw_status gw_pave(gw_context *context, gw_arena *arena, const gw_network *network, gw_surface_plan *surface,
                  gw_paving *paving);

gw_status gw_mesh_paving(gw_context *context, const gw_paving *paving, gw_mesh *mesh);

#endif
