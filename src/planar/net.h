// A net is a triangulation whose edges can be flipped and removed. Half-edges 2e and 2e + 1 are the sides of edge e,
// each with its face on its left, and a flip renumbers none.
#ifndef GW_NET_H
#define GW_NET_H

#include "planar/map.h"

typedef struct gw_net {
    gw_xy *points;     ///< The map's, and then the corners of a square around the lattice.
    uint32_t *leaving; ///< For each of the map's vertices, a half-edge that starts there.
    uint32_t *tails;
    uint32_t *next;    ///< Around the face.
    uint32_t *sources; ///< For each half-edge, the one of the map that it is, or GW_NONE.
    uint32_t *labels;  ///< For each half-edge, the label of its face.
    uint32_t count;    ///< Of half-edges.
} gw_net;

/// The half-edges of the square come first.
#define GW_NET_FRAME 8u

/// The constrained Delaunay triangulation of a map from the kernel, in the context's work memory.
gw_status gw_delaunay_net(gw_context *context, const gw_map *map, gw_net *net);

static inline gw_xy gw_net_tail(const gw_net *net, uint32_t half_edge) {
    return net->points[net->tails[half_edge]];
}

/// The corner of a half-edge's triangle that lies across from it.
static inline gw_xy gw_net_apex(const gw_net *net, uint32_t half_edge) {
    return gw_net_tail(net, net->next[net->next[half_edge]]);
}

static inline void gw_net_link(gw_net *net, uint32_t a, uint32_t b, uint32_t c) {
    net->next[a] = b;
    net->next[b] = c;
    net->next[c] = a;
}

/// Returns the half-edge from `from` to `to`, for the caller to link.
static inline uint32_t gw_net_add_edge(gw_net *net, uint32_t from, uint32_t to) {
    net->tails[net->count++] = from;
    net->tails[net->count++] = to;
    return net->count - 2;
}

/// Makes an edge the other diagonal of its two triangles.
static inline void gw_net_flip(gw_net *net, uint32_t half_edge) {
    uint32_t twin = half_edge ^ 1, left = net->next[half_edge], right = net->next[twin];
    uint32_t left_back = net->next[left], right_back = net->next[right];
    net->leaving[net->tails[half_edge]] = right;
    net->leaving[net->tails[twin]] = left;
    net->tails[half_edge] = net->tails[right_back];
    net->tails[twin] = net->tails[left_back];
    gw_net_link(net, half_edge, left_back, right);
    gw_net_link(net, twin, right_back, left);
}

#endif
