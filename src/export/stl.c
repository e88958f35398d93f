// Binary STL, with Z up as printers have it.
#include "base/space.h"
#include "export/options.h"
#include "mesh/mesh.h"

enum {
    HEADER_SIZE = 80,
    TRIANGLE_SIZE = 50,
};

static bool fits_floats(const gw_mesh *mesh) {
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            double value = mesh->origin[axis] + (double)mesh->vertices.items[i].position[axis];
            if ((double)(float)value != value)
                return false;
        }
    }
    return true;
}

static void put_triangle(uint8_t *at, const gw_mesh *mesh, const uint32_t *corners, gw_vector origin) {
    gw_vector points[3];
    float values[4][3];
    for (int i = 0; i < 3; i++) {
        points[i] = gw_vector_of(mesh->vertices.items[corners[i]].position);
        gw_store_vector(values[1 + i], gw_step3(origin, points[i], 1));
    }
    gw_store_vector(values[0], gw_unit3(gw_cross3(gw_sub3(points[1], points[0]), gw_sub3(points[2], points[0])),
                                        (gw_vector){0, 0, 0}));
    gw_put(gw_put_floats(at, values, 12), 0, 2);
}

static gw_status write_stl(gw_context *context, const gw_mesh *mesh, const gw_export_options *given, gw_bytes *file) {
    gw_export_options options;
    GW_TRY(gw_begin_export(context, file, given, &options));
    GW_NEED(context, mesh);
    gw_vector origin = {mesh->origin[0], mesh->origin[1], mesh->origin[2]};
    if (!fits_floats(mesh)) {
        GW_TRY(gw_warn(context, GW_CODE_ORIGIN, GW_NOWHERE,
                       "STL holds only floats, so to stay exact the mesh is written relative to (%s, %s, %s)",
                       gw_exact_text(origin.x).text, gw_exact_text(origin.y).text, gw_exact_text(origin.z).text));
        origin = (gw_vector){0, 0, 0};
    }
    gw_print(file, "%-*s", HEADER_SIZE, "Groundwork " GW_VERSION);
    uint8_t *at = gw_extend(file, 4);
    if (at)
        gw_put(at, mesh->indices.count / 3, 4);
    for (uint32_t i = 0; i < mesh->indices.count && (at = gw_extend(file, TRIANGLE_SIZE)); i += 3)
        put_triangle(at, mesh, mesh->indices.items + i, origin);
    return GW_OK;
}

gw_status gw_export_stl(gw_context *context, const gw_mesh *mesh, const gw_export_options *options, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_stl(context, mesh, options, file)));
}
