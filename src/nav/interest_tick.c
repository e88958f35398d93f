// A tick. The watchers of a leaf share one list of candidates, which each measures in one loop. What it saw before is
// then struck off that list, so whatever is left within its radius has entered, and only the changes are ever sorted.
#include <inttypes.h>

#include "base/arguments.h"
#include "nav/interest.h"

enum {
    /// Watchers with a cap share up to this many candidates, and this many more for each that they may see. Beyond
    /// that it is faster for each to search for its nearest.
    SHARED_CANDIDATES = 256,
    SHARED_FOR_EACH_SEEN = 8,
};

/// Members side by side, for loops that compilers vectorize.
typedef struct columns {
    double *x, *z;
    uint64_t *masks;
    uint32_t *slots;
    uint32_t count;
} columns;

typedef struct tick {
    gw_context *context;
    gw_interest *interest;
    gw_interest_member *members;
    uint32_t old, new; ///< The view that is kept, and the draft.
    gw_interest_view *draft;
    columns all;              ///< Leaf after leaf.
    columns candidates;       ///< From 1. Candidate 0 stands for every member that is not one.
    uint64_t shared_mask;     ///< The bits that all candidates have.
    uint32_t *candidate_of;   ///< By slot.
    double *squares;          ///< Of each candidate's distance from the watcher; infinite once it is struck off.
    uint32_t *left, *entered; ///< Slots, for one watcher.
    gw_keyed *sorted;
    gw_interest_hit *hits;
    gw_interest_report *reports;
    uint32_t report_count;
} tick;

static gw_status new_columns(gw_arena *arena, columns *columns, size_t count) {
    GW_NEW(arena, columns->x, count);
    GW_NEW(arena, columns->z, count);
    GW_NEW(arena, columns->masks, count);
    GW_NEW(arena, columns->slots, count);
    return GW_OK;
}

/// Every size depends on the number of slots alone, so a steady tick finds its room in the arena.
static gw_status take_scratch(tick *tick) {
    gw_arena *arena = &tick->context->scratch;
    size_t count = (size_t)tick->interest->members.count + 2; // Candidate 0, and one that is written but not kept.
    GW_TRY(new_columns(arena, &tick->all, count));
    GW_TRY(new_columns(arena, &tick->candidates, count));
    GW_NEW_FILLED(arena, tick->candidate_of, count, 0);
    GW_NEW(arena, tick->squares, count);
    GW_NEW(arena, tick->left, count);
    GW_NEW(arena, tick->entered, count);
    GW_NEW(arena, tick->sorted, count);
    GW_NEW(arena, tick->hits, count);
    GW_NEW(arena, tick->reports, count);
    size_t mark = arena->used;
    if (!gw_arena_allocate(arena, count, sizeof(gw_keyed))) // What a sort may borrow.
        return GW_OUT_OF_MEMORY;
    gw_arena_rewind(arena, mark);
    tick->candidates.count = 1;
    return GW_OK;
}

static void append(columns *columns, const gw_interest_member *member, uint32_t slot) {
    uint32_t at = columns->count++;
    columns->x[at] = member->key.x;
    columns->z[at] = member->key.z;
    columns->masks[at] = member->mask;
    columns->slots[at] = slot;
}

/// Fills `all` and tightens the bounds, but for their reach, which must cover the last tick until this one succeeds.
static void flatten(tick *tick, gw_interest_node *node) {
    gw_interest_bounds bounds = GW_INTEREST_NO_BOUNDS;
    node->first = tick->all.count;
    for (uint32_t slot = node->head; slot != GW_NONE; slot = tick->members[slot].next) {
        gw_interest_bounds own = gw_interest_bounds_at(&tick->members[slot], 0);
        gw_interest_unite(&bounds, &own);
        append(&tick->all, &tick->members[slot], slot);
    }
    for (int i = 0; i < 4; i++) {
        if (node->children[i] != GW_NONE) {
            gw_interest_node *child = &tick->interest->nodes.items[node->children[i]];
            flatten(tick, child);
            gw_interest_unite(&bounds, &child->bounds);
        }
    }
    bounds.reach = node->bounds.reach;
    node->bounds = bounds;
}

