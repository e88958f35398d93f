// Wavefront OBJ, in glTF's axes. Positions are written in full, so that a reader gets the very mesh that was sound.
#include <inttypes.h>

#include "export/options.h"
#include "mesh/mesh.h"

enum {
    DECIMALS = 6 ///< Of normals and UVs.
};

/// Returns whether a reader that keeps floats gets every position exactly.
static bool write_positions(gw_bytes *file, const gw_mesh *mesh) {
    const double origin[3] = {mesh->origin[0], mesh->origin[2], 0 - mesh->origin[1]};
    bool fits_floats = true;
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        gw_vertex vertex = gw_vertex_in_axes(mesh->vertices.items[i], GW_AXES_GLTF);
        for (int axis = 0; axis < 3; axis++) {
            double value = origin[axis] + (double)vertex.position[axis];
            fits_floats &= (double)(float)value == value;
            gw_append_number(file, axis ? " " : "\nv ", gw_exact_text(value));
        }
    }
    return fits_floats;
}

static void write_attributes(gw_bytes *file, const gw_mesh *mesh) {
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        for (int axis = 0; axis < 2; axis++) // V runs up an image in OBJ, as it does inside a mesh.
            gw_append_number(file, axis ? " " : "\nvt ",
                             gw_rounded_text((double)mesh->vertices.items[i].uv[axis], DECIMALS));
    }
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        gw_vertex vertex = gw_vertex_in_axes(mesh->vertices.items[i], GW_AXES_GLTF);
        for (int axis = 0; axis < 3; axis++)
            gw_append_number(file, axis ? " " : "\nvn ", gw_rounded_text((double)vertex.normal[axis], DECIMALS));
    }
}

static void write_part(gw_bytes *file, const gw_mesh *mesh, const gw_mesh_part *part) {
    const char *name = gw_material_name(part->material);
    gw_print(file, "\ng %s", name);
    if (part->layer != 0)
        gw_print(file, "_layer_%d", part->layer);
    if (part->room)
        gw_print(file, "_room_%" PRIu64, part->room);
    if (part->wall)
        gw_print(file, "_wall_%" PRIu64, part->wall);
    gw_print(file, "\nusemtl %s", name);
    for (uint32_t i = 0; i < part->index_count; i++) {
        gw_number_text index = gw_rounded_text(mesh->indices.items[part->first_index + i] + 1.0, 0);
        gw_append_number(file, i % 3 ? " " : "\nf ", index);
        gw_append_number(file, "/", index);
        gw_append_number(file, "/", index);
    }
}

static gw_status write_obj(gw_context *context, const gw_mesh *mesh, const gw_export_options *given, gw_bytes *file) {
    gw_export_options options;
    GW_TRY(gw_begin_export(context, file, given, &options));
    GW_NEED(context, mesh);
    gw_append_text(file, "# Groundwork " GW_VERSION);
    if (!isnan(options.longitude))
        gw_print(file, "\n# origin: longitude %s, latitude %s", gw_exact_text(options.longitude).text,
                 gw_exact_text(options.latitude).text);
    if (!write_positions(file, mesh))
        GW_TRY(gw_warn(context, GW_CODE_ORIGIN, GW_NOWHERE,
                       "OBJ cannot hold the mesh's origin, so a program that reads positions as floats will round "
                       "them; a .glb keeps them exact"));
    write_attributes(file, mesh);
    for (uint32_t i = 0; i < mesh->parts.count; i++)
        write_part(file, mesh, &mesh->parts.items[i]);
    gw_append_text(file, "\n");
    return GW_OK;
}

gw_status gw_export_obj(gw_context *context, const gw_mesh *mesh, const gw_export_options *options, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_obj(context, mesh, options, file)));
}
