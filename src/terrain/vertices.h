// A terrain's vertices as a gw_mesh keeps them: in the plan's frame, where rows run south in glTF's axes and north in
// Unity's.
#ifndef GW_TERRAIN_VERTICES_H
#define GW_TERRAIN_VERTICES_H

#include "mesh/mesh.h"
#include "terrain/terrain.h"

static inline float gw_base_uv(const gw_terrain *terrain, int axis, int32_t sample) {
    return (float)sample / (float)terrain->cells[axis];
}

static inline void gw_begin_terrain_mesh(const gw_terrain *terrain, gw_mesh *mesh) {
    gw_mesh_begin(mesh, (gw_point){terrain->origin[0],
                                   terrain->axes == GW_AXES_UNITY ? terrain->origin[1] : 0 - terrain->origin[1]});
}

static inline gw_vertex gw_terrain_vertex(const gw_terrain *terrain, gw_sample at, float height) {
    float normal[3], z = gw_coordinate(terrain, 1, at.row), v = gw_base_uv(terrain, 1, at.row);
    bool is_north = terrain->axes == GW_AXES_UNITY;
    gw_normal_at(terrain, at.column, at.row, normal);
    return (gw_vertex){{gw_coordinate(terrain, 0, at.column), is_north ? z : 0 - z, height},
                       {normal[0], is_north ? normal[2] : 0 - normal[2], normal[1]},
                       {gw_base_uv(terrain, 0, at.column), is_north ? v : 1 - v}};
}

/// Of a triangle that turns from columns toward rows. Room must be reserved.
static inline void gw_add_terrain_triangle(const gw_terrain *terrain, gw_mesh *mesh, uint32_t a, uint32_t b,
                                           uint32_t c) {
    bool is_north = terrain->axes == GW_AXES_UNITY;
    gw_mesh_add_triangle(mesh, a, is_north ? b : c, is_north ? c : b);
}

#endif
