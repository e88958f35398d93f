// Arranges a plate's outline with the creases of its bevel. The neighbor across a seam counts on that seam staying one
// edge from bend to bend, so creases are led to the bends. Where rounding breaks a seam all the same, as it can within
// a step of the rim, both chunks get a side there.
#include "base/sort.h"
#include "planar/clean_map.h"
#include "planar/cover.h"
#include "solid/plate.h"

/// A crease is led along a seam by at most this share of the bevel's width: more than half a chord of a cone.
static const double FARTHEST_BEND = 0.125;

/// A crease that finds no bend ends this far inside the chunk; steps.
static const int32_t SHORT_OF_SEAM = 2;

/// The tag of an edge that has no side, since the slopes meet there.
enum {
    SHARP = 1
};

typedef struct drafter {
    gw_context *context;
    const gw_plate *plate;
    const gw_bevel *bevel;
    gw_sketch sketch;
    uint32_t outline_count;   ///< The sketch's first segments.
    GW_ARRAY(gw_keyed) seams; ///< Those that are seams, by the place round the box where they start.
} drafter;

static bool is_seam(const gw_plate *plate, uint32_t tag) {
    return plate->is_chunk && tag == GW_TAG_SEAM;
}

static bool is_on_border(gw_box box, gw_xy point) {
    return point.x == box.low.x || point.x == box.high.x || point.y == box.low.y || point.y == box.high.y;
}

/// The distance round a square box, counter-clockwise from its south-west corner.
static uint64_t place_round(gw_box box, gw_xy point) {
    double along = (point.x - box.low.x) + (point.y - box.low.y);
    return (uint64_t)(point.y == box.low.y || point.x == box.high.x ? along : 4 * (box.high.x - box.low.x) - along);
}

static gw_status sketch_seam(drafter *d, gw_xy from, gw_xy to, gw_xy_array *bends) {
    bool is_reversed = gw_xy_key(to) < gw_xy_key(from);
    GW_TRY(gw_find_bends(d->context, d->bevel, is_reversed ? to : from, is_reversed ? from : to, bends));
    for (uint32_t i = 0; i <= bends->count; i++) {
        gw_xy next = i == bends->count ? to : bends->items[is_reversed ? bends->count - 1 - i : i];
        GW_PUSH(&d->context->scratch, d->seams, (gw_keyed){place_round(d->plate->box, from), d->sketch.segments.count});
        GW_PUSH(&d->context->scratch, d->sketch.segments, (gw_segment){from, next, 0, GW_TAG_SEAM});
        from = next;
    }
    return GW_OK;
}

/// Whether the edge is one of the bevel's own. One that grinding has divided is not, and its side is found to be empty.
static bool is_sharp(const gw_bevel *bevel, gw_xy from, gw_xy to) {
    const gw_rim_edge wanted = {{gw_xy_point(from), gw_xy_point(to)}};
    uint32_t low = 0, high = bevel->sharp.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (gw_edge_comes_before(&bevel->sharp.items[middle], &wanted))
            low = middle + 1;
        else
            high = middle;
    }
    return low < bevel->sharp.count && !gw_edge_comes_before(&wanted, &bevel->sharp.items[low]);
}

static gw_status sketch_outline(drafter *d) {
    const gw_loops *loops = &d->plate->loops;
    gw_xy_array bends = {0};
    GW_TRY(gw_sketch_region(d->context, &d->sketch, GW_FILL_POSITIVE, 0));
    for (uint32_t ring = 0, first = 0; ring < loops->sizes.count; first += loops->sizes.items[ring++]) {
        for (uint32_t i = first, end = first + loops->sizes.items[ring]; i < end; i++) {
            gw_xy from = loops->points.items[i], to = loops->points.items[i + 1 < end ? i + 1 : first];
            if (is_seam(d->plate, loops->tags.items[i]))
                GW_TRY(sketch_seam(d, from, to, &bends));
            else
                GW_PUSH(&d->context->scratch, d->sketch.segments,
                        (gw_segment){from, to, 0, is_sharp(d->bevel, from, to) ? SHARP : 0});
        }
    }
    d->outline_count = d->sketch.segments.count;
    return gw_sort_keyed(&d->context->work, d->seams.items, d->seams.count);
}

