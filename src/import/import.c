// The object that holds a file's content, and the views of it.
#include "import/import.h"

#include "base/arguments.h"
#include "import/features.h"

struct gw_import {
    gw_store store;
};

static gw_status create_import(gw_context *context, gw_import **import) {
    GW_NEED(context, import);
    *import = gw_object_allocate(context, sizeof **import);
    if (!*import)
        return GW_OUT_OF_MEMORY;
    (*import)->store = gw_store_make(context->allocator);
    return GW_OK;
}

gw_status gw_import_create(gw_context *context, gw_import **import) {
    GW_PUBLIC(context, create_import(context, import));
}

void gw_import_destroy(gw_import *import) {
    if (!import)
        return;
    gw_store_free(&import->store);
    gw_object_release(import->store.arenas[0].allocator, import, sizeof *import);
}

/// The arrays behind a view of polygons or lines.
typedef struct run_lists {
    gw_point *points;
    uint32_t *run_sizes, *feature_sizes;
    uint32_t run_count, feature_count;
} run_lists;

/// Copies the features, but for those whose kind has its bit set in `skipped`.
static gw_status copy_runs(gw_arena *arena, const gw_features *features, uint32_t skipped, run_lists *lists) {
    *lists = (run_lists){0};
    GW_NEW(arena, lists->points, features->points.count);
    GW_NEW(arena, lists->run_sizes, features->runs.count);
    GW_NEW(arena, lists->feature_sizes, features->list.count);
    gw_point *next = lists->points;
    for (uint32_t i = 0; i < features->list.count; i++) {
        const gw_feature *feature = &features->list.items[i];
        if (skipped >> feature->kind & 1)
            continue;
        lists->feature_sizes[lists->feature_count++] = feature->run_count;
        for (uint32_t k = 0; k < feature->run_count; k++) {
            gw_run run = features->runs.items[feature->first_run + k];
            lists->run_sizes[lists->run_count++] = run.count;
            memcpy(next, features->points.items + run.first, run.count * sizeof *next);
            next += run.count;
        }
    }
    return GW_OK;
}

static gw_status import_polygons(gw_context *context, gw_import *import, const void *file, size_t size,
                                 const gw_polygons **polygons) {
    GW_NEED(context, import);
    GW_NEED(context, polygons);
    gw_arena *draft = gw_store_draft(&import->store);
    const uint32_t skipped = 1 << GW_FEATURE_POINTS | 1 << GW_FEATURE_LINES;
    gw_features features;
    run_lists lists;
    gw_polygons *view;
    GW_TRY(gw_open_geojson(context, file, size, &features));
    GW_TRY(gw_warn_of_skipped(context, &features, gw_skip_kinds(&features, skipped), "only a polygon has an area"));
    GW_TRY(copy_runs(draft, &features, skipped, &lists));
    GW_NEW(draft, view, 1);
    *view = (gw_polygons){.size = sizeof *view,
                          .ring_count = lists.run_count,
                          .polygon_count = lists.feature_count,
                          .points = lists.points,
                          .ring_sizes = lists.run_sizes,
                          .polygon_sizes = lists.feature_sizes};
    gw_store_keep_draft(&import->store);
    *polygons = view;
    return GW_OK;
}

gw_status gw_import_polygons(gw_context *context, gw_import *import, const void *file, size_t size,
                             const gw_polygons **polygons) {
    GW_PUBLIC(context, import_polygons(context, import, file, size, polygons));
}

static gw_status import_lines(gw_context *context, gw_import *import, const void *file, size_t size,
                              const gw_lines **lines) {
    GW_NEED(context, import);
    GW_NEED(context, lines);
    gw_arena *draft = gw_store_draft(&import->store);
    gw_features features;
    run_lists lists;
    gw_lines *view;
    GW_TRY(gw_open_geojson(context, file, size, &features));
    GW_TRY(copy_runs(draft, &features, 0, &lists));
    GW_NEW(draft, view, 1);
    *view = (gw_lines){sizeof *view, lists.run_count, lists.points, lists.run_sizes};
    gw_store_keep_draft(&import->store);
    *lines = view;
    return GW_OK;
}

gw_status gw_import_lines(gw_context *context, gw_import *import, const void *file, size_t size,
                          const gw_lines **lines) {
    GW_PUBLIC(context, import_lines(context, import, file, size, lines));
}

static gw_status import_triangles(gw_context *context, gw_import *import, const void *file, size_t size,
                                  const gw_triangles **triangles) {
    GW_NEED(context, import);
    GW_NEED(context, triangles);
    gw_arena *draft = gw_store_draft(&import->store);
    gw_source source;
    gw_triangles *view;
    GW_NEW(draft, view, 1);
    GW_TRY(gw_open_source(context, file, size, GW_FORMAT_TEXT, "Wavefront OBJ", &source));
    GW_TRY(gw_read_obj(context, draft, &source, view));
    gw_store_keep_draft(&import->store);
    *triangles = view;
    return GW_OK;
}

gw_status gw_import_triangles(gw_context *context, gw_import *import, const void *file, size_t size,
                              const gw_triangles **triangles) {
    GW_PUBLIC(context, import_triangles(context, import, file, size, triangles));
}

static gw_status import_heightmap(gw_context *context, gw_import *import, const void *file, size_t size,
                                  gw_height_encoding encoding, const gw_heightmap **heightmap) {
    GW_NEED(context, import);
    GW_NEED(context, heightmap);
    GW_TRY(gw_check_range(context, "encoding", encoding, GW_HEIGHTS_GRAY, GW_HEIGHTS_TERRARIUM));
    gw_arena *draft = gw_store_draft(&import->store);
    gw_source source;
    gw_heightmap *view;
    GW_NEW(draft, view, 1);
    GW_TRY(gw_open_source(context, file, size, GW_FORMAT_PNG, "a PNG image", &source));
    GW_TRY(gw_read_png_heights(context, draft, &source, encoding, view));
    gw_store_keep_draft(&import->store);
    *heightmap = view;
    return GW_OK;
}

gw_status gw_import_heightmap(gw_context *context, gw_import *import, const void *file, size_t size,
                              gw_height_encoding encoding, const gw_heightmap **heightmap) {
    GW_PUBLIC(context, import_heightmap(context, import, file, size, encoding, heightmap));
}
