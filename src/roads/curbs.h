// Curb lines: the edge of the carriageway from one arm of a junction round to the next, with the block on its right.
#ifndef GW_CURBS_H
#define GW_CURBS_H

#include "roads/alignment.h"

/// No corner is sought farther from its hub; meters.
#define GW_FARTHEST_CORNER 100.0

/// Where on a curb line a point lies.
typedef enum gw_leg {
    GW_ARRIVING,
    GW_LEAVING,
    GW_BETWEEN,
} gw_leg;

typedef struct gw_curb_point {
    gw_point at;
    gw_point out;    ///< Toward the block; as a knot's normal.
    gw_point center; ///< Across from it on the center line.
    double sidewalk;
    double depth;        ///< How far out there is room, which on an arc is its radius.
    double reach;        ///< On an arm, from its hub.
    const gw_knot *knot; ///< Null unless it is a knot's own.
    uint8_t leg;         ///< A gw_leg.
    bool is_gap;         ///< The edge that ends here runs into the one that starts at the next point.
    gw_spoke turn;       ///< At a gap, the spoke by which the line arrives.
} gw_curb_point;

typedef GW_ARRAY(gw_curb_point) gw_curb_points;

typedef struct gw_curb {
    gw_curb_points points;
    gw_spoke arms[2];  ///< By gw_leg.
    double needs[2];   ///< How much of each arm its corners take.
    bool is_parted[2]; ///< The arm gets clear of its neighbor.
    double radius;     ///< Of its first fillet.
} gw_curb;

/// The point of a knot's cross section on the right of one who leaves by `spoke`.
gw_curb_point gw_curb_point_at(gw_spoke spoke, const gw_knot *knot);

/// The plain edges from an arm to the next spoke of its hub, as if both ran on for `length`.
gw_status gw_walk_corner(gw_arena *arena, gw_spoke arm, double length, gw_curb *curb);

/// The plain edges from an arm, along any inner links, to the next arm, as far as each has room.
gw_status gw_walk_between_arms(gw_arena *arena, gw_spoke arm, gw_curb *curb);

/// The plain edges round a face of inner links, from the middle of the one that `start` leads along.
gw_status gw_walk_loop(gw_arena *arena, gw_spoke start, gw_curb *curb);

/// Closes each gap with a fillet. Where none fits, the line goes by way of the hub, under the paving.
gw_status gw_round_curb(gw_arena *arena, const gw_roads_options *options, gw_curb *curb);

/// A ball that rests on a curb line, on both sides of a gap.
typedef struct gw_ball {
    gw_point center;
    double radius;
    uint32_t pieces[2]; ///< That it touches, by their first points.
} gw_ball;

/// Finds the one nearest the gap, if there is any.
bool gw_roll_ball(const gw_curb *plain, uint32_t gap, double radius, gw_ball *found);

/// Fills an empty curb with just the ball's arc.
gw_status gw_trace_ball(gw_arena *arena, const gw_curb *plain, uint32_t gap, const gw_ball *ball, gw_curb *arc);

/// A lane that cuts the corner from a spoke to the next. It lies beside the two arms, which run on to their junction.
typedef struct gw_slip_lane {
    gw_curb arc;          ///< It has no points if there is no such lane.
    gw_point_array edges; ///< Of the arms, from the arc's end back to its start.
    gw_point island[7];   ///< The tip, and then an arc.
} gw_slip_lane;

gw_status gw_find_slip_lane(gw_arena *arena, const gw_roads_options *options, gw_spoke spoke, gw_slip_lane *lane);

/// The plot on the right of a loop of spokes, up to their center lines. Empty when zeroed.
typedef struct gw_face {
    gw_point origin;
    double length, paved_area;
    double area; ///< Negative if the plot lies all around the loop.
} gw_face;

void gw_add_to_face(gw_face *face, gw_spoke spoke);

/// About how far it is from the middle of a round plot to its curb, or across a long one.
static inline double gw_free_radius(const gw_face *face) {
    return (2 * face->area - face->paved_area) / face->length;
}

/// Sets the `reach` of each spoke.
gw_status gw_measure_corners(gw_update *update, gw_hub *hub);

/// The least that a hub takes of a spoke, or takes beyond what a corner needs.
static inline double gw_setback_margin(gw_spoke spoke) {
    return 0.25 + 0.14 * gw_spoke_knot(spoke)->half_width;
}

#endif
