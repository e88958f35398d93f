// Times one job on JSON lists of rings, and prints the CPU seconds of each sample and the result's area as JSON.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contender.h"
#include "engine.h"

/// A sample repeats its job for at least this long, so that reading the clock does not count; seconds.
static const double SHORTEST_SAMPLE = 0.005;

/// After these, Groundwork's context and results have settled their memory. A peer keeps none, and gets one.
static const int WARM_UP_RUNS = 4;

static const struct {
    const char *name;
    const contender *contender;
    gw_fill_rule rule;
    gw_boolean operation;
} JOBS[] = {
    {"triangulate-clean", &OUR_CLEAN_TRIANGULATION, GW_FILL_EVEN_ODD},
    {"triangulate", &OUR_TRIANGULATION, GW_FILL_EVEN_ODD},
    {"union", &OUR_BOOLEAN, GW_FILL_NON_ZERO, GW_UNION},
    {"intersect", &OUR_BOOLEAN, GW_FILL_NON_ZERO, GW_INTERSECT},
    {"shrink", &OUR_SHRINKING, GW_FILL_NON_ZERO},
    {"fit", &OUR_FIT},
    {"rooms", &OUR_ROOMS},
    {"move-wall", &OUR_WALL_MOVE},
    {"move-and-mesh", &OUR_MESHED_WALL_MOVE},
    {"geos-rooms", &GEOS_ROOMS},
    {"geos-shrink", &GEOS_SHRINKING, GW_FILL_NON_ZERO},
    {"clipper-union", &CLIPPER_BOOLEAN, GW_FILL_NON_ZERO, GW_UNION},
    {"clipper-intersect", &CLIPPER_BOOLEAN, GW_FILL_NON_ZERO, GW_INTERSECT},
};

static double sample(const contender *contender, int repeats) {
    double start = cpu_seconds();
    for (int i = 0; i < repeats; i++)
        contender->run();
    return (cpu_seconds() - start) / repeats;
}

static void measure(const contender *contender, double budget) {
    double seconds = sample(contender, engine.allocations > 0 ? WARM_UP_RUNS : 1);
    int repeats = 1 + (int)(SHORTEST_SAMPLE / seconds);
    size_t warm = engine.allocations;
    double end = cpu_seconds() + budget;
    printf("{\"seconds\": [%.9g", sample(contender, repeats));
    while (cpu_seconds() < end)
        printf(", %.9g", sample(contender, repeats));
    size_t peak_bytes = engine.peak_bytes, allocations = engine.allocations - warm;
    printf("], \"area\": %.17g, \"peak_bytes\": %zu, \"vertices\": %zu, \"allocations\": %zu}\n", contender->area(),
           peak_bytes, our_vertices(), allocations);
}

int main(int count, char **words) {
    for (size_t i = 0; count >= 4 && i < sizeof JOBS / sizeof *JOBS; i++) {
        if (strcmp(words[1], JOBS[i].name) == 0) {
            gw_polygons subject = load_rings(words[3]), clip = load_rings(words[count - 1]);
            subject.fill_rule = clip.fill_rule = JOBS[i].rule;
            JOBS[i].contender->prepare(&subject, &clip, JOBS[i].operation);
            measure(JOBS[i].contender, strtod(words[2], NULL));
            return EXIT_SUCCESS;
        }
    }
    fprintf(stderr, "Usage: measure JOB SECONDS SUBJECT.json [CLIP.json]\n");
    return EXIT_FAILURE;
}
