// Lays the lines out, has their sites gather and land, and reads the lines back with the points that they gained.
#include "base/sort.h"
#include "planar/drawing.h"

/// Rounding to the lattice may have added this much to a distance; steps.
static const double ROUNDING = 1.5;

bool gw_runs_downward(const gw_xy *points, uint32_t count) {
    uint32_t i = 0, last = count - 1;
    while (2 * i < last && gw_xy_same(points[i], points[last - i]))
        i++;
    return gw_xy_key(points[i]) > gw_xy_key(points[last - i]);
}

static gw_status lay_out(gw_drawing *drawing, uint32_t line_count) {
    size_t total = 0;
    for (uint32_t line = 0; line < line_count; line++)
        total += drawing->lines[line].count;
    GW_NEW(&drawing->context->work, drawing->vertices, total + 2);
    drawing->vertices[0].line = drawing->vertices[total + 1].line = GW_NONE;
    drawing->vertices++;
    for (uint32_t index = 0; index < line_count; index++) {
        const gw_drawn_line *line = &drawing->lines[index];
        bool is_reversed = gw_runs_downward(line->points, line->count);
        double station = 0;
        for (uint32_t i = 0; i < line->count; i++) {
            gw_drawn_vertex *vertex = &drawing->vertices[drawing->count++];
            gw_xy at = line->points[is_reversed ? line->count - 1 - i : i];
            station += i > 0 ? gw_distance(gw_xy_point(vertex[-1].drawn), gw_xy_point(at)) : 0;
            *vertex = (gw_drawn_vertex){at, at, (float)station, index, GW_NONE, GW_NONE};
        }
        drawing->length += station;
        drawing->widest_half = GW_MAX(drawing->widest_half, line->half_width);
    }
    return GW_OK;
}

static bool lands_before(const void *a, const void *b, const void *user) {
    (void)user;
    const gw_landing *p = a, *q = b;
    if (p->vertex != q->vertex)
        return p->vertex < q->vertex;
    return p->share != q->share ? p->share < q->share : gw_xy_key(p->at) < gw_xy_key(q->at);
}

static bool is_tied_before(const void *a, const void *b, const void *user) {
    (void)user;
    const gw_segment *p = a, *q = b;
    if (p->region != q->region)
        return p->region < q->region;
    return gw_xy_same(p->to, q->to) ? gw_xy_key(p->from) < gw_xy_key(q->from) : gw_xy_key(p->to) < gw_xy_key(q->to);
}

static gw_xy final_place(const gw_drawing *drawing, const gw_drawn_vertex *vertex) {
    return vertex->cluster == GW_NONE || vertex->stays_aside ? vertex->gathered
                                                             : drawing->clusters.items[vertex->cluster].at;
}

static gw_status tie_ends(gw_drawing *drawing) {
    for (const gw_drawn_vertex *end = drawing->vertices; end < drawing->vertices + drawing->count; end++) {
        if (end->stays_aside && !gw_xy_same(end->gathered, drawing->clusters.items[end->cluster].at))
            GW_PUSH(&drawing->context->work, drawing->ties,
                    (gw_segment){end->gathered, drawing->clusters.items[end->cluster].at, end->line});
    }
    return GW_OK;
}

/// Lengthens a line by a point, unless it is there already.
static gw_segment *extend(gw_segment *next, gw_xy *end, gw_xy to, uint32_t tag) {
    *next = (gw_segment){*end, to, GW_NONE, tag};
    *end = to;
    return next + !gw_xy_same(next->from, to);
}

static void turn_around(gw_segment *segments, size_t count, uint32_t last_tag) {
    for (size_t i = 0; 2 * i < count; i++) {
        gw_segment early = segments[i], late = segments[count - 1 - i];
        segments[i] = (gw_segment){late.to, late.from, GW_NONE, last_tag - late.tag};
        segments[count - 1 - i] = (gw_segment){early.to, early.from, GW_NONE, last_tag - early.tag};
    }
}

static gw_status read_back(gw_drawing *drawing, uint32_t line_count, gw_joined_lines *joined) {
    gw_context *context = drawing->context;
    const gw_landing *landings = drawing->landings.items;
    GW_TRY(gw_sort(&context->work, drawing->landings.items, drawing->landings.count, sizeof *landings, lands_before,
                   NULL));
    GW_TRY(gw_sort(&context->work, drawing->ties.items, drawing->ties.count, sizeof(gw_segment), is_tied_before, NULL));
    GW_NEW(&context->scratch, joined->segments,
           (size_t)drawing->count - line_count + drawing->landings.count + drawing->ties.count);
    GW_NEW(&context->scratch, joined->first, (size_t)line_count + 1);
    gw_segment *next = joined->segments;
    joined->first[0] = 0;
    for (uint32_t line = 0, vertex = 0, landed = 0, tied = 0; line < line_count; line++, vertex++) {
        gw_segment *first = next;
        gw_xy end = final_place(drawing, &drawing->vertices[vertex]);
        for (uint32_t tag = 0; tag + 1 < drawing->lines[line].count; tag++, vertex++) {
            for (; landed < drawing->landings.count && landings[landed].vertex == vertex; landed++)
                next = extend(next, &end, landings[landed].at, tag);
            next = extend(next, &end, final_place(drawing, &drawing->vertices[vertex + 1]), tag);
        }
        if (gw_runs_downward(drawing->lines[line].points, drawing->lines[line].count))
            turn_around(first, (size_t)(next - first), drawing->lines[line].count - 2);
        for (; tied < drawing->ties.count && drawing->ties.items[tied].region == line; tied++)
            *next++ = (gw_segment){drawing->ties.items[tied].from, drawing->ties.items[tied].to, GW_NONE, GW_NONE};
        joined->first[line + 1] = (uint32_t)(next - joined->segments);
    }
    return GW_OK;
}

gw_status gw_join_lines(gw_context *context, const gw_drawn_line *lines, uint32_t count, double tolerance,
                        gw_joined_lines *joined) {
    size_t mark = context->work.used;
    gw_drawing drawing = {context, lines, tolerance + ROUNDING};
    GW_TRY(gw_poll(context));
    GW_NEW_FILLED(&context->scratch, joined->is_chained, count, 0);
    GW_TRY(lay_out(&drawing, count));
    GW_TRY(gw_gather_sites(&drawing, joined->is_chained));
    GW_TRY(gw_land_clusters(&drawing));
    GW_TRY(tie_ends(&drawing));
    GW_TRY(read_back(&drawing, count, joined));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
