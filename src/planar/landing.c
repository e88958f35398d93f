// A cluster within the tolerance of a line moves to the nearest point of it. One that reaches only the line's edge
// would swing its own segments that way, so a free end runs on along its heading, and a corner stays and is tied to the
// line.
#include "base/cells.h"
#include "base/multimap.h"
#include "base/sort.h"
#include "planar/drawing.h"

/// A free end runs on at most this many times its distance from a line to meet it: at 15 degrees.
static const double FARTHEST_AIM = 4;

/// Ends that are headed alike, to within 10 degrees, are one free end that was drawn twice.
static const double DOUBLED_COSINE = 0.985;

enum {
    /// The most lines that one cluster joins, so that a dense knot of strokes does not fill with ties.
    MOST_TARGETS = 3
};

/// A segment that a cluster is within reach of.
typedef struct target {
    uint32_t vertex;
    double distance; ///< As drawn.
} target;

typedef struct lander {
    gw_drawing *drawing;
    GW_ARRAY(target) targets;
    gw_index_array clusters; ///< By target.
} lander;

/// What a cluster's sites are, taken together.
typedef struct visitor {
    const gw_drawn_vertex *chief; ///< The site of the least rank.
    double half_width;
    bool is_free;
} visitor;

static gw_point heading_at(const gw_drawn_vertex *end) {
    return gw_heading(gw_xy_point(gw_behind(end)->gathered), gw_xy_point(end->gathered));
}

static visitor describe(const gw_drawing *drawing, const gw_site_cluster *cluster) {
    visitor found = {&drawing->vertices[cluster->first_site], 0, true};
    for (uint32_t i = cluster->first_site; i != GW_NONE; i = drawing->vertices[i].next_site) {
        const gw_drawn_vertex *site = &drawing->vertices[i];
        found.half_width = GW_MAX(found.half_width, drawing->lines[site->line].half_width);
        found.is_free &= gw_is_end(site);
        if (drawing->lines[site->line].rank < drawing->lines[found.chief->line].rank)
            found.chief = site;
    }
    for (uint32_t i = cluster->first_site; i != GW_NONE && found.is_free; i = drawing->vertices[i].next_site)
        found.is_free = gw_dot(heading_at(&drawing->vertices[i]), heading_at(found.chief)) > DOUBLED_COSINE;
    return found;
}

static gw_status try_segment(lander *lander, uint32_t vertex, uint32_t index) {
    const gw_drawing *drawing = lander->drawing;
    const gw_drawn_vertex *start = &drawing->vertices[vertex];
    const gw_site_cluster *cluster = &drawing->clusters.items[index];
    gw_point from = gw_xy_point(start->drawn), to = gw_xy_point(start[1].drawn);
    double half_width = drawing->lines[start->line].half_width, least = HUGE_VAL;
    bool is_beside = false;
    for (uint32_t i = cluster->first_site; i != GW_NONE; i = drawing->vertices[i].next_site) {
        const gw_drawn_vertex *site = &drawing->vertices[i];
        double share = gw_nearest_share(from, to, gw_xy_point(site->drawn));
        double along = gw_lerp((double)start->station, (double)start[1].station, share) - (double)site->station;
        if (site->line == start->line && fabs(along) <= 3 * (drawing->tolerance + half_width))
            return GW_OK; // A line is always near itself.
        least = GW_MIN(least, gw_distance(gw_xy_point(site->drawn), gw_mix(from, to, share)));
        is_beside |= share > 0 && share < 1;
    }
    visitor visitor = describe(drawing, cluster);
    double reach = visitor.is_free ? drawing->tolerance + half_width
                   : is_beside     ? GW_MAX(drawing->tolerance, visitor.half_width) + half_width
                                   : drawing->tolerance;
    if (least <= reach) {
        GW_PUSH(&drawing->context->work, lander->targets, (target){vertex, least});
        GW_PUSH(&drawing->context->work, lander->clusters, index);
    }
    return GW_OK;
}

