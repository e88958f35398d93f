// The lines that gw_join_lines works on, end to end, each from its lower end. A site is a point that may move, and
// sites move in clusters.
#ifndef GW_DRAWING_H
#define GW_DRAWING_H

#include "planar/join.h"

/// No site moves farther to its cluster, as a multiple of the tolerance.
#define GW_FARTHEST_GATHERING 1.5

typedef struct gw_drawn_vertex {
    gw_xy drawn, gathered;
    float station; ///< The distance along its line.
    uint32_t line;
    uint32_t cluster; ///< GW_NONE if it is no site.
    uint32_t next_site;
    bool stays_aside; ///< At `gathered`, from where it is tied to its cluster.
} gw_drawn_vertex;

typedef struct gw_site_cluster {
    gw_xy low, high; ///< Around its sites as drawn.
    gw_xy at;        ///< Where it ends up.
    uint32_t first_site;
} gw_site_cluster;

/// Where a cluster lands on the segment that starts at a vertex.
typedef struct gw_landing {
    uint32_t vertex;
    gw_xy at;
    double share;
} gw_landing;

/// In the context's work memory.
typedef struct gw_drawing {
    gw_context *context;
    const gw_drawn_line *lines;
    double tolerance, widest_half, length;
    uint32_t count;
    gw_drawn_vertex *vertices; ///< Between two that are on no line.
    GW_ARRAY(gw_site_cluster) clusters;
    GW_ARRAY(gw_landing) landings;
    GW_ARRAY(gw_segment) ties; ///< Each one's region is its line.
} gw_drawing;

static inline bool gw_starts_segment(const gw_drawn_vertex *vertex) {
    return vertex[1].line == vertex->line;
}

static inline bool gw_is_end(const gw_drawn_vertex *vertex) {
    return vertex[-1].line != vertex->line || !gw_starts_segment(vertex);
}

/// The vertex next to an end.
static inline const gw_drawn_vertex *gw_behind(const gw_drawn_vertex *end) {
    return gw_starts_segment(end) ? end + 1 : end - 1;
}

/// An end that is off center but within a wider line, as where walls are flush on one side, keeps to its own line. If
/// this is one, moves `target` onto that line, and a little beyond, so that rounding leaves no slit.
bool gw_run_on_aside(const gw_drawing *drawing, gw_xy end, gw_xy behind, double half_width, double wider_half,
                     gw_xy *target);

/// Finds the clusters and sets each vertex's `gathered`. A cluster that was joined to another has no site.
gw_status gw_gather_sites(gw_drawing *drawing, bool *is_chained);

/// Moves each cluster that is near the side of a line onto it, or ties it there, and lists those landings.
gw_status gw_land_clusters(gw_drawing *drawing);

#endif
