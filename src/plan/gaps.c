// A gap is where a wall's free end stops short of something that it was heading for: a wall ahead of it, or another
// free end beside it. A stroke that overshoots a corner heads for nothing, and a short stub does not reach far.
#include "plan/plan.h"

#include "base/number.h"
#include "planar/box_tree.h"

/// A gap is no wider than the loose wall before it is long, within these bounds; meters.
static const double DOORWAY_WIDTH = 1.5, WIDEST_GAP = 10;

/// Cosines of the angle from the wall's heading: within 60 degrees is ahead, and within about 100 is beside.
static const double AHEAD = 0.5, BESIDE = -0.2;

/// Lengths and points are in steps.
typedef struct gap {
    uint32_t edge; ///< What the end stops short of, or GW_NONE.
    gw_point middle;
    double width;
} gap;

typedef struct finder {
    gw_context *context;
    const gw_graph *graph;
    const uint32_t *next;
    double meter;
    gw_box_tree edges;
    gw_index_array near;
} finder;

static bool is_free_end(const finder *finder, uint32_t vertex) {
    uint32_t half_edge = gw_half_edge_from(finder->graph, vertex);
    return finder->next[half_edge ^ 1] == half_edge;
}

/// The length of wall from a free end to the first fork or other end, counted up to `enough`.
static double loose_length(const finder *finder, uint32_t half_edge, double enough) {
    for (double length = 0;; half_edge = finder->next[half_edge]) {
        length += gw_length(gw_half_edge_run(finder->graph, half_edge));
        uint32_t onward = finder->next[half_edge];
        if (length >= enough || onward == (half_edge ^ 1) || finder->next[onward ^ 1] != (half_edge ^ 1))
            return GW_MIN(length, enough);
    }
}

static void try_edge(const finder *finder, uint32_t vertex, gw_point heading, double loose, uint32_t edge, gap *best) {
    gw_edge ends = finder->graph->edges[edge];
    if (ends.from == vertex || ends.to == vertex)
        return;
    gw_point from = gw_xy_point(finder->graph->points[ends.from]), to = gw_xy_point(finder->graph->points[ends.to]);
    gw_point at = gw_xy_point(finder->graph->points[vertex]);
    gw_point targets[3] = {gw_mix(from, to, gw_nearest_share(from, to, at)), from, to};
    for (int i = 0; i < 3; i++) {
        double width = gw_distance(at, targets[i]), cosine = gw_dot(heading, gw_heading(at, targets[i]));
        bool counts = cosine >= AHEAD;
        if (i > 0)
            counts =
                is_free_end(finder, i == 1 ? ends.from : ends.to) && (counts || (cosine >= BESIDE && width <= loose));
        if (counts && width < best->width)
            *best = (gap){edge, gw_mix(at, targets[i], 0.5), width};
    }
}

static gw_status find_gap(finder *finder, uint32_t vertex, gap *found) {
    uint32_t half_edge = gw_half_edge_from(finder->graph, vertex);
    gw_point at = gw_xy_point(finder->graph->points[vertex]);
    gw_point heading = gw_unit(gw_half_edge_run(finder->graph, half_edge ^ 1));
    double loose = loose_length(finder, half_edge, WIDEST_GAP * finder->meter);
    double reach = GW_MAX(loose, DOORWAY_WIDTH * finder->meter);
    for (int shrink = 16; shrink > 0 && found->edge == GW_NONE; shrink /= 4) { // Near first, where a plan is dense.
        found->width = reach / shrink;
        GW_TRY(gw_box_tree_query(&finder->context->scratch, &finder->edges,
                                 gw_box_grown((gw_box){at, at}, found->width), &finder->near));
        for (uint32_t i = 0; i < finder->near.count; i++)
            try_edge(finder, vertex, heading, loose, finder->near.items[i], found);
    }
    return GW_OK;
}

/// Two ends that face each other find the same gap.
static bool repeats(const gap *earlier, const gap *later) {
    return earlier->edge != GW_NONE && gw_distance(earlier->middle, later->middle) < later->width / 2;
}

gw_status gw_warn_of_gaps(gw_context *context, const gw_floor_graph *floor) {
    const gw_graph *graph = &floor->arrangement.graph;
    const gw_lattice *lattice = &floor->sketch.lattice;
    finder finder = {.context = context, .graph = graph, .next = floor->next, .meter = 1 / lattice->step};
    gw_box *boxes;
    gap *gaps;
    GW_NEW(&context->scratch, boxes, graph->edge_count);
    GW_NEW(&context->scratch, gaps, graph->vertex_count);
    for (uint32_t i = 0; i < graph->edge_count; i++)
        boxes[i] = gw_box_between(gw_xy_point(graph->points[graph->edges[i].from]),
                                  gw_xy_point(graph->points[graph->edges[i].to]));
    GW_TRY(gw_box_tree_build(&context->scratch, boxes, graph->edge_count, &finder.edges));

    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        gap *found = &gaps[vertex];
        found->edge = GW_NONE;
        if (is_free_end(&finder, vertex))
            GW_TRY(find_gap(&finder, vertex, found));
        if (found->edge == GW_NONE)
            continue;
        gw_edge far = graph->edges[found->edge];
        if ((far.from < vertex && repeats(&gaps[far.from], found)) ||
            (far.to < vertex && repeats(&gaps[far.to], found)))
            continue;
        gw_point at = gw_step(lattice->origin, found->middle, lattice->step);
        gw_id wall = floor->walls[gw_edge_tag(&floor->arrangement, gw_half_edge_from(graph, vertex) / 2)].id;
        GW_TRY(gw_warn(context, GW_CODE_GAP, (gw_place){.at = &at, .input = wall},
                       "the walls leave a gap %s m wide at (%s, %s)",
                       gw_rounded_text(found->width * lattice->step, 2).text, gw_rounded_text(at.x, 2).text,
                       gw_rounded_text(at.y, 2).text));
    }
    return GW_OK;
}
