// Writes a mesh into the caller's buffers. Tangents are worked out from the UVs only when they are asked for.
#include "base/arguments.h"
#include "base/space.h"
#include "mesh/mesh.h"

/// The directions in which U and V grow, summed over a vertex's triangles by area.
typedef struct frame {
    gw_vector u, v;
} frame;

static void add_triangle_frame(const gw_mesh *mesh, const uint32_t *corners, frame *frames) {
    const gw_vertex *a = &mesh->vertices.items[corners[0]], *b = &mesh->vertices.items[corners[1]];
    const gw_vertex *c = &mesh->vertices.items[corners[2]];
    gw_vector ab = gw_sub3(gw_vector_of(b->position), gw_vector_of(a->position));
    gw_vector ac = gw_sub3(gw_vector_of(c->position), gw_vector_of(a->position));
    double ab_u = (double)(b->uv[0] - a->uv[0]), ab_v = (double)(b->uv[1] - a->uv[1]);
    double ac_u = (double)(c->uv[0] - a->uv[0]), ac_v = (double)(c->uv[1] - a->uv[1]);
    double sign = ab_u * ac_v < ac_u * ab_v ? -1 : 1;
    for (int i = 0; i < 3; i++) {
        frame *sum = &frames[corners[i]];
        sum->u = gw_step3(gw_step3(sum->u, ab, sign * ac_v), ac, -sign * ab_v);
        sum->v = gw_step3(gw_step3(sum->v, ac, sign * ab_u), ab, -sign * ac_u);
    }
}

static gw_status write_tangents(gw_context *context, const gw_mesh *mesh, char *to, size_t stride) {
    frame *frames;
    GW_NEW_FILLED(&context->work, frames, mesh->vertices.count, 0);
    for (uint32_t i = 0; i < mesh->indices.count; i += 3)
        add_triangle_frame(mesh, mesh->indices.items + i, frames);
    for (uint32_t i = 0; i < mesh->vertices.count; i++, to += stride) {
        gw_vector normal = gw_vector_of(mesh->vertices.items[i].normal), east = {1, 0, 0};
        gw_vector any = gw_unit3(gw_cross3((gw_vector){0, 1, 0}, normal), east);
        gw_vector tangent = gw_unit3(gw_step3(frames[i].u, normal, -gw_dot3(frames[i].u, normal)), any);
        bool is_mirrored = gw_dot3(gw_cross3(normal, tangent), frames[i].v) < 0;
        gw_vertex carrier = {0};
        gw_store_vector(carrier.normal, tangent);
        carrier = gw_vertex_in_axes(carrier, mesh->axes);
        float written[4] = {carrier.normal[0], carrier.normal[1], carrier.normal[2],
                            is_mirrored == (mesh->axes == GW_AXES_UNITY) ? 1.0f : -1.0f};
        memcpy(to, written, sizeof written);
    }
    return GW_OK;
}

static void write_vertices(const gw_mesh *mesh, const gw_mesh_buffers *to) {
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        gw_vertex vertex = gw_vertex_in_axes(mesh->vertices.items[i], mesh->axes);
        if (to->positions)
            memcpy((char *)to->positions + i * to->position_stride, vertex.position, sizeof vertex.position);
        if (to->normals)
            memcpy((char *)to->normals + i * to->normal_stride, vertex.normal, sizeof vertex.normal);
        if (to->uvs)
            memcpy((char *)to->uvs + i * to->uv_stride, vertex.uv, sizeof vertex.uv);
    }
}

static void write_indices(const gw_mesh *mesh, char *to, size_t index_size) {
    int swap = mesh->axes == GW_AXES_UNITY;
    for (uint32_t i = 0; i < mesh->indices.count; i += 3, to += 3 * index_size) {
        const uint32_t *from = mesh->indices.items + i;
        uint32_t wide[3] = {from[0], from[1 + swap], from[2 - swap]};
        uint16_t narrow[3] = {(uint16_t)wide[0], (uint16_t)wide[1], (uint16_t)wide[2]};
        if (index_size == sizeof *wide)
            memcpy(to, wide, sizeof wide);
        else
            memcpy(to, narrow, sizeof narrow);
    }
}

static gw_status write_mesh(gw_context *context, const gw_mesh *mesh, const gw_mesh_buffers *buffers) {
    gw_mesh_buffers to = {0};
    GW_NEED(context, mesh);
    GW_NEED(context, buffers);
    GW_TRY(gw_take_struct(context, "gw_mesh_buffers", &to, sizeof to, buffers));
    GW_TRY(gw_take_stride(context, "position_stride", &to.position_stride, 3));
    GW_TRY(gw_take_stride(context, "normal_stride", &to.normal_stride, 3));
    GW_TRY(gw_take_stride(context, "tangent_stride", &to.tangent_stride, 4));
    GW_TRY(gw_take_stride(context, "uv_stride", &to.uv_stride, 2));
    if (to.positions || to.normals || to.tangents || to.uvs)
        GW_TRY(gw_check_range(context, "vertex_capacity", to.vertex_capacity, mesh->vertices.count, UINT32_MAX));
    if (to.indices) {
        GW_TRY(gw_check_range(context, "index_capacity", to.index_capacity, mesh->indices.count, UINT32_MAX));
        if (to.index_size != 4 && (to.index_size != 2 || mesh->vertices.count > UINT16_MAX))
            return GW_FAIL(context, GW_CODE_ARGUMENT, GW_NOWHERE,
                           "index_size is %u for %u vertices, but must be 4, or 2 for up to 65535", to.index_size,
                           mesh->vertices.count);
    }
    if (to.tangents)
        GW_TRY(write_tangents(context, mesh, to.tangents, to.tangent_stride));
    write_vertices(mesh, &to);
    if (to.indices)
        write_indices(mesh, to.indices, to.index_size);
    return GW_OK;
}

gw_status gw_mesh_write(gw_context *context, const gw_mesh *mesh, const gw_mesh_buffers *buffers) {
    GW_PUBLIC(context, write_mesh(context, mesh, buffers));
}
