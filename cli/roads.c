// groundwork roads
#include "job.h"

#include <math.h>
#include <stdlib.h>

typedef struct settings {
    gw_roads_options roads;
    gw_map_options map;
    const char *style_path;
    uint32_t is_collider, has_blocks;
} settings;

static bool read_settings(job *job, settings *settings) {
    gw_roads_options *roads = &settings->roads;
    gw_roads_defaults(roads, sizeof *roads);
    gw_map_defaults(&settings->map, sizeof settings->map);
    roads->history_bytes = 0;
    roads->chunk_size = 256; // Fewer seams, for a mesh that is built once.
    option options[] = {
        {"--crs", "wgs84|local", "GeoJSON is in longitude and latitude (default), or in meters",
         .choice = &settings->map.crs},
        {"--style", "FILE.json", "override the defaults of road classes", .path = &settings->style_path},
        {"--drive", "right|left", "the side that traffic keeps to (default right)", .choice = &roads->drives_left},
        {"--no-paths", "", "leave out footways and cycleways", .flag = &settings->map.skips_paths},
        {"--slip-lanes", "", "give marked streets slip lanes wherever they fit", .flag = &settings->map.has_slip_lanes},
        {"--snap", "M", "join a GeoJSON line's end to a line this near (default 0.5)", &roads->snap, .high = 100},
        {"--curb-radius", "M", "of a junction's corners (default 4)", &roads->curb_radius, .high = 100},
        {"--curb-height", "M", "of sidewalks and islands (default 0.15)", &roads->curb_height, .high = 1},
        {"--crosswalk", "M", "a crosswalk's length; 0 for none (default 3)", &roads->crosswalk_length, .high = 100},
        {"--layer-height", "M", "from one layer to the next (default 6)", &roads->layer_height, .high = 100},
        {"--ramp-grade", "G", "rise over run (default 0.08)", &roads->ramp_grade, .low = 0.01, .high = 1},
        {"--marking-lift", "M", "of paint above its road; 0 inlays it (default 0.02)", &roads->marking_lift, .high = 1},
        {"--chunk-size", "M", "the mesh is cut into squares of this side (default 256)", &roads->chunk_size, .low = 16,
         .high = 65536},
        {"--collider", "", "write the collision mesh", .flag = &settings->is_collider},
        {"--geojson", "lanes|blocks", "what a .geojson holds (default lanes)", .choice = &settings->has_blocks},
        {0},
    };
    return start_job(job, options, NULL);
}

static bool read_map(job *job, settings *settings, gw_point *origin) {
    if (!step(job, gw_roads_create(job->context, &settings->roads, &job->roads)) ||
        !step(job, gw_road_classes_create(job->context, &job->classes)))
        return false;
    if (settings->style_path &&
        !(load(job, settings->style_path) &&
          step(job, gw_import_road_classes(job->context, job->classes, job->file.data, job->file.size))))
        return false;
    bool is_read =
        load(job, job->input) && step(job, gw_import_roads(job->context, job->roads, job->file.data, job->file.size,
                                                           job->classes, &settings->map, origin));
    free(job->file.data);
    job->file = (file_content){0};
    return is_read;
}

static bool list_junctions(job *job, uint32_t count) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < count && job->report_path; i++) {
        gw_junction junction;
        gw_roads_get_junction(job->context, job->roads, i, &junction, sizeof junction);
        list = appended(list, json_pack("{s[ff] si si si}", "at", junction.center.x, junction.center.y, "layer",
                                        junction.layer, "arms", (int)junction.arm_count, "crosswalks",
                                        (int)junction.crosswalk_count));
    }
    return report(job, "junctions", list);
}

bool run_roads(job *job) {
    settings settings = {0};
    gw_point origin = {(double)NAN, (double)NAN};
    gw_roads_info info;
    if (!read_settings(job, &settings) || !read_map(job, &settings, &origin) ||
        !step(job, gw_roads_update(job->context, job->roads)))
        return false;
    job->export.longitude = origin.x;
    job->export.latitude = origin.y;
    gw_roads_get_info(job->roads, &info, sizeof info);
    if (settings.has_blocks && !(step(job, gw_shape_create(job->context, &job->shape)) &&
                                 step(job, gw_roads_blocks(job->context, job->roads, NULL, job->shape))))
        return false;
    return step(job, (settings.is_collider ? gw_roads_collider : gw_roads_mesh)(job->context, job->roads, NULL,
                                                                                job->mesh)) &&
           (isnan(origin.x) || report(job, "origin", json_pack("{sf sf}", "lon", origin.x, "lat", origin.y))) &&
           list_junctions(job, info.junction_count) &&
           deliver(job, "roads %u, junctions %u", info.road_count, info.junction_count);
}
