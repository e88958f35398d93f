// Who gives way at a junction: which arms keep their lane lines through it, and which get a crosswalk and a stop line.
#include "roads/alignment.h"

/// Arms cross, and do not just fork, if the cosine of the angle between them is less than this either way.
static const double CROSSING_COSINE = 0.77;

/// A road gives way to one of higher standing.
enum {
    DRIVEWAY,
    STREET,
    HIGHWAY,
    ROUNDABOUT,
};

static uint32_t standing_of(gw_spoke spoke) {
    uint32_t kind = gw_spoke_section(spoke)->style.kind;
    return kind == GW_ROAD_ROUNDABOUT ? ROUNDABOUT
           : kind == GW_ROAD_HIGHWAY  ? HIGHWAY
           : kind == GW_ROAD_DRIVEWAY ? DRIVEWAY
                                      : STREET;
}

static gw_point heading_at_mouth(gw_spoke arm) {
    return gw_knot_before(arm.link, gw_spoke_station(arm, gw_end_of(arm)->mouth.setback))->heading;
}

/// Whether three public roads meet, and they are two-way or two of them meet at an angle.
static bool is_crossing(const gw_cluster *cluster) {
    uint32_t count = 0, two_way_count = 0;
    bool is_angled = false;
    for (const gw_spoke *arm = cluster->arms; arm < cluster->arms + cluster->arm_count; arm++) {
        if (standing_of(*arm) == DRIVEWAY)
            continue;
        count++;
        two_way_count += gw_is_two_way(&gw_spoke_section(*arm)->style);
        for (const gw_spoke *other = cluster->arms; other < arm && !is_angled; other++)
            is_angled = standing_of(*other) > DRIVEWAY &&
                        fabs(gw_dot(heading_at_mouth(*arm), heading_at_mouth(*other))) < CROSSING_COSINE;
    }
    return count >= 3 && (is_angled || two_way_count >= 3);
}

/// The standing of the road that runs through unbroken: the highest there, if it passes through and nothing as high
/// crosses it. Otherwise GW_NONE.
static uint32_t find_main_road(const gw_cluster *cluster, bool is_crossing) {
    uint32_t highest = 0, count = 0;
    bool forks = false;
    GW_FOR_SPOKES (spoke, cluster)
        highest = GW_MAX(highest, standing_of(*spoke));
    for (uint32_t i = 0; i < cluster->hub_count; i++) {
        uint32_t here = 0;
        for (uint32_t k = 0; k < cluster->hubs[i]->count; k++)
            here += standing_of(cluster->hubs[i]->spokes[k]) == highest;
        forks |= here > 2;
        count += here;
    }
    return count < 2 || (forks && is_crossing) ? GW_NONE : highest;
}

/// Where the main road forks, lines run only along the straightest way through, and not at all from a two-way road into
/// a one-way one.
static bool runs_through(gw_spoke spoke, uint32_t main) {
    const gw_hub *hub = gw_end_of(spoke)->hub;
    const gw_spoke *pair[2] = {NULL, NULL};
    double straightest = HUGE_VAL;
    uint32_t count = 0;
    for (const gw_spoke *a = hub->spokes; a < hub->spokes + hub->count; a++) {
        count += standing_of(*a) == main;
        for (const gw_spoke *b = hub->spokes; b < a && standing_of(*a) == main; b++) {
            double cosine = gw_dot(gw_spoke_heading(*a), gw_spoke_heading(*b));
            if (standing_of(*b) == main && cosine < straightest && (gw_lanes_in(*a) > 0) == (gw_lanes_out(*b) > 0) &&
                (gw_lanes_out(*a) > 0) == (gw_lanes_in(*b) > 0)) {
                straightest = cosine;
                pair[0] = a;
                pair[1] = b;
            }
        }
    }
    return count <= 2 || (straightest < 0 && (gw_same_spoke(*pair[0], spoke) || gw_same_spoke(*pair[1], spoke)));
}

void gw_mark_mouths(const gw_roads *roads, const gw_cluster *cluster) {
    bool crosses = is_crossing(cluster);
    uint32_t main = find_main_road(cluster, crosses);
    crosses |= main == ROUNDABOUT;
    GW_FOR_SPOKES (spoke, cluster) {
        const gw_road_style *style = &gw_spoke_section(*spoke)->style;
        gw_mouth *mouth = &gw_end_of(*spoke)->mouth;
        mouth->keeps_lines = standing_of(*spoke) == main && runs_through(*spoke, main);
        if (mouth->is_inner || standing_of(*spoke) == main || mouth->is_crowded || !crosses)
            continue;
        gw_knot knot = gw_knot_at(spoke->link, gw_spoke_station(*spoke, mouth->setback));
        const gw_road_style *beyond = &spoke->link->sections[knot.section].style;
        mouth->has_stop_line = style->kind != GW_ROAD_DRIVEWAY && (style->kind != GW_ROAD_RAMP || main != HIGHWAY);
        double far =
            gw_spoke_station(*spoke, GW_MIN(mouth->setback + roads->options.crosswalk_length, spoke->link->length));
        mouth->wants_crosswalk = gw_dot(knot.heading, gw_knot_before(spoke->link, far)->heading) > GW_GENTLE_COSINE &&
                                 roads->options.crosswalk_length > 0 && beyond->kind == GW_ROAD_STREET &&
                                 beyond->layer == cluster->layer && beyond->left_sidewalk + beyond->right_sidewalk > 0;
    }
}
