// Holds the arrangement against snap rounding done by its definition, in 128-bit rationals.
#include "planar/arrangement.h"
#include "support/trials.h"

__extension__ typedef __int128 wide;

enum {
    MOST_SEGMENTS = 90,
    MOST_CENTERS = MOST_SEGMENTS * (MOST_SEGMENTS + 3) / 2,
};

static wide turn(gw_xy a, gw_xy b, gw_xy c) {
    return (wide)(b.x - a.x) * (c.y - a.y) - (wide)(b.y - a.y) * (c.x - a.x);
}

static bool cross(gw_xy a, gw_xy b, gw_xy c, gw_xy d) {
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

static int32_t rounded_mix(int32_t from, int32_t to, wide part, wide whole) {
    wide above = 2 * (from * whole + (to - from) * part) + whole, below = 2 * whole;
    return (int32_t)(above / below - (above % below != 0 && (above < 0) != (below < 0)));
}

/// A bound on the share of the way along a segment.
typedef struct bound {
    wide part, whole;
    bool is_open;
} bound;

static wide compare(bound a, bound b) {
    return a.part * b.whole - b.part * a.whole;
}

static bool clip_to_axis(int32_t from, int32_t to, int32_t center, bound *first, bound *last) {
    if (from == to)
        return from == center;
    int sign = to > from ? 1 : -1;
    bound low = {sign * (2 * (wide)(center - from) - 1), 2 * (wide)abs(to - from), false};
    bound high = {sign * (2 * (wide)(center - from) + 1), low.whole, true};
    bound enter = sign > 0 ? low : high, leave = sign > 0 ? high : low;
    if (compare(enter, *first) > 0 || (compare(enter, *first) == 0 && enter.is_open))
        *first = enter;
    if (compare(leave, *last) < 0 || (compare(leave, *last) == 0 && leave.is_open))
        *last = leave;
    return true;
}

static bool meets_pixel(gw_segment segment, gw_xy center) {
    bound first = {0, 1, false}, last = {1, 1, false};
    return clip_to_axis(segment.from.x, segment.to.x, center.x, &first, &last) &&
           clip_to_axis(segment.from.y, segment.to.y, center.y, &first, &last) &&
           (compare(first, last) < 0 || (compare(first, last) == 0 && !first.is_open && !last.is_open));
}

static int compare_points(const void *first, const void *second) {
    const gw_xy *a = first, *b = second;
    return a->x != b->x ? a->x - b->x : a->y - b->y;
}

static uint32_t find_hot_centers(const gw_sketch *sketch, gw_xy *centers) {
    uint32_t count = 0, kept = 0;
    for (uint32_t i = 0; i < sketch->segments.count; i++) {
        gw_xy a = centers[count++] = sketch->segments.items[i].from,
              b = centers[count++] = sketch->segments.items[i].to;
        for (uint32_t k = 0; k < i; k++) {
            gw_xy c = sketch->segments.items[k].from, d = sketch->segments.items[k].to;
            wide part = turn(c, d, a), whole = part - turn(c, d, b);
            if (cross(a, b, c, d))
                centers[count++] = (gw_xy){rounded_mix(a.x, b.x, part, whole), rounded_mix(a.y, b.y, part, whole)};
        }
    }
    qsort(centers, count, sizeof *centers, compare_points);
    for (uint32_t i = 0; i < count; i++) {
        if (kept == 0 || !gw_xy_same(centers[i], centers[kept - 1]))
            centers[kept++] = centers[i];
    }
    return kept;
}

/// The segment's edges form one path from its start to its end, through just the hot pixels that it meets.
static void assert_routed(const gw_arrangement *arrangement, uint32_t index) {
    static uint32_t entering[MOST_CENTERS], leaving[MOST_CENTERS];
    const gw_graph *graph = &arrangement->graph;
    gw_segment segment = arrangement->sketch->segments.items[index];
    memset(entering, 0, graph->vertex_count * sizeof *entering);
    memset(leaving, 0, graph->vertex_count * sizeof *leaving);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        for (uint32_t i = arrangement->first_source[edge]; i < arrangement->first_source[edge + 1]; i++) {
            uint32_t half_edge = 2 * edge + arrangement->sources[i] % 2;
            leaving[gw_half_edge_tail(graph, half_edge)] += arrangement->sources[i] / 2 == index;
            entering[gw_half_edge_head(graph, half_edge)] += arrangement->sources[i] / 2 == index;
        }
    }
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        gw_xy center = graph->points[vertex];
        bool is_met = meets_pixel(segment, center);
        assert_int_equal(entering[vertex], is_met && !gw_xy_same(center, segment.from));
        assert_int_equal(leaving[vertex], is_met && !gw_xy_same(center, segment.to));
    }
}

