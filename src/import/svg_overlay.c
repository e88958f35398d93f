// Lays paints and their stencils over one another. Each is a region of one arrangement, with each layer's in a row from
// the top down. A tour of the faces keeps the set of regions that fill the one at hand, and reads off what shows there.
#include "import/svg_picture.h"
#include "planar/cover.h"

typedef GW_ARRAY(gw_paint) paint_array;

typedef struct tour {
    const gw_arrangement *arrangement;
    const gw_paint *paints; ///< By region, as are the windings.
    int32_t *windings;
    uint64_t *filling, *busy_words; ///< A bit for each region that fills, and one for each word of those that is not 0.
    uint32_t face;
} tour;

static gw_status add_region(gw_picture *picture, const gw_paint *paint, gw_sketch *sketch, paint_array *regions) {
    gw_context *context = picture->svg->context;
    gw_polygons rings = {.fill_rule = paint->rule,
                         .ring_count = paint->ring_count,
                         .points = picture->rings.points.items + paint->first_point,
                         .ring_sizes = picture->rings.sizes.items + paint->first_ring,
                         .tags = picture->rings.tags.items + paint->first_point};
    GW_PUSH(&context->scratch, *regions, *paint);
    return gw_sketch_polygons(context, sketch, &rings, 0);
}

/// Adds each stencil that a region needs, once.
static gw_status add_stencils(gw_picture *picture, gw_sketch *sketch, paint_array *regions) {
    picture->overlay_count++;
    for (uint32_t region = 0; region < regions->count; region++) {
        for (const gw_svg_clip *clip = regions->items[region].clip; clip; clip = clip->outer) {
            gw_layer *stencil = clip->stencil;
            if (!stencil || stencil->overlay == picture->overlay_count)
                continue;
            stencil->overlay = picture->overlay_count;
            stencil->first_region = regions->count;
            stencil->face = GW_NONE;
            for (uint32_t i = stencil->paints.count; i-- > 0;)
                GW_TRY(add_region(picture, &stencil->paints.items[i], sketch, regions));
        }
    }
    return GW_OK;
}

static bool has_stencils(const paint_array *regions) {
    for (uint32_t region = 0; region < regions->count; region++) {
        if (gw_svg_hiding(regions->items[region].clip))
            return true;
    }
    return false;
}

/// Goes into a face over its entry edge if `direction` is 1, or back out if it is -1.
static void cross(tour *tour, uint32_t face, int32_t direction) {
    const gw_arrangement *arrangement = tour->arrangement;
    uint32_t edge = arrangement->graph.face_entry[face];
    for (uint32_t i = arrangement->first_source[edge]; i < arrangement->first_source[edge + 1]; i++) {
        uint32_t source = arrangement->sources[i], region = arrangement->sketch->segments.items[source / 2].region;
        tour->windings[region] += source & 1 ? -direction : direction;
        uint64_t fills = (uint64_t)gw_fills(arrangement->sketch->regions.items[region].rule, tour->windings[region]);
        uint64_t *word = &tour->filling[region / 64], *busy = &tour->busy_words[region / 64 / 64];
        *word = (*word & ~((uint64_t)1 << region % 64)) | fills << region % 64;
        *busy = (*busy & ~((uint64_t)1 << region / 64 % 64)) | (uint64_t)(*word != 0) << region / 64 % 64;
    }
}

/// The first region from `region` on that fills the face, or one that is not below `end`.
static uint32_t next_filling(const tour *tour, uint32_t region, uint32_t end) {
    while (region < end) {
        uint64_t rest = tour->filling[region / 64] >> region % 64;
        if (rest)
            return region + gw_lowest_bit(rest);
        uint32_t word = region / 64 + 1;
        rest = tour->busy_words[word / 64] >> word % 64;
        region = 64 * (rest ? word + gw_lowest_bit(rest) : (word / 64 + 1) * 64);
    }
    return end;
}

static bool shows(const tour *tour, gw_layer *stencil);

/// Likewise, of those that their stencils do not hide.
static uint32_t next_seen(const tour *tour, uint32_t region, uint32_t end) {
    for (; (region = next_filling(tour, region, end)) < end; region++) {
        const gw_svg_clip *clip = tour->paints[region].clip;
        while (clip && (!clip->stencil || shows(tour, clip->stencil)))
            clip = clip->outer;
        if (!clip)
            break;
    }
    return region;
}

