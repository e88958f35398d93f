// Shapes through the public API. Every operation is one sketch, one arrangement and one choice of faces.
#include "solid/shape.h"

#include "base/arguments.h"
#include "planar/offset.h"
#include "planar/rings.h"

void gw_offset_defaults(gw_offset_options *options, size_t size) {
    gw_offset_options defaults = {.arc_tolerance = GW_DEFAULT_ARC_TOLERANCE};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

gw_shape gw_shape_make(gw_allocator allocator) {
    return (gw_shape){.store = gw_store_make(allocator),
                      .map = {.lattice = gw_finest_lattice(GW_EMPTY_BOX)},
                      .polygons = {.size = sizeof(gw_polygons)}};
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

gw_status gw_shape_keep(gw_context *context, gw_shape *shape, gw_arena *draft, const gw_map *map) {
    gw_polygons polygons;
    double *areas, area = 0;
    GW_TRY(gw_trace_polygons(context, draft, map, &polygons));
    GW_TRY(gw_face_areas(&context->scratch, &map->graph, &areas));
    for (uint32_t face = 0; face < map->graph.face_count; face++)
        area += map->labels[face] == GW_NONE ? 0 : areas[face];
    gw_store_keep_draft(&shape->store);
    shape->map = *map;
    shape->polygons = polygons;
    shape->area = area * map->lattice.step * map->lattice.step;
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

static gw_status offset(gw_context *context, gw_shape *shape, const gw_polygons *polygons, double distance,
                        const gw_offset_options *given, const gw_lattice *lattice) {
    gw_offset_options options;
    gw_arc_style style;
    gw_checked_polygons input;
    gw_offset_defaults(&options, sizeof options);
    GW_NEED(context, shape);
    GW_TRY(gw_take_struct(context, "gw_offset_options", &options, sizeof options, given));
    GW_TRY(gw_take_arc_style(context, options.arc_tolerance, &style));
    GW_TRY(gw_check_range(context, "distance", distance, -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
    GW_TRY(gw_take_polygons(context, polygons, &input));

    // Only a clean outline says which side of an edge is outside.
    gw_sketch outline = {.lattice = gw_finest_lattice(input.box)}, sketch = {0};
    gw_map map;
    gw_polygons clean;
    GW_TRY(gw_sketch_polygons(context, &outline, &input.view, 0));
    GW_TRY(gw_combine(context, &context->scratch, &outline, GW_IN_EITHER, &map));
    GW_TRY(gw_trace_polygons(context, &context->scratch, &map, &clean));

    gw_box reach = gw_box_grown(input.box, distance);
    GW_TRY(gw_choose_lattice(context, lattice, distance > 0 ? reach : input.box, &sketch.lattice));
    GW_TRY(gw_sketch_region(context, &sketch, GW_FILL_POSITIVE, 0));
    for (uint32_t i = 0, first = 0; i < clean.ring_count && !gw_box_is_empty(reach); first += clean.ring_sizes[i++]) {
        gw_ring ring = {clean.points + first, clean.tags + first, clean.ring_sizes[i], 0};
        GW_TRY(gw_sketch_offset(context, &sketch, ring, distance, style));
    }
    return refill(context, shape, &sketch, GW_IN_EITHER);
}

gw_status gw_shape_offset(gw_context *context, gw_shape *shape, const gw_polygons *polygons, double distance,
                          const gw_offset_options *options, const gw_lattice *lattice) {
    GW_PUBLIC(context, offset(context, shape, polygons, distance, options, lattice));
}

const gw_polygons *gw_shape_polygons(const gw_shape *shape) {
    return shape ? &shape->polygons : NULL;
}

const gw_lattice *gw_shape_lattice(const gw_shape *shape) {
    return shape ? &shape->map.lattice : NULL;
}

double gw_shape_area(const gw_shape *shape) {
    return shape ? shape->area : 0;
}
