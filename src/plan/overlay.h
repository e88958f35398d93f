// One storey of one chunk, cut by the kernel: the walls and openings that stand there, the rooms and stairwells of its
// floor, and the rooms and walls of the storey beneath. Nothing is clipped, so the next chunk finds the same seam.
#ifndef GW_PLAN_OVERLAY_H
#define GW_PLAN_OVERLAY_H

#include "plan/footprint.h"
#include "planar/cover.h"
#include "solid/extrude.h"

typedef struct gw_cutter {
    const gw_wall *opening;
    const gw_frame *frame;
} gw_cutter;

/// All in scratch memory.
typedef struct gw_storey_overlay {
    gw_context *context;
    const gw_plan *plan;
    gw_plan_mesh_options options;
    int32_t storey;
    gw_square square;

    gw_footprints walls, lower_walls; ///< The tallest first.
    GW_ARRAY(gw_cutter) cutters;
    gw_sketch sketch;
    gw_index_array owners; ///< By region: its index in one of those lists, or the slot of its room.
    gw_arrangement arrangement;

    // By face. Each is an owner, or GW_NONE.
    uint32_t *wall_at, *lower_wall_at, *room_at, *lower_room_at, *well_at;
    gw_groups cutters_at; ///< Regions.
    bool *is_inside;
} gw_storey_overlay;

/// Fills an overlay that has its first five fields. If nothing is there, its arrangement has no faces.
gw_status gw_overlay_storey(gw_storey_overlay *overlay);

/// Adds a region for a room, with just the part of its border that matters within a square.
gw_status gw_sketch_room(gw_context *context, const gw_plan *plan, uint32_t room, gw_square square, uint32_t group,
                         gw_sketch *sketch);

/// What a face of a solid is painted as.
typedef struct gw_facing {
    gw_material material;
    gw_id room, wall;
    const gw_use *use; ///< What gives an upright face its U; may be null.
} gw_facing;

typedef GW_ARRAY(gw_facing) gw_facings;

/// The walls or the slab of an overlay, ready to be raised.
typedef struct gw_plan_solid {
    const gw_storey_overlay *overlay;
    gw_map map;
    GW_ARRAY(gw_column) columns;
    gw_facings caps;          ///< For each label, that of its tops and then of its undersides.
    gw_facings sides;         ///< For each tag, that of the material above its edges and then of that below.
    gw_multimap labels, tags; ///< Hashes of those, to their numbers.
    bool is_slab;
    bool is_sheet; ///< A slab with no thickness.
} gw_plan_solid;

/// Each makes a solid, in scratch memory. Unless `is_plain`, faces that are painted differently stay apart.
gw_status gw_shape_walls(const gw_storey_overlay *overlay, bool is_plain, gw_plan_solid *solid);
gw_status gw_shape_slab(const gw_storey_overlay *overlay, bool is_plain, gw_plan_solid *solid);

/// For gw_extrusion. Chunks agree on the levels at a vertex of their seam by taking all that could be there,
/// and nothing from so far that one of them might not know of it.
gw_status gw_add_seam_levels(const void *user, gw_xy at, gw_arena *arena, gw_level_list *levels);

#endif
