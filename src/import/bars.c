// Finding bars by place, and merging those that continue each other.
#include "import/bars.h"

#include "base/sort.h"

/// What an index may find in all: this many bars, and so many more for each that it holds.
enum {
    LEAST_BUDGET = 20000000,
    BUDGET_OF_BAR = 2000,
};

/// Drawings are rounded to a millimeter or so, and what differs by less is meant to be the same.
static const double ROUNDING = 0.002;

double gw_total_length(const gw_bars *bars) {
    double length = 0;
    for (uint32_t i = 0; i < bars->count; i++)
        length += gw_bar_length(&bars->items[i]);
    return length;
}

double gw_mean_thickness(const gw_bars *bars) {
    double area = 0;
    for (uint32_t i = 0; i < bars->count; i++)
        area += gw_bar_length(&bars->items[i]) * bars->items[i].thickness;
    return area > 0 ? area / gw_total_length(bars) : 0;
}

bool gw_are_twins(const gw_bar *a, const gw_bar *b) {
    return gw_is_stub(a) && gw_is_stub(b) && gw_distance(gw_bar_middle(a), gw_bar_middle(b)) < GW_THINNEST_WALL / 2;
}

gw_status gw_index_bars(gw_context *context, const gw_bars *bars, double spread, gw_bar_index *index) {
    gw_box *boxes;
    *index = (gw_bar_index){context, .budget = LEAST_BUDGET + (uint64_t)BUDGET_OF_BAR * bars->count};
    GW_NEW(&context->scratch, boxes, bars->count);
    for (uint32_t i = 0; i < bars->count; i++) {
        const gw_bar *bar = &bars->items[i];
        boxes[i] = gw_box_grown(gw_box_between(bar->ends[0], bar->ends[1]), spread * bar->thickness);
    }
    return gw_box_tree_build(&context->scratch, boxes, bars->count, &index->tree);
}

gw_status gw_find_bars(gw_bar_index *index, gw_point from, gw_point to, double reach) {
    GW_TRY(gw_poll(index->context));
    GW_TRY(gw_box_tree_query_along(&index->context->scratch, &index->tree, from, to, reach, &index->found));
    if (index->found.count > index->budget)
        return GW_FAIL(index->context, GW_CODE_LIMIT, (gw_place){&from},
                       "the lines lie too densely to be walls; pick the walls' layers, and check the unit");
    index->budget -= index->found.count;
    return GW_OK;
}

void gw_drop_thinner_bars(gw_bars *bars, double thickness) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bars->count; i++) {
        if (bars->items[i].thickness >= thickness)
            bars->items[kept++] = bars->items[i];
    }
    bars->count = kept;
}

void gw_drop_bars(gw_bars *bars, const bool *is_dropped) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bars->count; i++) {
        if (!is_dropped[i])
            bars->items[kept++] = bars->items[i];
    }
    bars->count = kept;
}

gw_status gw_sort_bars(gw_context *context, gw_bars *bars) {
    gw_keyed *order;
    gw_bar *sorted;
    GW_NEW(&context->scratch, order, bars->count);
    GW_NEW(&context->scratch, sorted, bars->count);
    for (uint32_t i = 0; i < bars->count; i++)
        order[i] = (gw_keyed){gw_double_key(-gw_bar_length(&bars->items[i])), i};
    GW_TRY(gw_sort_keyed(&context->work, order, bars->count));
    for (uint32_t i = 0; i < bars->count; i++)
        sorted[i] = bars->items[order[i].index];
    *bars = (gw_bars){sorted, bars->count, bars->count};
    return GW_OK;
}

static bool are_alike(const gw_bar *a, const gw_bar *b) {
    return a->subject == b->subject && a->is_swing == b->is_swing && a->is_solid == b->is_solid &&
           fabs(a->thickness - b->thickness) <= 2 * ROUNDING &&
           (!a->is_solid || gw_dot(gw_bar_heading(a, 1), gw_bar_heading(b, 1)) > 0);
}

/// Stretches `bar` over `other`, if that lies on its line and near enough. Its line never turns, so nothing drifts.
static bool absorb(gw_bar *bar, const gw_bar *other, double gap) {
    gw_point a = gw_bar_local(bar, other->ends[0]), b = gw_bar_local(bar, other->ends[1]);
    double low = GW_MIN(a.x, b.x), high = GW_MAX(a.x, b.x), length = gw_bar_length(bar);
    if (GW_MAX(fabs(a.y), fabs(b.y)) > ROUNDING || low > length + gap || high < -gap || !are_alike(bar, other))
        return false;
    gw_point start = bar->ends[0], heading = gw_bar_heading(bar, 1);
    bar->ends[0] = low < 0 ? gw_step(start, heading, low) : start;
    bar->ends[1] = high > length ? gw_step(start, heading, high) : bar->ends[1];
    return true;
}

/// Absorbs the later bars along one, and then those along the stretches that it gained.
static gw_status grow(gw_bars *bars, uint32_t index, gw_bar_index *near, double gap, bool *is_absorbed) {
    gw_bar *bar = &bars->items[index];
    for (int end = 0; end < 2; end++) {
        for (gw_point from = bar->ends[!end], to = bar->ends[end]; !gw_same(from, to); from = to, to = bar->ends[end]) {
            GW_TRY(gw_find_bars(near, from, to, gap + ROUNDING));
            for (uint32_t i = 0; i < near->found.count; i++) {
                uint32_t other = near->found.items[i];
                if (other > index && !is_absorbed[other])
                    is_absorbed[other] = absorb(bar, &bars->items[other], gap + ROUNDING);
            }
        }
    }
    return GW_OK;
}

gw_status gw_merge_bars(gw_context *context, gw_bars *bars, double gap) {
    gw_bar_index near;
    bool *is_absorbed;
    GW_TRY(gw_sort_bars(context, bars));
    GW_TRY(gw_index_bars(context, bars, 0, &near));
    GW_NEW_FILLED(&context->scratch, is_absorbed, bars->count, 0);
    for (uint32_t i = 0; i < bars->count; i++) {
        if (!is_absorbed[i])
            GW_TRY(grow(bars, i, &near, gap, is_absorbed));
    }
    gw_drop_bars(bars, is_absorbed);
    return gw_sort_bars(context, bars);
}
