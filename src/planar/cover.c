// The faces' entry edges form a tree from the outside. A tour of it crosses each of those edges in and back out,
// keeping one winding number for each region, so the cost does not grow with how many regions overlap. The tour is laid
// out in an array before it is taken, since following the tree itself would miss the cache at every step.
#include "planar/cover.h"

/// A set of regions that knows its least member: a bit for each, under levels of bits for each word that is not empty.
typedef struct region_set {
    uint64_t *levels[6];
    int level_count;
} region_set;

static gw_status create_set(gw_arena *arena, uint32_t capacity, region_set *set) {
    size_t words = capacity;
    do {
        words = words / 64 + 1;
        GW_NEW_FILLED(arena, set->levels[set->level_count], words, 0);
        set->level_count++;
    } while (words > 1);
    return GW_OK;
}

static void toggle_member(region_set *set, uint32_t member) {
    for (int level = 0; level < set->level_count; level++, member /= 64) {
        uint64_t *word = &set->levels[level][member / 64], before = *word;
        *word ^= (uint64_t)1 << member % 64;
        if (before && *word)
            return;
    }
}

static uint32_t least_member(const region_set *set) {
    uint32_t member = 0;
    for (int level = set->level_count; level-- > 0;) {
        if (!set->levels[level][member])
            return GW_NONE;
        member = 64 * member + gw_lowest_bit(set->levels[level][member]);
    }
    return member;
}

typedef struct tour {
    uint32_t *steps; ///< Twice a region, plus 1 if its winding falls. The region after the last stands for none.
    uint32_t count;
    uint32_t *arrivals; ///< For each face but the outside, the step that ends in it.
    int32_t *windings;  ///< By region, all 0.
    gw_region *regions;
} tour;

static gw_status lay_out_tour(gw_context *context, const gw_arrangement *arrangement, tour *tour) {
    const gw_graph *graph = &arrangement->graph;
    const gw_sketch *sketch = arrangement->sketch;
    gw_arena *work = &context->work;
    GW_TRY(gw_poll(context));
    GW_NEW(&context->scratch, tour->arrivals, graph->face_count);
    GW_NEW_FILLED(work, tour->windings, (size_t)sketch->regions.count + 1, 0);
    GW_NEW_FILLED(work, tour->regions, (size_t)sketch->regions.count + 1, 0);
    for (uint32_t i = 0; i < sketch->regions.count; i++)
        tour->regions[i] = sketch->regions.items[i];
    tour->regions[sketch->regions.count].group = GW_GROUP_COUNT;

    uint32_t *spans; // The steps that each face's branch takes; later, the next free step inside that branch.
    GW_NEW_FILLED(work, spans, graph->face_count, 0);
    for (uint32_t face = graph->face_count; face-- > 1;) {
        uint32_t edge = graph->face_entry[face];
        spans[face] += 2 * (arrangement->first_source[edge + 1] - arrangement->first_source[edge]);
        spans[graph->edges[edge].below] += spans[face];
    }
    tour->count = spans[GW_OUTSIDE];
    spans[GW_OUTSIDE] = 0;
    GW_NEW(work, tour->steps, tour->count);
    for (uint32_t face = 1; face < graph->face_count; face++) {
        uint32_t edge = graph->face_entry[face], in = spans[graph->edges[edge].below], out = in + spans[face];
        spans[graph->edges[edge].below] = out;
        for (uint32_t i = arrangement->first_source[edge]; i < arrangement->first_source[edge + 1]; i++) {
            uint32_t source = arrangement->sources[i], region = sketch->segments.items[source / 2].region;
            uint32_t step = 2 * GW_MIN(region, sketch->regions.count) + (source & 1);
            tour->steps[in++] = step;
            tour->steps[--out] = step ^ 1;
        }
        spans[face] = in;
        tour->arrivals[face] = in - 1;
    }
    return GW_OK;
}

/// Takes a step, and returns 1 if it enters its region, -1 if it leaves it, or 0.
static inline int32_t take_step(const tour *tour, uint32_t step) {
    uint32_t rule = tour->regions[step / 2].rule;
    int32_t before = tour->windings[step / 2], after = before + 1 - 2 * (int32_t)(step & 1);
    tour->windings[step / 2] = after;
    return gw_fills(rule, after) - gw_fills(rule, before);
}

/// Once each step is replaced by the label that it leads to, gives those to the faces.
static uint32_t *label_faces(const tour *tour, uint32_t face_count, uint32_t outside) {
    tour->arrivals[GW_OUTSIDE] = outside;
    for (uint32_t face = 1; face < face_count; face++)
        tour->arrivals[face] = tour->steps[tour->arrivals[face]];
    return tour->arrivals;
}

