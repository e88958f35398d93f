// A roof under construction, and its stages. All lengths are in lattice steps, and all results in scratch memory.
//
// The roof is one height for each vertex of one map, so it is sound whatever the stages before propose.
#ifndef GW_ROOFING_H
#define GW_ROOFING_H

#include "planar/offset.h"
#include "solid/roof.h"
#include "solid/skeleton.h"

/// Steps: the most that two roundings and a simplification move an edge.
#define GW_ROOF_SLACK 4.0

typedef struct gw_roofing {
    gw_context *context;
    const gw_roof *roof;
    bool has_overhang;

    gw_map rim;   ///< The outline, straightened and grown: what the slopes rise from.
    double reach; ///< How far it was grown.
    double bulge; ///< How far the outline sticks out of its straightened form.

    GW_ARRAY(gw_slope) slopes;
    gw_index_array pieces; ///< For each slope, its face of the rim.
    /// The borders of the slopes. A tag is the slope on the left less the one on the right, GW_NONE being -1.
    gw_sketch sketch;
    GW_ARRAY(gw_xy) failures; ///< A point of each piece that is flat for want of a skeleton.

    gw_map layout; ///< A label is twice a slope, plus 1 inside the outline.
} gw_roofing;

static inline bool gw_is_flat(gw_slope slope) {
    return gw_same(slope.along, (gw_point){0, 0});
}

/// Makes the rim.
gw_status gw_draw_rim(gw_roofing *roofing, bool straightens);

/// Adds a region to the sketch: the labeled faces of a map, grown by `reach` with mitered corners.
gw_status gw_sketch_grown(gw_context *context, gw_sketch *sketch, const gw_map *map, double reach, uint32_t group);

/// Makes the slopes and their borders. `first_attempt` is for gw_find_skeleton.
gw_status gw_propose_slopes(gw_roofing *roofing, gw_roof_kind kind, uint32_t first_attempt);

/// Makes the layout. `flaw` gets a vertex of it where the slopes leave a gap or a step, or GW_NONE.
gw_status gw_lay_out_roof(gw_roofing *roofing, uint32_t *flaw);

gw_status gw_mesh_roof(const gw_roofing *roofing, gw_mesh *mesh);

#endif
