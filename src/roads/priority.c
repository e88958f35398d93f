// Who gives way at a junction: which arms keep their lane lines through it, and which get a crosswalk and a stop line.
#include "roads/alignment.h"

/// Arms cross, and do not just fork, if the cosine of the angle between them is less than this either way.
static const double CROSSING_COSINE = 0.77;

static uint32_t standing_of(gw_spoke spoke) {
    static const uint32_t standings[] = {[GW_ROAD_DRIVEWAY] = 0, [GW_ROAD_STREET] = 1,     [GW_ROAD_RAMP] = 1,
                                         [GW_ROAD_HIGHWAY] = 2,  [GW_ROAD_ROUNDABOUT] = 3, [GW_ROAD_CYCLEWAY] = 0};
    return standings[gw_spoke_section(spoke)->style.kind];
}

static gw_point heading_at_mouth(gw_spoke arm) {
    return gw_knot_before(arm.link, gw_spoke_station(arm, gw_end_of(arm)->mouth.setback))->heading;
}

/// Whether three public roads meet, and two of them at an angle.
static bool is_crossing(const gw_cluster *cluster) {
    uint32_t count = 0;
    bool is_angled = false;
    for (const gw_spoke *arm = cluster->arms; arm < cluster->arms + cluster->arm_count; arm++) {
        if (standing_of(*arm) == 0)
            continue;
        count++;
        for (const gw_spoke *other = cluster->arms; other < arm && !is_angled; other++)
            is_angled = standing_of(*other) > 0 &&
                        fabs(gw_dot(heading_at_mouth(*arm), heading_at_mouth(*other))) < CROSSING_COSINE;
    }
    return count >= 3 && is_angled;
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

void gw_mark_mouths(const gw_roads *roads, const gw_cluster *cluster) {
    bool crosses = is_crossing(cluster);
    uint32_t main = find_main_road(cluster, crosses);
    crosses |= main == 3;
    GW_FOR_SPOKES (spoke, cluster) {
        const gw_road_style *style = &gw_spoke_section(*spoke)->style;
        gw_mouth *mouth = &gw_end_of(*spoke)->mouth;
        mouth->keeps_lines = standing_of(*spoke) == main;
        if (mouth->is_inner || mouth->keeps_lines || mouth->is_crowded || !crosses)
            continue;
        gw_knot knot = gw_knot_at(spoke->link, gw_spoke_station(*spoke, mouth->setback));
        const gw_road_style *beyond = &spoke->link->sections[knot.section].style;
        mouth->has_stop_line = style->kind != GW_ROAD_DRIVEWAY && (style->kind != GW_ROAD_RAMP || main != 2);
        mouth->wants_crosswalk = roads->options.crosswalk_length > 0 && beyond->kind == GW_ROAD_STREET &&
                                 beyond->layer == cluster->layer && beyond->left_sidewalk + beyond->right_sidewalk > 0;
    }
}
