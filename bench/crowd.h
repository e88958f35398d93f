// A tracker is one way to keep up with who is near whom in a moving crowd. Only `tick` is timed.
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include <groundwork/groundwork.h>

#define CROWD_RADIUS 10.0

typedef struct tracker {
    void (*start)(const gw_interest_place *places, uint32_t count);
    /// Takes every mover's new place, and returns the number of ordered pairs that are within the radius.
    uint32_t (*tick)(const gw_interest_place *places, uint32_t count);
} tracker;

GW_API const tracker BOX2D_TRACKER;

#endif
