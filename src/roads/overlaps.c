// Where two roads of one layer overlap they become one surface, so their heights must agree there. This finds the pairs
// of knots that are bound in that way.
#include "planar/box_tree.h"
#include "roads/network.h"

/// Roads this near are taken to overlap, since paving fills the slit between them; meters.
static const double SLIT = 0.5;

/// Along one link, knots whose way is longer than this many times their distance lie on either side of a hairpin.
static const double HAIRPIN = 1.2;

typedef struct raised_knot {
    gw_knot *knot;
    gw_point heading;
    uint32_t link;
    int32_t layers[2]; ///< Before and after it.
} raised_knot;

static bool do_overlap(const raised_knot *a, const raised_knot *b) {
    bool share_a_layer = false;
    for (int i = 0; i < 4; i++)
        share_a_layer |= a->layers[i / 2] != 0 && a->layers[i / 2] == b->layers[i % 2];
    gw_point apart = gw_sub(b->knot->at, a->knot->at);
    return share_a_layer && fabs(gw_cross(a->heading, apart)) < a->knot->half_width + b->knot->half_width + SLIT &&
           (a->link != b->link || fabs(a->knot->station - b->knot->station) > HAIRPIN * gw_length(apart));
}

gw_status gw_find_overlaps(gw_context *context, const gw_network *network, gw_overlaps *overlaps) {
    gw_arena *work = &context->work;
    size_t mark = work->used;
    GW_ARRAY(raised_knot) raised = {0};
    for (uint32_t link = 0; link < network->links.count; link++) {
        gw_knot *knots = network->links.items[link].knots;
        for (uint32_t i = 0, last = network->links.items[link].knot_count - 1; i <= last; i++) {
            const gw_knot *before = &knots[i - (i > 0)], *after = &knots[i + (i < last)];
            if (before->style->layer != 0 || knots[i].style->layer != 0)
                GW_PUSH(work, raised,
                        (raised_knot){&knots[i],
                                      gw_heading(before->at, after->at),
                                      link,
                                      {before->style->layer, knots[i].style->layer}});
        }
    }
    gw_box *boxes;
    GW_NEW(work, boxes, raised.count);
    for (uint32_t i = 0; i < raised.count; i++)
        boxes[i] = gw_box_grown(gw_box_around(&raised.items[i].knot->at, 1),
                                raised.items[i].knot->half_width + GW_RAISED_SPACING / 4);
    gw_box_tree tree;
    gw_index_array near = {0};
    GW_TRY(gw_box_tree_build(work, boxes, raised.count, &tree));
    for (uint32_t i = 0; i < raised.count; i++) {
        GW_TRY(gw_box_tree_query(work, &tree, boxes[i], &near));
        for (uint32_t k = 0; k < near.count; k++) {
            const raised_knot *low = &raised.items[i], *high = &raised.items[near.items[k]];
            gw_point apart = gw_sub(high->knot->at, low->knot->at);
            double along = GW_MAX(fabs(gw_dot(low->heading, apart)), fabs(gw_dot(high->heading, apart)));
            if (do_overlap(low, high))
                GW_PUSH(&context->scratch, *overlaps, (gw_overlap){low->knot, high->knot, GW_RAMP_SLOPE * along});
        }
    }
    gw_arena_rewind(work, mark);
    return GW_OK;
}
