// Finds where center lines meet: mapped lines by the names of their nodes, and drawn lines by the kernel, a layer at a
// time. Drawn lines on different layers meet only where a road ends and does not go on on its own layer.
#include "roads/network.h"

#include <stdlib.h>

#include "base/sets.h"
#include "planar/join.h"

enum {
    MOST_PARTS = 1000
};

/// Forks nearer than this are one, since the direction between them means nothing; meters.
static const double SHORTEST_LINK = 0.25;

/// Gives each point of the mapped lines a place of its own, and lists the places under their names.
static gw_status add_mapped(gw_context *context, const gw_center_line *lines, uint32_t count, gw_spans *spans,
                            gw_keyed **names) {
    size_t total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += lines[i].nodes ? lines[i].count : 0;
    GW_NEW(&context->work, *names, total);
    GW_RESERVE(&context->scratch, spans->places, total);
    GW_RESERVE(&context->scratch, spans->spans, total);
    for (const gw_center_line *line = lines; line < lines + count; line++) {
        for (uint32_t i = 0; line->nodes && i < line->count; i++) {
            uint32_t place = spans->places.count++;
            spans->places.items[place] = line->points[i];
            (*names)[place] = (gw_keyed){(uint64_t)line->nodes[i], place};
            if (i > 0)
                spans->spans.items[spans->spans.count++] = (gw_span){{place - 1, place}, &line->style};
        }
    }
    return gw_sort_keyed(&context->work, *names, total);
}

typedef struct drawing {
    GW_ARRAY(gw_drawn_line) lines;
    gw_index_array sources; ///< For each of those, its center line.
    /// Each place under its lattice point, followed by a GW_NONE if a road ends there.
    GW_ARRAY(gw_keyed) positions;
} drawing;

static gw_status add_layer(gw_context *context, const gw_center_line *lines, drawing *drawing, gw_sketch sketch,
                           int32_t layer, gw_spans *spans) {
    for (uint32_t i = 0; i < drawing->lines.count; i++) {
        const gw_drawn_line *line = &drawing->lines.items[i];
        if (line->layer == layer)
            GW_TRY(gw_sketch_line(context, &sketch, line->points, line->count, drawing->sources.items[i]));
    }
    if (sketch.segments.count == 0)
        return GW_OK;
    gw_arrangement arrangement;
    GW_TRY(gw_arrange(context, &sketch, &arrangement));
    const gw_graph *graph = &arrangement.graph;
    uint32_t first = spans->places.count, *next;
    GW_TRY(gw_link_half_edges(&context->scratch, graph, &next));
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        GW_PUSH(&context->scratch, spans->places, gw_lattice_point(&sketch.lattice, graph->points[vertex]));
        GW_PUSH(&context->scratch, drawing->positions, (gw_keyed){gw_xy_key(graph->points[vertex]), first + vertex});
        if (next[gw_half_edge_from(graph, vertex) ^ 1] == gw_half_edge_from(graph, vertex))
            GW_PUSH(&context->scratch, drawing->positions, (gw_keyed){gw_xy_key(graph->points[vertex]), GW_NONE});
    }
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        for (uint32_t i = arrangement.first_source[edge]; i < arrangement.first_source[edge + 1]; i++)
            GW_PUSH(&context->scratch, spans->spans,
                    (gw_span){{first + graph->edges[edge].from, first + graph->edges[edge].to},
                              &lines[sketch.segments.items[arrangement.sources[i] / 2].tag].style});
    }
    return GW_OK;
}

static gw_status add_drawn(gw_context *context, const gw_center_line *lines, uint32_t count, double snap,
                           gw_lattice lattice, drawing *drawing, gw_spans *spans) {
    for (uint32_t i = 0; i < count; i++) {
        if (lines[i].nodes)
            continue;
        GW_PUSH(&context->scratch, drawing->lines,
                (gw_drawn_line){lines[i].points, lines[i].count, lines[i].style.layer, lines[i].style.width / 2});
        GW_PUSH(&context->scratch, drawing->sources, i);
    }
    GW_TRY(gw_join_lines(context, drawing->lines.items, drawing->lines.count, snap, false));
    for (int32_t layer = -GW_TOP_LAYER; layer <= GW_TOP_LAYER; layer++)
        GW_TRY(add_layer(context, lines, drawing, (gw_sketch){.lattice = lattice}, layer, spans));
    return gw_sort_keyed(&context->work, drawing->positions.items, drawing->positions.count);
}

/// Joins the places that share a key; with `only_ends`, just where an entry of that key marks an end.
static void join_equal_keys(const gw_keyed *entries, uint32_t count, bool only_ends, uint32_t *sets) {
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        bool meet = !only_ends;
        for (; end < count && entries[end].key == entries[first].key; end++)
            meet |= entries[end].index == GW_NONE;
        for (uint32_t i = first + 1; i < end && meet; i++) {
            if (entries[i].index != GW_NONE)
                gw_sets_join(sets, entries[first].index, entries[i].index);
        }
    }
}

