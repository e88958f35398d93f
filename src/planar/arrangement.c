// The second half of snap rounding (Hobby, "Practical segment intersection with finite precision output"): each segment
// is led through the centers of the hot pixels that it meets. That makes no new crossing and leaves no center inside an
// edge. Pixels are visited against the sweep, so that each segment already knows where it goes next.
#include "planar/arrangement.h"

#include "base/sort.h"
#include "planar/hot_pixels.h"

/// What is known of a segment's route east of the vertex at hand.
typedef struct route {
    uint32_t next;    ///< The vertex where it enters the part that is done.
    bool is_reversed; ///< Whether the segment runs against the sweep.
    bool falls;
} route;

/// Within a column, a falling segment runs against the vertex order: it enters at the top and leaves from the bottom.
typedef struct descent {
    uint32_t latest;      ///< The vertex of this column that was visited last, or GW_NONE.
    uint32_t entry, exit; ///< Its highest and lowest vertex in this column.
} descent;

/// One segment's step from the vertex at hand to a later one.
typedef struct fragment {
    uint32_t to, source;
} fragment;

typedef struct router {
    const gw_xy *points;
    const gw_hits *hits; ///< By vertex.
    const uint32_t *lists;
    route *routes;
    descent *descents;
    fragment *fan;         ///< Room for two from each segment at a vertex.
    uint32_t column_start; ///< `descents` is ready for the vertices of the column at hand, if it starts here.
} router;

static const uint32_t *hits_of(const router *router, uint32_t vertex, uint32_t *count) {
    const uint32_t *pair = router->hits[vertex].pair;
    *count = pair[0] == GW_NONE ? router->lists[pair[1]] : 2;
    return pair[0] == GW_NONE ? router->lists + pair[1] + 1 : pair;
}

/// Readies the descents from `top`, the first vertex of its column that needs them, down.
static void find_descents(router *router, uint32_t top) {
    uint32_t vertex = top + 1, count;
    for (; vertex > 0 && router->points[vertex - 1].x == router->points[top].x; vertex--) {
        const uint32_t *hits = hits_of(router, vertex - 1, &count);
        for (uint32_t i = 0; i < count; i++)
            router->descents[hits[i]] = (descent){GW_NONE, GW_NONE, vertex - 1};
    }
    router->column_start = vertex;
}

/// Leads a segment through a vertex, adding the fragment that leaves there if it goes on.
static inline fragment *pass_through(route *routes, uint32_t segment, uint32_t entry, fragment *fan) {
    *fan = (fragment){routes[segment].next, 2 * segment + routes[segment].is_reversed};
    fan += routes[segment].next != GW_NONE;
    routes[segment].next = entry;
    return fan;
}

/// Lists the fragments that leave a vertex, and returns their end.
static fragment *gather_fan(router *router, uint32_t vertex, fragment *fan) {
    uint32_t count;
    const uint32_t *hits = hits_of(router, vertex, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (!router->routes[hits[i]].falls) {
            fan = pass_through(router->routes, hits[i], vertex, fan);
            continue;
        }
        if (vertex < router->column_start)
            find_descents(router, vertex);
        descent *descent = &router->descents[hits[i]];
        if (descent->latest != GW_NONE)
            *fan++ = (fragment){descent->latest, 2 * hits[i] + !router->routes[hits[i]].is_reversed};
        else
            descent->entry = vertex;
        descent->latest = vertex;
        if (descent->exit == vertex)
            fan = pass_through(router->routes, hits[i], descent->entry, fan);
    }
    return fan;
}

typedef struct fan_center {
    const gw_xy *points;
    gw_xy at;
} fan_center;

static bool leaves_lower(const void *a, const void *b, const void *user) {
    const fan_center *center = user;
    return gw_orient(center->at, center->points[((const fragment *)a)->to], center->points[((const fragment *)b)->to]) >
           0;
}

static gw_status sort_fan(gw_arena *arena, fragment *fan, uint32_t count, fan_center center) {
    enum {
        FEW = 12
    };
    if (count > FEW)
        return gw_sort(arena, fan, count, sizeof *fan, leaves_lower, &center);
    for (uint32_t i = 1; i < count; i++) {
        fragment moved = fan[i];
        uint32_t at = i;
        for (; at > 0 && leaves_lower(&moved, &fan[at - 1], &center); at--)
            fan[at] = fan[at - 1];
        fan[at] = moved;
    }
    return GW_OK;
}

/// The arrays of edges and of sources, which fill from their ends.
typedef struct writer {
    gw_edge *edges;
    uint32_t *sources, *first_source;
    uint32_t edge, source;
} writer;

/// The fragments of a vertex come from the top down. Those that go the same way share an edge.
static inline void put_fragment(writer *writer, uint32_t vertex, fragment next, uint32_t last_to) {
    writer->edge -= next.to != last_to;
    writer->edges[writer->edge] = (gw_edge){.from = vertex, .to = next.to};
    writer->sources[--writer->source] = next.source;
    writer->first_source[writer->edge] = writer->source;
}

