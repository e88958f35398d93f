// groundwork grid
#include "job.h"

bool run_grid(job *job) {
    gw_grid_options grid;
    gw_grid_defaults(&grid, sizeof grid);
    double origin[2] = {grid.origin_x, grid.origin_z}, size[2] = {0, 0}, id = 1;
    option options[] = {
        {"--cell", "M", "a cell's side (default 1)", &grid.cell, .low = 1e-6, .high = 1e6},
        {"--origin", "X,Z", "the grid's lowest corner (default 0,0, unless the mesh reaches below)", origin,
         .low = -FARTHEST, .high = FARTHEST},
        {"--size", "W,H", "in cells (default: as the mesh needs)", size, .low = 1, .high = 32000, .is_whole = true},
        {"--coverage", "touch|center|inside", "how much of a walkable cell is on the mesh (default touch)",
         .choice = &grid.coverage},
        {"--id", "N", "the map's id in MapMask (default 1)", &id, .low = -FARTHEST, .high = FARTHEST, .is_whole = true},
        {0},
    };
    if (!start_job(job, options, NULL))
        return false;
    grid.origin_x = origin[0];
    grid.origin_z = origin[1];
    grid.columns = (uint32_t)size[0];
    grid.rows = (uint32_t)size[1];
    job->map_id = (int64_t)id;

    const gw_triangles *navmesh;
    if (!load(job, job->input) ||
        !step(job, gw_import_triangles(job->context, job->imports[0], job->file.data, job->file.size, &navmesh)) ||
        !step(job, gw_grid_create(job->context, navmesh, NULL, &grid, &job->grid)))
        return false;
    gw_grid_info info;
    gw_grid_get_info(job->grid, &info, sizeof info);
    uint32_t walkable = (uint32_t)info.walkable_count;
    return (walkable > 0 || warn_of_emptiness(job, "no cell is walkable")) &&
           report(job, "size", json_pack("[ii]", (int)info.columns, (int)info.rows)) &&
           report(job, "origin", json_pack("[ff]", info.origin_x, info.origin_z)) &&
           report(job, "cell", json_real(info.cell)) && report(job, "walkable", json_integer(walkable)) &&
           deliver(job, "cells %u x %u, walkable %u", info.columns, info.rows, walkable);
}