static void gather_leaf(tick *tick, const gw_interest_node *leaf, gw_interest_bounds box) {
    columns from = tick->all, to = tick->candidates;
    for (uint32_t i = leaf->first, end = i + leaf->count; i < end; i++) {
        double x = from.x[i], z = from.z[i];
        uint64_t mask = from.masks[i];
        to.x[to.count] = x;
        to.z[to.count] = z;
        to.masks[to.count] = mask;
        to.slots[to.count] = from.slots[i];
        to.count += gw_interest_meet(&box, &(gw_interest_bounds){x, z, x, z, .mask = mask});
    }
    tick->candidates.count = to.count;
}

/// Makes candidates of those in the box, and gives up once there are more than `limit`.
static bool gather(tick *tick, const gw_interest_node *node, const gw_interest_bounds *box, uint64_t limit) {
    if (node->count) {
        gather_leaf(tick, node, *box);
        return tick->candidates.count <= limit;
    }
    const gw_interest_node *nodes = tick->interest->nodes.items;
    for (int i = 0; i < 4; i++) {
        uint32_t child = node->children[i];
        if (child != GW_NONE && gw_interest_meet(box, &nodes[child].bounds) && !gather(tick, &nodes[child], box, limit))
            return false;
    }
    return true;
}

static void number_candidates(tick *tick) {
    columns candidates = tick->candidates;
    uint64_t shared = UINT64_MAX;
    for (uint32_t i = 1; i < candidates.count; i++) {
        tick->candidate_of[candidates.slots[i]] = i;
        shared &= candidates.masks[i];
    }
    tick->shared_mask = shared;
}

static void clear_candidates(tick *tick) {
    for (uint32_t i = 1, count = tick->candidates.count; i < count; i++)
        tick->candidate_of[tick->candidates.slots[i]] = 0;
    tick->candidates.count = 1;
}

static const uint32_t *seen_before(const tick *tick, const gw_interest_member *watcher) {
    uint32_t first = watcher->seen[tick->old].first;
    return watcher->seen[tick->old].count ? tick->interest->views[tick->old].seen.items + first : NULL;
}

/// For a watcher with a cap in a crowd: its nearest, of which one may be itself, and those that it saw.
static void gather_nearest(tick *tick, const gw_interest_member *watcher) {
    uint32_t wanted = GW_MIN(watcher->max_seen, tick->interest->count) + 1;
    uint32_t count = gw_interest_find_nearest(tick->interest, watcher->key.x, watcher->key.z, watcher->radius,
                                              watcher->watch_mask, tick->hits, wanted);
    const uint32_t *seen = seen_before(tick, watcher);
    for (uint32_t i = 0; i < count + watcher->seen[tick->old].count; i++) {
        uint32_t slot = i < count ? gw_interest_slot(tick->interest, tick->hits[i].id) : seen[i - count];
        if (!tick->candidate_of[slot] && tick->members[slot].leaf != GW_NONE) {
            tick->candidate_of[slot] = tick->candidates.count;
            append(&tick->candidates, &tick->members[slot], slot);
        }
    }
    number_candidates(tick);
}

static void measure(tick *tick, uint32_t slot) {
    const gw_interest_member *watcher = &tick->members[slot];
    const double *restrict xs = tick->candidates.x, *restrict zs = tick->candidates.z;
    double *restrict squares = tick->squares, x = watcher->key.x, z = watcher->key.z;
    size_t count = tick->candidates.count;
    for (size_t i = 1; i < count; i++)
        squares[i] = gw_interest_square(xs[i] - x, zs[i] - z);
    if (!(tick->shared_mask & watcher->watch_mask)) {
        static const double PENALTIES[] = {HUGE_VAL, 0};
        for (size_t i = 1; i < count; i++)
            squares[i] += PENALTIES[(tick->candidates.masks[i] & watcher->watch_mask) != 0];
    }
    squares[0] = squares[tick->candidate_of[slot]] = HUGE_VAL;
}

