// Proposes the slopes of each piece of a roof's rim, and sketches their borders.
#include "base/sets.h"
#include "base/sort.h"
#include "solid/roofing.h"

enum {
    ATTEMPTS = 4 ///< At a piece's skeleton.
};

/// Steps. Nodes this close are one that rounding and the skeleton's nudge have split.
static const double SAME_NODE = 3;

typedef struct proposer {
    gw_roofing *roofing;
    gw_roof_kind kind;
    uint32_t first_attempt;
    gw_groups borders; ///< The rim's half-edges, by face.
    uint32_t *next;    ///< By half-edge.
    uint32_t *places;  ///< For each half-edge, its place among those of its face.
} proposer;

/// In steps from `origin`, so that a piece is as precise and gets the same roof wherever it stands.
static gw_status find_corners(const proposer *proposer, uint32_t face, gw_point origin, gw_corners *corners) {
    const gw_graph *graph = &proposer->roofing->rim.graph;
    const uint32_t *members = proposer->borders.members + proposer->borders.first[face];
    uint32_t count = proposer->borders.first[face + 1] - proposer->borders.first[face], *next;
    gw_point *points;
    GW_NEW(&proposer->roofing->context->work, points, count);
    GW_NEW(&proposer->roofing->context->work, next, count);
    for (uint32_t i = 0; i < count; i++)
        proposer->places[members[i]] = i;
    for (uint32_t i = 0; i < count; i++) {
        points[i] = gw_sub(gw_xy_point(graph->points[gw_half_edge_tail(graph, members[i])]), origin);
        next[i] = proposer->places[proposer->next[members[i]]];
    }
    *corners = (gw_corners){points, next, count};
    return GW_OK;
}

static gw_status add_border(gw_roofing *roofing, gw_point from, gw_point to, uint32_t left, uint32_t right) {
    return gw_sketch_line(roofing->context, &roofing->sketch, (gw_point[]){from, to}, 2, left - right);
}

static gw_status add_flat(gw_roofing *roofing, gw_corners corners, gw_point origin) {
    for (uint32_t i = 0; i < corners.count; i++)
        GW_TRY(add_border(roofing, gw_add(origin, corners.points[i]), gw_add(origin, corners.points[corners.next[i]]),
                          roofing->slopes.count, GW_NONE));
    GW_PUSH(&roofing->context->scratch, roofing->slopes, (gw_slope){0});
    return GW_OK;
}

/// Nodes on the rim stay apart, and stay where they are.
static gw_status merge_nodes(gw_arena *arena, const gw_skeleton *skeleton, uint32_t **sets) {
    bool *is_on_rim;
    GW_TRY(gw_sets_create(arena, skeleton->nodes.count, sets));
    GW_NEW_FILLED(arena, is_on_rim, skeleton->nodes.count, 0);
    for (uint32_t i = 0; i < skeleton->arcs.count; i++)
        is_on_rim[skeleton->arcs.items[i].from] |= skeleton->arcs.items[i].right == GW_NONE;
    for (uint32_t i = 0; i < skeleton->arcs.count; i++) {
        uint32_t from = gw_set_of(*sets, skeleton->arcs.items[i].from),
                 to = gw_set_of(*sets, skeleton->arcs.items[i].to);
        if (!is_on_rim[from] && !is_on_rim[to] &&
            gw_distance(skeleton->nodes.items[from], skeleton->nodes.items[to]) < SAME_NODE)
            gw_sets_join(*sets, from, to);
    }
    return GW_OK;
}

static gw_status add_skeleton(gw_roofing *roofing, const gw_skeleton *skeleton, gw_point origin) {
    uint32_t first = roofing->slopes.count, *sets;
    GW_TRY(merge_nodes(&roofing->context->work, skeleton, &sets));
    for (uint32_t i = 0; i < skeleton->corners.count; i++)
        GW_PUSH(&roofing->context->scratch, roofing->slopes,
                (gw_slope){gw_add(origin, skeleton->slopes[i].start), skeleton->slopes[i].along});
    for (uint32_t i = 0; i < skeleton->arcs.count; i++) {
        gw_arc arc = skeleton->arcs.items[i];
        if (arc.left != arc.right)
            GW_TRY(add_border(roofing, gw_add(origin, skeleton->nodes.items[gw_set_of(sets, arc.from)]),
                              gw_add(origin, skeleton->nodes.items[gw_set_of(sets, arc.to)]), first + arc.left,
                              arc.right == GW_NONE ? GW_NONE : first + arc.right));
    }
    return GW_OK;
}

static gw_status propose_piece(const proposer *proposer, uint32_t face) {
    gw_roofing *roofing = proposer->roofing;
    gw_context *context = roofing->context;
    gw_xy first = roofing->rim.graph.points[roofing->rim.graph.edges[roofing->rim.graph.face_entry[face]].from];
    gw_point origin = gw_xy_point(first);
    gw_corners corners;
    GW_TRY(find_corners(proposer, face, origin, &corners));
    if (proposer->kind == GW_ROOF_FLAT)
        return add_flat(roofing, corners, origin);
    gw_skeleton skeleton;
    bool is_found = false;
    for (uint32_t attempt = 0; attempt < ATTEMPTS && !is_found; attempt++)
        GW_TRY(gw_find_skeleton(context, &context->work, corners, proposer->first_attempt + attempt, &skeleton,
                                &is_found));
    if (!is_found) {
        GW_PUSH(&context->scratch, roofing->failures, first);
        return add_flat(roofing, corners, origin);
    }
    if (proposer->kind == GW_ROOF_GABLED)
        GW_TRY(gw_make_gables(&context->work, &skeleton));
    return add_skeleton(roofing, &skeleton, origin);
}

gw_status gw_propose_slopes(gw_roofing *roofing, gw_roof_kind kind, uint32_t first_attempt) {
    gw_context *context = roofing->context;
    const gw_graph *graph = &roofing->rim.graph;
    proposer proposer = {roofing, kind, first_attempt};
    GW_TRY(gw_link_half_edges(&context->scratch, graph, &proposer.next));
    GW_NEW(&context->scratch, proposer.places, 2 * (size_t)graph->edge_count);
    for (uint32_t i = 0; i < 2 * graph->edge_count; i++)
        proposer.places[i] = gw_half_edge_face(graph, i);
    GW_TRY(gw_group(&context->scratch, proposer.places, 2 * graph->edge_count, graph->face_count, &proposer.borders));
    GW_RESERVE(&context->scratch, roofing->slopes, (size_t)graph->edge_count + 1);
    GW_RESERVE(&context->scratch, roofing->sketch.segments, 4 * (size_t)graph->edge_count);
    for (uint32_t face = 0; face < graph->face_count; face++) {
        size_t mark = context->work.used;
        if (roofing->rim.labels[face] != GW_NONE)
            GW_TRY(propose_piece(&proposer, face));
        while (roofing->pieces.count < roofing->slopes.count)
            GW_PUSH(&context->scratch, roofing->pieces, face);
        gw_arena_rewind(&context->work, mark);
    }
    return GW_OK;
}
