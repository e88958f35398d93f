// Groundwork through its public API. A run ends when the result is in the caller's hands, and reuses the context and
// the objects of the run before, as a game would.
#include <stdio.h>
#include <stdlib.h>

#include "contender.h"

static struct {
    const gw_polygons *subject, *clip;
    gw_boolean operation;
    gw_context *context;
    gw_shape *shape;
    gw_mesh *mesh;
    gw_mesh_buffers buffers;
    size_t bytes, peak_bytes, allocations;
} ours;

static void *allocate(void *user, size_t size) {
    (void)user;
    ours.allocations++;
    ours.bytes += size;
    ours.peak_bytes = ours.bytes > ours.peak_bytes ? ours.bytes : ours.peak_bytes;
    return malloc(size);
}

static void release(void *user, void *block, size_t size) {
    (void)user;
    ours.bytes -= size;
    free(block);
}

usage our_usage(void) {
    size_t vertices = ours.buffers.vertex_capacity;
    const gw_polygons *polygons = gw_shape_polygons(ours.shape);
    for (uint32_t i = 0; polygons && !ours.buffers.size && i < polygons->ring_count; i++)
        vertices += polygons->ring_sizes[i];
    return (usage){ours.peak_bytes, ours.allocations, vertices};
}

static void require(gw_status status) {
    if (status != GW_OK) {
        const gw_diagnostic *error = gw_context_error(ours.context);
        fprintf(stderr, "measure: %s\n", error ? error->message : "there is no context");
        exit(EXIT_FAILURE);
    }
}

static void prepare(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation) {
    gw_context_options options;
    gw_context_defaults(&options, sizeof options);
    options.allocate = allocate;
    options.release = release;
    ours.subject = subject;
    ours.clip = clip;
    ours.operation = operation;
    require(gw_context_create(&options, &ours.context));
    require(gw_shape_create(ours.context, &ours.shape));
    require(gw_mesh_create(ours.context, &ours.mesh));
}

static void write_mesh(void) {
    gw_mesh_info info;
    gw_mesh_get_info(ours.mesh, &info, sizeof info);
    if (!ours.buffers.size)
        ours.buffers = (gw_mesh_buffers){.size = sizeof ours.buffers,
                                         .vertex_capacity = info.vertex_count,
                                         .index_capacity = info.index_count,
                                         .index_size = sizeof(uint32_t),
                                         .positions = calloc(info.vertex_count, 3 * sizeof(float)),
                                         .indices = calloc(info.index_count, sizeof(uint32_t))};
    require(gw_mesh_write(ours.context, ours.mesh, &ours.buffers));
}

static void triangulate_clean(void) {
    require(gw_triangulate_clean(ours.context, ours.subject, NULL, ours.mesh));
    write_mesh();
}

static void triangulate(void) {
    require(gw_shape_fill(ours.context, ours.shape, ours.subject, NULL));
    require(gw_shape_mesh(ours.context, ours.shape, NULL, ours.mesh));
    write_mesh();
}

static void combine(void) {
    require(gw_shape_boolean(ours.context, ours.shape, ours.operation, ours.subject, ours.clip, NULL));
}

static void shrink(void) {
    gw_offset_options options;
    gw_offset_defaults(&options, sizeof options);
    options.arc_tolerance = ARC_ERROR / SHRINK_DISTANCE;
    require(gw_shape_offset(ours.context, ours.shape, ours.subject, -SHRINK_DISTANCE, &options, NULL));
}

static double mesh_area(void) {
    gw_triangles triangles = {.size = sizeof triangles,
                              .vertex_count = ours.buffers.vertex_capacity,
                              .triangle_count = ours.buffers.index_capacity / 3,
                              .coordinate_size = sizeof(float),
                              .index_size = sizeof(uint32_t),
                              .positions = ours.buffers.positions,
                              .indices = ours.buffers.indices};
    gw_soundness soundness;
    require(gw_check_mesh(ours.context, &triangles, GW_SURFACE_SHEET, &soundness, sizeof soundness));
    if (soundness.faults > 0) {
        fprintf(stderr, "measure: %s\n", gw_context_warning(ours.context, 0)->message);
        exit(EXIT_FAILURE);
    }
    return soundness.area;
}

static double shape_area(void) {
    return gw_shape_area(ours.shape);
}

const contender OUR_CLEAN_TRIANGULATION = {prepare, triangulate_clean, mesh_area};
const contender OUR_TRIANGULATION = {prepare, triangulate, mesh_area};
const contender OUR_BOOLEAN = {prepare, combine, shape_area};
const contender OUR_SHRINKING = {prepare, shrink, shape_area};
