// One update of a plan. Its lists are in scratch memory.
#ifndef GW_PLAN_UPDATE_H
#define GW_PLAN_UPDATE_H

#include "plan/plan.h"

typedef struct gw_plan_update_state {
    gw_context *context;
    gw_plan *plan;
    bool is_full;
    gw_walls seeds;         ///< Walls that came or went, or that entered or left the graph.
    gw_walls openings;      ///< Whose frames may have changed.
    gw_point_array vacated; ///< The ends of edges that lost a wall.
    gw_box changed;         ///< Around all the ground that changed its room; steps.
    bool moves_boundary;
    uint64_t touched[2][2]; ///< The complements of some keys of chunks that were just marked.

    gw_index_array rings; ///< That are new, or are in another face than before.
    gw_index_array faces; ///< That are new, or have other holes or slivers than before.
    gw_index_array loose_rooms;
    GW_ARRAY(gw_room_shape *) drafts; ///< Null once a room has taken one.
} gw_plan_update_state;

gw_status gw_update_plan(gw_context *context, gw_plan *plan);

/// Forgets all that was derived from the lines, but for the rooms' ids.
void gw_drop_plan_graph(gw_plan *plan);

/// Gives the plan the lattice for its box, and drops the graph if that is another.
void gw_set_plan_lattice(gw_plan *plan);

// The stages, in order.

/// Decides which openings near the seeds lie on walls, and adds those that differ from before to the seeds.
gw_status gw_host_openings(gw_plan_update_state *update);

/// Joins the walls near the seeds anew, and gives the graph the edges that the kernel cuts them into.
gw_status gw_renew_edges(gw_plan_update_state *update);

gw_status gw_frame_openings(gw_plan_update_state *update);

/// Traces the rings that were broken, and puts each hole in its face.
gw_status gw_renew_faces(gw_plan_update_state *update);

/// Finds the faces that are too narrow to be rooms, and gives each to a neighbor.
gw_status gw_absorb_slivers(gw_plan_update_state *update);

/// Loosens the rooms of the changed faces, and drafts their new shapes.
gw_status gw_draft_rooms(gw_plan_update_state *update);

/// Gives each draft an id, and lists the changes. If it fails, no id is lost.
gw_status gw_name_rooms(gw_plan_update_state *update);

// What the stages share.

/// Lists a face in `faces`, unless it is there or is the outside.
gw_status gw_change_face(gw_plan_update_state *update, uint32_t face);

/// `slot` may be GW_NONE.
gw_status gw_loosen_room(gw_plan_update_state *update, uint32_t slot);

/// Lists all the rooms that are not live anew, after the graph was dropped.
gw_status gw_recall_rooms(gw_plan_update_state *update);

/// Marks the chunks within the reach of a wall's body from a box in steps.
gw_status gw_touch_plan(gw_plan_update_state *update, gw_box box);

#endif
