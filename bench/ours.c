// Groundwork through its public API. A run ends when the result is in the caller's hands, and reuses the context and
// the objects of the run before, as a game would.
#include <stdio.h>
#include <stdlib.h>

#include "contender.h"
#include "engine.h"

static struct {
    const gw_polygons *subject, *clip;
    gw_boolean operation;
} job;

size_t our_vertices(void) {
    size_t vertices = engine.uploaded.vertex_count;
    const gw_polygons *polygons = gw_shape_polygons(engine.shape);
    const gw_lines *lines = gw_paths_lines(engine.paths);
    for (uint32_t i = 0; polygons && !engine.buffers.size && i < polygons->ring_count; i++)
        vertices += polygons->ring_sizes[i];
    return vertices + (lines && lines->line_count ? lines->line_sizes[0] : 0);
}

static void prepare(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation) {
    job.subject = subject;
    job.clip = clip;
    job.operation = operation;
    start_engine();
}

static void triangulate_clean(void) {
    require(gw_triangulate_clean(engine.context, job.subject, NULL, engine.mesh));
    upload_mesh(0);
}

static void triangulate(void) {
    require(gw_shape_fill(engine.context, engine.shape, job.subject, NULL));
    require(gw_shape_mesh(engine.context, engine.shape, NULL, engine.mesh));
    upload_mesh(0);
}

static void combine(void) {
    require(gw_shape_boolean(engine.context, engine.shape, job.operation, job.subject, job.clip, NULL));
}

static void shrink(void) {
    gw_offset_options options;
    gw_offset_defaults(&options, sizeof options);
    options.arc_tolerance = ARC_ERROR / SHRINK_DISTANCE;
    require(gw_shape_offset(engine.context, engine.shape, job.subject, -SHRINK_DISTANCE, &options, NULL));
}

static void fit(void) {
    gw_fit_options options;
    gw_fit_defaults(&options, sizeof options);
    options.error = FIT_ERROR;
    gw_lines line = {sizeof line, 1, job.subject->points, job.subject->ring_sizes};
    require(gw_paths_fit(engine.context, engine.paths, &line, &options));
}

static double mesh_area(void) {
    gw_triangles triangles = {.size = sizeof triangles,
                              .vertex_count = engine.uploaded.vertex_count,
                              .triangle_count = engine.uploaded.index_count / 3,
                              .coordinate_size = sizeof(float),
                              .index_size = sizeof(uint32_t),
                              .positions = engine.buffers.positions,
                              .indices = engine.buffers.indices};
    gw_soundness soundness;
    require(gw_check_mesh(engine.context, &triangles, GW_SURFACE_SHEET, &soundness, sizeof soundness));
    if (soundness.faults > 0) {
        fprintf(stderr, "bench: %s\n", gw_context_warning(engine.context, 0)->message);
        exit(EXIT_FAILURE);
    }
    return soundness.area;
}

static double shape_area(void) {
    return gw_shape_area(engine.shape);
}

/// Within the control polygon.
static double curve_area(void) {
    const gw_lines *curves = gw_paths_lines(engine.paths);
    double area = 0;
    for (uint32_t i = 0, before = curves->line_sizes[0] - 1; i < curves->line_sizes[0]; before = i++)
        area += (curves->points[before].x * curves->points[i].y - curves->points[before].y * curves->points[i].x) / 2;
    return area;
}

const contender OUR_CLEAN_TRIANGULATION = {prepare, triangulate_clean, mesh_area};
const contender OUR_TRIANGULATION = {prepare, triangulate, mesh_area};
const contender OUR_BOOLEAN = {prepare, combine, shape_area};
const contender OUR_SHRINKING = {prepare, shrink, shape_area};
const contender OUR_FIT = {prepare, fit, curve_area};