/// What becomes of one watcher's pairs. The slots that stay are at the end of the draft's `seen`.
typedef struct outcome {
    uint32_t *stayed;
    uint32_t stays, leaves, enters;
} outcome;

static void compare(tick *tick, const gw_interest_member *watcher, outcome *outcome) {
    const uint32_t *seen = seen_before(tick, watcher), *candidate_of = tick->candidate_of;
    uint32_t *stayed = outcome->stayed, *left = tick->left, *entered = tick->entered;
    double *squares = tick->squares, far = watcher->radius + watcher->hysteresis;
    double outer = far * far, inner = watcher->radius * watcher->radius;
    size_t stays = 0, enters = 0, before = watcher->seen[tick->old].count, count = tick->candidates.count;
    for (size_t i = 0; i < before; i++) {
        uint32_t slot = seen[i];
        double *square = &squares[candidate_of[slot]];
        stayed[stays] = left[i - stays] = slot;
        stays += *square <= outer;
        *square = HUGE_VAL;
    }
    for (size_t i = 1; i < count; i++) {
        entered[enters] = (uint32_t)i;
        enters += squares[i] <= inner;
    }
    for (size_t i = 0; i < enters; i++)
        entered[i] = tick->candidates.slots[entered[i]];
    *outcome = (struct outcome){stayed, (uint32_t)stays, (uint32_t)(before - stays), (uint32_t)enters};
}

/// Sorts as the distance does, less a head start.
static uint64_t rank(const gw_interest_member *watcher, const gw_interest_member *other, double head_start) {
    double square = gw_interest_square(other->key.x - watcher->key.x, other->key.z - watcher->key.z);
    if (head_start > 0) {
        double distance = sqrt(square) - head_start;
        square = distance < 0 ? distance : GW_MIN(square, distance * distance);
    }
    return gw_double_key(square);
}

/// Turns away all but the nearest.
static gw_status apply_cap(tick *tick, const gw_interest_member *watcher, outcome *outcome) {
    gw_keyed *sorted = tick->sorted;
    uint32_t *slots = outcome->stayed, stays = outcome->stays, count = stays + outcome->enters;
    memcpy(slots + stays, tick->entered, outcome->enters * sizeof *slots);
    for (uint32_t i = 0; i < count; i++)
        sorted[i] = (gw_keyed){rank(watcher, &tick->members[slots[i]], i < stays ? watcher->hysteresis : 0), i};
    GW_TRY(gw_sort_keyed(&tick->context->scratch, sorted, count));

    // Ids matter only among those that tie for the last place.
    uint64_t last = sorted[watcher->max_seen - 1].key;
    uint32_t first_tied = gw_find_keyed(sorted, count, last), end = first_tied;
    for (; end < count && sorted[end].key == last; end++)
        sorted[end].key = tick->members[slots[sorted[end].index]].key.id;
    GW_TRY(gw_sort_keyed(&tick->context->scratch, sorted + first_tied, end - first_tied));

    for (uint32_t i = watcher->max_seen; i < count; i++) {
        if (sorted[i].index < stays)
            tick->left[outcome->leaves++] = slots[sorted[i].index];
        slots[sorted[i].index] = GW_NONE;
    }
    outcome->stays = outcome->enters = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (slots[i] != GW_NONE)
            *(i < stays ? &slots[outcome->stays++] : &tick->entered[outcome->enters++]) = slots[i];
    }
    return GW_OK;
}

/// Adds their ids to the draft's `changed`, in order.
static inline gw_status add_changes(tick *tick, const uint32_t *slots, uint32_t count) {
    uint64_t *ids = tick->draft->changed.items + tick->draft->changed.count;
    tick->draft->changed.count += count;
    for (uint32_t i = 0; i < count; i++)
        tick->sorted[i].key = tick->members[slots[i]].key.id;
    if (count > 1)
        GW_TRY(gw_sort_keyed(&tick->context->scratch, tick->sorted, count));
    for (uint32_t i = 0; i < count; i++)
        ids[i] = tick->sorted[i].key;
    return GW_OK;
}

