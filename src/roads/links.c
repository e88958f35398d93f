// Chains spans into links. A link runs on through every change of style, tapering where its width changes.
#include "roads/network.h"

#include "base/trig.h"

/// A knot this near to the one before only adds noise to the heading; meters.
static const double CLOSEST_KNOTS = 0.1;

typedef struct chainer {
    gw_context *context;
    const gw_spans *spans;
    gw_network *network;
    gw_groups ends_at; ///< By place: twice a span's index, plus which of its ends lies there.
    bool *is_chained;  ///< By span.
    gw_knot *free_knots;
} chainer;

static uint32_t place_degree(const chainer *chainer, uint32_t place) {
    return chainer->ends_at.first[place + 1] - chainer->ends_at.first[place];
}

static void thin_knots(gw_link *link) {
    gw_knot *knots = link->knots, last = knots[link->knot_count - 1];
    uint32_t kept = 1;
    for (uint32_t i = 1; i + 1 < link->knot_count; i++) {
        if (gw_distance(knots[kept - 1].at, knots[i].at) < CLOSEST_KNOTS)
            knots[kept - 1].style = knots[i].style;
        else
            knots[kept++] = knots[i];
    }
    while (kept > 1 && gw_distance(knots[kept - 1].at, last.at) < CLOSEST_KNOTS)
        kept--;
    last.style = knots[kept - 1].style;
    knots[kept] = last;
    link->knot_count = kept + 1;
}

/// A taper takes its length from the wider road.
static void measure_knots(gw_link *link) {
    gw_knot *knots = link->knots;
    knots[0].half_width = knots[0].style->width / 2;
    for (uint32_t i = 1; i < link->knot_count; i++) {
        double length = gw_distance(knots[i - 1].at, knots[i].at);
        double own = GW_MIN(knots[i - 1].style->width, knots[i].style->width) / 2;
        knots[i].station = knots[i - 1].station + length;
        knots[i].half_width = GW_MIN(own, knots[i - 1].half_width + GW_TAPER_SLOPE * length);
    }
    for (uint32_t i = link->knot_count - 1; i-- > 0;)
        knots[i].half_width = gw_half_width_at(&knots[i], knots[i].station);
    link->length = knots[link->knot_count - 1].station;
}

/// Follows spans from the span end `start` until it reaches a node, or comes round again.
static gw_status chain_link(chainer *chainer, uint32_t start, bool is_loop) {
    const gw_span *spans = chainer->spans->spans.items;
    const gw_point *places = chainer->spans->places.items;
    gw_link link = {.knots = chainer->free_knots, .is_loop = is_loop};
    uint32_t first = spans[start / 2].ends[start % 2], last = first, end = start;
    do {
        chainer->is_chained[end / 2] = true;
        link.knots[link.knot_count++] = (gw_knot){.at = places[last], .style = spans[end / 2].style};
        last = spans[end / 2].ends[!(end % 2)];
        const uint32_t *ends = chainer->ends_at.members + chainer->ends_at.first[last];
        end = place_degree(chainer, last) == 2 ? ends[ends[0] == (end ^ 1)] : start;
    } while (end != start);
    link.knots[link.knot_count++] = (gw_knot){.at = places[last], .style = link.knots[0].style};
    if (is_loop) {
        link.knots[0].at = gw_mix(link.knots[0].at, link.knots[1].at, 0.5);
        link.knots[link.knot_count++] = link.knots[0];
    }
    thin_knots(&link);
    measure_knots(&link);
    if (link.length == 0)
        return GW_OK;

    chainer->free_knots += link.knot_count;
    gw_arena *scratch = &chainer->context->scratch;
    GW_PUSH(scratch, chainer->network->links, link);
    GW_PUSH(scratch, chainer->network->arms, (gw_arm){.node = first});
    GW_PUSH(scratch, chainer->network->arms, (gw_arm){.node = last});
    return GW_OK;
}

/// Numbers the places that arms start at as nodes, and lists each node's arms counter-clockwise.
static gw_status order_arms(gw_context *context, uint32_t place_count, gw_network *network) {
    uint32_t *node_at, *nodes;
    gw_keyed *order;
    GW_NEW_FILLED(&context->work, node_at, place_count, 0xFF);
    GW_NEW(&context->work, nodes, network->arms.count);
    GW_NEW(&context->work, order, network->arms.count);
    for (uint32_t arm = 0; arm < network->arms.count; arm++) {
        uint32_t *node = &node_at[network->arms.items[arm].node];
        *node = *node == GW_NONE ? network->node_count++ : *node;
        network->arms.items[arm].node = *node;
        order[arm] = (gw_keyed){gw_double_key(gw_angle(gw_arm_heading(network, arm))), arm};
    }
    GW_TRY(gw_sort_keyed(&context->work, order, network->arms.count));
    for (uint32_t i = 0; i < network->arms.count; i++)
        nodes[i] = network->arms.items[order[i].index].node;
    GW_TRY(gw_group(&context->scratch, nodes, network->arms.count, network->node_count, &network->arms_at));
    for (uint32_t i = 0; i < network->arms.count; i++)
        network->arms_at.members[i] = order[network->arms_at.members[i]].index;
    return GW_OK;
}

gw_status gw_find_links(gw_context *context, const gw_spans *spans, gw_network *network) {
    gw_arena *work = &context->work;
    size_t mark = work->used;
    uint32_t *places, end_count = 2 * spans->spans.count;
    chainer chainer = {.context = context, .spans = spans, .network = network};
    GW_NEW(work, places, end_count);
    for (uint32_t end = 0; end < end_count; end++)
        places[end] = spans->spans.items[end / 2].ends[end % 2];
    GW_TRY(gw_group(work, places, end_count, spans->places.count, &chainer.ends_at));
    GW_NEW_FILLED(work, chainer.is_chained, spans->spans.count, 0);
    GW_NEW(&context->scratch, chainer.free_knots, end_count);

    for (int is_loop = 0; is_loop < 2; is_loop++) {
        for (uint32_t end = 0; end < end_count; end++) {
            if (!chainer.is_chained[end / 2] && (is_loop || place_degree(&chainer, places[end]) != 2))
                GW_TRY(chain_link(&chainer, end, is_loop));
        }
    }
    GW_TRY(order_arms(context, spans->places.count, network));
    gw_arena_rewind(work, mark);
    return GW_OK;
}
