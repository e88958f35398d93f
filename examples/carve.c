// Cuts a plate in two and copies its mesh into buffers of our own, as an engine would.
#include <groundwork/groundwork.h>
#include <stdio.h>
#include <stdlib.h>

static const gw_point PLATE[] = {{0, 0}, {10, 0}, {10, 2}, {0, 2}};
static const gw_point STROKE[] = {{4, -1}, {5, 1}, {4.5, 3}};

static gw_status upload(gw_context *context, const gw_mesh *mesh) {
    gw_mesh_info info;
    gw_mesh_get_info(mesh, &info, sizeof info);
    gw_mesh_buffers buffers = {.size = sizeof buffers,
                               .vertex_capacity = info.vertex_count,
                               .index_capacity = info.index_count,
                               .index_size = sizeof(uint16_t),
                               .positions = calloc(info.vertex_count, 3 * sizeof(float)),
                               .indices = calloc(info.index_count, sizeof(uint16_t))};
    gw_status status = gw_mesh_write(context, mesh, &buffers);
    free(buffers.positions);
    free(buffers.indices);
    return status;
}

int main(void) {
    gw_polygons plate = {.size = sizeof plate, .ring_count = 1, .points = PLATE, .ring_sizes = (uint32_t[]){4}};
    gw_lines stroke = {.size = sizeof stroke, .line_count = 1, .points = STROKE, .line_sizes = (uint32_t[]){3}};
    gw_solid_options solid;
    gw_solid_defaults(&solid, sizeof solid);
    solid.depth = 0.2;

    gw_context *context = NULL;
    gw_carving *carving = NULL;
    gw_mesh *mesh = NULL;
    int failed = gw_context_create(NULL, &context) || gw_mesh_create(context, &mesh) ||
                 gw_carving_create(context, &plate, NULL, &carving) ||
                 gw_carving_erase(context, carving, &stroke, 0.25) || gw_carving_mesh(context, carving, &solid, mesh) ||
                 upload(context, mesh);
    if (failed)
        fprintf(stderr, "%s\n", context ? gw_context_error(context)->message : "there is not enough memory");
    else
        printf("%u pieces\n", gw_shape_polygons(gw_carving_shape(carving))->polygon_count);

    gw_mesh_destroy(mesh);
    gw_carving_destroy(carving);
    gw_context_destroy(context);
    return failed;
}
