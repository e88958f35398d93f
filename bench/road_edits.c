// Moves nodes of a map one at a time, meshing the chunks that change, and prints the timings as JSON. With "full", it
// times building and meshing the whole map instead. The area is that of all triangles after the last move.
#include <groundwork/import.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"
#include "files.h"

enum {
    MOVES = 400,
    MOST_CHUNKS = 4096,
};

static gw_roads *read_roads(const char *path) {
    file_content file = {0};
    gw_roads *roads;
    if (!read_file(path, &file))
        exit(EXIT_FAILURE);
    require(gw_roads_create(engine.context, NULL, &roads));
    require(gw_import_roads(engine.context, roads, file.data, file.size, NULL, NULL, NULL));
    free(file.data);
    return roads;
}

/// The nodes are spread evenly over the roads, and each goes a meter east and a meter north.
static void move_node(gw_roads *roads, const gw_id *ids, uint32_t count, uint32_t move) {
    gw_id id = ids[(uint64_t)move * count / MOVES];
    gw_road_line line;
    require(gw_roads_get(engine.context, roads, id, &line, sizeof line, NULL, 0));
    uint32_t index = move % line.count;
    require(gw_roads_move_point(engine.context, roads, id, index,
                                &(gw_point){line.points[index].x + 1, line.points[index].y + 1}));
}

static void show_changes(gw_roads *roads, gw_roads_info *shown) {
    static gw_chunk chunks[MOST_CHUNKS];
    require(gw_roads_update(engine.context, roads));
    uint32_t count = gw_roads_chunks(roads, shown->revision, chunks, sizeof *chunks, MOST_CHUNKS);
    for (uint32_t i = 0; i < count && i < MOST_CHUNKS; i++) {
        require(gw_roads_mesh(engine.context, roads, &chunks[i], engine.mesh));
        upload_mesh(1);
    }
    gw_roads_get_info(roads, shown, sizeof *shown);
}

static void show_all(gw_roads *roads) {
    require(gw_roads_update(engine.context, roads));
    require(gw_roads_mesh(engine.context, roads, NULL, engine.mesh));
    upload_mesh(1);
}

static void play(gw_roads *roads, bool is_full) {
    uint32_t count = gw_roads_ids(roads, NULL, 0);
    gw_id *ids = calloc(count + (size_t)1, sizeof *ids);
    gw_roads_info shown;
    double frames[MOVES] = {0};
    if (!ids || gw_roads_ids(roads, ids, count) == 0)
        exit(EXIT_FAILURE);
    if (!is_full)
        require(gw_roads_update(engine.context, roads));
    gw_roads_get_info(roads, &shown, sizeof shown);
    size_t allocations = engine.allocations;
    double seconds = 0;
    for (uint32_t move = 0; move < MOVES; move++) {
        double start = cpu_seconds();
        move_node(roads, ids, count, move);
        if (!is_full)
            show_changes(roads, &shown);
        seconds += (frames[move] = cpu_seconds() - start) / MOVES;
    }
    size_t peak_bytes = engine.peak_bytes;
    allocations = engine.allocations - allocations;
    double start = cpu_seconds();
    show_all(roads);
    printf("{\"seconds\": [%.9g], \"peak_bytes\": %zu, \"allocations\": %zu, \"frames\": [",
           is_full ? cpu_seconds() - start : seconds, peak_bytes, allocations / MOVES);
    for (uint32_t move = 0; move < MOVES; move++)
        printf("%s%.4g", move ? ", " : "", frames[move]);
    printf("], \"area\": %.17g}\n", uploaded_area());
    free(ids);
}

int main(int count, char **words) {
    if (count != 3 || (strcmp(words[1], "edits") != 0 && strcmp(words[1], "full") != 0)) {
        fprintf(stderr, "Usage: road_edits edits|full MAP.osm\n");
        return EXIT_FAILURE;
    }
    start_engine();
    gw_roads *roads = read_roads(words[2]);
    play(roads, strcmp(words[1], "full") == 0);
    gw_roads_destroy(roads);
    return EXIT_SUCCESS;
}
