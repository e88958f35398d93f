// A cluster within the tolerance of a line moves to the nearest point of it. A free end reaches farther, to the line's
// edge; from there it runs on the way that it was heading, since moving sideways would swing its whole segment.
#include "base/sort.h"
#include "planar/box_tree.h"
#include "planar/drawing.h"

/// A free end runs on at most this many times its distance from a line to meet it: at 15 degrees.
static const double FARTHEST_AIM = 4;

typedef struct cluster {
    const uint32_t *sites;
    uint32_t count;
    gw_landing best;
    double distance; ///< To that; HUGE_VAL while there is none.
} cluster;

static double station_of(const gw_drawing *drawing, gw_landing landing) {
    const double *stations = drawing->stations + landing.vertex;
    return stations[0] + landing.share * (stations[1] - stations[0]);
}

static void try_segment(const gw_drawing *drawing, uint32_t vertex, cluster *cluster) {
    const gw_drawn_line *line = &drawing->lines[drawing->line_of[vertex]];
    gw_point from = drawing->points[vertex], to = drawing->points[vertex + 1], at = drawing->points[cluster->sites[0]];
    double share = gw_nearest_share(from, to, at);
    gw_landing landing = {vertex, share, share == 1 ? to : gw_mix(from, to, share)};
    bool is_free = cluster->count == 1 && gw_is_end(drawing, cluster->sites[0]);
    double distance = gw_distance(at, landing.at), reach = drawing->tolerance + (is_free ? line->half_width : 0);
    if (distance > reach || distance >= cluster->distance || (!is_free && (share == 0 || share == 1) && distance > 0))
        return;
    for (uint32_t i = 0; i < cluster->count; i++) {
        uint32_t site = cluster->sites[i];
        const gw_drawn_line *own = &drawing->lines[drawing->line_of[site]];
        if (site == vertex || site == vertex + 1 ||
            (own == line && fabs(drawing->stations[site] - station_of(drawing, landing)) <= 3 * reach))
            return; // A line is always near itself.
    }
    cluster->best = landing;
    cluster->distance = distance;
}

/// Finds where the ray from `behind` through a free end meets the line that the end is near. False if that is far.
static bool aim(const gw_drawing *drawing, gw_point behind, cluster *end) {
    gw_point at = drawing->points[end->sites[0]], heading = gw_sub(at, behind);
    double station = station_of(drawing, end->best), reach = FARTHEST_AIM * end->distance, least = reach;
    uint32_t vertex = end->best.vertex;
    while (vertex > 0 && gw_starts_segment(drawing, vertex - 1) && drawing->stations[vertex] > station - reach)
        vertex--;
    for (; gw_starts_segment(drawing, vertex) && drawing->stations[vertex] < station + reach; vertex++) {
        gw_point from = drawing->points[vertex], to = drawing->points[vertex + 1];
        double turn = gw_cross(gw_sub(to, from), heading),
               share = turn != 0 ? gw_cross(gw_sub(at, from), heading) / turn : -1;
        gw_point met = share == 1 ? to : gw_mix(from, to, share);
        if (share >= 0 && share <= 1 && gw_distance(at, met) < least && gw_dot(gw_sub(met, behind), heading) > 0) {
            least = gw_distance(at, met);
            end->best = (gw_landing){vertex, share, met};
        }
    }
    return least < reach;
}

/// Whether a free end that is past the tolerance lands after all: by its aim, or sideways by less than its own width.
static bool can_reach(const gw_drawing *drawing, cluster *end) {
    uint32_t site = end->sites[0], line = drawing->line_of[site];
    uint32_t behind = gw_starts_segment(drawing, site) ? site + 1 : site - 1;
    if (behind >= drawing->count || drawing->line_of[behind] != line)
        return false;
    gw_point at = drawing->points[site], heading = gw_heading(drawing->points[behind], at);
    return aim(drawing, drawing->points[behind], end) ||
           fabs(gw_cross(heading, gw_sub(end->best.at, at))) <= drawing->tolerance + drawing->lines[line].half_width;
}

static gw_status list_clusters(gw_drawing *drawing, cluster **clusters, gw_box_tree *tree) {
    gw_arena *work = &drawing->context->work;
    gw_groups sites;
    gw_box *places;
    uint32_t count = 0;
    GW_TRY(gw_group(work, drawing->cluster_of, drawing->count, drawing->cluster_count, &sites));
    GW_NEW(work, *clusters, drawing->cluster_count);
    GW_NEW(work, places, drawing->cluster_count);
    for (uint32_t i = 0; i < drawing->cluster_count; i++) {
        if (sites.first[i] < sites.first[i + 1]) {
            places[count] = gw_box_around(&drawing->points[sites.members[sites.first[i]]], 1);
            (*clusters)[count++] =
                (cluster){sites.members + sites.first[i], sites.first[i + 1] - sites.first[i], .distance = HUGE_VAL};
        }
    }
    return gw_box_tree_build(work, places, count, tree);
}

gw_status gw_land_clusters(gw_drawing *drawing) {
    gw_arena *work = &drawing->context->work;
    cluster *clusters;
    gw_box_tree tree;
    gw_index_array near = {0};
    GW_TRY(list_clusters(drawing, &clusters, &tree));
    for (uint32_t vertex = 0; vertex < drawing->count; vertex++) {
        const gw_point *ends = drawing->points + vertex;
        if (!gw_starts_segment(drawing, vertex) || gw_same(ends[0], ends[1]))
            continue;
        double reach = drawing->tolerance + drawing->lines[drawing->line_of[vertex]].half_width;
        GW_TRY(gw_box_tree_query_along(work, &tree, ends[0], ends[1], reach, &near));
        for (uint32_t i = 0; i < near.count; i++)
            try_segment(drawing, vertex, &clusters[near.items[i]]);
    }

    gw_point *moved;
    GW_NEW(work, moved, drawing->count);
    memcpy(moved, drawing->points, drawing->count * sizeof *moved);
    for (cluster *cluster = clusters; cluster < clusters + tree.counts[0]; cluster++) {
        if (cluster->distance == HUGE_VAL || (cluster->distance > drawing->tolerance && !can_reach(drawing, cluster)))
            continue;
        GW_PUSH(work, drawing->landings, cluster->best);
        for (uint32_t i = 0; i < cluster->count; i++)
            moved[cluster->sites[i]] = cluster->best.at;
    }
    drawing->points = moved;
    return GW_OK;
}