static gw_status report(tick *tick, uint64_t watcher, const uint32_t *left, uint32_t leaves, uint32_t enters) {
    if (leaves + enters == 0)
        return GW_OK;
    uint32_t first = tick->draft->changed.count;
    GW_INTEREST_RESERVE(tick->interest, tick->draft->changed, (uint64_t)first + leaves + enters);
    tick->reports[tick->report_count++] = (gw_interest_report){watcher, first, leaves, enters};
    GW_TRY(add_changes(tick, left, leaves));
    return add_changes(tick, tick->entered, enters);
}

/// For one that was removed, or does not watch.
static gw_status see_nothing(tick *tick, gw_interest_member *member) {
    member->seen[tick->new].first = member->seen[tick->new].count = 0;
    return report(tick, member->key.id, seen_before(tick, member), member->seen[tick->old].count, 0);
}

GW_RARE static gw_status refuse_crowd(const tick *tick) {
    return GW_FAIL(tick->context, GW_CODE_LIMIT, GW_NOWHERE,
                   "the watchers would see more than %" PRIu32
                   " entities in all; set their max_seen, or raise max_pairs",
                   tick->interest->max_pairs);
}

static gw_status see_candidates(tick *tick, uint32_t slot) {
    gw_interest_member *watcher = &tick->members[slot];
    gw_index_array *seen = &tick->draft->seen;
    GW_INTEREST_RESERVE(tick->interest, *seen, (uint64_t)seen->count + tick->candidates.count);
    outcome outcome = {seen->items + seen->count};
    measure(tick, slot);
    compare(tick, watcher, &outcome);
    if (watcher->max_seen && outcome.stays + outcome.enters > watcher->max_seen)
        GW_TRY(apply_cap(tick, watcher, &outcome));
    for (uint32_t i = 0; i < outcome.enters; i++)
        outcome.stayed[outcome.stays + i] = tick->entered[i];
    watcher->seen[tick->new].first = seen->count;
    watcher->seen[tick->new].count = outcome.stays + outcome.enters;
    seen->count += outcome.stays + outcome.enters;
    if (seen->count > tick->interest->max_pairs)
        return refuse_crowd(tick);
    return report(tick, watcher->key.id, tick->left, outcome.leaves, outcome.enters);
}

/// The watchers all have a cap, or none has.
static gw_status see_together(tick *tick, const uint32_t *slots, uint32_t count) {
    gw_interest_bounds box = GW_INTEREST_NO_BOUNDS;
    uint64_t cap = 0;
    for (uint32_t i = 0; i < count; i++) {
        const gw_interest_member *watcher = &tick->members[slots[i]];
        double x = watcher->key.x, z = watcher->key.z, reach = gw_interest_reach(watcher);
        gw_interest_unite(
            &box, &(gw_interest_bounds){x - reach, z - reach, x + reach, z + reach, .mask = watcher->watch_mask});
        cap = GW_MAX(cap, watcher->max_seen);
    }
    bool is_shared = gather(tick, &tick->interest->nodes.items[tick->interest->root], &box,
                            cap ? SHARED_CANDIDATES + SHARED_FOR_EACH_SEEN * cap : UINT64_MAX);
    number_candidates(tick);
    for (uint32_t i = 0; i < count; i++) {
        if (!is_shared) {
            clear_candidates(tick);
            gather_nearest(tick, &tick->members[slots[i]]);
        }
        GW_TRY(see_candidates(tick, slots[i]));
    }
    clear_candidates(tick);
    return GW_OK;
}

/// Whether two watchers need much the same candidates. One that sees far must not lengthen the list of the others.
static bool are_alike(const gw_interest_member *a, const gw_interest_member *b) {
    double far_a = a->radius + a->hysteresis, far_b = b->radius + b->hysteresis;
    return far_a <= 2 * far_b && far_b <= 2 * far_a && !a->max_seen == !b->max_seen;
}

