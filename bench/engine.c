#include "engine.h"

#include <groundwork/import.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "files.h"

engine_state engine;

static void *allocate(void *user, size_t size) {
    (void)user;
    engine.allocations++;
    engine.bytes += size;
    engine.peak_bytes = engine.bytes > engine.peak_bytes ? engine.bytes : engine.peak_bytes;
    return malloc(size);
}

static void release(void *user, void *block, size_t size) {
    (void)user;
    engine.bytes -= size;
    free(block);
}

void require(gw_status status) {
    if (status != GW_OK) {
        const gw_diagnostic *error = gw_context_error(engine.context);
        fprintf(stderr, "bench: %s\n", error ? error->message : "there is no context");
        exit(EXIT_FAILURE);
    }
}

void start_engine(void) {
    if (engine.context)
        return;
    require(gw_context_create(&(gw_context_options){sizeof(gw_context_options), GW_AXES_GLTF, allocate, release},
                              &engine.context));
    require(gw_shape_create(engine.context, &engine.shape));
    require(gw_paths_create(engine.context, &engine.paths));
    require(gw_mesh_create(engine.context, &engine.mesh));
}

void upload_mesh(int is_lit) {
    gw_mesh_buffers *buffers = &engine.buffers;
    gw_mesh_get_info(engine.mesh, &engine.uploaded, sizeof engine.uploaded);
    if (engine.uploaded.vertex_count > buffers->vertex_capacity ||
        engine.uploaded.index_count > buffers->index_capacity || !buffers->size) {
        uint32_t vertices = 2 * engine.uploaded.vertex_count + 1, indices = 2 * engine.uploaded.index_count + 1;
        free(buffers->positions);
        free(buffers->indices);
        float *floats = calloc(vertices, 8 * sizeof(float));
        *buffers = (gw_mesh_buffers){sizeof *buffers,
                                     vertices,
                                     indices,
                                     sizeof(uint32_t),
                                     .positions = floats,
                                     .normals = is_lit ? floats + 3 * (size_t)vertices : NULL,
                                     .uvs = is_lit ? floats + 6 * (size_t)vertices : NULL,
                                     .indices = calloc(indices, sizeof(uint32_t))};
    }
    require(gw_mesh_write(engine.context, engine.mesh, buffers));
}

double uploaded_area(void) {
    const float(*points)[3] = (const float(*)[3])engine.buffers.positions;
    const uint32_t *corners = engine.buffers.indices;
    double area = 0;
    for (uint32_t i = 0; i < engine.uploaded.index_count; i += 3) {
        const float *a = points[corners[i]], *b = points[corners[i + 1]], *c = points[corners[i + 2]];
        area += ((double)(b[2] - a[2]) * (double)(c[0] - a[0]) - (double)(b[0] - a[0]) * (double)(c[2] - a[2])) / 2;
    }
    return area;
}

gw_polygons load_rings(const char *path) {
    file_content file = {0};
    gw_context *context;
    gw_import *import;
    const gw_polygons *view;
    if (!read_file(path, &file) || gw_context_create(NULL, &context) || gw_import_create(context, &import) ||
        gw_import_polygons(context, import, file.data, file.size, NULL, &view)) {
        fprintf(stderr, "bench: cannot read %s\n", path);
        exit(EXIT_FAILURE);
    }
    free(file.data);
    gw_context_destroy(context);
    return *view;
}

double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
