// What smoothing works on.
#ifndef GW_SMOOTHER_H
#define GW_SMOOTHER_H

#include "carve/carving.h"
#include "planar/curve.h"

/// No fit is closer than this; steps.
#define GW_CLOSEST_FIT 2.0

typedef struct gw_chain_edge {
    gw_xy from, to;
    uint32_t chain, cubic; ///< GW_NONE for an edge that stays.
} gw_chain_edge;

typedef GW_ARRAY(gw_chain_edge) gw_chain_edges;

typedef struct gw_chain {
    gw_point_array points;
    gw_trace trace;
    gw_cubics cubics;
    gw_samples samples;
    bool is_fitted;
} gw_chain;

/// All is in steps, and in scratch memory.
typedef struct gw_smoother {
    gw_context *context;
    gw_carving *carving;
    gw_fit_options options;
    double spacing;
    gw_chain_edges rough, fixed;
    gw_box box;
    GW_ARRAY(gw_chain) chains;
} gw_smoother;

/// Links the rough edges into chains, and gathers the other edges near them.
gw_status gw_find_chains(gw_smoother *s);

#endif
