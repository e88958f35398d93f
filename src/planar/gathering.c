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

/// Lines whose moments spread less are taken as parallel: two of one width, within about 12 degrees.
static const double LEAST_SPREAD = 0.01;

/// An end that is nearer than this share of a wider line's half width to its middle is moved there.
static const double LEAST_OFFSET = 0.125;

enum {
    /// Sites in one small square start as one cluster, so that none has very many neighbors.
    SQUARES_IN_TOLERANCE = 8,
    /// Clusters are filed in cells of 2^6 squares across.
    CELL_BITS = 6,
    /// With these, the moments of a cluster fit in 64 bits.
    NORMAL_SCALE = 1 << 12,
    WIDEST_WEIGHT = 64,
    MOST_WEIGHED_SITES = 64,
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

/// Sums for least squares. They are whole numbers, so that the order of the sites changes no rounding.
typedef struct moments {
    int64_t xx, xy, yy, x, y;
} moments;

static void add_segment(moments *sums, gw_xy site, gw_xy other, gw_xy center, int64_t weight) {
    gw_point normal = gw_scale(gw_left(gw_heading(gw_xy_point(site), gw_xy_point(other))), NORMAL_SCALE);
    int64_t x = (int64_t)normal.x, y = (int64_t)normal.y, offset = x * (site.x - center.x) + y * (site.y - center.y);
    *sums = (moments){sums->xx + weight * x * x, sums->xy + weight * x * y, sums->yy + weight * y * y,
                      sums->x + weight * x * offset, sums->y + weight * y * offset};
}

/// The place that is nearest to the lines through a cluster's segments, so that they lengthen or shorten but hardly
/// turn. The widest have the most say.
static gw_xy find_meeting(const gw_drawing *drawing, const gw_site_cluster *cluster, double widest) {
    gw_xy center = {cluster->low.x + (cluster->high.x - cluster->low.x) / 2,
                    cluster->low.y + (cluster->high.y - cluster->low.y) / 2};
    moments sums = {0};
    for (uint32_t i = cluster->first_site, count = 0; i != GW_NONE; i = drawing->vertices[i].next_site) {
        const gw_drawn_vertex *site = &drawing->vertices[i];
        if (++count > MOST_WEIGHED_SITES)
            return center;
        for (int step = -1; step <= 1; step += 2) {
            if (site[step].line == site->line)
                add_segment(&sums, site->drawn, site[step].drawn, center,
                            drawing->lines[site->line].half_width == widest ? WIDEST_WEIGHT : 1);
        }
    }
    double xx = (double)sums.xx, xy = (double)sums.xy, yy = (double)sums.yy, trace = xx + yy;
    double determinant = xx * yy - xy * xy;
    gw_point pull = {(double)sums.x, (double)sums.y};
    if (trace == 0)
        return center;
    gw_point move = determinant > LEAST_SPREAD * trace * trace
                        ? gw_scale((gw_point){yy * pull.x - xy * pull.y, xx * pull.y - xy * pull.x}, 1 / determinant)
                        : gw_scale(pull, 1 / trace);
    double spare = GW_FARTHEST_GATHERING * drawing->tolerance - 2 -
                   gw_distance(gw_xy_point(cluster->low), gw_xy_point(cluster->high)) / 2;
    move = gw_length(move) > spare ? gw_scale(gw_unit(move), GW_MAX(spare, 0)) : move;
    return gw_round_point(gw_add(gw_xy_point(center), move));
}

bool gw_run_on_aside(const gw_drawing *drawing, gw_xy end, gw_xy behind, double half_width, double wider_half,
                     gw_xy *target) {
    gw_point at = gw_xy_point(end), heading = gw_heading(gw_xy_point(behind), at);
    gw_point miss = gw_turn(heading, gw_sub(gw_xy_point(*target), at));
    if (half_width == 0 || half_width >= wider_half || fabs(miss.y) <= LEAST_OFFSET * wider_half ||
        fabs(miss.y) + half_width / 2 > wider_half ||
        gw_distance(gw_xy_point(behind), at) + miss.x <= 2 * drawing->tolerance)
        return false;
    *target = gw_round_point(gw_step(at, heading, miss.x + 3));
    return true;
}

static void gather_site(const gw_drawing *drawing, gw_drawn_vertex *site, gw_xy meeting, double widest) {
    site->gathered = meeting;
    site->stays_aside =
        gw_is_end(site) && gw_run_on_aside(drawing, site->drawn, gw_behind(site)->drawn,
                                           drawing->lines[site->line].half_width, widest, &site->gathered);
}

static void settle(gw_drawing *drawing, gw_site_cluster *cluster) {
    double widest = 0;
    cluster->at = cluster->low;
    if (gw_xy_same(cluster->low, cluster->high))
        return;
    for (uint32_t i = cluster->first_site; i != GW_NONE; i = drawing->vertices[i].next_site)
        widest = GW_MAX(widest, drawing->lines[drawing->vertices[i].line].half_width);
    cluster->at = find_meeting(drawing, cluster, widest);
    for (uint32_t i = cluster->first_site; i != GW_NONE; i = drawing->vertices[i].next_site)
        gather_site(drawing, &drawing->vertices[i], cluster->at, widest);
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
        site->next_site = cluster->first_site;
        cluster->first_site = i;
    }
    for (uint32_t i = 0; i < drawing->clusters.count; i++)
        settle(drawing, &drawing->clusters.items[i]);
    return GW_OK;
}
