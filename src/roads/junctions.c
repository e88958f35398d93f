// Groups nodes into junctions, and gives each its layer and its crosswalks.
#include "roads/network.h"

#include <stdlib.h>

#include "base/sets.h"

/// Less road than this between two junctions, or beyond one, becomes part of them; meters.
static const double SHORTEST_ROAD = 2;

static bool is_junction_arm(const gw_network *network, uint32_t arm) {
    return gw_node_degree(network, network->arms.items[arm].node) > 1 && !gw_link_of(network, arm)->is_loop;
}

static double free_length(const gw_network *network, uint32_t arm) {
    return gw_link_of(network, arm)->length - network->arms.items[arm].setback - network->arms.items[arm ^ 1].setback;
}

static gw_status merge_nodes(gw_context *context, gw_network *network) {
    uint32_t *sets;
    GW_TRY(gw_sets_create(&context->work, network->node_count, &sets));
    for (uint32_t arm = 0; arm < network->arms.count; arm += 2) {
        bool is_at_junction = is_junction_arm(network, arm) || is_junction_arm(network, arm + 1);
        gw_link_of(network, arm)->is_inner = is_at_junction && free_length(network, arm) < SHORTEST_ROAD;
        if (gw_link_of(network, arm)->is_inner)
            gw_sets_join(sets, network->arms.items[arm].node, network->arms.items[arm + 1].node);
    }
    GW_NEW_FILLED(&context->scratch, network->junction_of, network->node_count, 0xFF);
    for (uint32_t arm = 0; arm < network->arms.count; arm++) {
        uint32_t *junction = &network->junction_of[gw_set_of(sets, network->arms.items[arm].node)];
        if (*junction == GW_NONE && is_junction_arm(network, arm))
            *junction = network->junction_count++;
    }
    for (uint32_t node = 0; node < network->node_count; node++)
        network->junction_of[node] = network->junction_of[gw_set_of(sets, node)];
    return GW_OK;
}

static gw_junction *junction_at(const gw_network *network, uint32_t arm) {
    uint32_t junction = network->junction_of[network->arms.items[arm].node];
    return junction == GW_NONE ? NULL : &network->junctions[junction];
}

/// A junction takes the layer nearest the ground among all the road that it swallows.
static void choose_layers(const gw_network *network) {
    for (uint32_t arm = 0; arm < network->arms.count; arm++) {
        if (junction_at(network, arm))
            junction_at(network, arm)->layer = gw_arm_knot(network, arm, 0)->style->layer;
    }
    for (uint32_t arm = 0; arm < network->arms.count; arm++) {
        gw_junction *junction = junction_at(network, arm);
        const gw_link *link = gw_link_of(network, arm);
        for (uint32_t i = 0; junction && i + 1 < link->knot_count; i++) {
            double distance = arm & 1 ? link->length - link->knots[i + 1].station : link->knots[i].station;
            int32_t layer = link->knots[i].style->layer;
            if (link->is_inner || distance < network->arms.items[arm].setback)
                junction->layer = layer * junction->layer <= 0        ? 0
                                  : abs(layer) < abs(junction->layer) ? layer
                                                                      : junction->layer;
        }
    }
}

static gw_status find_centers(gw_context *context, const gw_network *network) {
    uint32_t *counts;
    GW_NEW_FILLED(&context->work, counts, network->junction_count, 0);
    for (uint32_t node = 0; node < network->node_count; node++) {
        uint32_t arm = network->arms_at.members[network->arms_at.first[node]];
        if (is_junction_arm(network, arm)) {
            gw_point *center = &junction_at(network, arm)->center;
            *center = gw_mix(*center, gw_arm_knot(network, arm, 0)->at, 1.0 / ++counts[network->junction_of[node]]);
        }
    }
    return GW_OK;
}

/// Crosswalks go where three or more public roads meet, on each street that has room for one.
static gw_status place_crosswalks(gw_context *context, gw_network *network) {
    uint32_t *public_arms;
    GW_NEW_FILLED(&context->work, public_arms, network->junction_count, 0);
    for (uint32_t arm = 0; arm < network->arms.count; arm++) {
        if (junction_at(network, arm) && !gw_link_of(network, arm)->is_inner) {
            junction_at(network, arm)->arm_count++;
            public_arms[network->junction_of[network->arms.items[arm].node]] +=
                gw_arm_knot(network, arm, 0)->style->kind != GW_ROAD_DRIVEWAY;
        }
    }
    double length = network->options->crosswalk_length;
    for (uint32_t index = 0; index < network->arms.count && length > 0; index++) {
        gw_arm *arm = &network->arms.items[index];
        const gw_road_style *style = gw_arm_knot(network, index, 0)->style;
        double needed = (length + SHORTEST_ROAD / 2) * (1 + network->arms.items[index ^ 1].has_crosswalk);
        arm->has_crosswalk = junction_at(network, index) && public_arms[network->junction_of[arm->node]] >= 3 &&
                             style->kind == GW_ROAD_STREET && style->layer == junction_at(network, index)->layer &&
                             !gw_link_of(network, index)->is_inner && free_length(network, index) >= needed;
    }
    return GW_OK;
}

gw_status gw_find_junctions(gw_context *context, gw_arena *arena, gw_network *network) {
    size_t mark = context->work.used;
    GW_TRY(merge_nodes(context, network));
    GW_NEW(arena, network->junctions, network->junction_count);
    for (uint32_t i = 0; i < network->junction_count; i++)
        network->junctions[i] = (gw_junction){.size = sizeof(gw_junction)};
    choose_layers(network);
    GW_TRY(find_centers(context, network));
    GW_TRY(place_crosswalks(context, network));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
