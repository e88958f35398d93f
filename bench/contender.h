// A contender is one library's way to do one job. Only `run` is timed.
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include <groundwork/groundwork.h>

typedef struct contender {
    /// Takes the input into the library's own types.
    void (*prepare)(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation);
    void (*run)(void);
    /// Of the last run's result.
    double (*area)(void);
} contender;

GW_API const contender OUR_CLEAN_TRIANGULATION, OUR_TRIANGULATION, OUR_BOOLEAN, CLIPPER_BOOLEAN;

/// The most that Groundwork has held from its allocator at once.
GW_API size_t our_peak_bytes(void);

#endif
