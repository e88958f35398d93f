// The lattice: where doubles become integers, and the exact predicate on those integers.
#ifndef GW_LATTICE_H
#define GW_LATTICE_H

#include "base/context.h"
#include "base/vector.h"

/// The largest lattice coordinate. Differences fit 25 bits, so cross products are exact in an int64 and in a double.
#define GW_LATTICE_REACH (1 << 23)

typedef struct gw_xy {
    int32_t x, y;
} gw_xy;

/// For work that is all in steps.
#define GW_UNIT_LATTICE ((gw_lattice){{0, 0}, 1})

static inline bool gw_xy_same(gw_xy a, gw_xy b) {
    return a.x == b.x && a.y == b.y;
}

/// A key in sweep order: west to east, and south to north within a column.
static inline uint64_t gw_xy_key(gw_xy a) {
    return (uint64_t)(a.x + GW_LATTICE_REACH) << 25 | (uint64_t)(a.y + GW_LATTICE_REACH);
}

static inline gw_xy gw_key_xy(uint64_t key) {
    return (gw_xy){(int32_t)(key >> 25) - GW_LATTICE_REACH, (int32_t)(key & 0x1FFFFFF) - GW_LATTICE_REACH};
}

/// Twice the signed area of a triangle: positive if `c` is left of the line from `a` to `b`.
static inline int64_t gw_orient(gw_xy a, gw_xy b, gw_xy c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/// In steps from the lattice's origin.
static inline gw_point gw_xy_point(gw_xy a) {
    return (gw_point){a.x, a.y};
}

static inline gw_point gw_lattice_point(const gw_lattice *lattice, gw_xy a) {
    return gw_step(lattice->origin, gw_xy_point(a), lattice->step);
}

/// A point in steps from the lattice's origin, not rounded.
static inline gw_point gw_in_steps(const gw_lattice *lattice, gw_point point) {
    return gw_scale(gw_sub(point, lattice->origin), 1 / lattice->step);
}

/// All that the lattice holds.
static inline gw_box gw_lattice_box(const gw_lattice *lattice) {
    return gw_box_grown((gw_box){lattice->origin, lattice->origin}, GW_LATTICE_REACH * lattice->step);
}

/// The nearest whole number, a half going up. `steps` is within the lattice's reach.
static inline int32_t gw_round_steps(double steps) {
    int32_t toward_zero = (int32_t)steps;
    double rest = steps - toward_zero;
    return toward_zero + (rest >= 0.5) - (rest < -0.5);
}

static inline gw_xy gw_round_point(gw_point steps) {
    return (gw_xy){gw_round_steps(steps.x), gw_round_steps(steps.y)};
}

/// The nearest lattice point. `point` is in the lattice's box.
static inline gw_xy gw_snap(const gw_lattice *lattice, gw_point point) {
    return gw_round_point(gw_in_steps(lattice, point));
}

/// The finest lattice that holds `box`, with the roundest origin that it allows.
gw_lattice gw_finest_lattice(gw_box box);

/// For an object that is edited. It depends only on `box`, and seldom changes with it: its step is `finest_step` and
/// its origin zero if those will do, and otherwise the origin is very round.
gw_lattice gw_lasting_lattice(gw_box box, double finest_step);

/// Takes the caller's lattice, which must be valid and hold `box`; or the finest, if `wanted` is null or has no step.
gw_status gw_choose_lattice(gw_context *context, const gw_lattice *wanted, gw_box box, gw_lattice *lattice);

/// Warns if a `thing` of `size` is only a few steps across, as when something stray has made `box` vast.
gw_status gw_warn_if_coarse(gw_context *context, gw_lattice lattice, gw_box box, double size, const char *thing);

#endif
