// Heights. Ground roads stay at 0. A bridge or tunnel gets as near to its layer's height as it can at the ramp slope,
// counted along the network from the ground; junctions are level.
#include "roads/network.h"

#include <stdlib.h>

/// A smaller step between overlapping roads is left to the welding of the mesh; meters.
static const double LEAST_STEP = 0.05;

static double layer_lift(const gw_network *network, int32_t layer) {
    return abs(layer) * network->options->layer_height;
}

/// Lowers a link's knots to what their neighbors and its junctions allow, and its junctions to what the knots allow.
/// Returns whether a junction came down.
static bool settle_link(const gw_network *network, uint32_t link) {
    bool lowered = false;
    for (uint32_t arm = 2 * link; arm < 2 * link + 2; arm++) {
        uint32_t near = network->junction_of[network->arms.items[arm].node];
        uint32_t far = network->junction_of[network->arms.items[arm ^ 1].node];
        double lift = near == GW_NONE ? HUGE_VAL : network->junction_lifts[near];
        double station = gw_ramp_station(network, link, gw_arm_knot(network, arm, 0)->station);
        for (uint32_t i = 0; i < gw_link_of(network, arm)->knot_count; i++) {
            gw_knot *knot = gw_arm_knot(network, arm, i);
            double reached = gw_ramp_station(network, link, knot->station);
            lift = knot->lift = GW_MIN(knot->lift, lift + GW_RAMP_SLOPE * fabs(reached - station));
            station = reached;
        }
        if (far != GW_NONE && lift < network->junction_lifts[far]) {
            network->junction_lifts[far] = lift;
            lowered = true;
        }
    }
    return lowered;
}

gw_status gw_raise_ramps(gw_context *context, gw_network *network) {
    GW_NEW(&context->scratch, network->junction_lifts, network->junction_count);
    for (uint32_t i = 0; i < network->junction_count; i++)
        network->junction_lifts[i] = layer_lift(network, network->junctions[i].layer);
    for (uint32_t link = 0; link < network->links.count; link++) {
        gw_knot *knots = network->links.items[link].knots;
        for (uint32_t i = 0; i < network->links.items[link].knot_count; i++) {
            int32_t before = knots[i - (i > 0)].style->layer, after = knots[i].style->layer;
            knots[i].lift = before * after <= 0 ? 0 : layer_lift(network, GW_MIN(abs(before), abs(after)));
        }
    }
    gw_overlaps overlaps = {0};
    GW_TRY(gw_find_overlaps(context, network, &overlaps));
    // A ramp is short and the roads along it are not, so a few rounds settle all.
    for (bool lowered = true; lowered;) {
        GW_TRY(gw_poll(context));
        lowered = false;
        for (uint32_t link = 0; link < network->links.count; link++)
            lowered |= settle_link(network, link);
        for (uint32_t i = 0; i < overlaps.count; i++) {
            gw_overlap overlap = overlaps.items[i];
            if (overlap.high->lift > overlap.low->lift + overlap.rise + LEAST_STEP) {
                overlap.high->lift = overlap.low->lift + overlap.rise;
                lowered = true;
            }
        }
    }
    return GW_OK;
}
