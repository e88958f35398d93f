// Finds where doors and windows lie along walls. They seldom share the very edge: a wall may have a vertex within the
// door, be doubled, or run a hair to one side.
#include "base/sort.h"
#include "plan/plan.h"
#include "planar/box_tree.h"

/// An opening follows a wall if it turns from it by less than 25 degrees.
static const double ALONG_SINE = 0.42;

/// What is shorter than this is an accident of rounding, with no direction; meters.
static const double SHORTEST = 0.001;

/// An edge, in steps.
typedef struct axis {
    gw_point from, to;
    double length;
} axis;

static axis axis_of(const gw_graph *graph, uint32_t edge) {
    gw_point from = gw_xy_point(graph->points[graph->edges[edge].from]);
    gw_point to = gw_xy_point(graph->points[graph->edges[edge].to]);
    return (axis){from, to, gw_distance(from, to)};
}

/// The shares of `base` that lie beside `other`. False if that is nothing, or if they are more than `reach` apart
/// there.
static bool find_overlap(axis base, axis other, double reach, double shortest, double shares[2]) {
    double a = gw_nearest_share(base.from, base.to, other.from), b = gw_nearest_share(base.from, base.to, other.to);
    shares[0] = GW_MIN(a, b);
    shares[1] = GW_MAX(a, b);
    gw_point middle = gw_mix(base.from, base.to, (a + b) / 2);
    bool is_tiny = GW_MIN(base.length, other.length) < shortest;
    return (shares[1] - shares[0]) * base.length > (is_tiny ? 0 : shortest) &&
           (is_tiny || fabs(gw_cross(gw_heading(base.from, base.to), gw_heading(other.from, other.to))) < ALONG_SINE) &&
           gw_distance(middle, gw_mix(other.from, other.to, gw_nearest_share(other.from, other.to, middle))) <= reach;
}

static bool starts_before(const void *a, const void *b, const void *user) {
    (void)user;
    const gw_opening *first = a, *second = b;
    return first->edge != second->edge ? first->edge < second->edge : first->shares[0] < second->shares[0];
}

gw_status gw_find_openings(gw_context *context, const gw_floor_graph *floor, const gw_section *sections,
                           gw_openings *openings) {
    const gw_graph *graph = &floor->arrangement.graph;
    gw_arena *work = &context->work;
    size_t mark = work->used;
    double meter = 1 / floor->sketch.lattice.step;
    gw_box *boxes;
    gw_box_tree tree = {0};
    gw_index_array near = {0};
    GW_NEW(work, boxes, graph->edge_count);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        boxes[edge] = gw_box_grown(gw_box_between(axis_of(graph, edge).from, axis_of(graph, edge).to),
                                   sections[edge].half_thickness * meter);

    for (uint32_t door = 0; door < graph->edge_count; door++) {
        if (sections[door].kind == GW_WALL_SOLID)
            continue;
        if (tree.level_count == 0)
            GW_TRY(gw_box_tree_build(work, boxes, graph->edge_count, &tree));
        axis own = axis_of(graph, door);
        double reach = (floor->snap + sections[door].half_thickness) * meter;
        GW_TRY(gw_box_tree_query_along(work, &tree, own.from, own.to, reach, &near));
        for (uint32_t i = 0; i < near.count; i++) {
            uint32_t wall = near.items[i];
            double both = reach + sections[wall].half_thickness * meter;
            gw_opening cut = {wall, sections[door].kind}, lent = {door, GW_NONE};
            if (sections[wall].kind != GW_WALL_SOLID || sections[wall].half_thickness == 0 ||
                !find_overlap(axis_of(graph, wall), own, both, SHORTEST * meter, cut.shares))
                continue;
            GW_PUSH(&context->scratch, *openings, cut);
            if (!sections[door].has_wall &&
                find_overlap(own, axis_of(graph, wall), both, SHORTEST * meter, lent.shares))
                GW_PUSH(&context->scratch, *openings, lent);
        }
    }
    GW_TRY(gw_sort(work, openings->items, openings->count, sizeof(gw_opening), starts_before, NULL));
    gw_arena_rewind(work, mark);
    return GW_OK;
}
