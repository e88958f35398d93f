// groundwork roads
#include "job.h"

#include <math.h>

static json_t *list_junctions(const gw_roads *roads) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < gw_roads_junction_count(roads); i++) {
        const gw_junction *junction = gw_roads_junction(roads, i);
        list = appended(list, json_pack("{s[ff] si si si}", "at", junction->center.x, junction->center.y, "layer",
                                        junction->layer, "arms", (int)junction->arm_count, "crosswalks",
                                        (int)junction->crosswalk_count));
    }
    return list;
}

bool run_roads(job *job) {
    uint32_t crs = GW_CRS_GEOGRAPHIC;
    gw_roads_options roads;
    gw_roads_defaults(&roads, sizeof roads);
    option options[] = {
        {"--crs", "wgs84|local", "GeoJSON is in longitude and latitude (default), or in meters", .choice = &crs},
        {"--snap", "M", "join a GeoJSON line's end to a line this near (default 0.5)", &roads.snap, .high = 100},
        {"--curb-radius", "M", "of a junction's corners (default 4)", &roads.curb_radius, .high = 100},
        {"--crosswalk", "M", "a crosswalk's length; 0 for none (default 3)", &roads.crosswalk_length, .high = 100},
        {"--layer-height", "M", "from one layer to the next (default 5)", &roads.layer_height, .high = 100},
        {0},
    };
    gw_point origin = {(double)NAN, (double)NAN};
    if (!start_job(job, options, NULL) || !load(job, job->input) ||
        !step(job, gw_roads_create(job->context, &roads, &job->roads)) ||
        !step(job, gw_import_roads(job->context, job->roads, job->file.data, job->file.size, (gw_crs)crs, &origin)))
        return false;
    job->export.longitude = origin.x;
    job->export.latitude = origin.y;
    return step(job, gw_roads_update(job->context, job->roads)) &&
           step(job, gw_roads_mesh(job->context, job->roads, job->mesh)) &&
           (isnan(origin.x) || report(job, "origin", json_pack("{sf sf}", "lon", origin.x, "lat", origin.y))) &&
           report(job, "junctions", list_junctions(job->roads)) &&
           deliver(job, "junctions %u", gw_roads_junction_count(job->roads));
}
