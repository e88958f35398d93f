// An end is a few edges, nearly in line, between two sides that run nearly opposite ways. Its hip is a triangle if it
// borders only the slopes of those sides. They then take it over: their ridge is drawn on, down to the end.
#include "base/sort.h"
#include "solid/skeleton.h"

enum {
    MOST_END_EDGES = 8,
    MOST_HIP_ARCS = 32,
};

/// The cosines of 25 degrees, within which edges are one side, and of 32, within which two sides are opposite. A
/// regular pentagon's are 36 from that.
static const double ONE_SIDE = 0.906, OPPOSITE = 0.848;

/// How far an end may stick out, as a share of its width. No end of a regular polygon is that flat, but the square's.
static const double DEEPEST_END = 0.2;

typedef struct gabler {
    gw_arena *arena;
    gw_skeleton *skeleton;
    gw_groups halves;  ///< By slope. Half 2a runs along arc a, and 2a + 1 back, with the slope on its left.
    uint32_t *leaving; ///< By node, a half of the hip at hand.
    bool *is_taken;    ///< By edge: it is in a gable or beside one.
} gabler;

typedef struct hip {
    uint32_t edges[MOST_END_EDGES], edge_count; ///< Of the end.
    uint32_t before, after;                     ///< The edges on either side.
    /// The border, from the end's last corner over the apex to its first.
    uint32_t nodes[MOST_HIP_ARCS + 1], slopes[MOST_HIP_ARCS], count, apex;
} hip;

static uint32_t *slope_beside(const gw_skeleton *skeleton, uint32_t half) {
    return half & 1 ? &skeleton->arcs.items[half / 2].right : &skeleton->arcs.items[half / 2].left;
}

static uint32_t tail_of(const gw_skeleton *skeleton, uint32_t half) {
    return half & 1 ? skeleton->arcs.items[half / 2].to : skeleton->arcs.items[half / 2].from;
}

static double alignment(const gw_skeleton *skeleton, uint32_t edge, uint32_t other) {
    return gw_dot(skeleton->slopes[edge].along, skeleton->slopes[other].along);
}

static bool is_in_end(const hip *hip, uint32_t edge) {
    for (uint32_t i = 0; i < hip->edge_count; i++) {
        if (hip->edges[i] == edge)
            return true;
    }
    return false;
}

static bool find_end(const gabler *gabler, hip *hip) {
    const gw_skeleton *skeleton = gabler->skeleton;
    gw_point side = skeleton->slopes[hip->before].along;
    hip->edge_count = 0;
    for (hip->after = skeleton->corners.next[hip->before]; alignment(skeleton, hip->before, hip->after) > -OPPOSITE;
         hip->after = skeleton->corners.next[hip->after]) {
        if (hip->edge_count == MOST_END_EDGES || gabler->is_taken[hip->after] ||
            alignment(skeleton, hip->before, hip->after) > ONE_SIDE ||
            gw_cross(side, skeleton->slopes[hip->after].along) < 0)
            return false;
        hip->edges[hip->edge_count++] = hip->after;
    }
    return hip->edge_count > 0;
}

static bool is_flat_enough(const gw_skeleton *skeleton, const hip *hip) {
    const gw_point *points = skeleton->corners.points;
    gw_point first = points[hip->edges[0]], width = gw_sub(points[hip->after], first);
    for (uint32_t i = 1; i < hip->edge_count; i++) {
        if (fabs(gw_cross(width, gw_sub(points[hip->edges[i]], first))) > DEEPEST_END * gw_dot(width, width))
            return false;
    }
    return true;
}

static bool trace_hip(gabler *gabler, hip *hip) {
    const gw_skeleton *skeleton = gabler->skeleton;
    uint32_t count = 0;
    for (uint32_t i = 0; i < hip->edge_count; i++) {
        for (uint32_t k = gabler->halves.first[hip->edges[i]]; k < gabler->halves.first[hip->edges[i] + 1]; k++) {
            uint32_t half = gabler->halves.members[k], other = *slope_beside(skeleton, half ^ 1);
            if (other != GW_NONE && !is_in_end(hip, other)) {
                gabler->leaving[tail_of(skeleton, half)] = half;
                count++;
            }
        }
    }
    hip->nodes[0] = hip->after;
    for (hip->count = 0; hip->count < GW_MIN(count, MOST_HIP_ARCS); hip->count++) {
        uint32_t half = gabler->leaving[hip->nodes[hip->count]];
        if (half == GW_NONE || hip->nodes[hip->count] == hip->edges[0])
            return false;
        hip->slopes[hip->count] = *slope_beside(skeleton, half ^ 1);
        hip->nodes[hip->count + 1] = tail_of(skeleton, half ^ 1);
    }
    return hip->nodes[hip->count] == hip->edges[0];
}

static bool find_apex(const gw_skeleton *skeleton, hip *hip) {
    hip->apex = 0;
    while (hip->apex < hip->count && alignment(skeleton, hip->after, hip->slopes[hip->apex]) > ONE_SIDE)
        hip->apex++;
    for (uint32_t i = hip->apex; i < hip->count; i++) {
        if (alignment(skeleton, hip->before, hip->slopes[i]) <= ONE_SIDE)
            return false;
    }
    return hip->apex > 0 && hip->apex < hip->count;
}