static gw_status find_targets(lander *lander) {
    const gw_drawing *drawing = lander->drawing;
    gw_arena *work = &drawing->context->work;
    double margin = GW_MAX(drawing->tolerance, drawing->widest_half) + GW_FARTHEST_GATHERING * drawing->tolerance;
    double side = GW_MAX(3 * drawing->length / GW_MAX(drawing->count, 1), 4 * (margin + drawing->widest_half));
    gw_multimap cells = {0};
    gw_keys keys = {0};
    GW_TRY(gw_multimap_reserve(work, &cells, drawing->clusters.count));
    for (uint32_t i = 0; i < drawing->clusters.count; i++) {
        if (drawing->clusters.items[i].first_site != GW_NONE)
            GW_TRY(gw_multimap_add(work, &cells, gw_cell_holding(gw_xy_point(drawing->clusters.items[i].at), side),
                                   NULL, i));
    }
    for (uint32_t vertex = 0; vertex < drawing->count; vertex++, keys.count = 0) {
        const gw_drawn_vertex *start = &drawing->vertices[vertex];
        if (!gw_starts_segment(start))
            continue;
        gw_point from = gw_xy_point(start->drawn), to = gw_xy_point(start[1].drawn);
        double reach = margin + drawing->lines[start->line].half_width;
        gw_box near = gw_box_grown(gw_box_between(from, to), reach);
        GW_TRY(gw_add_cells_along(work, &keys, from, to, reach, side));
        for (uint32_t i = 0; i < keys.count; i++) {
            GW_FOR_ENTRIES (entry, &cells, keys.items[i]) {
                gw_point at = gw_xy_point(drawing->clusters.items[entry->index].at);
                if (((at.x >= near.low.x) & (at.x <= near.high.x) & (at.y >= near.low.y) & (at.y <= near.high.y) &
                     (entry->index != start->cluster) & (entry->index != start[1].cluster)) &&
                    gw_square_distance_to(from, to, at) <= reach * reach)
                    GW_TRY(try_segment(lander, vertex, entry->index));
            }
        }
    }
    return GW_OK;
}

static gw_landing landing_at(const gw_drawing *drawing, uint32_t vertex, double share) {
    const gw_drawn_vertex *start = &drawing->vertices[vertex];
    return (gw_landing){
        vertex, gw_round_point(gw_mix(gw_xy_point(start->gathered), gw_xy_point(start[1].gathered), share)), share};
}

static gw_landing nearest_on(const gw_drawing *drawing, uint32_t vertex, gw_xy point) {
    const gw_drawn_vertex *start = &drawing->vertices[vertex];
    return landing_at(
        drawing, vertex,
        gw_nearest_share(gw_xy_point(start->gathered), gw_xy_point(start[1].gathered), gw_xy_point(point)));
}

/// Finds where a free end's heading meets the line that it is near. False if that is far.
static bool aim(const gw_drawing *drawing, const gw_drawn_vertex *end, double distance, gw_landing *landing) {
    gw_point at = gw_xy_point(end->gathered), back = gw_xy_point(gw_behind(end)->gathered);
    const gw_drawn_vertex *start = &drawing->vertices[landing->vertex];
    double reach = FARTHEST_AIM * distance, least = reach;
    double station = gw_lerp((double)start->station, (double)start[1].station, landing->share);
    while (start[-1].line == start->line && (double)start->station > station - reach)
        start--;
    for (; gw_starts_segment(start) && (double)start->station < station + reach; start++) {
        gw_point from = gw_xy_point(start->gathered), to = gw_xy_point(start[1].gathered);
        double shares[2];
        if (!gw_lines_cross(from, gw_sub(to, from), back, gw_sub(at, back), shares) || shares[0] < 0 || shares[0] > 1 ||
            shares[1] <= 0 || gw_distance(at, gw_mix(from, to, shares[0])) >= least)
            continue;
        least = gw_distance(at, gw_mix(from, to, shares[0]));
        *landing = landing_at(drawing, (uint32_t)(start - drawing->vertices), shares[0]);
    }
    return least < reach;
}