/// Whether the stencil's paints, blended, have a luminance times alpha of more than half.
static bool shows(const tour *tour, gw_layer *stencil) {
    if (stencil->face == tour->face)
        return stencil->shows;
    double light = 0, clearness = 1; // Of the paints so far.
    uint32_t end = stencil->first_region + stencil->paints.count;
    for (uint32_t region = stencil->first_region;
         light <= 0.5 && light + clearness > 0.5 && (region = next_seen(tour, region, end)) < end; region++) {
        gw_svg_color color = tour->paints[region].color;
        light += clearness * color.opacity * color.luminance;
        clearness *= 1 - color.opacity;
    }
    stencil->face = tour->face;
    stencil->shows = light > 0.5;
    return stencil->shows;
}

/// Gives each face the topmost of the first `seen_count` regions to be seen there, or a higher number. The faces' entry
/// edges form a tree from the outside.
static gw_status find_tops(gw_context *context, const gw_arrangement *arrangement, const gw_paint *paints,
                           uint32_t seen_count, uint32_t **tops) {
    const gw_graph *graph = &arrangement->graph;
    size_t mark = context->work.used, region_count = arrangement->sketch->regions.count;
    tour tour = {arrangement, paints, .face = GW_OUTSIDE};
    uint32_t *next_child, *next_sibling;
    GW_NEW_FILLED(&context->work, tour.windings, region_count, 0);
    GW_NEW_FILLED(&context->work, tour.filling, region_count / 64 + 1, 0);
    GW_NEW_FILLED(&context->work, tour.busy_words, region_count / 64 / 64 + 2, 0);
    GW_NEW_FILLED(&context->work, next_child, graph->face_count, 0xFF);
    GW_NEW(&context->work, next_sibling, graph->face_count);
    for (uint32_t face = graph->face_count; face-- > 1;) {
        uint32_t parent = graph->edges[graph->face_entry[face]].below;
        next_sibling[face] = next_child[parent];
        next_child[parent] = face;
    }
    GW_NEW(&context->scratch, *tops, graph->face_count);
    (*tops)[GW_OUTSIDE] = GW_NONE;
    while (tour.face != GW_OUTSIDE || next_child[GW_OUTSIDE] != GW_NONE) {
        uint32_t child = next_child[tour.face];
        if (child == GW_NONE) {
            cross(&tour, tour.face, -1);
            tour.face = graph->edges[graph->face_entry[tour.face]].below;
            continue;
        }
        GW_TRY(gw_poll(context));
        next_child[tour.face] = next_sibling[child];
        tour.face = child;
        cross(&tour, child, 1);
        (*tops)[child] = next_seen(&tour, 0, seen_count);
    }
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

gw_status gw_svg_overlay(gw_picture *picture, const gw_paint *paints, uint32_t count, gw_map *map) {
    gw_context *context = picture->svg->context;
    gw_box box = GW_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++)
        box = paints[i].role == GW_ROLE_INK ? gw_box_union(box, paints[i].box) : box;
    gw_sketch sketch = {.lattice = gw_finest_lattice(box)};
    paint_array regions = {0};
    GW_RESERVE(&context->scratch, regions, count);
    for (uint32_t i = count; i-- > 0;) {
        if (paints[i].role != GW_ROLE_UNSEEN)
            GW_TRY(add_region(picture, &paints[i], &sketch, &regions));
    }
    uint32_t seen_count = regions.count, *labels;
    gw_arrangement arrangement;
    GW_TRY(add_stencils(picture, &sketch, &regions));
    GW_TRY(gw_arrange(context, &sketch, &arrangement));
    // Without stencils the kernel's own tour will do, and is faster.
    GW_TRY(!has_stencils(&regions) ? gw_covering_owners(context, &arrangement, 0, &labels)
                                   : find_tops(context, &arrangement, regions.items, seen_count, &labels));
    for (uint32_t face = 0; face < arrangement.graph.face_count; face++)
        labels[face] = labels[face] < seen_count && regions.items[labels[face]].role == GW_ROLE_INK ? 0 : GW_NONE;
    return gw_dissolve(context, &context->scratch, &arrangement, labels, map);
}
