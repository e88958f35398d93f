// What a game would hold to use Groundwork: a context that counts its memory, a mesh, and buffers to upload from.
#ifndef BENCH_ENGINE_H
#define BENCH_ENGINE_H

#include <groundwork/groundwork.h>

typedef struct engine_state {
    gw_context *context;
    gw_shape *shape;
    gw_paths *paths;
    gw_mesh *mesh;
    gw_mesh_info uploaded;
    gw_mesh_buffers buffers;
    size_t bytes, peak_bytes, allocations;
} engine_state;

GW_API engine_state engine;

/// Does nothing the second time.
GW_API void start_engine(void);

/// Exits with the error unless a call succeeded.
GW_API void require(gw_status status);

/// Writes the mesh's positions and indices, and if it is lit, its normals and UVs.
GW_API void upload_mesh(int is_lit);

/// From above, with downward faces counted against it.
GW_API double uploaded_area(void);

/// Reads a JSON list of rings, which lasts as long as the process.
GW_API gw_polygons load_rings(const char *path);

GW_API double cpu_seconds(void);

#endif
