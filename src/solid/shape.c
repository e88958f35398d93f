// Shapes through the public API. Every operation is one sketch, one arrangement and one choice of faces.
#include "solid/shape.h"

#include "base/arguments.h"
#include "planar/offset.h"

gw_shape gw_shape_make(gw_allocator allocator) {
    return (gw_shape){.store = gw_store_make(allocator),
                      .map = {.lattice = gw_finest_lattice(GW_EMPTY_BOX)},
                      .label_count = 1,
                      .polygons = {.size = sizeof(gw_polygons)},
                      .box = GW_EMPTY_BOX};
}

static gw_status create_shape(gw_context *context, gw_shape **shape) {
    GW_NEED(context, shape);
    *shape = gw_object_allocate(context, sizeof **shape);
    if (!*shape)
        return GW_OUT_OF_MEMORY;
    **shape = gw_shape_make(context->allocator);
    return GW_OK;
}

gw_status gw_shape_create(gw_context *context, gw_shape **shape) {
    GW_PUBLIC(context, create_shape(context, shape));
}

void gw_shape_destroy(gw_shape *shape) {
    if (!shape)
        return;
    gw_store_free(&shape->store);
    gw_object_release(shape->store.arenas[0].allocator, shape, sizeof *shape);
}

static gw_box box_of(const gw_map *map) {
    const gw_graph *graph = &map->graph;
    if (graph->vertex_count == 0)
        return GW_EMPTY_BOX;
    gw_xy low = graph->points[0], high = graph->points[graph->vertex_count - 1];
    for (uint32_t i = 0; i < graph->vertex_count; i++) {
        low.y = GW_MIN(low.y, graph->points[i].y);
        high.y = GW_MAX(high.y, graph->points[i].y);
    }
    return (gw_box){gw_lattice_point(&map->lattice, low), gw_lattice_point(&map->lattice, high)};
}

gw_status gw_shape_keep(gw_context *context, gw_shape *shape, gw_arena *draft, const gw_map *map) {
    gw_shape made = {.map = *map, .label_count = 1, .box = box_of(map)};
    double *areas;
    GW_TRY(gw_trace_polygons(context, draft, map, &made.polygons, &made.places));
    GW_TRY(gw_locator_build(draft, &map->graph, &made.locator));
    GW_TRY(gw_face_areas(&context->scratch, &map->graph, &areas));
    GW_NEW_FILLED(draft, made.piece_of, map->graph.face_count, 0xFF);
    for (uint32_t face = 0, piece = 0; face < map->graph.face_count; face++) {
        if (map->labels[face] != GW_NONE) {
            made.area += areas[face] * map->lattice.step * map->lattice.step;
            made.label_count = GW_MAX(made.label_count, map->labels[face] + 1);
            made.piece_of[face] = piece++;
        }
    }
    gw_store_keep_draft(&shape->store);
    made.store = shape->store;
    *shape = made;
    return GW_OK;
}

static gw_status refill(gw_context *context, gw_shape *shape, const gw_sketch *sketch, uint32_t truth_table) {
    gw_arena *draft = gw_store_draft(&shape->store);
    gw_map map;
    GW_TRY(gw_combine(context, draft, sketch, truth_table, &map));
    return gw_shape_keep(context, shape, draft, &map);
}

static gw_status combine(gw_context *context, gw_shape *shape, gw_boolean operation, const gw_polygons *subject,
                         const gw_polygons *clip, const gw_lattice *lattice) {
    static const uint32_t truth_tables[] = {
        [GW_UNION] = GW_IN_EITHER, [GW_INTERSECT] = GW_IN_BOTH, [GW_SUBTRACT] = GW_IN_FIRST_ONLY, [GW_XOR] = GW_IN_ONE};
    gw_checked_polygons first, second;
    GW_NEED(context, shape);
    GW_TRY(gw_check_range(context, "operation", operation, GW_UNION, GW_XOR));
    GW_TRY(gw_take_polygons(context, subject, &first));
    GW_TRY(gw_take_polygons(context, clip, &second));
    gw_box reach = operation == GW_INTERSECT  ? gw_box_intersection(first.box, second.box)
                   : operation == GW_SUBTRACT ? first.box
                                              : gw_box_union(first.box, second.box);
    gw_sketch sketch = {0};
    GW_TRY(gw_choose_lattice(context, lattice, reach, &sketch.lattice));
    if (!gw_box_is_empty(reach)) {
        GW_RESERVE(&context->scratch, sketch.segments, (size_t)first.point_count + second.point_count);
        GW_TRY(gw_sketch_polygons(context, &sketch, &first.view, 0));
        GW_TRY(gw_sketch_polygons(context, &sketch, &second.view, 1));
    }
    return refill(context, shape, &sketch, truth_tables[operation]);
}