static void assert_planar(const gw_graph *graph) {
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        gw_xy a = graph->points[edge.from], b = graph->points[edge.to];
        assert_true(edge.from < edge.to);
        for (uint32_t vertex = edge.from + 1; vertex < edge.to; vertex++)
            assert_true(turn(a, b, graph->points[vertex]) != 0);
        for (uint32_t k = i + 1; k < graph->edge_count && graph->edges[k].from < edge.to; k++) {
            assert_false(cross(a, b, graph->points[graph->edges[k].from], graph->points[graph->edges[k].to]));
            assert_false(graph->edges[k].from == edge.from && graph->edges[k].to == edge.to);
        }
    }
}

static void assert_snap_rounded(const gw_sketch *sketch) {
    static gw_xy centers[MOST_CENTERS];
    gw_arrangement arrangement;
    assert_ok(gw_arrange(the.context, sketch, &arrangement));
    assert_int_equal(arrangement.graph.vertex_count, find_hot_centers(sketch, centers));
    assert_memory_equal(arrangement.graph.points, centers, arrangement.graph.vertex_count * sizeof *centers);
    for (uint32_t i = 0; i < sketch->segments.count; i++)
        assert_routed(&arrangement, i);
    assert_planar(&arrangement.graph);
    gw_arena_reset(&the.context->scratch);
}

static void run_trials(uint64_t count, void (*draw)(gw_point ends[2], int32_t reach)) {
    const int32_t reaches[] = {2, 5, 20, 300, GW_LATTICE_REACH};
    FOR_TRIALS(count) {
        gw_sketch sketch = {.lattice = {.step = 1}};
        int32_t reach = reaches[random_bits() % COUNT_OF(reaches)];
        for (int32_t segments = random_int(1, MOST_SEGMENTS); segments > 0; segments--) {
            gw_point ends[2];
            draw(ends, reach);
            show_points(ends, 2, false);
            assert_ok(gw_sketch_line(the.context, &sketch, ends, 2, 0));
        }
        assert_snap_rounded(&sketch);
    }
}

static void draw_anywhere(gw_point ends[2], int32_t reach) {
    for (int i = 0; i < 2; i++) {
        ends[i].x = random_int(-reach, reach);
        ends[i].y = random_int(-reach, reach);
    }
}

static void draw_past_the_middle(gw_point ends[2], int32_t reach) {
    draw_anywhere(ends, reach - 1);
    ends[1].x = random_int(-1, 1) - ends[0].x;
    ends[1].y = random_int(-1, 1) - ends[0].y;
}

static void draw_along_a_diagonal(gw_point ends[2], int32_t reach) {
    draw_anywhere(ends, 2);
    ends[0] = (gw_point){ends[0].x + 2 - reach, ends[0].y + floor((reach - 2) * 0.7)};
    ends[1] = (gw_point){ends[1].x + reach - 2, ends[1].y + 2 - reach};
}

static void draw_hatching(gw_point ends[2], int32_t reach) {
    draw_anywhere(ends, reach / 2);
    if (random_int(0, 30)) {
        ends[0].x = -reach;
        ends[1] = (gw_point){reach, ends[0].y + floor(reach * 0.3)};
    }
}

TEST(scattered_segments_are_snap_rounded) {
    run_trials(300, draw_anywhere);
}

TEST(segments_that_nearly_meet_in_one_point_are_snap_rounded) {
    run_trials(300, draw_past_the_middle);
}

TEST(segments_that_nearly_coincide_are_snap_rounded) {
    run_trials(150, draw_along_a_diagonal);
}

TEST(hatching_with_a_few_strays_is_snap_rounded) {
    run_trials(300, draw_hatching);
}

RUN_TESTS(CASE(scattered_segments_are_snap_rounded), CASE(segments_that_nearly_meet_in_one_point_are_snap_rounded),
          CASE(segments_that_nearly_coincide_are_snap_rounded), CASE(hatching_with_a_few_strays_is_snap_rounded))
