// The faces' entry edges form a tree from the outside. A walk over it crosses each of those edges in and back out,
// keeping one winding number for each region, so the cost does not grow with how many regions overlap.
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

typedef struct walker {
    const gw_arrangement *arrangement;
    int32_t *windings;               ///< By region, in the face at hand.
    int32_t filling[GW_GROUP_COUNT]; ///< How many regions of each group fill it.
    uint32_t groups;                 ///< The groups for which that is not 0.
    uint32_t owner_group;            ///< GW_NONE if groups are wanted, not owners.
    region_set owners;
} walker;

static bool fills(uint32_t rule, int32_t winding) {
    uint32_t by_rule = (uint32_t)((winding & 1) << GW_FILL_EVEN_ODD | (winding != 0) << GW_FILL_NON_ZERO |
                                  (winding > 0) << GW_FILL_POSITIVE | (winding < 0) << GW_FILL_NEGATIVE);
    return by_rule >> rule & 1;
}

/// Steps over an edge: upward if `downward` is 0.
static inline void cross_edge(walker *walker, uint32_t edge, uint32_t downward) {
    const gw_arrangement *arrangement = walker->arrangement;
    for (uint32_t i = arrangement->first_source[edge]; i < arrangement->first_source[edge + 1]; i++) {
        uint32_t source = arrangement->sources[i], index = arrangement->sketch->segments.items[source / 2].region;
        if (index == GW_NONE)
            continue;
        gw_region region = arrangement->sketch->regions.items[index];
        int32_t before = walker->windings[index], after = before + 1 - 2 * (int32_t)((source ^ downward) & 1);
        int32_t change = fills(region.rule, after) - fills(region.rule, before);
        walker->windings[index] = after;
        walker->filling[region.group] += change;
        uint32_t is_filled = walker->filling[region.group] != 0;
        walker->groups = (walker->groups & ~(1u << region.group)) | is_filled << region.group;
        if (region.group == walker->owner_group && change)
            toggle_member(&walker->owners, index);
    }
}

static gw_status walk_faces(gw_context *context, const gw_arrangement *arrangement, uint32_t owner_group,
                            uint32_t **labels) {
    const gw_graph *graph = &arrangement->graph;
    GW_TRY(gw_poll(context));
    GW_NEW(&context->scratch, *labels, graph->face_count);
    gw_arena *work = &context->work;
    size_t mark = work->used;
    walker walker = {.arrangement = arrangement, .owner_group = owner_group};
    GW_NEW_FILLED(work, walker.windings, arrangement->sketch->regions.count, 0);
    if (owner_group != GW_NONE)
        GW_TRY(create_set(work, arrangement->sketch->regions.count, &walker.owners));

    uint32_t *first_child, *sibling; // The outside is no one's child, so 0 ends a list.
    GW_NEW_FILLED(work, first_child, graph->face_count, 0);
    GW_NEW(work, sibling, graph->face_count);
    for (uint32_t face = graph->face_count; face-- > 1;) {
        uint32_t parent = graph->edges[graph->face_entry[face]].below;
        sibling[face] = first_child[parent];
        first_child[parent] = face;
    }

    (*labels)[GW_OUTSIDE] = owner_group == GW_NONE ? 0 : GW_NONE;
    for (uint32_t face = GW_OUTSIDE, child = first_child[face]; child || face != GW_OUTSIDE;) {
        if (child) {
            face = child;
            cross_edge(&walker, graph->face_entry[face], 0);
            (*labels)[face] = owner_group == GW_NONE ? walker.groups : least_member(&walker.owners);
            child = first_child[face];
        } else {
            cross_edge(&walker, graph->face_entry[face], 1);
            child = sibling[face];
            face = graph->edges[graph->face_entry[face]].below;
        }
    }
    gw_arena_rewind(work, mark);
    return GW_OK;
}

gw_status gw_covering_groups(gw_context *context, const gw_arrangement *arrangement, uint32_t **groups) {
    return walk_faces(context, arrangement, GW_NONE, groups);
}

gw_status gw_covering_owners(gw_context *context, const gw_arrangement *arrangement, uint32_t group,
                             uint32_t **owners) {
    return walk_faces(context, arrangement, group, owners);
}
