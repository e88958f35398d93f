// The arrangement of a sketch: its segments snap-rounded into one planar graph, each edge knowing where it came from.
#ifndef GW_ARRANGEMENT_H
#define GW_ARRANGEMENT_H

#include "planar/graph.h"
#include "planar/sketch.h"

typedef struct gw_arrangement {
    gw_graph graph;
    const gw_sketch *sketch;
    uint32_t *first_source; ///< Edge e's sources are sources[first_source[e]] up to sources[first_source[e + 1]].
    uint32_t *sources;      ///< Twice a segment's index, plus 1 if it runs against the edge; earliest segment first.
} gw_arrangement;

/// The result is in scratch memory. No edge strays from its segment by more than half a step in x or y.
gw_status gw_arrange(gw_context *context, const gw_sketch *sketch, gw_arrangement *arrangement);

/// Likewise, but with no sweep, so the graph has no faces.
gw_status gw_cut_segments(gw_context *context, const gw_sketch *sketch, gw_arrangement *arrangement);

/// The tag of the earliest segment along an edge.
static inline uint32_t gw_edge_tag(const gw_arrangement *arrangement, uint32_t edge) {
    return arrangement->sketch->segments.items[arrangement->sources[arrangement->first_source[edge]] / 2].tag;
}

#endif
