// Cuts a plate in two, a frame at a time, and copies the chunks that change into buffers of our own, as an engine
// would.
#include <groundwork/groundwork.h>
#include <stdio.h>
#include <stdlib.h>

static const gw_point PLATE[] = {{0, 0}, {10, 0}, {10, 2}, {0, 2}};
static const gw_point FINGER[] = {{4, -0.5}, {4.6, 0.4}, {5, 1}, {4.8, 1.7}, {4.5, 2.5}};

static gw_status upload(gw_context *context, const gw_mesh *mesh) {
    gw_mesh_info info;
    gw_mesh_get_info(mesh, &info, sizeof info);
    gw_mesh_buffers buffers = {.size = sizeof buffers,
                               .vertex_capacity = info.vertex_count,
                               .index_capacity = info.index_count,
                               .index_size = sizeof(uint16_t),
                               .positions = calloc(info.vertex_count + 1, 3 * sizeof(float)),
                               .indices = calloc(info.index_count + 1, sizeof(uint16_t))};
    gw_status status = gw_mesh_write(context, mesh, &buffers);
    free(buffers.positions);
    free(buffers.indices);
    return status;
}

/// Uploads the chunks that changed after the revision in `shown`, and brings that up to date.
static int show(gw_context *context, const gw_carving *carving, gw_mesh *mesh, gw_carving_info *shown) {
    gw_chunk chunks[256];
    uint32_t count = gw_carving_chunks(carving, shown->revision, chunks, sizeof *chunks, 256);
    int failed = count > 256;
    for (uint32_t i = 0; i < count && !failed; i++)
        failed = gw_carving_mesh(context, carving, &chunks[i], mesh) || upload(context, mesh);
    gw_carving_get_info(carving, shown, sizeof *shown);
    return failed;
}

int main(void) {
    gw_polygons plate = {.size = sizeof plate, .ring_count = 1, .points = PLATE, .ring_sizes = (uint32_t[]){4}};
    gw_solid_options blade;
    gw_solid_defaults(&blade, sizeof blade);
    blade.depth = 0.2;
    blade.bevel = 0.3;

    gw_context *context = NULL;
    gw_carving *carving = NULL;
    gw_mesh *mesh = NULL;
    gw_carving_info shown = {0};
    int failed = gw_context_create(NULL, &context) || gw_mesh_create(context, &mesh) ||
                 gw_carving_create(context, &plate, NULL, &carving) || gw_carving_set_solid(context, carving, &blade);
    for (size_t frame = 0; frame + 1 < sizeof FINGER / sizeof *FINGER && !failed; frame++) {
        gw_lines sweep = {
            .size = sizeof sweep, .line_count = 1, .points = FINGER + frame, .line_sizes = (uint32_t[]){2}};
        failed = gw_carving_erase(context, carving, &sweep, 0.25) || show(context, carving, mesh, &shown);
    }
    failed = failed || gw_carving_smooth(context, carving, NULL, 0) || show(context, carving, mesh, &shown);
    if (!failed)
        printf("%u pieces\n", shown.piece_count);
    else if (gw_context_error(context))
        fprintf(stderr, "%s\n", gw_context_error(context)->message);

    gw_mesh_destroy(mesh);
    gw_carving_destroy(carving);
    gw_context_destroy(context);
    return failed;
}
