// Overlays the patches of a layer and gives each face one owner: a junction before a crosswalk before a road. Pockets
// that the patches leave between them go to a neighbor.
#include "roads/network.h"

#include "planar/cover.h"
#include "planar/rings.h"

enum {
    JUNCTIONS,
    CROSSWALKS,
    ROADS,
    GROUP_COUNT,
};

/// An island smaller or narrower than this is paved over; m^2 and meters.
static const double SMALLEST_ISLAND = 1, NARROWEST_ISLAND = 0.25;

/// A crosswalk that other paving runs into, over more than this share of it, is left as road.
static const double MOST_OVERRUN = 0.03;

typedef struct overlay {
    gw_sketch sketch;
    gw_index_array labels; ///< By region.
    gw_arrangement arrangement;
    uint32_t *owners[GROUP_COUNT]; ///< By face: the label of the first patch of each group that covers it.
    double *areas;                 ///< By face, in square steps.
} overlay;

static gw_status overlay_patches(gw_context *context, const gw_network *network, const gw_surface_plan *surface,
                                 int32_t layer, overlay *overlay) {
    for (uint32_t i = 0; i < surface->patches.count; i++) {
        const gw_patch *patch = &surface->patches.items[i];
        uint32_t group = patch->material == GW_MATERIAL_JUNCTION    ? JUNCTIONS
                         : patch->material == GW_MATERIAL_CROSSWALK ? CROSSWALKS
                                                                    : ROADS;
        uint32_t label =
            group == JUNCTIONS ? network->junction_of[patch->owner] : network->junction_count + patch->owner;
        if ((group == JUNCTIONS ? network->junctions[label].layer : patch->layer) != layer)
            continue;
        GW_TRY(gw_sketch_patch(context, &overlay->sketch, surface->points.items + patch->first, patch->count, group));
        GW_PUSH(&context->scratch, overlay->labels, label);
    }
    GW_TRY(gw_arrange(context, &overlay->sketch, &overlay->arrangement));
    for (uint32_t group = 0; group < GROUP_COUNT; group++) {
        GW_TRY(gw_covering_owners(context, &overlay->arrangement, group, &overlay->owners[group]));
        for (uint32_t face = 0; face < overlay->arrangement.graph.face_count; face++) {
            uint32_t *owner = &overlay->owners[group][face];
            *owner = *owner == GW_NONE ? GW_NONE : overlay->labels.items[*owner];
        }
    }
    return gw_face_areas(&context->scratch, &overlay->arrangement.graph, &overlay->areas);
}

/// Adds to each crosswalk's entry in `clear_areas` the part of it that nothing else covers.
static void measure_crosswalks(const overlay *overlay, uint32_t junction_count, double *clear_areas) {
    double square = overlay->sketch.lattice.step * overlay->sketch.lattice.step;
    for (uint32_t face = 0; face < overlay->arrangement.graph.face_count; face++) {
        if (overlay->owners[CROSSWALKS][face] != GW_NONE && overlay->owners[JUNCTIONS][face] == GW_NONE &&
            overlay->owners[ROADS][face] == GW_NONE)
            clear_areas[overlay->owners[CROSSWALKS][face] - junction_count] += overlay->areas[face] * square;
    }
}

