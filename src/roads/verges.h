// What runs beside a carriageway: a sidewalk or a bare curb, and a barrier. Links and junctions lay them alike, and so
// they meet.
#ifndef GW_VERGES_H
#define GW_VERGES_H

#include "roads/curbs.h"
#include "roads/paving.h"

/// A point of the carriageway's edge, with the block on its right.
typedef struct gw_verge {
    gw_point at, out, slope;
    double sidewalk, depth; ///< As in a gw_curb_point.
    double height, v;
    gw_coat coat; ///< Of the carriageway from here on. GW_ROLE_COUNT as its role leaves that stretch bare.
} gw_verge;

gw_status gw_lay_verges(gw_paver *paver, const gw_verge *points, uint32_t count);

/// The coat of a carriageway between two heights.
gw_coat gw_carriageway_coat(gw_role role, int32_t layer, bool has_heights, double height, double other_height);

static inline gw_role gw_role_of(const gw_road_style *style) {
    return style->kind == GW_ROAD_FOOTWAY ? GW_FOOTWAY : style->kind == GW_ROAD_CYCLEWAY ? GW_CYCLEWAY : GW_ROAD;
}

/// Of everything that people walk on.
static inline double gw_curb_lift(const gw_roads *roads) {
    return gw_to_tick(roads->options.curb_height);
}

#endif
