// groundwork plan
#include "job.h"

static json_t *list_rings(const gw_polygons *polygons) {
    json_t *rings = json_array();
    const gw_point *point = polygons->points;
    for (uint32_t i = 0; i < polygons->ring_count; i++) {
        json_t *ring = json_array();
        for (uint32_t k = 0; k < polygons->ring_sizes[i]; k++, point++)
            ring = appended(ring, json_pack("[ff]", point->x, point->y));
        rings = appended(rings, ring);
    }
    return rings;
}

static json_t *list_rooms(const gw_plan *plan) {
    json_t *rooms = json_array();
    for (uint32_t i = 0; i < gw_plan_room_count(plan); i++) {
        const gw_room *room = gw_plan_room(plan, i);
        rooms = appended(rooms, json_pack("{sf sf so}", "area", room->area, "net_area", room->net_area, "rings",
                                          list_rings(gw_plan_room_polygons(plan, i))));
    }
    return rooms;
}

bool run_plan(job *job) {
    gw_plan_options plan;
    gw_wall_style style;
    gw_plan_defaults(&plan, sizeof plan);
    gw_wall_style_defaults(&style, sizeof style);
    option options[] = {
        {"--snap", "M", "join ends that miss by this much (default 0.1)", &plan.snap, .high = 100},
        {"--thickness", "M", "of walls that state none; 0 gives floors alone (default 0.15)", &style.thickness,
         .high = 100},
        {"--height", "M", "of walls that state none (default 2.5)", &style.height, .high = 10000},
        {0},
    };
    return start_job(job, options, NULL) && load(job, job->input) &&
           step(job, gw_plan_create(job->context, &plan, &job->plan)) &&
           step(job, gw_import_plan(job->context, job->plan, job->file.data, job->file.size, &style)) &&
           step(job, gw_plan_update(job->context, job->plan)) &&
           step(job, gw_plan_mesh(job->context, job->plan, job->mesh)) && report(job, "rooms", list_rooms(job->plan)) &&
           report(job, "boundary", list_rings(gw_plan_boundary(job->plan))) &&
           deliver(job, "rooms %u", gw_plan_room_count(job->plan));
}
