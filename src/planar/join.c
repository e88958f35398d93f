// A site is a point that may move. Sites gather into clusters, nearest pair first, and no cluster grows wider than
// twice the tolerance, so a curve drawn in tiny strokes is thinned and not swallowed. Then each cluster may land on the
// nearest line, which gains that very point.
#include "planar/join.h"

#include "base/sets.h"
#include "base/sort.h"
#include "planar/box_tree.h"

/// A corner turns by 45 degrees or more.
static const double CORNER_COSINE = 0.7072;

/// A free end runs on at most this many times its distance from a line to meet it: at 15 degrees.
static const double FARTHEST_AIM = 4;

/// Where a cluster lands on the segment that starts at a vertex.
typedef struct landing {
    uint32_t vertex;
    double share;
    gw_point at;
} landing;

/// The lines' points, end to end.
typedef struct drawing {
    gw_context *context;
    const gw_drawn_line *lines;
    double tolerance;
    uint32_t count;
    gw_point *points;
    uint32_t *line_of;
    double *stations;     ///< The distance along its line.
    uint32_t *cluster_of; ///< GW_NONE for a vertex that is no site.
    uint32_t cluster_count;
    GW_ARRAY(landing) landings;
} drawing;

static bool starts_segment(const drawing *drawing, uint32_t vertex) {
    return vertex + 1 < drawing->count && drawing->line_of[vertex + 1] == drawing->line_of[vertex];
}

static bool is_end(const drawing *drawing, uint32_t vertex) {
    return vertex == 0 || !starts_segment(drawing, vertex - 1) || !starts_segment(drawing, vertex);
}

