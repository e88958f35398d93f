// What a wall covers along one edge, proposed in doubles. Points are in steps.
#ifndef GW_PLAN_FOOTPRINT_H
#define GW_PLAN_FOOTPRINT_H

#include "plan/plan.h"

typedef struct gw_footprint {
    gw_point points[8];
    uint32_t count;
    const gw_use *use;
    gw_box box;
    uint64_t hash; ///< Of its edge and its wall's rank. Only gw_add_footprints sets this and the box.
} gw_footprint;

typedef GW_ARRAY(gw_footprint) gw_footprints;

/// Of its thickness; 0 for a tie.
static inline double gw_half_of(const gw_use *use) {
    return use->segment == GW_NONE ? 0 : use->wall->half;
}

/// A rectangle. With no thickness, it has no points.
gw_footprint gw_plain_footprint(const gw_wall_graph *graph, const gw_use *use);

/// Likewise, but mitered with the walls at both ends, for the use that takes precedence on an edge.
gw_footprint gw_mitered_footprint(const gw_wall_graph *graph, uint32_t half);

/// Where the face on a half-edge's left starts and ends.
void gw_find_wall_face(const gw_wall_graph *graph, uint32_t half, gw_point ends[2]);

/// True for every point of a footprint that has its box, and for none that is far from it.
bool gw_may_cover(const gw_wall_graph *graph, const gw_footprint *footprint, gw_point point);

/// Lists the edges of a storey whose footprints may meet a box, each once, as half-edges. In scratch memory.
gw_status gw_find_edges(gw_context *context, const gw_plan *plan, int32_t storey, gw_box box, gw_index_array *halves);

/// Appends, in scratch memory, the footprints along an edge that meet a box: that of its chief wall, and of any that is
/// thinner but taller.
gw_status gw_add_footprints(gw_context *context, const gw_wall_graph *graph, uint32_t half, gw_box box,
                            gw_footprints *footprints);

#endif
