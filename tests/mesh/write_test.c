#include "base/space.h"
#include "support/figures.h"
#include "support/meshes.h"

static mesh_data box_in(gw_axes axes) {
    use_axes(axes);
    gw_solid_options options = {sizeof options, .depth = 1};
    assert_ok(gw_shape_fill(the.context, the.shape, rectangle(100, 200, 104, 202), NULL));
    assert_ok(gw_shape_mesh(the.context, the.shape, &options, the.mesh));
    return read_mesh();
}

TEST(north_is_minus_z_in_gltf_and_plus_z_in_unity) {
    for (gw_axes axes = GW_AXES_GLTF; axes <= GW_AXES_UNITY; axes++) {
        mesh_data mesh = box_in(axes);
        for (uint32_t i = 0; i < mesh.info.vertex_count; i++) {
            assert_near(mesh.info.origin[0] + (double)mesh.vertices[i].position[0], 102, 2);
            assert_near(mesh.info.origin[2] + (double)mesh.vertices[i].position[2], axes ? 201 : -201, 1);
        }
    }
}

/// In both conventions the cross product of a front face's edges is its normal, and the bitangent points up the image.
TEST(normals_and_tangents_follow_the_winding_and_the_uvs) {
    for (gw_axes axes = GW_AXES_GLTF; axes <= GW_AXES_UNITY; axes++) {
        mesh_data mesh = box_in(axes);
        for (uint32_t i = 0; i < mesh.info.index_count; i += 3) {
            const mesh_vertex *a = &mesh.vertices[mesh.indices[i]];
            gw_vector normal = gw_vector_of(a->normal), tangent = gw_vector_of(a->tangent), edges[2];
            for (uint32_t k = 0; k < 2; k++) {
                const mesh_vertex *b = &mesh.vertices[mesh.indices[i + 1 + k]];
                edges[k] = gw_sub3(gw_vector_of(b->position), gw_vector_of(a->position));
                double up_image = (double)(axes == GW_AXES_UNITY ? b->uv[1] - a->uv[1] : a->uv[1] - b->uv[1]);
                assert_near(gw_dot3(edges[k], tangent), (double)(b->uv[0] - a->uv[0]), 1e-4);
                assert_near(gw_dot3(edges[k], gw_cross3(normal, tangent)) * (double)a->tangent[3], up_image, 1e-4);
            }
            assert_near(gw_dot3(gw_unit3(gw_cross3(edges[0], edges[1]), tangent), normal), 1, 1e-6);
        }
    }
}

TEST(short_indices_match_long_ones_and_small_buffers_stay_untouched) {
    mesh_data mesh = box_in(GW_AXES_GLTF);
    uint16_t indices[36] = {999};
    gw_mesh_buffers buffers = {sizeof buffers, .index_capacity = 35, .index_size = 2, .indices = indices};
    assert_refused(gw_mesh_write(the.context, the.mesh, &buffers), GW_INVALID_ARGUMENT, "36");
    assert_int_equal(indices[0], 999);
    buffers.index_capacity = 36;
    assert_ok(gw_mesh_write(the.context, the.mesh, &buffers));
    for (int i = 0; i < 36; i++)
        assert_int_equal(indices[i], mesh.indices[i]);
}

RUN_TESTS(CASE(north_is_minus_z_in_gltf_and_plus_z_in_unity), CASE(normals_and_tangents_follow_the_winding_and_the_uvs),
          CASE(short_indices_match_long_ones_and_small_buffers_stay_untouched))
