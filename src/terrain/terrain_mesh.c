// The mesh of a refinement's triangles, with normals from the full heightmap.
#include "terrain/terrain.h"

#include "base/arguments.h"
#include "base/space.h"
#include "base/trig.h"
#include "mesh/mesh.h"

void gw_terrain_detail_defaults(gw_terrain_detail *detail, size_t size) {
    gw_terrain_detail defaults = {.screen_height = 1080, .field_of_view = 60};
    gw_give_struct(detail, size, &defaults, sizeof defaults);
}

static gw_status take_bound(gw_context *context, const gw_terrain_detail *given, gw_error_bound *bound) {
    gw_terrain_detail detail;
    gw_terrain_detail_defaults(&detail, sizeof detail);
    GW_TRY(gw_take_struct(context, "gw_terrain_detail", &detail, sizeof detail, given));
    GW_TRY(gw_check_range(context, "screen_height", detail.screen_height, 1, UINT32_MAX));
    GW_TRY(gw_check_range(context, "max_error", detail.max_error, 0, GW_MAX_COORDINATE));
    GW_TRY(gw_check_range(context, "pixel_error", detail.pixel_error, 0, GW_MAX_COORDINATE));
    GW_TRY(gw_check_range(context, "field_of_view", detail.field_of_view, 1, 179));
    gw_point half_view = gw_direction(detail.field_of_view * GW_DEGREE / 2);
    bound->least = detail.max_error;
    bound->slope = detail.pixel_error * 2 * (half_view.y / half_view.x) / detail.screen_height;
    for (int axis = 0; axis < 3; axis++) {
        GW_TRY(gw_check_range(context, "camera", detail.camera[axis], -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
        bound->camera[axis] = detail.camera[axis];
    }
    return GW_OK;
}

/// `north` is 1 if rows count northward, or -1.
static gw_vertex vertex_at(const gw_terrain *terrain, gw_sample at, double north) {
    gw_sample west = {GW_MAX(at.column - 1, 0), at.row}, east = {GW_MIN(at.column + 1, terrain->columns - 1), at.row};
    gw_sample before = {at.column, GW_MAX(at.row - 1, 0)}, after = {at.column, GW_MIN(at.row + 1, terrain->rows - 1)};
    double across = (double)(gw_terrain_height(terrain, east) - gw_terrain_height(terrain, west));
    double along = (double)(gw_terrain_height(terrain, after) - gw_terrain_height(terrain, before));
    gw_vector normal = {0 - across / (east.column - west.column), 0 - north * along / (after.row - before.row),
                        terrain->cell};
    double v = (double)at.row / (terrain->rows - 1);
    gw_vertex vertex = {.position = {(float)(at.column * terrain->cell), (float)(north * at.row * terrain->cell + 0.0),
                                     gw_terrain_height(terrain, at)},
                        .uv = {(float)at.column / (float)(terrain->columns - 1), (float)(north > 0 ? v : 1 - v)}};
    gw_store_vector(vertex.normal, gw_unit3(normal, normal));
    return vertex;
}

/// A bit for each sample marks those in use, and a vertex's number is the count of bits before its own.
static gw_status fill_mesh(gw_context *context, const gw_terrain *terrain, const gw_terrain_triangles *triangles,
                           gw_mesh *mesh) {
    size_t words = (size_t)terrain->columns * (size_t)terrain->rows / 64 + 1;
    uint64_t *used;
    uint32_t *used_before, total = 0;
    GW_NEW_FILLED(&context->work, used, words, 0);
    GW_NEW(&context->work, used_before, words);
    for (uint32_t i = 0; i < triangles->count; i++) {
        for (int corner = 0; corner < 3; corner++) {
            size_t index = gw_sample_index(terrain, triangles->items[i].corners[corner]);
            used[index / 64] |= (uint64_t)1 << index % 64;
        }
    }
    for (size_t word = 0; word < words; total += gw_count_bits(used[word++]))
        used_before[word] = total;

    int is_flipped = terrain->axes == GW_AXES_GLTF;
    GW_RESERVE(&mesh->arena, mesh->vertices, total);
    GW_RESERVE(&mesh->arena, mesh->indices, 3 * (size_t)triangles->count);
    for (size_t word = 0; word < words; word++) {
        for (uint64_t bits = used[word]; bits; bits &= bits - 1) {
            size_t index = 64 * word + gw_lowest_bit(bits), columns = (size_t)terrain->columns;
            gw_sample at = {(int32_t)(index % columns), (int32_t)(index / columns)};
            mesh->vertices.items[mesh->vertices.count++] = vertex_at(terrain, at, is_flipped ? -1 : 1);
        }
    }
    for (uint32_t i = 0; i < triangles->count; i++) {
        uint32_t vertices[3];
        for (int corner = 0; corner < 3; corner++) {
            size_t index = gw_sample_index(terrain, triangles->items[i].corners[corner]);
            vertices[corner] =
                used_before[index / 64] + gw_count_bits(used[index / 64] & (((uint64_t)1 << index % 64) - 1));
        }
        gw_mesh_add_triangle(mesh, vertices[0], vertices[1 + is_flipped], vertices[2 - is_flipped]);
    }
    return gw_mesh_close_part(mesh, GW_MATERIAL_TERRAIN, 0);
}

static gw_status mesh_terrain(gw_context *context, const gw_terrain *terrain, const gw_terrain_detail *detail,
                              gw_mesh *mesh) {
    gw_error_bound bound;
    gw_terrain_triangles triangles;
    GW_NEED(context, terrain);
    GW_NEED(context, mesh);
    GW_TRY(take_bound(context, detail, &bound));
    GW_TRY(gw_refine_terrain(context, terrain, &bound, &triangles));
    gw_mesh_begin(mesh, (gw_point){0, 0});
    return fill_mesh(context, terrain, &triangles, mesh);
}

gw_status gw_terrain_mesh(gw_context *context, const gw_terrain *terrain, const gw_terrain_detail *detail,
                          gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, mesh_terrain(context, terrain, detail, mesh)));
}
