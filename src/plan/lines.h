// A plan's lines as the caller gave them, which are all of its state.
#ifndef GW_PLAN_LINES_H
#define GW_PLAN_LINES_H

#include "base/slots.h"
#include "base/vector.h"
#include "groundwork/rooms.h"

enum {
    GW_STOREY_COUNT = GW_HIGHEST_STOREY - GW_LOWEST_STOREY + 1,
    /// Holds no line, but the storeys' heights: a point (storey, height) for each that has one.
    GW_HEIGHTS_SLOT = 0,
    GW_FIRST_LINE_SLOT = 1,
};

/// How far a wall's footprint can reach from its center line, as a multiple of its thickness.
#define GW_FOOTPRINT_REACH 1.2

typedef struct gw_plan_line {
    gw_wall_style style;
    uint32_t count;
    gw_point points[];
} gw_plan_line;

static inline bool gw_is_opening(const gw_wall_style *style) {
    return style->kind == GW_WALL_DOOR || style->kind == GW_WALL_WINDOW;
}

/// Whether it is a center line: of a wall, a door or a window.
static inline bool gw_is_center_line(const gw_wall_style *style) {
    return style->kind <= GW_WALL_WINDOW;
}

static inline uint64_t gw_line_size(uint32_t count) {
    return sizeof(gw_plan_line) + (uint64_t)count * sizeof(gw_point);
}

void gw_fill_line(gw_plan_line *line, const gw_point *points, uint32_t count, const gw_wall_style *style);

/// Takes the caller's style, which may be null, and checks the points against it and the plan's options.
gw_status gw_take_line(gw_context *context, const gw_plan_options *options, const gw_point *points, uint32_t count,
                       const gw_wall_style *given, gw_wall_style *style);

gw_status gw_check_storey(gw_context *context, double storey, double height);

/// The style with a value in place of each -1.
gw_wall_style gw_resolve_style(gw_wall_style style, double storey_height);

/// All that can come of the line. Empty if it is one that has no length, and so plays no part.
gw_box gw_plan_line_box(const gw_plan_line *line, double snap);

#endif
