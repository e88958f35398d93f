#include "mesh/sheet.h"

gw_point gw_uv_origin(const gw_lattice *lattice) {
    const double period = 4096;
    return (gw_point){fmod(lattice->origin.x, period), fmod(lattice->origin.y, period)};
}

gw_status gw_sheet_prepare(gw_context *context, const gw_map *map, uint32_t label_count, bool is_delaunay,
                           gw_sheet *sheet) {
    *sheet = (gw_sheet){.map = map};
    GW_TRY((is_delaunay ? gw_triangulate_delaunay : gw_triangulate)(context, map, &sheet->triangulation));
    GW_NEW_FILLED(&context->scratch, sheet->copies, map->graph.vertex_count, 0);
    GW_NEW(&context->scratch, sheet->sources, map->graph.vertex_count);
    return gw_group(&context->scratch, sheet->triangulation.labels, sheet->triangulation.count, label_count,
                    &sheet->by_label);
}

gw_status gw_sheet_add(gw_sheet *sheet, gw_mesh *mesh, uint32_t label, float height, bool faces_up) {
    uint32_t first = sheet->by_label.first[label], end = sheet->by_label.first[label + 1];
    uint32_t base = mesh->vertices.count, added = 0;
    GW_RESERVE(&mesh->arena, mesh->indices, 3 * (size_t)(end - first));
    for (uint32_t i = first; i < end; i++) {
        const uint32_t *corners = sheet->triangulation.triangles[sheet->by_label.members[i]].corners;
        for (int corner = 0; corner < 3; corner++) {
            if (sheet->copies[corners[corner]] <= base) {
                sheet->sources[added++] = corners[corner];
                sheet->copies[corners[corner]] = base + added;
            }
        }
        gw_mesh_add_triangle(mesh, sheet->copies[corners[0]] - 1, sheet->copies[corners[faces_up ? 1 : 2]] - 1,
                             sheet->copies[corners[faces_up ? 2 : 1]] - 1);
    }

    GW_RESERVE(&mesh->arena, mesh->vertices, added);
    gw_lattice lattice = sheet->map->lattice;
    gw_point uv_origin = gw_uv_origin(&lattice);
    for (uint32_t i = 0; i < added; i++) {
        gw_point at = gw_scale(gw_xy_point(sheet->map->graph.points[sheet->sources[i]]), lattice.step);
        gw_point uv = gw_add(uv_origin, at);
        mesh->vertices.items[base + i] = (gw_vertex){
            {(float)at.x, (float)at.y, height}, {0, 0, faces_up ? 1.0f : -1.0f}, {(float)uv.x, (float)uv.y}};
    }
    mesh->vertices.count += added;
    return GW_OK;
}
