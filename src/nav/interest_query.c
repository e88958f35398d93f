// Queries. The caller's array is a heap of the first results so far, so they come in order with no memory of ours.
#include "nav/interest.h"

/// The caller's array, of one kind or the other. As a heap, its top is the result that comes last.
typedef struct results {
    uint64_t *ids;
    gw_interest_hit *hits;
    uint32_t count, capacity;
    uint32_t offered;
} results;

static inline bool comes_before(gw_interest_hit a, gw_interest_hit b) {
    return a.distance < b.distance || (a.distance == b.distance && a.id < b.id);
}

static inline gw_interest_hit result_at(const results *found, uint32_t at) {
    return found->hits ? found->hits[at] : (gw_interest_hit){found->ids[at], 0};
}

static inline void put(results *found, uint32_t at, gw_interest_hit hit) {
    if (found->hits)
        found->hits[at] = hit;
    else
        found->ids[at] = hit.id;
}

/// Within the first `count`.
static void replace_top(results *found, uint32_t count, gw_interest_hit hit) {
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && comes_before(result_at(found, child), result_at(found, child + 1));
        if (!comes_before(hit, result_at(found, child)))
            break;
        put(found, at, result_at(found, child));
    }
    put(found, at, hit);
}

static inline bool has_place_for(const results *found, gw_interest_hit hit) {
    return found->count < found->capacity || (found->count > 0 && comes_before(hit, result_at(found, 0)));
}

static void offer(results *found, uint64_t id, double distance) {
    gw_interest_hit hit = {id, distance};
    found->offered++;
    if (!has_place_for(found, hit))
        return;
    if (found->count == found->capacity) {
        replace_top(found, found->count, hit);
        return;
    }
    uint32_t at = found->count++;
    for (; at > 0 && comes_before(result_at(found, (at - 1) / 2), hit); at = (at - 1) / 2)
        put(found, at, result_at(found, (at - 1) / 2));
    put(found, at, hit);
}

static void sort_results(results *found) {
    for (uint32_t count = found->count; count > 1; count--) {
        gw_interest_hit last = result_at(found, count - 1);
        put(found, count - 1, result_at(found, 0));
        replace_top(found, count - 1, last);
    }
}

static results id_results(uint64_t *ids, uint32_t capacity) {
    return (results){.ids = ids, .capacity = ids ? capacity : 0};
}

typedef struct query query;

struct query {
    const gw_interest *interest;
    bool (*may_hold)(const query *query, const gw_interest_bounds *bounds);
    bool (*accepts)(const query *query, const gw_interest_member *member);
    double x, z, square; ///< A place, and the square of a radius.
    uint64_t mask;
    gw_interest_bounds box;
    uint32_t slot;
};

static void visit(const query *query, uint32_t at, results *found) {
    const gw_interest_member *members = query->interest->members.items;
    const gw_interest_node *node = &query->interest->nodes.items[at];
    if (!query->may_hold(query, &node->bounds))
        return;
    for (uint32_t slot = node->head; slot != GW_NONE; slot = members[slot].next) {
        if (query->accepts(query, &members[slot]))
            offer(found, members[slot].key.id, 0);
    }
    for (int i = 0; i < 4; i++) {
        if (node->children[i] != GW_NONE)
            visit(query, node->children[i], found);
    }
}

static uint32_t list(const query *query, uint64_t *ids, uint32_t capacity) {
    results found = id_results(ids, capacity);
    if (query->interest && query->interest->root != GW_NONE)
        visit(query, query->interest->root, &found);
    sort_results(&found);
    return found.offered;
}

static double gap(double value, double low, double high) {
    return value < low ? low - value : value > high ? value - high : 0;
}

/// Rounding keeps order, so this is never more than the square to a member within.
static double square_to_bounds(const query *query, const gw_interest_bounds *bounds) {
    return gw_interest_square(gap(query->x, bounds->low_x, bounds->high_x),
                              gap(query->z, bounds->low_z, bounds->high_z));
}

static double square_to_member(const query *query, const gw_interest_member *member) {
    return gw_interest_square(member->key.x - query->x, member->key.z - query->z);
}

static bool meets_box(const query *query, const gw_interest_bounds *bounds) {
    return gw_interest_meet(&query->box, bounds);
}

static bool is_in_box(const query *query, const gw_interest_member *member) {
    gw_interest_bounds bounds = gw_interest_bounds_at(member, 0);
    return meets_box(query, &bounds);
}

uint32_t gw_interest_in_box(const gw_interest *interest, double low_x, double low_z, double high_x, double high_z,
                            uint64_t mask, uint64_t *ids, uint32_t capacity) {
    return list(&(query){interest, meets_box, is_in_box, .box = {low_x, low_z, high_x, high_z, .mask = mask}}, ids,
                capacity);
}

static bool meets_circle(const query *query, const gw_interest_bounds *bounds) {
    return bounds->mask & query->mask && square_to_bounds(query, bounds) <= query->square;
}

static bool is_in_circle(const query *query, const gw_interest_member *member) {
    return member->mask & query->mask && square_to_member(query, member) <= query->square;
}

static query circle(const gw_interest *interest, double x, double z, double radius, uint64_t mask) {
    return (query){interest, meets_circle, is_in_circle, x, z, radius >= 0 ? radius * radius : -1, mask};
}

uint32_t gw_interest_in_circle(const gw_interest *interest, double x, double z, double radius, uint64_t mask,
                               uint64_t *ids, uint32_t capacity) {
    query query = circle(interest, x, z, radius, mask);
    return list(&query, ids, capacity);
}

