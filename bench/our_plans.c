// Floor plans. Each ring of the input is a wall.
#include <stdlib.h>

#include "contender.h"
#include "engine.h"

enum {
    MOST_CHUNKS = 64,
    /// The walls that move are a prime number apart in the input, so that they are all over the plan.
    STRIDE = 7919,
};

static struct {
    const gw_polygons *walls;
    gw_plan *plan;
    gw_id *ids;
    uint64_t moves, revision;
} job;

static void find_rooms(void) {
    gw_plan_destroy(job.plan);
    require(gw_plan_create(engine.context, NULL, &job.plan));
    const gw_point *points = job.walls->points;
    gw_plan_begin_group(job.plan);
    for (uint32_t i = 0; i < job.walls->ring_count; points += job.walls->ring_sizes[i++])
        require(gw_plan_add(engine.context, job.plan, points, job.walls->ring_sizes[i], NULL, &job.ids[i]));
    gw_plan_end_group(job.plan);
    require(gw_plan_update(engine.context, job.plan));
}

static void prepare(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation) {
    (void)clip;
    (void)operation;
    gw_plan_info info;
    start_engine();
    job.walls = subject;
    job.ids = calloc(subject->ring_count, sizeof *job.ids);
    if (!job.ids)
        exit(EXIT_FAILURE);
    find_rooms();
    gw_plan_get_info(job.plan, &info, sizeof info);
    job.revision = info.revision;
}

/// A wall is dragged aside, with the six that end at it, and in the next run back.
static void move_wall(void) {
    double shift = job.moves % 2 ? -0.25 : 0.25;
    gw_id id = job.ids[job.moves++ / 2 * STRIDE % job.walls->ring_count];
    require(gw_plan_move(engine.context, job.plan, id, &(gw_point){shift, shift}));
    require(gw_plan_update(engine.context, job.plan));
}

static void move_and_mesh(void) {
    gw_chunk chunks[MOST_CHUNKS];
    gw_plan_info info;
    move_wall();
    uint32_t count = gw_plan_chunks(job.plan, job.revision, chunks, sizeof *chunks, MOST_CHUNKS);
    require(count <= MOST_CHUNKS ? GW_OK : GW_OVER_LIMIT);
    for (uint32_t i = 0; i < count; i++) {
        require(gw_plan_mesh(engine.context, job.plan, &chunks[i], NULL, engine.mesh));
        upload_mesh(1);
    }
    gw_plan_get_info(job.plan, &info, sizeof info);
    job.revision = info.revision;
}

static double mean_area(void) {
    uint32_t count = gw_plan_rooms(job.plan, job.ids, job.walls->ring_count);
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        gw_room room;
        require(gw_plan_get_room(engine.context, job.plan, job.ids[i], &room, sizeof room));
        sum += room.area;
    }
    return sum / count;
}

const contender OUR_ROOMS = {prepare, find_rooms, mean_area};
const contender OUR_WALL_MOVE = {prepare, move_wall, mean_area};
const contender OUR_MESHED_WALL_MOVE = {prepare, move_and_mesh, mean_area};
