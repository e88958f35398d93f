// A grid as blocks, to look at. Each is a cell deep, with its top at the ground.
#include "base/arguments.h"
#include "mesh/mesh.h"
#include "nav/grid.h"

/// Around each block, as a share of a cell.
static const double MARGIN = 0.04;

typedef struct builder {
    const gw_grid *grid;
    const gw_walker *walker;
    bool is_by_cell;
    gw_mesh *mesh;
} builder;

static bool is_level(const gw_grid *grid, gw_cell corner, int32_t side) {
    for (int32_t i = 0; grid->heights && i < side * side; i++) {
        if (gw_cell_height(grid, (gw_cell){corner.column + i % side, corner.row + i / side, corner.layer}) !=
            gw_cell_height(grid, corner))
            return false;
    }
    return true;
}

static gw_status add_block(const builder *builder, gw_cell corner, int32_t side) {
    const gw_grid *grid = builder->grid;
    gw_mesh *mesh = builder->mesh;
    int32_t south = mesh->axes == GW_AXES_UNITY ? corner.row : -corner.row - side;
    double top = (double)gw_cell_height(grid, corner);
    const double ends[3][2] = {{(corner.column + MARGIN) * grid->cell, (corner.column + side - MARGIN) * grid->cell},
                               {(south + MARGIN) * grid->cell, (south + side - MARGIN) * grid->cell},
                               {top - grid->cell, top}};
    GW_RESERVE(&mesh->arena, mesh->vertices, 24);
    GW_RESERVE(&mesh->arena, mesh->indices, 36);
    for (int face = 0; face < 6; face++) {
        int axis = face / 2, is_high = face & 1;
        uint32_t first = mesh->vertices.count;
        for (int i = 0; i < 4; i++) {
            int u = i == 1 || i == 2, v = i / 2;
            gw_vertex vertex = {.uv = {(float)u, (float)v}};
            vertex.position[axis] = (float)ends[axis][is_high];
            vertex.position[(axis + 1) % 3] = (float)ends[(axis + 1) % 3][is_high ? u : v];
            vertex.position[(axis + 2) % 3] = (float)ends[(axis + 2) % 3][is_high ? v : u];
            vertex.normal[axis] = is_high ? 1 : -1;
            mesh->vertices.items[mesh->vertices.count++] = vertex;
        }
        gw_mesh_add_triangle(mesh, first, first + 1, first + 2);
        gw_mesh_add_triangle(mesh, first, first + 2, first + 3);
    }
    return GW_OK;
}

static gw_status add_square(const builder *builder, gw_cell corner, int32_t level) {
    uint32_t state = gw_square_state(builder->grid, builder->walker, corner, level);
    if (state == GW_SOME_FREE && (level == 0 || (!builder->is_by_cell && is_level(builder->grid, corner, 1 << level))))
        return add_block(builder, corner, 1 << level);
    for (int quarter = 0; quarter < 4 && state != GW_SOME_BLOCKED; quarter++)
        GW_TRY(add_square(builder, gw_quarter_of(corner, level, quarter), level - 1));
    return GW_OK;
}

static gw_status mesh_grid(gw_context *context, const gw_grid *grid, uint32_t agent, bool is_by_cell, gw_mesh *mesh) {
    GW_NEED(context, grid);
    GW_NEED(context, mesh);
    GW_TRY(gw_check_range(context, "agent", agent, 0, grid->walker_count - 1));
    builder builder = {grid, &grid->walkers[agent], is_by_cell, mesh};
    gw_mesh_begin(mesh,
                  (gw_point){grid->origin[0], mesh->axes == GW_AXES_UNITY ? grid->origin[1] : 0 - grid->origin[1]});
    for (int32_t layer = 0; layer < grid->layer_count; layer++) {
        GW_TRY(gw_poll(context));
        GW_TRY(add_square(&builder, (gw_cell){0, 0, layer}, grid->top_level));
        GW_TRY(gw_mesh_close_part(mesh, layer % 2 ? GW_MATERIAL_FLOOR : GW_MATERIAL_FACE, layer));
    }
    return GW_OK;
}

gw_status gw_grid_mesh(gw_context *context, const gw_grid *grid, uint32_t agent, uint32_t is_by_cell, gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, mesh_grid(context, grid, agent, is_by_cell, mesh)));
}
