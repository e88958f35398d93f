// Vectors in space, in doubles.
#ifndef GW_SPACE_H
#define GW_SPACE_H

#include "base/base.h"

typedef struct gw_vector {
    double x, y, z;
} gw_vector;

static inline gw_vector gw_vector_of(const float values[3]) {
    return (gw_vector){(double)values[0], (double)values[1], (double)values[2]};
}

static inline void gw_store_vector(float values[3], gw_vector a) {
    values[0] = (float)a.x;
    values[1] = (float)a.y;
    values[2] = (float)a.z;
}

/// `from` moved by `distance` times `direction`.
static inline gw_vector gw_step3(gw_vector from, gw_vector direction, double distance) {
    return (gw_vector){from.x + direction.x * distance, from.y + direction.y * distance,
                       from.z + direction.z * distance};
}

static inline gw_vector gw_sub3(gw_vector a, gw_vector b) {
    return (gw_vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline double gw_dot3(gw_vector a, gw_vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline gw_vector gw_cross3(gw_vector a, gw_vector b) {
    return (gw_vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// `a` at length 1, or `fallback` if it has no length.
static inline gw_vector gw_unit3(gw_vector a, gw_vector fallback) {
    double length = sqrt(gw_dot3(a, a));
    return length > 0 ? (gw_vector){a.x / length, a.y / length, a.z / length} : fallback;
}

#endif
