// Hertel and Mehlhorn's method: from the Delaunay triangles, remove each diagonal that convexity does not need. The
// longest go first, which leaves parts plump.
#include "planar/convex.h"

#include "base/sets.h"
#include "base/sort.h"
#include "planar/net.h"

typedef struct merger {
    gw_net net;
    uint32_t *previous;
    uint32_t *parts; ///< Sets of half-edges.
    uint32_t *sizes; ///< By the name of a set.
} merger;

static gw_status start_with_triangles(gw_arena *arena, merger *merger) {
    const gw_net *net = &merger->net;
    GW_NEW(arena, merger->previous, net->count);
    GW_NEW(arena, merger->sizes, net->count);
    GW_TRY(gw_sets_create(arena, net->count, &merger->parts));
    for (uint32_t side = 0; side < net->count; side++) {
        if (net->labels[side] != GW_NONE) {
            merger->previous[net->next[side]] = side;
            merger->sizes[side] = 3;
            gw_sets_join(merger->parts, side, net->next[side]);
        }
    }
    return GW_OK;
}

/// Whether the corner at a half-edge's tail is still convex without it.
static bool stays_convex(const merger *merger, uint32_t side) {
    const gw_net *net = &merger->net;
    return gw_orient(gw_net_tail(net, merger->previous[side]), gw_net_tail(net, side),
                     gw_net_tail(net, net->next[side ^ 1] ^ 1)) > 0;
}

/// A removed edge loses its labels.
static void try_removing(merger *merger, uint32_t edge, uint32_t most_vertices) {
    gw_net *net = &merger->net;
    uint32_t size =
        merger->sizes[gw_set_of(merger->parts, edge)] + merger->sizes[gw_set_of(merger->parts, edge ^ 1)] - 2;
    if (size > most_vertices || !stays_convex(merger, edge) || !stays_convex(merger, edge ^ 1))
        return;
    merger->sizes[gw_sets_join(merger->parts, edge, edge ^ 1)] = size;
    for (uint32_t side = edge; side < edge + 2; side++) {
        net->next[merger->previous[side]] = net->next[side ^ 1];
        merger->previous[net->next[side ^ 1]] = merger->previous[side];
        net->labels[side] = GW_NONE;
    }
}

static gw_status remove_diagonals(gw_arena *arena, merger *merger, uint32_t most_vertices) {
    const gw_net *net = &merger->net;
    gw_keyed *order;
    uint32_t count = 0;
    GW_NEW(arena, order, net->count / 2);
    for (uint32_t edge = 0; edge < net->count; edge += 2) {
        gw_point run = gw_sub(gw_xy_point(gw_net_tail(net, edge)), gw_xy_point(gw_net_tail(net, edge ^ 1)));
        if (net->sources[edge] == GW_NONE && net->labels[edge] != GW_NONE)
            order[count++] = (gw_keyed){gw_double_key(-gw_dot(run, run)), edge};
    }
    GW_TRY(gw_sort_keyed(arena, order, count));
    for (uint32_t i = 0; i < count; i++)
        try_removing(merger, order[i].index, most_vertices);
    return GW_OK;
}

gw_status gw_cut_convex_within(gw_context *context, gw_arena *arena, const gw_map *source, uint32_t most_vertices,
                               uint32_t tag, gw_map *map) {
    gw_arena *work = &context->work;
    size_t mark = work->used;
    merger merger;
    const gw_net *net = &merger.net;
    GW_TRY(gw_delaunay_net(context, source, &merger.net));
    GW_TRY(start_with_triangles(work, &merger));
    GW_TRY(remove_diagonals(work, &merger, most_vertices));

    gw_map_edge *edges;
    uint32_t count = 0;
    GW_NEW(work, edges, net->count / 2);
    for (uint32_t side = 0; side < net->count; side++) {
        if (net->tails[side] < net->tails[side ^ 1] &&
            (net->labels[side] != GW_NONE || net->labels[side ^ 1] != GW_NONE))
            edges[count++] = (gw_map_edge){net->tails[side], net->tails[side ^ 1],
                                           net->sources[side] == GW_NONE ? tag : source->tags[net->sources[side] / 2],
                                           net->labels[side]};
    }
    GW_TRY(gw_redraw_map(context, arena, source, edges, count, map));
    gw_arena_rewind(work, mark);
    return GW_OK;
}

gw_status gw_cut_convex(gw_context *context, gw_arena *arena, const gw_map *source, uint32_t most_vertices,
                        uint32_t tag, gw_map *map) {
    GW_TRY(gw_cut_convex_within(context, arena, source, most_vertices, tag, map));
    for (uint32_t face = 0, label = 0; face < map->graph.face_count; face++)
        map->labels[face] = map->labels[face] == GW_NONE ? GW_NONE : label++;
    return GW_OK;
}
