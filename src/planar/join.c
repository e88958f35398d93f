// Sites gather into clusters, nearest pair first, and no cluster grows wider than
// twice the tolerance, so a curve drawn in tiny strokes is thinned and not swallowed. Then each cluster may land on the
// nearest line, which gains that very point.
#include "base/sets.h"
#include "base/sort.h"
#include "planar/box_tree.h"
#include "planar/drawing.h"

/// A corner turns by 45 degrees or more.
static const double CORNER_COSINE = 0.7072;

/// Sites in one square of this share of the tolerance start as one cluster, so that none has many neighbors.
static const double SQUARE_SHARE = 0.25;

static gw_status lay_out(gw_drawing *drawing, uint32_t line_count) {
    gw_arena *work = &drawing->context->work;
    size_t total = 0;
    for (uint32_t line = 0; line < line_count; line++)
        total += drawing->lines[line].count;
    GW_NEW(work, drawing->points, total);
    GW_NEW(work, drawing->line_of, total);
    GW_NEW(work, drawing->stations, total);
    GW_NEW_FILLED(work, drawing->cluster_of, total, 0xFF);
    for (uint32_t line = 0; line < line_count; line++) {
        const gw_point *points = drawing->lines[line].points;
        double station = 0;
        for (uint32_t i = 0; i < drawing->lines[line].count; i++) {
            if (i > 0 && gw_same(points[i - 1], points[i]))
                continue;
            station += i > 0 ? gw_distance(points[i - 1], points[i]) : 0;
            drawing->points[drawing->count] = points[i];
            drawing->stations[drawing->count] = station;
            drawing->line_of[drawing->count++] = line;
        }
    }
    return GW_OK;
}

static gw_point square_of(const gw_drawing *drawing, uint32_t site) {
    gw_point at = drawing->points[site];
    double side = SQUARE_SHARE * drawing->tolerance;
    return side > 0x1p-60 ? (gw_point){floor(at.x / side), floor(at.y / side)} : at;
}

static bool lies_before(const void *a, const void *b, const void *user) {
    gw_point p = square_of(user, *(const uint32_t *)a), q = square_of(user, *(const uint32_t *)b);
    return p.x < q.x || (p.x == q.x && p.y < q.y);
}

/// Makes a cluster of each square that has sites, numbered by position so that the order of the lines plays no part.
static gw_status find_sites(gw_drawing *drawing, gw_box **places) {
    gw_arena *work = &drawing->context->work;
    const gw_point *points = drawing->points;
    gw_index_array sites = {0};
    for (uint32_t i = 0; i < drawing->count; i++) {
        if (gw_is_end(drawing, i) ||
            gw_dot(gw_heading(points[i - 1], points[i]), gw_heading(points[i], points[i + 1])) < CORNER_COSINE)
            GW_PUSH(work, sites, i);
    }
    GW_TRY(gw_sort(work, sites.items, sites.count, sizeof *sites.items, lies_before, drawing));
    GW_NEW(work, *places, sites.count);
    for (uint32_t i = 0; i < sites.count; i++) {
        if (i == 0 || lies_before(&sites.items[i - 1], &sites.items[i], drawing))
            (*places)[drawing->cluster_count++] = GW_EMPTY_BOX;
        gw_box *place = &(*places)[drawing->cluster_count - 1];
        *place = gw_box_with(*place, points[sites.items[i]]);
        drawing->cluster_of[sites.items[i]] = drawing->cluster_count - 1;
    }
    return GW_OK;
}

/// Joins clusters and moves their sites to the middle. `places` becomes the box of each joined cluster.
static gw_status gather_clusters(gw_drawing *drawing, gw_box *places) {
    gw_arena *work = &drawing->context->work;
    gw_box_tree tree;
    gw_index_array near = {0}, pairs = {0};
    GW_ARRAY(gw_keyed) order = {0};
    GW_TRY(gw_box_tree_build(work, places, drawing->cluster_count, &tree));
    for (uint32_t a = 0; a < drawing->cluster_count; a++) {
        GW_TRY(gw_box_tree_query(work, &tree, gw_box_grown(places[a], drawing->tolerance), &near));
        for (uint32_t i = 0; i < near.count; i++) {
            gw_box both = gw_box_intersection(places[a], places[near.items[i]]);
            double distance =
                gw_length((gw_point){GW_MAX(both.low.x - both.high.x, 0), GW_MAX(both.low.y - both.high.y, 0)});
            if (near.items[i] > a && distance <= drawing->tolerance) {
                GW_PUSH(work, order, (gw_keyed){gw_double_key(distance), pairs.count});
                GW_PUSH(work, pairs, a);
                GW_PUSH(work, pairs, near.items[i]);
            }
        }
    }
    GW_TRY(gw_sort_keyed(work, order.items, order.count));

    uint32_t *sets;
    GW_TRY(gw_sets_create(work, drawing->cluster_count, &sets));
    for (uint32_t i = 0; i < order.count; i++) {
        const uint32_t *pair = pairs.items + order.items[i].index;
        gw_box both = gw_box_union(places[gw_set_of(sets, pair[0])], places[gw_set_of(sets, pair[1])]);
        if (gw_distance(both.low, both.high) <= 2 * drawing->tolerance)
            places[gw_sets_join(sets, pair[0], pair[1])] = both;
    }
    for (uint32_t i = 0; i < drawing->count; i++) {
        if (drawing->cluster_of[i] != GW_NONE) {
            uint32_t cluster = drawing->cluster_of[i] = gw_set_of(sets, drawing->cluster_of[i]);
            drawing->points[i] = gw_mix(places[cluster].low, places[cluster].high, 0.5);
        }
    }
    return GW_OK;
}

static bool lands_before(const void *a, const void *b, const void *user) {
    (void)user;
    const gw_landing *p = a, *q = b;
    return p->vertex < q->vertex || (p->vertex == q->vertex && p->share < q->share);
}

static gw_status rewrite_lines(gw_drawing *drawing, gw_drawn_line *lines) {
    const gw_landing *landings = drawing->landings.items;
    GW_TRY(gw_sort(&drawing->context->work, drawing->landings.items, drawing->landings.count, sizeof *landings,
                   lands_before, NULL));
    gw_point *next;
    GW_NEW(&drawing->context->scratch, next, (size_t)drawing->count + drawing->landings.count);
    for (uint32_t vertex = 0, landed = 0; vertex < drawing->count; vertex++) {
        gw_drawn_line *line = &lines[drawing->line_of[vertex]];
        if (vertex == 0 || !gw_starts_segment(drawing, vertex - 1))
            line->points = next;
        *next++ = drawing->points[vertex];
        for (; landed < drawing->landings.count && landings[landed].vertex == vertex; landed++)
            *next++ = landings[landed].at;
        line->count = (uint32_t)(next - line->points);
    }
    return GW_OK;
}

gw_status gw_join_lines(gw_context *context, gw_drawn_line *lines, uint32_t count, double tolerance) {
    size_t mark = context->work.used;
    gw_drawing drawing = {.context = context, .lines = lines, .tolerance = tolerance};
    gw_box *places;
    GW_TRY(gw_poll(context));
    GW_TRY(lay_out(&drawing, count));
    GW_TRY(find_sites(&drawing, &places));
    GW_TRY(gather_clusters(&drawing, places));
    GW_TRY(gw_land_clusters(&drawing));
    GW_TRY(rewrite_lines(&drawing, lines));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
