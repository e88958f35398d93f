// The second half of snap rounding (Hobby, "Practical segment intersection with finite precision output"): each segment
// is led through the centers of the hot pixels that it meets. That makes no new crossing and leaves no center inside an
// edge. Pixels are visited against the sweep, so that each segment already knows where it goes next.
#include "planar/arrangement.h"

#include "base/sort.h"
#include "planar/hot_pixels.h"

/// What is known of a segment's route east of the column at hand. Within a column, a falling segment runs against the
/// vertex order: it enters at the top and leaves from the bottom.
typedef struct route {
    uint32_t next;        ///< The vertex where it enters the part that is done.
    uint32_t latest;      ///< If it falls: the vertex that was visited last.
    uint32_t entry, exit; ///< If it falls: its highest and lowest vertex in this column.
    bool falls;
    bool is_reversed; ///< Whether the segment runs against the sweep.
} route;

/// One segment's step from the vertex at hand to a later one.
typedef struct fragment {
    uint32_t to, source;
} fragment;

typedef struct router {
    gw_context *context;
    gw_arrangement *arrangement;
    const gw_hot_pixel *pixels; ///< By vertex.
    const uint32_t *hits;
    route *routes;
    fragment *fan;
    uint32_t edge, source; ///< Edges and sources are written from the ends of their arrays, down to these.
} router;

static gw_status sort_pixels(gw_context *context, const gw_hot_pixels *hot, gw_hot_pixel **pixels) {
    uint32_t count = hot->pixels.count;
    GW_NEW(&context->work, *pixels, count);
    size_t mark = context->work.used;
    uint64_t *words;
    GW_NEW(&context->work, words, count);
    for (uint32_t i = 0; i < count; i++)
        words[i] = (uint64_t)(hot->pixels.items[i].center.x + GW_LATTICE_REACH) << 32 | i;
    GW_TRY(gw_sort_by_coordinate(&context->work, words, count));
    gw_hot_pixel *sorted = *pixels;
    for (uint32_t i = 0; i < count; i++)
        sorted[i] = hot->pixels.items[(uint32_t)words[i]];
    for (uint32_t i = 1; i < count; i++) {
        gw_hot_pixel pixel = sorted[i];
        uint32_t at = i;
        for (; at > 0 && gw_xy_key(sorted[at - 1].center) > gw_xy_key(pixel.center); at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = pixel;
    }
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

static uint32_t gather_fan(const router *router, uint32_t vertex, uint32_t column_end) {
    fragment *next = router->fan;
    const uint32_t *hits = router->hits + router->pixels[vertex].first_hit;
    for (uint32_t i = 0; i < router->pixels[vertex].hit_count; i++) {
        route *route = &router->routes[hits[i]];
        uint32_t source = 2 * hits[i] + route->is_reversed;
        if (!route->falls) {
            *next = (fragment){route->next, source};
            next += route->next != GW_NONE;
            route->next = vertex;
            continue;
        }
        if (route->latest < column_end) {
            *next++ = (fragment){route->latest, source ^ 1};
        } else {
            route->entry = vertex;
        }
        route->latest = vertex;
        if (route->exit == vertex) {
            *next = (fragment){route->next, source};
            next += route->next != GW_NONE;
            route->next = route->entry;
        }
    }
    return (uint32_t)(next - router->fan);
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

/// Makes the edges that leave a vertex, one for all the fragments that go the same way.
static gw_status leave_vertex(router *router, uint32_t vertex, uint32_t column_end) {
    gw_arrangement *arrangement = router->arrangement;
    gw_graph *graph = &arrangement->graph;
    graph->points[vertex] = router->pixels[vertex].center;
    uint32_t count = gather_fan(router, vertex, column_end), to = GW_NONE;
    GW_TRY(sort_fan(&router->context->work, router->fan, count, (fan_center){graph->points, graph->points[vertex]}));
    while (count-- > 0) {
        router->edge -= router->fan[count].to != to;
        to = router->fan[count].to;
        graph->edges[router->edge] = (gw_edge){.from = vertex, .to = to};
        arrangement->sources[--router->source] = router->fan[count].source;
        arrangement->first_source[router->edge] = router->source;
    }
    graph->first_edge[vertex] = router->edge;
    return GW_OK;
}

static gw_status route_segments(router *router) {
    gw_arrangement *arrangement = router->arrangement;
    gw_graph *graph = &arrangement->graph;
    uint32_t room = router->edge;
    graph->first_edge[graph->vertex_count] = room;
    arrangement->first_source[room] = room;
    for (uint32_t end = graph->vertex_count, start = end; end > 0; end = start) {
        for (; start > 0 && router->pixels[start - 1].center.x == router->pixels[end - 1].center.x; start--) {
            const gw_hot_pixel *pixel = &router->pixels[start - 1];
            for (uint32_t i = 0; i < pixel->hit_count; i++)
                router->routes[router->hits[pixel->first_hit + i]].exit = start - 1;
        }
        for (uint32_t vertex = end; vertex-- > start;)
            GW_TRY(leave_vertex(router, vertex, end));
    }

    graph->edge_count = room - router->edge;
    graph->edges += router->edge;
    arrangement->first_source += router->edge;
    for (uint32_t vertex = 0; vertex <= graph->vertex_count && router->edge > 0; vertex++)
        graph->first_edge[vertex] -= router->edge;
    return GW_OK;
}

static gw_status make_edges(gw_context *context, const gw_hot_pixels *hot, gw_arrangement *arrangement) {
    const gw_sketch *sketch = arrangement->sketch;
    uint32_t fragment_count = hot->hits.count - sketch->segments.count;
    gw_graph *graph = &arrangement->graph;
    graph->vertex_count = hot->pixels.count;
    GW_NEW(&context->scratch, graph->points, graph->vertex_count);
    GW_NEW(&context->scratch, graph->first_edge, (size_t)graph->vertex_count + 1);
    GW_NEW(&context->scratch, graph->edges, fragment_count);
    GW_NEW(&context->scratch, arrangement->first_source, (size_t)fragment_count + 1);
    GW_NEW(&context->scratch, arrangement->sources, fragment_count);

    gw_hot_pixel *pixels;
    GW_TRY(sort_pixels(context, hot, &pixels));
    router router = {context, arrangement, pixels, hot->hits.items, .edge = fragment_count, .source = fragment_count};
    GW_NEW(&context->work, router.routes, sketch->segments.count);
    GW_NEW(&context->work, router.fan, 2 * (size_t)sketch->segments.count);
    for (uint32_t i = 0; i < sketch->segments.count; i++) {
        gw_xy from = sketch->segments.items[i].from, to = sketch->segments.items[i].to;
        router.routes[i] = (route){.next = GW_NONE,
                                   .latest = GW_NONE,
                                   .falls = (int64_t)(to.x - from.x) * (to.y - from.y) < 0,
                                   .is_reversed = gw_xy_key(to) < gw_xy_key(from)};
    }
    return route_segments(&router);
}

gw_status gw_arrange(gw_context *context, const gw_sketch *sketch, gw_arrangement *arrangement) {
    size_t mark = context->work.used;
    *arrangement = (gw_arrangement){.sketch = sketch};
    gw_hot_pixels hot;
    GW_TRY(gw_find_hot_pixels(context, sketch, &hot));
    GW_TRY(make_edges(context, &hot, arrangement));
    gw_arena_rewind(&context->work, mark);
    return gw_sweep(context, &context->scratch, &arrangement->graph);
}