gw_status gw_shape_boolean(gw_context *context, gw_shape *shape, gw_boolean operation, const gw_polygons *subject,
                           const gw_polygons *clip, const gw_lattice *lattice) {
    GW_PUBLIC(context, combine(context, shape, operation, subject, clip, lattice));
}

gw_status gw_shape_fill(gw_context *context, gw_shape *shape, const gw_polygons *polygons, const gw_lattice *lattice) {
    return gw_shape_boolean(context, shape, GW_UNION, polygons, &(gw_polygons){.size = sizeof(gw_polygons)}, lattice);
}

/// The curves are in work memory from `mark` on, which is given back.
static gw_status fill_curves(gw_context *context, gw_shape *shape, const gw_curves *curves, size_t mark, gw_box reach,
                             const gw_lattice *lattice) {
    gw_sketch sketch = {0};
    GW_TRY(gw_choose_lattice(context, lattice, reach, &sketch.lattice));
    GW_RESERVE(&context->scratch, sketch.segments, curves->points.count);
    GW_TRY(gw_sketch_curves(context, &sketch, curves, 0));
    gw_arena_rewind(&context->work, mark);
    return refill(context, shape, &sketch, GW_IN_EITHER);
}

/// Only a clean outline says which side of an edge is outside.
static gw_status trace_offsets(gw_context *context, const gw_checked_polygons *input, const gw_pen *pen,
                               gw_curves *curves) {
    size_t mark = context->scratch.used;
    gw_sketch outline = {.lattice = gw_finest_lattice(input->box)};
    gw_map map;
    gw_polygons clean;
    GW_RESERVE(&context->scratch, outline.segments, input->point_count);
    GW_TRY(gw_sketch_polygons(context, &outline, &input->view, 0));
    GW_TRY(gw_combine(context, &context->scratch, &outline, GW_IN_EITHER, &map));
    GW_TRY(gw_trace_polygons(context, &context->scratch, &map, &clean, NULL));
    for (uint32_t i = 0, first = 0; i < clean.ring_count; first += clean.ring_sizes[i++])
        GW_TRY(
            gw_trace_offset(curves, (gw_ring){clean.points + first, clean.tags + first, clean.ring_sizes[i], 0}, pen));
    gw_arena_rewind(&context->scratch, mark);
    return GW_OK;
}

static gw_status offset(gw_context *context, gw_shape *shape, const gw_polygons *polygons, double distance,
                        const gw_offset_options *options, const gw_lattice *lattice) {
    size_t mark = context->work.used;
    gw_pen pen;
    gw_checked_polygons input;
    gw_curves curves = {.arena = &context->work};
    GW_NEED(context, shape);
    GW_TRY(gw_check_range(context, "distance", distance, -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
    GW_TRY(gw_take_pen(context, options, distance, &pen));
    GW_TRY(gw_take_polygons(context, polygons, &input));
    if (pen.join == GW_JOIN_BEVEL || !gw_box_is_empty(gw_box_grown(input.box, distance)))
        GW_TRY(trace_offsets(context, &input, &pen, &curves));
    gw_box reach = distance > 0 ? gw_box_around(curves.points.items, curves.points.count) : input.box;
    return fill_curves(context, shape, &curves, mark, reach, lattice);
}

gw_status gw_shape_offset(gw_context *context, gw_shape *shape, const gw_polygons *polygons, double distance,
                          const gw_offset_options *options, const gw_lattice *lattice) {
    GW_PUBLIC(context, offset(context, shape, polygons, distance, options, lattice));
}

static gw_status stroke(gw_context *context, gw_shape *shape, const gw_lines *lines, double width,
                        const gw_offset_options *options, const gw_lattice *lattice) {
    gw_pen pen;
    gw_checked_lines input;
    size_t mark = context->work.used;
    gw_curves curves = {.arena = &context->work};
    GW_NEED(context, shape);
    GW_TRY(gw_check_range(context, "width", width, 0, GW_MAX_COORDINATE));
    GW_TRY(gw_take_pen(context, options, width / 2, &pen));
    GW_TRY(gw_take_lines(context, lines, &input));
    if (width > 0)
        GW_TRY(gw_trace_strokes(&curves, &input.view, gw_finest_lattice(input.box).step, &pen));
    return fill_curves(context, shape, &curves, mark, gw_box_around(curves.points.items, curves.points.count), lattice);
}

gw_status gw_shape_stroke(gw_context *context, gw_shape *shape, const gw_lines *lines, double width,
                          const gw_offset_options *options, const gw_lattice *lattice) {
    GW_PUBLIC(context, stroke(context, shape, lines, width, options, lattice));
}