/// Where a cluster moves to, for the nearest line.
static gw_xy move_to(const gw_drawing *drawing, visitor visitor, gw_xy at, double distance, gw_landing *landing) {
    gw_xy aside = landing->at;
    bool is_near = distance <= drawing->tolerance;
    if (!visitor.is_free)
        return is_near ? landing->at : at;
    if (!is_near && aim(drawing, visitor.chief, distance, landing))
        return landing->at;
    if ((landing->share == 0 || landing->share == 1) &&
        gw_run_on_aside(drawing, at, gw_behind(visitor.chief)->gathered, visitor.half_width,
                        drawing->lines[drawing->vertices[landing->vertex].line].half_width, &aside))
        return aside;
    gw_point way = gw_sub(gw_xy_point(landing->at), gw_xy_point(at));
    return is_near || fabs(gw_cross(heading_at(visitor.chief), way)) <= drawing->tolerance ? landing->at : at;
}

static bool is_nearer(const gw_drawing *drawing, const target *a, const target *b) {
    uint64_t ranks[2] = {drawing->lines[drawing->vertices[a->vertex].line].rank,
                         drawing->lines[drawing->vertices[b->vertex].line].rank};
    if (a->distance != b->distance)
        return a->distance < b->distance;
    return ranks[0] != ranks[1] ? ranks[0] < ranks[1] : a->vertex < b->vertex;
}

/// The cluster may move to the nearest line, and is tied to the others that it lies beside.
static gw_status land(lander *lander, gw_site_cluster *cluster, uint32_t *members, uint32_t count) {
    gw_drawing *drawing = lander->drawing;
    visitor visitor = describe(drawing, cluster);
    const target *targets = lander->targets.items;
    for (uint32_t taken = 0; taken < MOST_TARGETS && count > 0; taken++) {
        const target *best = &targets[members[0]];
        for (uint32_t i = 1; i < count; i++)
            best = is_nearer(drawing, &targets[members[i]], best) ? &targets[members[i]] : best;
        for (uint32_t i = count; i-- > 0;) {
            if (drawing->vertices[targets[members[i]].vertex].line == drawing->vertices[best->vertex].line)
                members[i] = members[--count];
        }
        gw_landing landing = nearest_on(drawing, best->vertex, cluster->at);
        if (taken == 0)
            cluster->at = move_to(drawing, visitor, cluster->at, best->distance, &landing);
        else if (gw_is_end(&drawing->vertices[best->vertex + (landing.share == 1)]) &&
                 (landing.share == 0 || landing.share == 1))
            continue; // That end finds its own way.
        if (gw_distance(gw_xy_point(cluster->at), gw_xy_point(landing.at)) < 2)
            landing.at = cluster->at;
        else
            GW_PUSH(&drawing->context->work, drawing->ties, (gw_segment){cluster->at, landing.at, visitor.chief->line});
        GW_PUSH(&drawing->context->work, drawing->landings, landing);
    }
    return GW_OK;
}

gw_status gw_land_clusters(gw_drawing *drawing) {
    lander lander = {drawing};
    gw_groups groups;
    GW_TRY(find_targets(&lander));
    GW_TRY(gw_group(&drawing->context->work, lander.clusters.items, lander.clusters.count, drawing->clusters.count,
                    &groups));
    for (uint32_t i = 0; i < drawing->clusters.count; i++) {
        if (groups.first[i] < groups.first[i + 1])
            GW_TRY(land(&lander, &drawing->clusters.items[i], groups.members + groups.first[i],
                        groups.first[i + 1] - groups.first[i]));
    }
    return GW_OK;
}