static gw_status see_from_leaf(tick *tick, const gw_interest_node *leaf) {
    uint32_t waiting[GW_INTEREST_LEAF_SIZE], alike[GW_INTEREST_LEAF_SIZE], count = 0;
    for (uint32_t i = 0; i < leaf->count; i++) {
        uint32_t slot = tick->all.slots[leaf->first + i];
        if (tick->members[slot].radius > 0)
            waiting[count++] = slot;
        else
            GW_TRY(see_nothing(tick, &tick->members[slot]));
    }
    while (count > 0) {
        const gw_interest_member *first = &tick->members[waiting[0]];
        uint32_t taken = 0, rest = 0;
        for (uint32_t i = 0; i < count; i++)
            *(are_alike(first, &tick->members[waiting[i]]) ? &alike[taken++] : &waiting[rest++]) = waiting[i];
        GW_TRY(see_together(tick, alike, taken));
        count = rest;
    }
    return gw_poll(tick->context);
}

static gw_status see_from(tick *tick, const gw_interest_node *node) {
    if (node->count)
        return see_from_leaf(tick, node);
    for (int i = 0; i < 4; i++) {
        if (node->children[i] != GW_NONE)
            GW_TRY(see_from(tick, &tick->interest->nodes.items[node->children[i]]));
    }
    return GW_OK;
}

/// The sort is stable, so a removed watcher's leaves stay ahead of the enters of a new one with its id.
static gw_status sort_reports(tick *tick) {
    GW_INTEREST_RESERVE(tick->interest, tick->draft->reports, tick->interest->members.count);
    for (uint32_t i = 0; i < tick->report_count; i++)
        tick->sorted[i] = (gw_keyed){tick->reports[i].watcher, i};
    GW_TRY(gw_sort_keyed(&tick->context->scratch, tick->sorted, tick->report_count));
    for (uint32_t i = 0; i < tick->report_count; i++)
        tick->draft->reports.items[i] = tick->reports[tick->sorted[i].index];
    tick->draft->reports.count = tick->report_count;
    return GW_OK;
}

/// Notes where the members beneath a node are and how far they see, and returns its reach, which is tight again.
static double settle(tick *tick, gw_interest_node *node) {
    double reach = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        gw_interest_member *member = &tick->members[tick->all.slots[node->first + i]];
        member->ticked_x = member->key.x;
        member->ticked_z = member->key.z;
        member->ticked_reach = gw_interest_reach(member);
        reach = GW_MAX(reach, member->ticked_reach);
    }
    for (int i = 0; i < 4; i++) {
        double below = node->children[i] == GW_NONE ? 0 : settle(tick, &tick->interest->nodes.items[node->children[i]]);
        reach = GW_MAX(reach, below);
    }
    return node->bounds.reach = reach;
}

static void keep_draft(tick *tick, gw_interest_node *root) {
    gw_interest *interest = tick->interest;
    if (root)
        settle(tick, root);
    while (interest->removed != GW_NONE) {
        uint32_t slot = interest->removed;
        interest->removed = tick->members[slot].next;
        gw_interest_free_slot(interest, slot);
    }
    interest->kept = tick->new;
}

static gw_status run_tick(gw_context *context, gw_interest *interest) {
    GW_NEED(context, interest);
    gw_interest_node *root = interest->root == GW_NONE ? NULL : &interest->nodes.items[interest->root];
    tick tick = {context,        interest,        interest->members.items,
                 interest->kept, !interest->kept, &interest->views[!interest->kept]};
    tick.draft->seen.count = tick.draft->changed.count = tick.draft->reports.count = 0;
    GW_TRY(take_scratch(&tick));
    for (uint32_t slot = interest->removed; slot != GW_NONE; slot = tick.members[slot].next)
        GW_TRY(see_nothing(&tick, &tick.members[slot]));
    if (root) {
        flatten(&tick, root);
        GW_TRY(see_from(&tick, root));
    }
    GW_TRY(sort_reports(&tick));
    keep_draft(&tick, root);
    return GW_OK;
}

gw_status gw_interest_tick(gw_context *context, gw_interest *interest) {
    GW_PUBLIC(context, run_tick(context, interest));
}
