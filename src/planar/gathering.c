// Sites within the tolerance of each other gather into a cluster. Where that would make one wider than twice the
// tolerance, the nearest pairs go first and the rest stay apart, so a curve drawn in tiny strokes is thinned and not
// swallowed.
#include "base/cells.h"
#include "base/multimap.h"
#include "base/sets.h"
#include "base/sort.h"
#include "planar/drawing.h"

/// A corner turns by 45 degrees or more.
static const double CORNER_COSINE = 0.7072;

enum {
    /// Sites in one small square start as one cluster, so that none has very many neighbors.
    SQUARES_IN_TOLERANCE = 8,
    /// Clusters are filed in cells of 2^6 squares across.
    CELL_BITS = 6,
};

typedef struct pair {
    uint32_t a, b;
    double square_distance;
} pair;

typedef struct gatherer {
    gw_drawing *drawing;
    int square_bits, cell_bits;
    gw_multimap cells;
    GW_ARRAY(pair) pairs;
} gatherer;

static inline int32_t column_of(int64_t coordinate, int bits) {
    return (int32_t)((uint64_t)GW_CLAMP(coordinate + GW_LATTICE_REACH, 0, 2 * (int64_t)GW_LATTICE_REACH) >> bits);
}

static inline uint64_t key_of(gw_xy at, int bits) {
    return gw_cell_key(column_of(at.x, bits), column_of(at.y, bits));
}

static bool is_site(const gw_drawn_vertex *vertex) {
    if (gw_is_end(vertex))
        return true;
    gw_point at = gw_xy_point(vertex->drawn);
    return gw_dot(gw_heading(gw_xy_point(vertex[-1].drawn), at), gw_heading(at, gw_xy_point(vertex[1].drawn))) <
           CORNER_COSINE;
}

static inline gw_site_cluster around_both(gw_site_cluster a, gw_xy low, gw_xy high) {
    a.low = (gw_xy){GW_MIN(a.low.x, low.x), GW_MIN(a.low.y, low.y)};
    a.high = (gw_xy){GW_MAX(a.high.x, high.x), GW_MAX(a.high.y, high.y)};
    return a;
}

static gw_status file_site(gatherer *gatherer, gw_drawn_vertex *site) {
    gw_drawing *drawing = gatherer->drawing;
    uint64_t cell = key_of(site->drawn, gatherer->cell_bits), square = key_of(site->drawn, gatherer->square_bits);
    GW_FOR_ENTRIES (entry, &gatherer->cells, cell) {
        gw_site_cluster *cluster = &drawing->clusters.items[entry->index];
        if (key_of(cluster->low, gatherer->square_bits) == square) {
            *cluster = around_both(*cluster, site->drawn, site->drawn);
            site->cluster = entry->index;
            return GW_OK;
        }
    }
    site->cluster = drawing->clusters.count;
    GW_PUSH(&drawing->context->work, drawing->clusters,
            (gw_site_cluster){site->drawn, site->drawn, .first_site = GW_NONE});
    return gw_multimap_add(&drawing->context->work, &gatherer->cells, cell, NULL, site->cluster);
}

static gw_status find_pairs(gatherer *gatherer, uint32_t a) {
    const gw_drawing *drawing = gatherer->drawing;
    const gw_site_cluster *own = &drawing->clusters.items[a];
    int64_t reach = (int64_t)GW_MIN(drawing->tolerance, 2.0 * GW_LATTICE_REACH) + (1 << gatherer->square_bits);
    int bits = gatherer->cell_bits;
    for (int32_t x = column_of(own->low.x - reach, bits); x <= column_of(own->high.x + reach, bits); x++) {
        for (int32_t y = column_of(own->low.y - reach, bits); y <= column_of(own->high.y + reach, bits); y++) {
            GW_FOR_ENTRIES (entry, &gatherer->cells, gw_cell_key(x, y)) {
                if (entry->index <= a)
                    continue;
                const gw_site_cluster *other = &drawing->clusters.items[entry->index];
                gw_point apart = {GW_MAX(GW_MAX(own->low.x - other->high.x, other->low.x - own->high.x), 0),
                                  GW_MAX(GW_MAX(own->low.y - other->high.y, other->low.y - own->high.y), 0)};
                if (gw_dot(apart, apart) <= drawing->tolerance * drawing->tolerance)
                    GW_PUSH(&drawing->context->work, gatherer->pairs, (pair){a, entry->index, gw_dot(apart, apart)});
            }
        }
    }
    return GW_OK;
}

