// groundwork terrain
#include "terrain_input.h"

/// Where no bound is asked for, it is this share of the terrain's range of heights.
static const double USUAL_ERROR_SHARE = 0.001;

bool run_terrain(job *job) {
    terrain_input input;
    gw_terrain_options terrain;
    gw_terrain_detail detail;
    gw_terrain_defaults(&terrain, sizeof terrain);
    gw_terrain_detail_defaults(&detail, sizeof detail);
    option options[] = {
        {"--max-error", "M", "the bound at every sample (default 0.1% of the range of heights)", &detail.max_error,
         .high = FARTHEST},
        {"--camera", "X,Y,Z", "bound the error as it is seen from here instead", detail.camera, .low = -FARTHEST,
         .high = FARTHEST},
        {"--pixel-error", "P", "that bound, on 1080 rows that span 60 degrees", &detail.pixel_error, .high = FARTHEST},
        {0},
    };
    if (!start_terrain_job(job, options, &input))
        return false;
    bool has_camera = is_given(options, "--camera"), has_bound = is_given(options, "--max-error");
    if (has_camera != is_given(options, "--pixel-error"))
        return misuse(job, "--camera and --pixel-error go together");
    if (has_camera && has_bound)
        return misuse(job, "only one of --max-error and --camera may be given");

    gw_heightmap view, *heightmap = &view;
    if (!read_heightmap(job, &input, &view))
        return false;
    terrain.cell = view.cell_x;
    terrain.height_scale = view.scale;
    if (!step(job, gw_terrain_create(job->context, heightmap, &terrain, &job->terrain)))
        return false;
    double lowest, highest;
    gw_terrain_range(job->terrain, &lowest, &highest);
    if (!has_camera && !has_bound)
        detail.max_error = USUAL_ERROR_SHARE * (highest - lowest);
    return step(job, gw_terrain_mesh(job->context, job->terrain, &detail, job->mesh)) &&
           report(job, "samples", json_pack("[ii]", (int)heightmap->columns, (int)heightmap->rows)) &&
           report(job, "heights", json_pack("[ff]", lowest, highest)) &&
           (has_camera || report(job, "max_error", json_real(detail.max_error))) &&
           deliver(job, "samples %u x %u, heights %.7g to %.7g", heightmap->columns, heightmap->rows, lowest, highest);
}
