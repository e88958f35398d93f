// Proposes the slopes of each piece of a roof's rim.
#include "solid/roofing.h"

gw_status gw_propose_slopes(gw_roofing *roofing, gw_roof_kind kind) {
    const gw_graph *graph = &roofing->rim.graph;
    (void)kind;
    GW_PUSH(&roofing->context->scratch, roofing->slopes, (gw_slope){0});
    for (uint32_t i = 0; i < 2 * graph->edge_count; i++) {
        if (roofing->rim.labels[gw_half_edge_face(graph, i)] != GW_NONE)
            GW_PUSH(&roofing->context->scratch, roofing->sketch.segments,
                    (gw_segment){graph->points[gw_half_edge_tail(graph, i)], graph->points[gw_half_edge_head(graph, i)],
                                 GW_NONE, 1});
    }
    return GW_OK;
}
