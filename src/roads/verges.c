#include "roads/verges.h"

/// Above the sidewalk, or above the ground beside a trench; meters.
static const double BARRIER_HEIGHT = 0.875;

/// A road this far above or below the ground gets a barrier; meters.
static const double LEAST_DROP = 0.4;

/// Of ground above a tunnel's ceiling; meters.
static const double LEAST_COVER = 0.25;

gw_coat gw_carriageway_coat(gw_role role, int32_t layer, bool has_heights, double height, double other_height) {
    bool is_deep = has_heights || GW_MAX(height, other_height) <= -(GW_TUNNEL_HEIGHT + LEAST_COVER);
    return (gw_coat){(uint8_t)role, (int8_t)layer, has_heights, layer < 0 && is_deep};
}

static bool has_role(const gw_verge *from, gw_role role) {
    double sidewalk = GW_MAX(from[0].sidewalk, from[1].sidewalk);
    if (from->coat.role == GW_ROLE_COUNT || role != GW_BARRIER)
        return from->coat.role != GW_ROLE_COUNT && sidewalk > (role == GW_CURB ? 0 : GW_CURB_WIDTH);
    return from->coat.layer != 0 ||
           (!from->coat.is_afloat && GW_MAX(fabs(from[0].height), fabs(from[1].height)) > LEAST_DROP);
}

static gw_rib rib_at(const gw_roads *roads, const gw_verge *point, gw_coat coat) {
    const double borders[4] = {0, GW_MIN(point->sidewalk, GW_CURB_WIDTH), point->sidewalk,
                               point->sidewalk + GW_BARRIER_WIDTH};
    const double *own = borders + (coat.role == GW_CURB ? 0 : coat.role == GW_SIDEWALK ? 1 : 2);
    double near = GW_MIN(own[0], point->depth), far = GW_MIN(own[1], point->depth), lift = gw_curb_lift(roads);
    if (coat.role == GW_BARRIER)
        lift = coat.is_roofed ? GW_TUNNEL_HEIGHT
                              : lift + BARRIER_HEIGHT + (coat.is_afloat ? 0 : GW_MAX(-point->height, 0));
    return (gw_rib){gw_place_on(roads, gw_step(point->at, point->out, near)),
                    gw_place_on(roads, gw_step(point->at, point->out, far)),
                    (float)point->height,
                    (float)lift,
                    {(float)point->slope.x, (float)point->slope.y},
                    {(float)(near - own[0]), (float)(far - own[0])},
                    (float)point->v};
}

gw_status gw_lay_verges(gw_paver *paver, const gw_verge *points, uint32_t count) {
    static const gw_role roles[] = {GW_CURB, GW_SIDEWALK, GW_BARRIER};
    for (size_t i = 0; i < GW_COUNT_OF(roles); i++) {
        gw_rib ribs[2];
        const gw_verge *known = NULL; // The point of the second rib.
        for (const gw_verge *from = points; from + 1 < points + count; from++) {
            if (!has_role(from, roles[i]))
                continue;
            gw_coat coat = from->coat;
            coat.role = (uint8_t)roles[i];
            ribs[0] = known == from && roles[i] != GW_BARRIER ? ribs[1] : rib_at(paver->roads, from, coat);
            ribs[1] = rib_at(paver->roads, known = from + 1, coat);
            GW_TRY(gw_add_slab(paver, coat, &ribs[0], &ribs[1]));
        }
    }
    return GW_OK;
}
