// A solid as convex prisms, for physics engines: its map is cut into convex parts, and each is raised on its own.
#include "solid/extrude.h"

#include "planar/convex.h"

/// The corners run counter-clockwise. Normals point away from the prism's middle, which is enough to show it.
static gw_status add_prism(gw_mesh *mesh, const gw_map *map, const gw_index_array *corners, const float levels[2]) {
    uint32_t count = corners->count, base = mesh->vertices.count;
    gw_point middle = {0, 0};
    for (uint32_t i = 0; i < count; i++)
        middle = gw_step(middle, gw_xy_point(map->graph.points[corners->items[i]]), map->lattice.step / count);
    for (uint32_t i = 0; i < 2 * count; i++) {
        gw_point at = gw_scale(gw_xy_point(map->graph.points[corners->items[i / 2]]), map->lattice.step);
        gw_point out = gw_scale(gw_heading(middle, at), 0.8);
        GW_PUSH(&mesh->arena, mesh->vertices,
                (gw_vertex){{(float)at.x, (float)at.y, levels[i & 1]},
                            {(float)out.x, (float)out.y, i & 1 ? 0.6f : -0.6f},
                            {(float)at.x, (float)at.y}});
    }
    for (uint32_t i = 0; i < count; i++)
        GW_TRY(gw_span_posts(&mesh->arena, &mesh->indices, (gw_post){base + 2 * i, 2},
                             (gw_post){base + 2 * ((i + 1) % count), 2}));
    GW_RESERVE(&mesh->arena, mesh->indices, 6 * (size_t)count);
    for (uint32_t i = 2; i < count; i++) {
        gw_mesh_add_triangle(mesh, base, base + 2 * i, base + 2 * i - 2);
        gw_mesh_add_triangle(mesh, base + 1, base + 2 * i - 1, base + 2 * i + 1);
    }
    return GW_OK;
}

gw_status gw_extrude_convex(gw_context *context, gw_mesh *mesh, const gw_extrusion *solid, uint32_t most_corners,
                            gw_material material, int32_t layer) {
    gw_map parts;
    gw_index_array corners = {0};
    uint32_t *next;
    GW_TRY(gw_cut_convex_within(context, &context->scratch, solid->map, most_corners, 0, &parts));
    GW_TRY(gw_link_half_edges(&context->scratch, &parts.graph, &next));
    for (uint32_t face = 0; face < parts.graph.face_count; face++, corners.count = 0) {
        const gw_column *column = parts.labels[face] == GW_NONE ? NULL : &solid->columns[parts.labels[face]];
        if (!column || column->is_beyond)
            continue;
        uint32_t first = 2 * parts.graph.face_entry[face], half_edge = first;
        do
            GW_PUSH(&context->scratch, corners, gw_half_edge_tail(&parts.graph, half_edge));
        while ((half_edge = next[half_edge]) != first);
        for (uint32_t level = 0; level < column->level_count; level += 2) {
            GW_TRY(add_prism(mesh, &parts, &corners, column->levels + level));
            GW_TRY(gw_mesh_close_part(mesh, material, layer));
        }
    }
    return GW_OK;
}
