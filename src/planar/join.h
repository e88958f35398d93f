// Closes the small misses of a drawing: lines that were meant to meet are made to share a point exactly.
#ifndef GW_JOIN_H
#define GW_JOIN_H

#include "base/context.h"

typedef struct gw_drawn_line {
    const gw_point *points;
    uint32_t count;    ///< At least 2.
    double half_width; ///< A free end that stops this much farther from the line still lands on it.
} gw_drawn_line;

/// Moves together the ends that lie within `tolerance` of each other, then moves those that are near the side of a line
/// onto it. Sharp corners move as ends do. Each line's points are replaced by new ones in scratch
/// memory.
gw_status gw_join_lines(gw_context *context, gw_drawn_line *lines, uint32_t count, double tolerance);

#endif