/// How far the ridge runs until it meets the crease that reaches the hip's border at its node `place`.
static double run_to_crease(const gw_skeleton *skeleton, const hip *hip, uint32_t place, gw_slope ridge) {
    if (place == 0 || place == hip->count)
        return HUGE_VAL;
    gw_point side = gw_add(skeleton->slopes[hip->slopes[place - 1]].along, skeleton->slopes[hip->slopes[place]].along);
    double shares[2];
    return gw_lines_cross(ridge.start, ridge.along, skeleton->nodes.items[hip->nodes[place]], gw_left(side), shares)
               ? shares[0]
               : HUGE_VAL;
}

/// How far the ridge runs until it meets the end, and which of its edges that is.
static double run_to_end(const gw_skeleton *skeleton, const hip *hip, gw_slope ridge, uint32_t *place) {
    const gw_point *points = skeleton->corners.points;
    *place = 0;
    while (*place + 1 < hip->edge_count && gw_slope_run(ridge, points[hip->edges[*place + 1]]) < 0)
        ++*place;
    uint32_t edge = hip->edges[*place];
    double shares[2];
    gw_point run = gw_sub(points[skeleton->corners.next[edge]], points[edge]);
    return gw_lines_cross(ridge.start, ridge.along, points[edge], run, shares) ? shares[0] : -1;
}

/// Adds the ridge from the apex down, and the creases of the sides up to it. `place` gets the edge of the end that it
/// reaches, or GW_NONE if a crease does not meet it on the way.
static gw_status draw_ridge(gabler *gabler, const hip *hip, uint32_t *place) {
    gw_skeleton *skeleton = gabler->skeleton;
    for (uint32_t low = hip->apex, high = low, node = hip->nodes[low];; node = skeleton->nodes.count - 1) {
        uint32_t left = hip->slopes[low - 1], right = hip->slopes[high], earlier = low - 1, later = high + 1;
        while (earlier > 0 && hip->slopes[earlier - 1] == left)
            earlier--;
        while (later < hip->count && hip->slopes[later] == right)
            later++;
        gw_slope ridge = {skeleton->nodes.items[node],
                          gw_heading(skeleton->slopes[left].along, skeleton->slopes[right].along)};
        double to_earlier = run_to_crease(skeleton, hip, earlier, ridge);
        double to_later = run_to_crease(skeleton, hip, later, ridge), to_end = run_to_end(skeleton, hip, ridge, place);
        bool is_last = earlier == 0 && later == hip->count;
        double run = is_last ? to_end : GW_MIN(to_earlier, to_later);
        if (run < -skeleton->nudge || run > to_end) {
            *place = GW_NONE;
            return GW_OK;
        }
        GW_PUSH(gabler->arena, skeleton->arcs, (gw_arc){node, skeleton->nodes.count, left, right});
        GW_PUSH(gabler->arena, skeleton->nodes, gw_step(ridge.start, ridge.along, run));
        if (is_last)
            return GW_OK;
        uint32_t crease = to_earlier < to_later ? earlier : later;
        GW_PUSH(gabler->arena, skeleton->arcs,
                (gw_arc){hip->nodes[crease], skeleton->nodes.count - 1, hip->slopes[crease - 1], hip->slopes[crease]});
        *(crease == earlier ? &low : &high) = crease;
    }
}

/// Hides the hip's arcs, and parts the end between the sides, at the newest node.
static gw_status hand_over(gabler *gabler, const hip *hip, uint32_t place) {
    gw_skeleton *skeleton = gabler->skeleton;
    for (uint32_t i = 0; i < hip->edge_count; i++) {
        uint32_t edge = hip->edges[i];
        for (uint32_t k = gabler->halves.first[edge]; k < gabler->halves.first[edge + 1]; k++) {
            uint32_t half = gabler->halves.members[k];
            *slope_beside(skeleton, half) = *slope_beside(skeleton, half ^ 1);
        }
        skeleton->arcs.items[edge].left = i <= place ? hip->before : hip->after;
        gabler->is_taken[edge] = true;
    }
    for (uint32_t i = 0; i < hip->count; i++)
        gabler->is_taken[hip->slopes[i]] = true;
    gw_arc rest = {skeleton->nodes.count - 1, skeleton->arcs.items[hip->edges[place]].to, hip->after, GW_NONE};
    skeleton->arcs.items[hip->edges[place]].to = rest.from;
    GW_PUSH(gabler->arena, skeleton->arcs, rest);
    return GW_OK;
}

gw_status gw_make_gables(gw_arena *arena, gw_skeleton *skeleton) {
    gabler gabler = {arena, skeleton};
    uint32_t *slopes;
    GW_NEW(arena, slopes, 2 * (size_t)skeleton->arcs.count);
    for (uint32_t half = 0; half < 2 * skeleton->arcs.count; half++)
        slopes[half] = *slope_beside(skeleton, half);
    GW_TRY(gw_group(arena, slopes, 2 * skeleton->arcs.count, skeleton->corners.count, &gabler.halves));
    GW_NEW_FILLED(arena, gabler.leaving, skeleton->nodes.count, 0xFF);
    GW_NEW_FILLED(arena, gabler.is_taken, skeleton->corners.count, 0);
    for (hip hip = {0}; hip.before < skeleton->corners.count; hip.before++) {
        if (!find_end(&gabler, &hip) || !is_flat_enough(skeleton, &hip) || !trace_hip(&gabler, &hip) ||
            !find_apex(skeleton, &hip))
            continue;
        uint32_t arc_count = skeleton->arcs.count, place;
        GW_TRY(draw_ridge(&gabler, &hip, &place));
        if (place == GW_NONE)
            skeleton->arcs.count = arc_count;
        else
            GW_TRY(hand_over(&gabler, &hip, place));
    }
    return GW_OK;
}
