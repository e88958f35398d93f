// Reads a map and paves it into `the.roads` and `the.mesh`.
#ifndef TEST_MAPS_H
#define TEST_MAPS_H

#include "support/streets.h"

typedef struct paved_map {
    gw_status status;
    gw_point origin;
    char warning[256]; ///< The reader's first.
} paved_map;

/// If the file is refused, the context keeps the error.
paved_map pave_map(const void *file, size_t size, gw_crs crs);

/// Of carriageway.
double paved_area(int32_t layer);

#endif