static bool is_too_wide(const gw_drawing *drawing, gw_site_cluster cluster) {
    return gw_distance(gw_xy_point(cluster.low), gw_xy_point(cluster.high)) > 2 * drawing->tolerance;
}

/// Equally near pairs go by position.
static bool is_nearer(const void *first, const void *second, const void *user) {
    const pair *p = first, *q = second;
    const gw_site_cluster *clusters = user;
    if (p->square_distance != q->square_distance)
        return p->square_distance < q->square_distance;
    uint64_t a = gw_xy_key(clusters[p->a].low), b = gw_xy_key(clusters[p->b].low);
    uint64_t c = gw_xy_key(clusters[q->a].low), d = gw_xy_key(clusters[q->b].low);
    return GW_MIN(a, b) != GW_MIN(c, d) ? GW_MIN(a, b) < GW_MIN(c, d) : GW_MAX(a, b) < GW_MAX(c, d);
}

static void join_pairs(const gw_drawing *drawing, const pair *pairs, uint32_t count, bool is_limited, uint32_t *sets,
                       gw_site_cluster *clusters) {
    for (uint32_t i = 0; i < count; i++) {
        const gw_site_cluster *other = &clusters[gw_set_of(sets, pairs[i].b)];
        gw_site_cluster both = around_both(clusters[gw_set_of(sets, pairs[i].a)], other->low, other->high);
        if (!is_limited || !is_too_wide(drawing, both))
            clusters[gw_sets_join(sets, pairs[i].a, pairs[i].b)] = both;
    }
}

/// Marks the lines in runs that are too wide, and sorts the pairs if there are any.
static gw_status find_chains(gatherer *gatherer, bool *is_chained) {
    gw_drawing *drawing = gatherer->drawing;
    gw_arena *work = &drawing->context->work;
    gw_site_cluster *runs;
    uint32_t *sets;
    bool has_chains = false;
    GW_NEW_COPY(work, runs, drawing->clusters.items, drawing->clusters.count);
    GW_TRY(gw_sets_create(work, drawing->clusters.count, &sets));
    join_pairs(drawing, gatherer->pairs.items, gatherer->pairs.count, false, sets, runs);
    for (const gw_drawn_vertex *site = drawing->vertices; site < drawing->vertices + drawing->count; site++) {
        if (site->cluster != GW_NONE && is_too_wide(drawing, runs[gw_set_of(sets, site->cluster)]))
            has_chains = is_chained[site->line] = true;
    }
    return has_chains ? gw_sort(work, gatherer->pairs.items, gatherer->pairs.count, sizeof(pair), is_nearer,
                                drawing->clusters.items)
                      : GW_OK;
}

gw_status gw_gather_sites(gw_drawing *drawing, bool *is_chained) {
    gw_arena *work = &drawing->context->work;
    gatherer gatherer = {drawing};
    uint32_t *sets;
    while (gatherer.square_bits < 24 && (2 << gatherer.square_bits) <= drawing->tolerance / SQUARES_IN_TOLERANCE)
        gatherer.square_bits++;
    gatherer.cell_bits = gatherer.square_bits + CELL_BITS;
    GW_RESERVE(work, drawing->clusters, drawing->count);
    GW_TRY(gw_multimap_reserve(work, &gatherer.cells, drawing->count));
    for (uint32_t i = 0; i < drawing->count; i++) {
        if (is_site(&drawing->vertices[i]))
            GW_TRY(file_site(&gatherer, &drawing->vertices[i]));
    }
    for (uint32_t i = 0; i < drawing->clusters.count; i++)
        GW_TRY(find_pairs(&gatherer, i));
    if (gatherer.pairs.count > 0)
        GW_TRY(find_chains(&gatherer, is_chained));
    GW_TRY(gw_sets_create(work, drawing->clusters.count, &sets));
    join_pairs(drawing, gatherer.pairs.items, gatherer.pairs.count, true, sets, drawing->clusters.items);

    for (uint32_t i = drawing->count; i-- > 0;) {
        gw_drawn_vertex *site = &drawing->vertices[i];
        if (site->cluster == GW_NONE)
            continue;
        site->cluster = gw_set_of(sets, site->cluster);
        gw_site_cluster *cluster = &drawing->clusters.items[site->cluster];
        site->gathered = cluster->at = (gw_xy){cluster->low.x + (cluster->high.x - cluster->low.x) / 2,
                                               cluster->low.y + (cluster->high.y - cluster->low.y) / 2};
        site->next_site = cluster->first_site;
        cluster->first_site = i;
    }
    return GW_OK;
}
