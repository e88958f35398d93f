// Closes the small misses of a drawing: lines that were meant to meet are made to share a point exactly. What joins is
// decided by the distances as drawn, and neither the order of the lines nor their direction plays any part.
#ifndef GW_JOIN_H
#define GW_JOIN_H

#include "planar/sketch.h"

/// Lengths are in steps.
typedef struct gw_drawn_line {
    const gw_xy *points; ///< None repeats the one before.
    uint32_t count;      ///< At least 2.
    double half_width;   ///< What stops this much farther from the line still joins it.
    uint64_t rank;       ///< Breaks ties.
} gw_drawn_line;

typedef struct gw_joined_lines {
    /// Line after line, each in its own direction. A tag is the drawn segment that it is part of. A *tie* has the tag
    /// GW_NONE: it reaches from an end or a corner to a line that it touches, but could not move to without bending its
    /// own.
    gw_segment *segments;
    uint32_t *first;  ///< For each line, and one more.
    bool *is_chained; ///< By line: its points are in a run of near ones that is too long to become one.
} gw_joined_lines;

/// Moves together the ends that lie within `tolerance` of each other, then moves those that are near the side of a line
/// onto it. Sharp corners move as ends do. The result is in scratch memory.
gw_status gw_join_lines(gw_context *context, const gw_drawn_line *lines, uint32_t count, double tolerance,
                        gw_joined_lines *joined);

/// Of a line and its reverse this is true of one, unless they are the same.
bool gw_runs_downward(const gw_xy *points, uint32_t count);

/// No point moves, and no tie reaches, farther than this. Unless a line is chained, what becomes of it depends only on
/// the lines this near to it, and on those this near to them.
static inline double gw_join_reach(double tolerance, double widest_half) {
    return 8 * tolerance + 4 * widest_half + 16;
}

#endif