/// Where a crease may end that would end at `point`.
static gw_xy lead_to_bend(const drafter *d, gw_xy point) {
    gw_box box = d->plate->box;
    if (d->seams.count == 0 || !is_on_border(box, point))
        return point;
    uint64_t place = place_round(box, point);
    uint32_t after = gw_find_keyed(d->seams.items, d->seams.count, place + 1);
    if (after == 0)
        return point;
    const gw_segment *seam = &d->sketch.segments.items[d->seams.items[after - 1].index];
    double passed = (double)(place - d->seams.items[after - 1].key);
    double left = gw_distance(gw_xy_point(seam->from), gw_xy_point(seam->to)) - passed;
    if (left < 0)
        return point;
    if (GW_MIN(passed, left) <= FARTHEST_BEND * d->bevel->widest + 2 * SHORT_OF_SEAM)
        return passed <= left ? seam->from : seam->to;
    gw_box inner = gw_box_grown(box, -SHORT_OF_SEAM);
    return (gw_xy){(int32_t)GW_CLAMP(point.x, inner.low.x, inner.high.x),
                   (int32_t)GW_CLAMP(point.y, inner.low.y, inner.high.y)};
}

static gw_status sketch_creases(drafter *d) {
    gw_creases creases = {0};
    GW_TRY(gw_find_creases(d->context, d->bevel, d->plate->box, &creases));
    GW_RESERVE(&d->context->scratch, d->sketch.segments, creases.count);
    for (uint32_t i = 0; i < creases.count; i++) {
        gw_point *ends = creases.items[i].ends;
        if (!gw_clip_segment(d->plate->box, ends))
            continue;
        gw_xy from = lead_to_bend(d, gw_round_point(ends[0])), to = lead_to_bend(d, gw_round_point(ends[1]));
        d->sketch.segments.items[d->sketch.segments.count] = (gw_segment){from, to, GW_NONE, 0};
        d->sketch.segments.count += !gw_xy_same(from, to);
    }
    return GW_OK;
}

static gw_status find_sides(const drafter *d, const gw_arrangement *arrangement, gw_relief *relief) {
    gw_arena *scratch = &d->context->scratch;
    const gw_graph *graph = &arrangement->graph;
    const gw_segment *segments = d->sketch.segments.items;
    bool *is_intact;
    GW_NEW_FILLED(scratch, is_intact, d->outline_count, 0);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        if (relief->map.labels[edge.above] == relief->map.labels[edge.below])
            continue;
        bool is_reversed = relief->map.labels[edge.above] == GW_NONE, is_hidden = false;
        gw_side side = {
            {graph->points[is_reversed ? edge.to : edge.from], graph->points[is_reversed ? edge.from : edge.to]}};
        for (uint32_t k = arrangement->first_source[i]; k < arrangement->first_source[i + 1] && !is_hidden; k++) {
            uint32_t index = arrangement->sources[k] / 2;
            if (segments[index].tag == GW_TAG_SEAM && gw_xy_same(segments[index].from, side.ends[0]) &&
                gw_xy_same(segments[index].to, side.ends[1]))
                is_hidden = is_intact[index] = true;
        }
        if (!is_hidden && gw_edge_tag(arrangement, i) != SHARP)
            GW_PUSH(scratch, relief->sides, side);
    }
    for (uint32_t i = 0; i < d->outline_count; i++) {
        if (segments[i].tag == GW_TAG_SEAM && !is_intact[i])
            GW_PUSH(scratch, relief->sides, (gw_side){{segments[i].to, segments[i].from}});
    }
    return GW_OK;
}

static gw_status arrange_relief(gw_context *context, const gw_plate *plate, const gw_bevel *bevel, gw_relief *relief) {
    drafter d = {context, plate, bevel, {.lattice = plate->lattice}};
    gw_arrangement arrangement;
    uint32_t *labels;
    GW_TRY(sketch_outline(&d));
    GW_TRY(sketch_creases(&d));
    GW_TRY(gw_arrange(context, &d.sketch, &arrangement));
    GW_TRY(gw_covering_groups(context, &arrangement, &labels));
    for (uint32_t face = 0; face < arrangement.graph.face_count; face++)
        labels[face] = labels[face] ? 0 : GW_NONE;
    relief->map = (gw_map){plate->lattice, arrangement.graph, labels};
    return find_sides(&d, &arrangement, relief);
}

gw_status gw_make_relief(gw_context *context, const gw_plate *plate, const gw_bevel *bevel, gw_relief *relief) {
    const gw_loops *loops = &plate->loops;
    *relief = (gw_relief){0};
    if (bevel->sharp.count > 0)
        return arrange_relief(context, plate, bevel, relief);
    for (uint32_t ring = 0, first = 0; ring < loops->sizes.count; first += loops->sizes.items[ring++]) {
        for (uint32_t i = first, end = first + loops->sizes.items[ring]; i < end; i++) {
            if (!is_seam(plate, loops->tags.items[i]))
                GW_PUSH(&context->scratch, relief->sides,
                        (gw_side){{loops->points.items[i], loops->points.items[i + 1 < end ? i + 1 : first]}});
        }
    }
    return gw_clean_map(context, loops, plate->lattice, &relief->map);
}