/// With one or two regions, as in most booleans, each face can simply keep both winding numbers.
static gw_status cover_with_two(gw_context *context, const gw_arrangement *arrangement, uint32_t **groups) {
    const gw_graph graph = arrangement->graph;
    const gw_sketch *sketch = arrangement->sketch;
    const gw_region first = sketch->regions.items[0], second = sketch->regions.items[sketch->regions.count - 1];
    size_t mark = context->work.used;
    int32_t(*windings)[2];
    GW_NEW(&context->work, windings, graph.face_count);
    GW_NEW(&context->scratch, *groups, graph.face_count);
    int8_t(*changes)[2]; // By source.
    GW_NEW_FILLED(&context->work, changes, 2 * (size_t)sketch->segments.count, 0);
    for (size_t i = 0; i < sketch->segments.count; i++) {
        if (sketch->segments.items[i].region != GW_NONE) {
            changes[2 * i][sketch->segments.items[i].region] = 1;
            changes[2 * i + 1][sketch->segments.items[i].region] = -1;
        }
    }
    const uint32_t *first_source = arrangement->first_source, *sources = arrangement->sources;
    windings[GW_OUTSIDE][0] = windings[GW_OUTSIDE][1] = 0;
    (*groups)[GW_OUTSIDE] = 0;
    for (uint32_t face = 1; face < graph.face_count; face++) {
        uint32_t edge = graph.face_entry[face];
        int32_t in_first = windings[graph.edges[edge].below][0], in_second = windings[graph.edges[edge].below][1];
        uint32_t i = first_source[edge];
        do {
            in_first += changes[sources[i]][0];
            in_second += changes[sources[i]][1];
        } while (++i < first_source[edge + 1]);
        windings[face][0] = in_first;
        windings[face][1] = in_second;
        (*groups)[face] = (uint32_t)(gw_fills(first.rule, in_first) << first.group | gw_fills(second.rule, in_second)
                                                                                         << second.group);
    }
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

gw_status gw_covering_groups(gw_context *context, const gw_arrangement *arrangement, uint32_t **groups) {
    if (arrangement->sketch->regions.count == 1 || arrangement->sketch->regions.count == 2)
        return cover_with_two(context, arrangement, groups);
    size_t mark = context->work.used;
    tour tour;
    GW_TRY(lay_out_tour(context, arrangement, &tour));
    int32_t filling[GW_GROUP_COUNT + 1] = {0}; // How many regions of each group fill the face at hand.
    for (uint32_t i = 0, filled = 0; i < tour.count; i++) {
        uint32_t group = tour.regions[tour.steps[i] / 2].group;
        filling[group] += take_step(&tour, tour.steps[i]);
        filled = (filled & ~(1u << group)) | (uint32_t)(filling[group] != 0) << group;
        tour.steps[i] = filled & ((1u << GW_GROUP_COUNT) - 1);
    }
    *groups = label_faces(&tour, arrangement->graph.face_count, 0);
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

gw_status gw_covering_owners(gw_context *context, const gw_arrangement *arrangement, uint32_t group,
                             uint32_t **owners) {
    size_t mark = context->work.used;
    tour tour;
    region_set filling = {0};
    GW_TRY(lay_out_tour(context, arrangement, &tour));
    GW_TRY(create_set(&context->work, arrangement->sketch->regions.count, &filling));
    for (uint32_t i = 0, owner = GW_NONE; i < tour.count; i++) {
        if (tour.regions[tour.steps[i] / 2].group == group && take_step(&tour, tour.steps[i])) {
            toggle_member(&filling, tour.steps[i] / 2);
            owner = least_member(&filling);
        }
        tour.steps[i] = owner;
    }
    *owners = label_faces(&tour, arrangement->graph.face_count, GW_NONE);
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

/// A face has the regions of the one below its entry edge, but for those whose border that edge is.
gw_status gw_covering_regions(gw_context *context, const gw_arrangement *arrangement, uint32_t group,
                              gw_groups *regions) {
    const gw_graph *graph = &arrangement->graph;
    gw_index_array members = {0};
    GW_NEW_FILLED(&context->scratch, regions->first, (size_t)graph->face_count + 1, 0);
    for (uint32_t face = 1; face < graph->face_count; regions->first[++face] = members.count) {
        uint32_t edge = graph->face_entry[face], below = graph->edges[edge].below;
        for (uint32_t i = regions->first[below]; i < regions->first[below + 1]; i++)
            GW_PUSH(&context->scratch, members, members.items[i]);
        for (uint32_t i = arrangement->first_source[edge]; i < arrangement->first_source[edge + 1]; i++) {
            uint32_t region = arrangement->sketch->segments.items[arrangement->sources[i] / 2].region;
            uint32_t at = regions->first[face];
            if (region == GW_NONE || arrangement->sketch->regions.items[region].group != group)
                continue;
            while (at < members.count && members.items[at] != region)
                at++;
            if (at < members.count)
                members.items[at] = members.items[--members.count];
            else
                GW_PUSH(&context->scratch, members, region);
        }
    }
    regions->members = members.items;
    return GW_OK;
}
