// The lower envelope of quadratics over an interval, in doubles.
#ifndef GW_ENVELOPE_H
#define GW_ENVELOPE_H

#include "base/arena.h"

/// a x^2 + b x + c, from `start` to `end`.
typedef struct gw_quadratic {
    double a, b, c;
    double start, end;
    uint32_t owner;
} gw_quadratic;

/// Empty when zeroed and given an arena.
typedef struct gw_envelope {
    gw_arena *arena;
    GW_ARRAY(gw_quadratic) arcs, spare; ///< Each arc starts where the one before ends.
} gw_envelope;

static inline double gw_quadratic_at(const gw_quadratic *f, double x) {
    return (f->a * x + f->b) * x + f->c;
}

/// Writes the roots that lie strictly between its start and its end, in rising order, and returns their count.
uint32_t gw_quadratic_roots(const gw_quadratic *f, double roots[2]);

/// Makes `ceiling` the whole envelope.
gw_status gw_envelope_begin(gw_envelope *envelope, gw_quadratic ceiling);

/// Lowers the envelope to `f` wherever that is below it, and sets `is_lowered` if it is anywhere.
gw_status gw_envelope_lower(gw_envelope *envelope, const gw_quadratic *f, bool *is_lowered);

#endif
