// Shapes made from other shapes: sliced, cut into convex pieces, and simplified.
#include "base/arguments.h"
#include "base/sets.h"
#include "planar/convex.h"
#include "planar/cover.h"
#include "planar/simplify.h"
#include "solid/shape.h"

gw_status gw_overlay_lines(gw_context *context, const gw_shape *shape, const gw_lines *given, gw_sketch *sketch,
                           gw_arrangement *arrangement, uint32_t **pieces) {
    gw_checked_lines lines;
    *sketch = (gw_sketch){.lattice = shape->map.lattice};
    GW_TRY(gw_take_lines(context, given, &lines));
    GW_TRY(gw_sketch_polygons(context, sketch, &shape->polygons, 0));
    for (uint32_t i = 0, first = 0; first < lines.point_count; first += lines.view.line_sizes[i++])
        GW_TRY(gw_sketch_line(context, sketch, lines.view.points + first, lines.view.line_sizes[i], GW_TAG_CUT));
    for (uint32_t i = 0, first = 0; first < lines.point_count; first += lines.view.line_sizes[i++]) {
        gw_box box = gw_box_around(lines.view.points + first, lines.view.line_sizes[i]);
        if (gw_same(box.low, box.high))
            GW_TRY(gw_sketch_dot(context, sketch, box.low));
    }
    GW_TRY(gw_arrange(context, sketch, arrangement));
    return gw_covering_owners(context, arrangement, 0, pieces);
}

static bool is_along_a_line(const gw_arrangement *arrangement, uint32_t edge) {
    uint32_t latest = arrangement->sources[arrangement->first_source[edge + 1] - 1];
    return arrangement->sketch->segments.items[latest / 2].region == GW_NONE;
}

static gw_status slice(gw_context *context, gw_shape *shape, const gw_shape *source, const gw_lines *lines) {
    GW_NEED(context, shape);
    GW_NEED(context, source);
    gw_sketch sketch;
    gw_arrangement arrangement;
    const gw_graph *graph = &arrangement.graph;
    uint32_t *labels, *sets;
    GW_TRY(gw_overlay_lines(context, source, lines, &sketch, &arrangement, &labels));
    GW_TRY(gw_sets_create(&context->scratch, graph->face_count, &sets));
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        if (labels[edge.below] == labels[edge.above] && !is_along_a_line(&arrangement, i))
            gw_sets_join(sets, edge.below, edge.above);
    }
    gw_sets_number(sets, graph->face_count);
    for (uint32_t face = 0; face < graph->face_count; face++)
        labels[face] = labels[face] == GW_NONE ? GW_NONE : sets[face];

    gw_arena *draft = gw_store_draft(&shape->store);
    gw_map map;
    GW_TRY(gw_dissolve(context, draft, &arrangement, labels, &map));
    return gw_shape_keep(context, shape, draft, &map);
}

gw_status gw_shape_slice(gw_context *context, gw_shape *shape, const gw_shape *source, const gw_lines *lines) {
    GW_PUBLIC(context, slice(context, shape, source, lines));
}

static gw_status decompose(gw_context *context, gw_shape *shape, const gw_shape *source, uint32_t most_vertices) {
    GW_NEED(context, shape);
    GW_NEED(context, source);
    GW_TRY(gw_check_range(context, "most_vertices", most_vertices, 3, UINT32_MAX));
    gw_arena *draft = gw_store_draft(&shape->store);
    gw_map map;
    GW_TRY(gw_cut_convex(context, draft, &source->map, most_vertices, GW_TAG_CUT, &map));
    return gw_shape_keep(context, shape, draft, &map);
}

gw_status gw_shape_decompose(gw_context *context, gw_shape *shape, const gw_shape *source, uint32_t most_vertices) {
    GW_PUBLIC(context, decompose(context, shape, source, most_vertices));
}

static gw_status simplify(gw_context *context, gw_shape *shape, const gw_shape *source, double tolerance) {
    GW_NEED(context, shape);
    GW_NEED(context, source);
    GW_TRY(gw_check_range(context, "tolerance", tolerance, 0, GW_MAX_COORDINATE));
    gw_arena *draft = gw_store_draft(&shape->store);
    gw_map map;
    GW_TRY(gw_simplify(context, draft, &source->map, tolerance / source->map.lattice.step, GW_TAG_SEAM, &map));
    return gw_shape_keep(context, shape, draft, &map);
}

gw_status gw_shape_simplify(gw_context *context, gw_shape *shape, const gw_shape *source, double tolerance) {
    GW_PUBLIC(context, simplify(context, shape, source, tolerance));
}