static gw_status pave_layer(gw_context *context, gw_arena *arena, const gw_network *network,
                            const gw_surface_plan *surface, int32_t layer, double *clear_areas, gw_paving *paving) {
    overlay overlay = {.sketch = {.lattice = paving->lattice}};
    GW_TRY(overlay_patches(context, network, surface, layer, &overlay));
    measure_crosswalks(&overlay, network->junction_count, clear_areas);

    const gw_graph *graph = &overlay.arrangement.graph;
    uint32_t *labels = overlay.owners[JUNCTIONS];
    double *widths, step = paving->lattice.step;
    bool *is_pocket;
    GW_TRY(gw_face_widths(&context->scratch, graph, overlay.areas, &widths));
    GW_NEW_FILLED(&context->scratch, is_pocket, graph->face_count, 0);
    for (uint32_t face = 1; face < graph->face_count; face++) {
        for (uint32_t group = CROSSWALKS; group < GROUP_COUNT && labels[face] == GW_NONE; group++)
            labels[face] = overlay.owners[group][face];
        is_pocket[face] = labels[face] == GW_NONE && (overlay.areas[face] * step * step < SMALLEST_ISLAND ||
                                                      widths[face] * step < NARROWEST_ISLAND);
    }
    GW_TRY(gw_absorb_faces(context, graph, is_pocket, labels));
    return gw_dissolve(context, arena, &overlay.arrangement, labels, &paving->maps[layer + GW_TOP_LAYER]);
}

static void count_crosswalks(const double *clear_areas, gw_paving *paving) {
    for (uint32_t i = 0; i < paving->slab_count; i++) {
        gw_slab *slab = &paving->slabs[i];
        const gw_rib *ribs = slab->ribs;
        double area = gw_cross(gw_sub(ribs[1].right, ribs[0].left), gw_sub(ribs[1].left, ribs[0].right)) / 2;
        if (clear_areas[i] <= (1 - MOST_OVERRUN) * fabs(area))
            slab->junction = GW_NONE;
        if (slab->junction != GW_NONE)
            paving->junctions[slab->junction].crosswalk_count++;
    }
}

/// Traces the junctions of one layer. The others' polygons stay as they are.
static gw_status trace_junctions(gw_context *context, gw_arena *arena, int32_t layer, gw_paving *paving) {
    gw_map map = paving->maps[layer + GW_TOP_LAYER];
    uint32_t *labels;
    gw_polygons *views;
    GW_NEW(&context->scratch, labels, map.graph.face_count);
    for (uint32_t face = 0; face < map.graph.face_count; face++)
        labels[face] = map.labels[face] < paving->junction_count ? map.labels[face] : GW_NONE;
    map.labels = labels;
    GW_TRY(gw_trace_polygons_by_label(context, arena, &map, paving->junction_count, &views));
    for (uint32_t i = 0; i < paving->junction_count; i++) {
        if (paving->junctions[i].layer == layer)
            paving->junction_polygons[i] = views[i];
    }
    return GW_OK;
}

gw_status gw_pave(gw_context *context, gw_arena *arena, const gw_network *network, gw_surface_plan *surface,
                  gw_paving *paving) {
    paving->slabs = surface->slabs.items;
    paving->slab_count = surface->slabs.count;
    paving->junctions = network->junctions;
    paving->junction_count = network->junction_count;
    double *clear_areas;
    bool is_used[GW_LAYER_COUNT] = {false};
    GW_NEW(arena, paving->junction_polygons, paving->junction_count);
    GW_NEW(arena, paving->junction_heights, paving->junction_count);
    GW_NEW_FILLED(&context->scratch, clear_areas, paving->slab_count, 0);
    for (uint32_t i = 0; i < paving->junction_count; i++) {
        int32_t layer = paving->junctions[i].layer;
        paving->junction_heights[i] = layer < 0 ? 0 - network->junction_lifts[i] : network->junction_lifts[i];
        is_used[layer + GW_TOP_LAYER] = true;
    }
    for (uint32_t i = 0; i < surface->patches.count; i++)
        is_used[surface->patches.items[i].layer + GW_TOP_LAYER] = true;

    for (int32_t layer = -GW_TOP_LAYER; layer <= GW_TOP_LAYER; layer++) {
        if (!is_used[layer + GW_TOP_LAYER])
            continue;
        size_t mark = context->scratch.used;
        GW_TRY(pave_layer(context, arena, network, surface, layer, clear_areas, paving));
        GW_TRY(trace_junctions(context, arena, layer, paving));
        gw_arena_rewind(&context->scratch, mark);
    }
    count_crosswalks(clear_areas, paving);
    return GW_OK;
}
