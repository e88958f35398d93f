// A contender is one library's way to do one job. Only `run` is timed.
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include <groundwork/groundwork.h>

/// How far the offset benchmark shrinks, and how far its arcs may be off.
#define SHRINK_DISTANCE 5.0
#define ARC_ERROR 0.001

/// As in timing.py.
#define FIT_ERROR 0.04

typedef struct contender {
    /// Takes the input into the library's own types.
    void (*prepare)(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation);
    void (*run)(void);
    /// Of the last run's result; for rooms, their mean.
    double (*area)(void);
} contender;

GW_API const contender OUR_CLEAN_TRIANGULATION, OUR_TRIANGULATION, OUR_BOOLEAN, OUR_SHRINKING, OUR_FIT, OUR_ROOMS,
    OUR_WALL_MOVE, OUR_MESHED_WALL_MOVE, CLIPPER_BOOLEAN, GEOS_SHRINKING, GEOS_ROOMS;

/// Of our last result.
GW_API size_t our_vertices(void);

#endif
