// The lines that gw_join_lines works on, end to end. A site is a point that may move, and sites move in clusters.
#ifndef GW_DRAWING_H
#define GW_DRAWING_H

#include "base/vector.h"
#include "planar/join.h"

/// Where a cluster lands on the segment that starts at a vertex.
typedef struct gw_landing {
    uint32_t vertex;
    double share;
    gw_point at;
} gw_landing;

/// In the context's work memory.
typedef struct gw_drawing {
    gw_context *context;
    const gw_drawn_line *lines;
    double tolerance;
    uint32_t count;
    gw_point *points;
    uint32_t *line_of;
    double *stations;     ///< The distance along its line.
    uint32_t *cluster_of; ///< GW_NONE for a vertex that is no site.
    uint32_t cluster_count;
    GW_ARRAY(gw_landing) landings;
} gw_drawing;

static inline bool gw_starts_segment(const gw_drawing *drawing, uint32_t vertex) {
    return vertex + (size_t)1 < drawing->count && drawing->line_of[vertex + 1] == drawing->line_of[vertex];
}

static inline bool gw_is_end(const gw_drawing *drawing, uint32_t vertex) {
    return vertex == 0 || !gw_starts_segment(drawing, vertex - 1) || !gw_starts_segment(drawing, vertex);
}

/// Moves each cluster that is near the side of a line onto it, and lists those landings.
gw_status gw_land_clusters(gw_drawing *drawing);

#endif
