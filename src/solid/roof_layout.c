// Arranges the slopes' borders with the outline and the cut, and labels each face with its slope.
#include "planar/cover.h"
#include "solid/roofing.h"

enum {
    OUTLINE,
    CUT,
    NEAR_THE_REST, ///< Of the outline, once the cut is taken from it.
};

/// In overhangs: how far one runs on along the cut, from where the roof behind it ends.
static const double RUN_ON = 1.5;

/// In steps of run: more than rounding and the merging of nodes can set two slopes apart along their border.
static const double HIGHEST_STEP = 32;

static gw_status sketch_cut(gw_roofing *roofing) {
    gw_context *context = roofing->context;
    GW_TRY(gw_sketch_grown(context, &roofing->sketch, roofing->roof->cut, 0, CUT));
    if (!roofing->has_overhang)
        return GW_OK;
    gw_sketch both = {GW_UNIT_LATTICE};
    gw_map rest;
    GW_TRY(gw_sketch_grown(context, &both, roofing->roof->outline, 0, OUTLINE));
    GW_TRY(gw_sketch_grown(context, &both, roofing->roof->cut, 0, CUT));
    GW_TRY(gw_combine(context, &context->scratch, &both, GW_IN_FIRST_ONLY, &rest));
    return gw_sketch_grown(context, &roofing->sketch, &rest, RUN_ON * roofing->reach + GW_ROOF_SLACK, NEAR_THE_REST);
}

/// Adds up the tags on the way in from outside, like winding numbers, so a slope that rounding closes does no harm.
static gw_status find_slopes(gw_arena *arena, const gw_arrangement *arrangement, uint32_t **slopes) {
    const gw_graph *graph = &arrangement->graph;
    GW_NEW(arena, *slopes, graph->face_count);
    (*slopes)[GW_OUTSIDE] = GW_NONE;
    for (uint32_t face = 1; face < graph->face_count; face++) {
        uint32_t edge = graph->face_entry[face], slope = (*slopes)[graph->edges[edge].below];
        for (uint32_t i = arrangement->first_source[edge]; i < arrangement->first_source[edge + 1]; i++) {
            uint32_t source = arrangement->sources[i], tag = arrangement->sketch->segments.items[source / 2].tag;
            slope += source & 1 ? 0 - tag : tag;
        }
        (*slopes)[face] = slope;
    }
    return GW_OK;
}

/// A face in the outline that has no slope gets the one past the last, which is flat.
static uint32_t label_of(const gw_roofing *roofing, uint32_t slope, uint32_t groups) {
    if (groups >> CUT & 1)
        return GW_NONE;
    if (groups >> OUTLINE & 1)
        return 2 * GW_MIN(slope, roofing->slopes.count - 1) + 1;
    bool is_held = roofing->has_overhang && (!roofing->roof->cut || groups >> NEAR_THE_REST & 1);
    return is_held && slope < roofing->slopes.count ? 2 * slope : GW_NONE;
}

static uint32_t find_flaw(const gw_roofing *roofing) {
    const gw_graph *graph = &roofing->layout.graph;
    for (uint32_t i = 0; i < 2 * graph->edge_count; i++) {
        uint32_t own = roofing->layout.labels[gw_half_edge_face(graph, i)], vertex = gw_half_edge_tail(graph, i);
        uint32_t other = roofing->layout.labels[gw_half_edge_face(graph, i ^ 1)];
        if (own == GW_NONE || other == GW_NONE)
            continue;
        gw_point at = gw_xy_point(graph->points[vertex]);
        gw_slope one = roofing->slopes.items[own / 2], two = roofing->slopes.items[other / 2];
        if (fabs(gw_slope_run(one, at) - gw_slope_run(two, at)) > HIGHEST_STEP)
            return vertex;
    }
    return GW_NONE;
}

gw_status gw_lay_out_roof(gw_roofing *roofing, uint32_t *flaw) {
    gw_context *context = roofing->context;
    gw_arrangement arrangement;
    uint32_t *labels, *groups, *tags;
    GW_PUSH(&context->scratch, roofing->slopes, (gw_slope){0});
    GW_TRY(gw_sketch_grown(context, &roofing->sketch, roofing->roof->outline, 0, OUTLINE));
    if (roofing->roof->cut)
        GW_TRY(sketch_cut(roofing));
    GW_TRY(gw_arrange(context, &roofing->sketch, &arrangement));
    GW_TRY(gw_covering_groups(context, &arrangement, &groups));
    GW_TRY(find_slopes(&context->scratch, &arrangement, &labels));

    const gw_graph *graph = &arrangement.graph;
    for (uint32_t face = 0; face < graph->face_count; face++)
        labels[face] = label_of(roofing, labels[face], groups[face]);
    GW_NEW(&context->scratch, tags, graph->edge_count);
    for (uint32_t i = 0; i < graph->edge_count; i++)
        tags[i] = labels[graph->edges[i].below] == labels[graph->edges[i].above] ? GW_NONE : 0;
    GW_TRY(gw_dissolve_to(context, &context->scratch, &arrangement, labels, tags, &roofing->layout));
    *flaw = find_flaw(roofing);
    return GW_OK;
}