/// The one nearer the ground, or else the wider.
static bool outranks(const gw_road_style *a, const gw_road_style *b) {
    return abs(a->layer) != abs(b->layer) ? abs(a->layer) < abs(b->layer) : a->width > b->width;
}

/// Moves the spans' ends to the names of their sets. Of those that then join the same places, one stays.
static gw_status drop_repeats(gw_context *context, uint32_t *sets, gw_spans *spans) {
    gw_keyed *order;
    gw_span *old;
    uint32_t count = spans->spans.count;
    GW_NEW(&context->work, order, count);
    GW_NEW(&context->work, old, count);
    for (uint32_t i = 0; i < count; i++) {
        gw_span span = spans->spans.items[i];
        uint32_t a = gw_set_of(sets, span.ends[0]), b = gw_set_of(sets, span.ends[1]);
        old[i] = (gw_span){{a, b}, span.style};
        order[i] = (gw_keyed){(uint64_t)GW_MIN(a, b) << 32 | GW_MAX(a, b), i};
    }
    GW_TRY(gw_sort_keyed(&context->work, order, count));
    gw_span *kept = spans->spans.items;
    for (uint32_t i = 0; i < count; i++) {
        gw_span span = old[order[i].index];
        if (span.ends[0] == span.ends[1])
            continue;
        if (i == 0 || order[i].key != order[i - 1].key)
            *kept++ = span;
        else if (outranks(span.style, kept[-1].style))
            kept[-1] = span;
    }
    spans->spans.count = (uint32_t)(kept - spans->spans.items);
    return GW_OK;
}

/// Joins the ends of spans that have no length, or that are very short and run between forks. Returns whether any were.
static bool join_short_spans(const gw_spans *spans, uint32_t *degrees, uint32_t *sets) {
    memset(degrees, 0, spans->places.count * sizeof *degrees);
    for (uint32_t i = 0; i < 2 * spans->spans.count; i++)
        degrees[spans->spans.items[i / 2].ends[i % 2]]++;
    bool joined = false;
    for (uint32_t i = 0; i < spans->spans.count; i++) {
        uint32_t a = gw_set_of(sets, spans->spans.items[i].ends[0]), b = gw_set_of(sets, spans->spans.items[i].ends[1]);
        double length = gw_distance(spans->places.items[a], spans->places.items[b]);
        if (length == 0 || (length < SHORTEST_LINK && degrees[a] > 2 && degrees[b] > 2)) {
            gw_sets_join(sets, a, b);
            joined = true;
        }
    }
    return joined;
}

/// Cuts the spans that are off the ground into short ones, up to a limit for each.
static gw_status divide_raised_spans(gw_arena *arena, gw_spans *spans) {
    for (uint32_t i = 0, count = spans->spans.count; i < count; i++) {
        gw_span whole = spans->spans.items[i];
        gw_point from = spans->places.items[whole.ends[0]], to = spans->places.items[whole.ends[1]];
        int parts = whole.style->layer ? (int)GW_MIN(ceil(gw_distance(from, to) / GW_RAISED_SPACING), MOST_PARTS) : 1;
        for (int part = parts - 1; part > 0; part--) {
            GW_PUSH(arena, spans->spans, (gw_span){{spans->places.count, spans->spans.items[i].ends[1]}, whole.style});
            spans->spans.items[i].ends[1] = spans->places.count;
            GW_PUSH(arena, spans->places, gw_mix(from, to, (double)part / parts));
        }
    }
    return GW_OK;
}

gw_status gw_find_spans(gw_context *context, const gw_center_line *lines, uint32_t count, double snap,
                        gw_lattice lattice, gw_spans *spans) {
    size_t mark = context->work.used;
    gw_keyed *names;
    drawing drawing = {0};
    GW_TRY(add_mapped(context, lines, count, spans, &names));
    uint32_t name_count = spans->places.count, *sets, *degrees;
    GW_TRY(add_drawn(context, lines, count, snap, lattice, &drawing, spans));

    GW_TRY(gw_sets_create(&context->work, spans->places.count, &sets));
    GW_NEW(&context->work, degrees, spans->places.count);
    join_equal_keys(names, name_count, false, sets);
    join_equal_keys(drawing.positions.items, drawing.positions.count, true, sets);
    do
        GW_TRY(drop_repeats(context, sets, spans));
    while (join_short_spans(spans, degrees, sets));
    gw_arena_rewind(&context->work, mark);
    return divide_raised_spans(&context->scratch, spans);
}
