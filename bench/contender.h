// A contender is one library's way to do one job. Only `run` is timed.
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include <groundwork/groundwork.h>

/// How far the offset benchmark shrinks, and how far its arcs may be off.
#define SHRINK_DISTANCE 5.0
#define ARC_ERROR 0.001

typedef struct contender {
    /// Takes the input into the library's own types.
    void (*prepare)(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation);
    void (*run)(void);
    /// Of the last run's result.
    double (*area)(void);
} contender;

GW_API const contender OUR_CLEAN_TRIANGULATION, OUR_TRIANGULATION, OUR_BOOLEAN, OUR_SHRINKING, CLIPPER_BOOLEAN,
    GEOS_SHRINKING;

typedef struct usage {
    size_t peak_bytes;  ///< The most that Groundwork has held from its allocator at once.
    size_t allocations; ///< So far.
    size_t vertices;    ///< Of the last result.
} usage;

GW_API usage our_usage(void);

#endif
