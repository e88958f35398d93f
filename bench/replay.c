// Plays a game's frames twice, and prints the second time's CPU seconds, each frame's seconds and the area left as
// JSON.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "engine.h"
#include "player.h"

static const struct {
    const char *name;
    const player *player;
    double radius, tile;
} JOBS[] = {
    {"stroke", &OUR_DABS, 0.1, 0.25}, {"clipper-stroke", &CLIPPER_DABS, 0.1, 0.25},
    {"scatter", &OUR_DABS, 0.5, 2},   {"clipper-scatter", &CLIPPER_DABS, 0.5, 2},
    {"blade", &OUR_BLADE, 0.1, 0.5},  {"whole-blade", &OUR_BLADE, 0.1, HUGE_VAL},
};

/// The CPU clock takes a system call to read, which is too slow for single frames.
static double wall_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void replay(const player *player, const scene *scene, uint32_t count) {
    double *stamps = calloc(count + (size_t)1, sizeof *stamps), seconds = 0;
    size_t allocations = 0;
    if (!stamps || count == 0)
        exit(EXIT_FAILURE);
    for (int run = 0; run < 2; run++) {
        player->start(scene);
        allocations = engine.allocations;
        double start = cpu_seconds();
        stamps[0] = wall_seconds();
        for (uint32_t i = 0; i < count; i++) {
            player->frame(i);
            stamps[i + 1] = wall_seconds();
        }
        seconds = cpu_seconds() - start;
    }
    printf("{\"seconds\": [%.9g], \"peak_bytes\": %zu, \"allocations\": %zu, \"frames\": [", seconds / count,
           engine.peak_bytes, (engine.allocations - allocations) / count);
    for (uint32_t i = 0; i < count; i++)
        printf("%s%.4g", i ? ", " : "", stamps[i + 1] - stamps[i]);
    printf("], \"area\": %.17g}\n", player->area());
    free(stamps);
}

int main(int count, char **words) {
    for (size_t i = 0; count == 4 && i < sizeof JOBS / sizeof *JOBS; i++) {
        if (strcmp(words[1], JOBS[i].name) == 0) {
            gw_polygons plate = load_rings(words[2]), finger = load_rings(words[3]);
            start_engine();
            replay(JOBS[i].player, &(scene){&plate, finger.points, JOBS[i].radius, JOBS[i].tile}, finger.ring_sizes[0]);
            return EXIT_SUCCESS;
        }
    }
    fprintf(stderr, "Usage: replay JOB PLATE.json FINGER.json\n");
    return EXIT_FAILURE;
}