static gw_status lay_out(drawing *drawing, uint32_t line_count) {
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

static bool lies_before(const void *a, const void *b, const void *user) {
    const gw_point *points = user;
    gw_point p = points[*(const uint32_t *)a], q = points[*(const uint32_t *)b];
    return p.x < q.x || (p.x == q.x && p.y < q.y);
}

/// Makes a cluster of each place that has sites, numbered by position so that the order of the lines plays no part.
static gw_status find_sites(drawing *drawing, bool corners, gw_box **places) {
    gw_arena *work = &drawing->context->work;
    const gw_point *points = drawing->points;
    gw_index_array sites = {0};
    for (uint32_t i = 0; i < drawing->count; i++) {
        if (is_end(drawing, i) || (corners && gw_dot(gw_heading(points[i - 1], points[i]),
                                                     gw_heading(points[i], points[i + 1])) < CORNER_COSINE))
            GW_PUSH(work, sites, i);
    }
    GW_TRY(gw_sort(work, sites.items, sites.count, sizeof *sites.items, lies_before, points));
    GW_NEW(work, *places, sites.count);
    for (uint32_t i = 0; i < sites.count; i++) {
        gw_point at = points[sites.items[i]];
        if (i == 0 || !gw_same(at, points[sites.items[i - 1]]))
            (*places)[drawing->cluster_count++] = (gw_box){at, at};
        drawing->cluster_of[sites.items[i]] = drawing->cluster_count - 1;
    }
    return GW_OK;
}

/// Joins clusters and moves their sites to the middle. `places` becomes the box of each joined cluster.
static gw_status gather_clusters(drawing *drawing, gw_box *places) {
    gw_arena *work = &drawing->context->work;
    gw_box_tree tree;
    gw_index_array near = {0}, pairs = {0};
    GW_ARRAY(gw_keyed) order = {0};
    GW_TRY(gw_box_tree_build(work, places, drawing->cluster_count, &tree));
    for (uint32_t a = 0; a < drawing->cluster_count; a++) {
        GW_TRY(gw_box_tree_query(work, &tree, gw_box_grown(places[a], drawing->tolerance), &near));
        for (uint32_t i = 0; i < near.count; i++) {
            double distance = gw_distance(places[a].low, places[near.items[i]].low);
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

/// How far the sites of one cluster are from a segment, or HUGE_VAL if they may not land on it.
static double landing_distance(const drawing *drawing, const uint32_t *sites, uint32_t count, landing *landing) {
    uint32_t vertex = landing->vertex, line = drawing->line_of[vertex];
    gw_point from = drawing->points[vertex], to = drawing->points[vertex + 1], at = drawing->points[sites[0]];
    landing->share = gw_nearest_share(from, to, at);
    landing->at = landing->share == 1 ? to : gw_mix(from, to, landing->share);
    double distance = gw_distance(at, landing->at);
    double station =
        drawing->stations[vertex] + landing->share * (drawing->stations[vertex + 1] - drawing->stations[vertex]);

    bool is_free = count == 1 && is_end(drawing, sites[0]), shares_a_layer = drawing->lines[line].layer == 0;
    double reach = drawing->tolerance + (is_free ? drawing->lines[line].half_width : 0);
    if (distance > reach || (!is_free && (landing->share == 0 || landing->share == 1) && distance > 0))
        return HUGE_VAL;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t own = drawing->line_of[sites[i]];
        if (sites[i] == vertex || sites[i] == vertex + 1 ||
            (own == line && fabs(drawing->stations[sites[i]] - station) <= 3 * reach))
            return HUGE_VAL; // A line is always near itself.
        shares_a_layer |= drawing->lines[own].layer == drawing->lines[line].layer;
    }
    return shares_a_layer ? distance : HUGE_VAL;
}

/// Moves a free end's landing to where its own line is heading, if that is near, so that the line does not swing.
static void aim_landing(const drawing *drawing, uint32_t end, landing *landing) {
    gw_point at = drawing->points[end], behind = drawing->points[starts_segment(drawing, end) ? end + 1 : end - 1];
    gw_point from = drawing->points[landing->vertex], to = drawing->points[landing->vertex + 1];
    double turn = gw_cross(gw_sub(to, from), gw_sub(at, behind));
    double share = turn == 0 ? -1 : gw_cross(gw_sub(at, from), gw_sub(at, behind)) / turn;
    gw_point aimed = gw_mix(from, to, share);
    double missed = gw_distance(at, landing->at);
    if (missed > drawing->tolerance && share > 0 && share < 1 && gw_distance(at, aimed) <= FARTHEST_AIM * missed &&
        gw_dot(gw_sub(aimed, behind), gw_sub(at, behind)) > 0)
        *landing = (struct landing){landing->vertex, share, aimed};
}

static gw_status land_clusters(drawing *drawing) {
    gw_arena *work = &drawing->context->work;
    gw_index_array segments = {0}, near = {0};
    gw_box *reaches;
    GW_RESERVE(work, segments, drawing->count);
    GW_NEW(work, reaches, drawing->count);
    for (uint32_t i = 0; i < drawing->count; i++) {
        if (starts_segment(drawing, i)) {
            reaches[segments.count] = gw_box_grown(gw_box_between(drawing->points[i], drawing->points[i + 1]),
                                                   drawing->tolerance + drawing->lines[drawing->line_of[i]].half_width);
            segments.items[segments.count++] = i;
        }
    }
    gw_box_tree tree;
    gw_groups clusters;
    gw_point *moved;
    GW_TRY(gw_box_tree_build(work, reaches, segments.count, &tree));
    GW_TRY(gw_group(work, drawing->cluster_of, drawing->count, drawing->cluster_count, &clusters));
    GW_NEW(work, moved, drawing->count);
    memcpy(moved, drawing->points, drawing->count * sizeof *moved);

    for (uint32_t cluster = 0; cluster < drawing->cluster_count; cluster++) {
        const uint32_t *sites = clusters.members + clusters.first[cluster];
        uint32_t count = clusters.first[cluster + 1] - clusters.first[cluster];
        if (count == 0)
            continue;
        GW_TRY(gw_box_tree_query(work, &tree, gw_box_around(&drawing->points[sites[0]], 1), &near));
        landing best = {0};
        double least = HUGE_VAL;
        for (uint32_t i = 0; i < near.count; i++) {
            landing tried = {.vertex = segments.items[near.items[i]]};
            double distance = landing_distance(drawing, sites, count, &tried);
            if (distance < least) {
                least = distance;
                best = tried;
            }
        }
        if (least == HUGE_VAL)
            continue;
        if (count == 1 && is_end(drawing, sites[0]) &&
            drawing->stations[sites[0] + starts_segment(drawing, sites[0])] > 0)
            aim_landing(drawing, sites[0], &best);
        GW_PUSH(work, drawing->landings, best);
        for (uint32_t i = 0; i < count; i++)
            moved[sites[i]] = best.at;
    }
    drawing->points = moved;
    return GW_OK;
}

static bool lands_before(const void *a, const void *b, const void *user) {
    (void)user;
    const landing *p = a, *q = b;
    return p->vertex < q->vertex || (p->vertex == q->vertex && p->share < q->share);
}

static gw_status rewrite_lines(drawing *drawing, gw_drawn_line *lines) {
    const landing *landings = drawing->landings.items;
    GW_TRY(gw_sort(&drawing->context->work, drawing->landings.items, drawing->landings.count, sizeof *landings,
                   lands_before, NULL));
    gw_point *next;
    GW_NEW(&drawing->context->scratch, next, (size_t)drawing->count + drawing->landings.count);
    for (uint32_t vertex = 0, landed = 0; vertex < drawing->count; vertex++) {
        gw_drawn_line *line = &lines[drawing->line_of[vertex]];
        if (vertex == 0 || !starts_segment(drawing, vertex - 1))
            line->points = next;
        *next++ = drawing->points[vertex];
        for (; landed < drawing->landings.count && landings[landed].vertex == vertex; landed++)
            *next++ = landings[landed].at;
        line->count = (uint32_t)(next - line->points);
    }
    return GW_OK;
}

gw_status gw_join_lines(gw_context *context, gw_drawn_line *lines, uint32_t count, double tolerance, bool corners) {
    size_t mark = context->work.used;
    drawing drawing = {.context = context, .lines = lines, .tolerance = tolerance};
    gw_box *places;
    GW_TRY(gw_poll(context));
    GW_TRY(lay_out(&drawing, count));
    GW_TRY(find_sites(&drawing, corners, &places));
    GW_TRY(gather_clusters(&drawing, places));
    GW_TRY(land_clusters(&drawing));
    GW_TRY(rewrite_lines(&drawing, lines));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
