// A carving is a shape on a lattice that never changes. An edit rounds only what it cuts; the rest is already there.
#include "groundwork/carve.h"

#include "base/arguments.h"
#include "base/sets.h"
#include "planar/cover.h"
#include "planar/offset.h"
#include "solid/shape.h"

enum {
    PLATE = 0,
    BRUSH = 1,
};

struct gw_carving {
    gw_shape shape;
    gw_arc_style arcs;
    double crumb_area;
};

void gw_carving_defaults(gw_carving_options *options, size_t size) {
    gw_carving_options defaults = {.arc_tolerance = GW_DEFAULT_ARC_TOLERANCE};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

static gw_status create_carving(gw_context *context, const gw_polygons *outline, const gw_carving_options *given,
                                gw_carving **carving) {
    gw_carving_options options;
    gw_carving_defaults(&options, sizeof options);
    GW_NEED(context, carving);
    *carving = NULL;
    GW_TRY(gw_take_struct(context, "gw_carving_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "arc_tolerance", options.arc_tolerance, 1e-6, 0.5));
    GW_TRY(gw_check_range(context, "crumb_area", options.crumb_area, 0, HUGE_VAL));
    gw_carving *made = gw_object_allocate(context, sizeof *made);
    if (!made)
        return GW_OUT_OF_MEMORY;
    *made =
        (gw_carving){gw_shape_make(context->allocator), gw_arc_style_within(options.arc_tolerance), options.crumb_area};
    gw_status status = gw_shape_fill(context, &made->shape, outline, &options.lattice);
    if (status == GW_OK)
        *carving = made;
    else
        gw_carving_destroy(made);
    return status;
}

gw_status gw_carving_create(gw_context *context, const gw_polygons *outline, const gw_carving_options *options,
                            gw_carving **carving) {
    GW_PUBLIC(context, create_carving(context, outline, options, carving));
}

void gw_carving_destroy(gw_carving *carving) {
    if (!carving)
        return;
    gw_store_free(&carving->shape.store);
    gw_object_release(carving->shape.store.arenas[0].allocator, carving, sizeof *carving);
}

static gw_status sketch_strokes(gw_context *context, gw_sketch *sketch, const gw_lines *given, double radius,
                                gw_arc_style arcs) {
    gw_checked_lines strokes;
    gw_curves curves = {.arena = &context->scratch};
    GW_TRY(gw_take_lines(context, given, &strokes));
    if (radius > 0)
        GW_TRY(gw_trace_strokes(&curves, &strokes.view, sketch->lattice.step,
                                &(gw_pen){.distance = radius, .arcs = arcs}));
    for (uint32_t i = 0; i < curves.tags.count; i++)
        curves.tags.items[i] = GW_TAG_CUT;
    return gw_sketch_curves(context, sketch, &curves, BRUSH);
}

/// Unlabels the pieces that border on erased material and are smaller than `crumb_area`, in square steps.
static gw_status drop_crumbs(gw_context *context, const gw_graph *graph, const uint32_t *groups, double crumb_area,
                             uint32_t *labels) {
    gw_arena *scratch = &context->scratch;
    uint32_t *pieces;
    double *areas;
    bool *is_cut;
    GW_TRY(gw_sets_create(scratch, graph->face_count, &pieces));
    GW_TRY(gw_face_areas(scratch, graph, &areas));
    GW_NEW_FILLED(scratch, is_cut, graph->face_count, 0);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        if (labels[edge.below] == 0 && labels[edge.above] == 0)
            gw_sets_join(pieces, edge.below, edge.above);
        is_cut[edge.below] |= groups[edge.above] == (1 << PLATE | 1 << BRUSH);
        is_cut[edge.above] |= groups[edge.below] == (1 << PLATE | 1 << BRUSH);
    }
    for (uint32_t face = 0; face < graph->face_count; face++) {
        uint32_t piece = gw_set_of(pieces, face);
        areas[piece] += piece == face ? 0 : areas[face];
        is_cut[piece] |= is_cut[face];
    }
    for (uint32_t face = 0; face < graph->face_count; face++) {
        uint32_t piece = gw_set_of(pieces, face);
        if (is_cut[piece] && areas[piece] < crumb_area)
            labels[face] = GW_NONE;
    }
    return GW_OK;
}

static gw_status erase(gw_context *context, gw_carving *carving, const gw_lines *strokes, double radius) {
    GW_NEED(context, carving);
    GW_NEED(context, strokes);
    GW_TRY(gw_check_range(context, "radius", radius, 0, GW_MAX_COORDINATE));
    gw_sketch sketch = {.lattice = carving->shape.map.lattice};
    GW_TRY(gw_sketch_polygons(context, &sketch, &carving->shape.polygons, PLATE));
    GW_TRY(sketch_strokes(context, &sketch, strokes, radius, carving->arcs));

    gw_arrangement arrangement;
    uint32_t *groups, *labels;
    GW_TRY(gw_arrange(context, &sketch, &arrangement));
    GW_TRY(gw_covering_groups(context, &arrangement, &groups));
    GW_NEW(&context->scratch, labels, arrangement.graph.face_count);
    for (uint32_t face = 0; face < arrangement.graph.face_count; face++)
        labels[face] = groups[face] == 1 << PLATE ? 0 : GW_NONE;
    if (carving->crumb_area > 0)
        GW_TRY(drop_crumbs(context, &arrangement.graph, groups,
                           carving->crumb_area / (sketch.lattice.step * sketch.lattice.step), labels));

    gw_arena *draft = gw_store_draft(&carving->shape.store);
    gw_map map;
    GW_TRY(gw_dissolve(context, draft, &arrangement, labels, &map));
    return gw_shape_keep(context, &carving->shape, draft, &map);
}

gw_status gw_carving_erase(gw_context *context, gw_carving *carving, const gw_lines *strokes, double radius) {
    GW_PUBLIC(context, erase(context, carving, strokes, radius));
}

const gw_shape *gw_carving_shape(const gw_carving *carving) {
    return carving ? &carving->shape : NULL;
}

gw_status gw_carving_mesh(gw_context *context, const gw_carving *carving, const gw_solid_options *options,
                          gw_mesh *mesh) {
    return gw_shape_mesh(context, gw_carving_shape(carving), options, mesh);
}