/// The usual vertex, with two segments and no descent. Which leaves higher is a toss-up, so no branch depends on it.
static inline void route_pair(const router *router, uint32_t vertex, gw_hits hits, writer *writer) {
    route *first = &router->routes[hits.pair[0]], *second = &router->routes[hits.pair[1]];
    const fragment fan[2] = {{first->next, 2 * hits.pair[0] + first->is_reversed},
                             {second->next, 2 * hits.pair[1] + second->is_reversed}};
    first->next = second->next = vertex;
    if ((fan[0].to != GW_NONE) & (fan[1].to != GW_NONE)) {
        bool is_swapped = gw_orient(router->points[vertex], router->points[fan[1].to], router->points[fan[0].to]) > 0;
        put_fragment(writer, vertex, fan[!is_swapped], GW_NONE);
        put_fragment(writer, vertex, fan[is_swapped], fan[!is_swapped].to);
    } else if ((fan[0].to & fan[1].to) != GW_NONE) {
        put_fragment(writer, vertex, fan[fan[0].to == GW_NONE], GW_NONE);
    }
}

static gw_status route_segments(gw_arena *work, router *router, uint32_t room, gw_arrangement *arrangement) {
    const gw_graph graph = arrangement->graph;
    writer writer = {graph.edges, arrangement->sources, arrangement->first_source, room, room};
    fragment *fan = router->fan;
    graph.first_edge[graph.vertex_count] = writer.first_source[room] = room;
    for (uint32_t vertex = graph.vertex_count, is_below_another = 0; vertex-- > 0;) {
        bool is_above_another = vertex > 0 && graph.points[vertex - 1].x == graph.points[vertex].x;
        gw_hits hits = router->hits[vertex];
        if (hits.pair[0] != GW_NONE && !((is_above_another | is_below_another) &
                                         (router->routes[hits.pair[0]].falls | router->routes[hits.pair[1]].falls))) {
            route_pair(router, vertex, hits, &writer);
        } else {
            uint32_t count = (uint32_t)(gather_fan(router, vertex, fan) - fan);
            GW_TRY(sort_fan(work, fan, count, (fan_center){graph.points, graph.points[vertex]}));
            for (uint32_t i = count; i-- > 0;)
                put_fragment(&writer, vertex, fan[i], i + 1 < count ? fan[i + 1].to : GW_NONE);
        }
        graph.first_edge[vertex] = writer.edge;
        is_below_another = is_above_another;
    }

    uint32_t edge = writer.edge;
    arrangement->graph.edge_count = room - edge;
    arrangement->graph.edges += edge;
    arrangement->first_source += edge;
    for (size_t vertex = 0; vertex <= graph.vertex_count && edge > 0; vertex++)
        graph.first_edge[vertex] -= edge;
    return GW_OK;
}

static gw_status make_edges(gw_context *context, const gw_hot_pixels *hot, gw_arrangement *arrangement) {
    const gw_sketch *sketch = arrangement->sketch;
    size_t fragment_count = hot->hit_count - sketch->segments.count;
    gw_graph *graph = &arrangement->graph;
    gw_hits *hits;
    graph->vertex_count = hot->pixels.count;
    GW_NEW(&context->scratch, graph->points, graph->vertex_count);
    GW_NEW(&context->work, hits, graph->vertex_count);
    GW_TRY(gw_order_pixels(&context->work, hot, graph->points, hits));

    GW_NEW(&context->scratch, graph->first_edge, (size_t)graph->vertex_count + 1);
    GW_NEW(&context->scratch, graph->edges, fragment_count);
    GW_NEW(&context->scratch, arrangement->first_source, fragment_count + 1);
    GW_NEW(&context->scratch, arrangement->sources, fragment_count);
    router router = {graph->points, hits, hot->lists.items, .column_start = GW_NONE};
    GW_NEW(&context->work, router.routes, sketch->segments.count);
    GW_NEW(&context->work, router.fan, 2 * (size_t)GW_MAX(hot->longest_list, 2));
    GW_NEW(&context->work, router.descents, sketch->segments.count);
    for (uint32_t i = 0; i < sketch->segments.count; i++) {
        gw_xy from = sketch->segments.items[i].from, to = sketch->segments.items[i].to;
        router.routes[i] =
            (route){GW_NONE, gw_xy_key(to) < gw_xy_key(from), (int64_t)(to.x - from.x) * (to.y - from.y) < 0};
    }
    return route_segments(&context->work, &router, (uint32_t)fragment_count, arrangement);
}

gw_status gw_cut_segments(gw_context *context, const gw_sketch *sketch, gw_arrangement *arrangement) {
    size_t mark = context->work.used;
    *arrangement = (gw_arrangement){.sketch = sketch};
    gw_hot_pixels hot;
    GW_TRY(gw_find_hot_pixels(context, sketch, &hot));
    GW_TRY(make_edges(context, &hot, arrangement));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

gw_status gw_arrange(gw_context *context, const gw_sketch *sketch, gw_arrangement *arrangement) {
    GW_TRY(gw_cut_segments(context, sketch, arrangement));
    return gw_sweep(context, &context->scratch, &arrangement->graph);
}