/// Children go in order of the best that they could hold. That counts ids, so a crowd on one spot is not read through.
static void visit_nearest(const query *query, uint32_t at, results *found) {
    const gw_interest_member *members = query->interest->members.items;
    const gw_interest_node *nodes = query->interest->nodes.items;
    for (uint32_t slot = nodes[at].head; slot != GW_NONE; slot = members[slot].next) {
        if (is_in_circle(query, &members[slot]))
            offer(found, members[slot].key.id, square_to_member(query, &members[slot]));
    }
    gw_interest_hit bests[4];
    uint32_t order[4], count = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t child = nodes[at].children[i];
        if (child == GW_NONE || !meets_circle(query, &nodes[child].bounds))
            continue;
        gw_interest_hit best = {nodes[child].bounds.least_id, square_to_bounds(query, &nodes[child].bounds)};
        uint32_t place = count++;
        for (; place > 0 && comes_before(best, bests[place - 1]); place--) {
            bests[place] = bests[place - 1];
            order[place] = order[place - 1];
        }
        bests[place] = best;
        order[place] = child;
    }
    for (uint32_t i = 0; i < count && has_place_for(found, bests[i]); i++)
        visit_nearest(query, order[i], found);
}

uint32_t gw_interest_find_nearest(const gw_interest *interest, double x, double z, double radius, uint64_t mask,
                                  gw_interest_hit *hits, uint32_t capacity) {
    query query = circle(interest, x, z, radius, mask);
    results found = {.hits = hits, .capacity = capacity};
    if (interest->root != GW_NONE)
        visit_nearest(&query, interest->root, &found);
    return found.count;
}

uint32_t gw_interest_nearest(const gw_interest *interest, double x, double z, double radius, uint64_t mask,
                             gw_interest_hit *hits, uint32_t capacity) {
    if (!interest || !hits)
        return 0;
    results found = {.hits = hits, .count = gw_interest_find_nearest(interest, x, z, radius, mask, hits, capacity)};
    sort_results(&found);
    for (uint32_t i = 0; i < found.count; i++)
        hits[i].distance = sqrt(hits[i].distance);
    return found.count;
}

static bool may_watch(const query *query, const gw_interest_bounds *bounds) {
    return bounds->reach > 0 && gap(query->x, bounds->low_x, bounds->high_x) <= bounds->reach &&
           gap(query->z, bounds->low_z, bounds->high_z) <= bounds->reach;
}

static bool watches_place(const query *query, const gw_interest_member *member) {
    return member->radius > 0 && member->watch_mask & query->mask &&
           square_to_member(query, member) <= member->radius * member->radius;
}

uint32_t gw_interest_watchers_at(const gw_interest *interest, double x, double z, uint64_t mask, uint64_t *ids,
                                 uint32_t capacity) {
    return list(&(query){interest, may_watch, watches_place, x, z, .mask = mask}, ids, capacity);
}

static bool saw_slot(const query *query, const gw_interest_member *member) {
    if (!(fabs(member->ticked_x - query->x) <= member->ticked_reach &&
          fabs(member->ticked_z - query->z) <= member->ticked_reach))
        return false;
    uint32_t kept = query->interest->kept, matches = 0;
    const uint32_t *seen = query->interest->views[kept].seen.items + member->seen[kept].first;
    for (uint32_t i = 0; i < member->seen[kept].count; i++)
        matches |= seen[i] == query->slot;
    return matches;
}

/// Asks the watchers around where it was, which spares each tick a second list of all pairs.
uint32_t gw_interest_watchers_of(const gw_interest *interest, uint64_t id, uint64_t *ids, uint32_t capacity) {
    uint32_t slot = interest ? gw_interest_slot(interest, id) : GW_NONE;
    if (slot == GW_NONE || isnan(interest->members.items[slot].ticked_x))
        return 0;
    const gw_interest_member *member = &interest->members.items[slot];
    return list(&(query){interest, may_watch, saw_slot, member->ticked_x, member->ticked_z, .slot = slot}, ids,
                capacity);
}

uint32_t gw_interest_seen_by(const gw_interest *interest, uint64_t id, uint64_t *ids, uint32_t capacity) {
    uint32_t slot = interest ? gw_interest_slot(interest, id) : GW_NONE;
    if (slot == GW_NONE)
        return 0;
    const gw_interest_member *members = interest->members.items;
    const uint32_t *seen = interest->views[interest->kept].seen.items;
    results found = id_results(ids, capacity);
    for (uint32_t i = 0; i < members[slot].seen[interest->kept].count; i++) {
        const gw_interest_member *other = &members[seen[members[slot].seen[interest->kept].first + i]];
        if (other->leaf != GW_NONE)
            offer(&found, other->key.id, 0);
    }
    sort_results(&found);
    return found.offered;
}

uint32_t gw_interest_events(const gw_interest *interest, gw_interest_event *events, uint32_t capacity) {
    if (!interest)
        return 0;
    const gw_interest_view *view = &interest->views[interest->kept];
    for (uint32_t r = 0, written = 0; events && r < view->reports.count && written < capacity; r++) {
        gw_interest_report report = view->reports.items[r];
        for (uint32_t i = 0; i < report.leaves + report.enters && written < capacity; i++)
            events[written++] = (gw_interest_event){report.watcher, view->changed.items[report.first + i],
                                                    i < report.leaves ? GW_INTEREST_LEAVE : GW_INTEREST_ENTER};
    }
    return view->changed.count;
}
