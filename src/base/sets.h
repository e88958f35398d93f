// Disjoint sets over indices. A set is named by its lowest member, so names do not depend on the order of joining.
#ifndef GW_SETS_H
#define GW_SETS_H

#include "base/arena.h"

static inline gw_status gw_sets_create(gw_arena *arena, uint32_t count, uint32_t **parents) {
    GW_NEW(arena, *parents, count);
    for (uint32_t i = 0; i < count; i++)
        (*parents)[i] = i;
    return GW_OK;
}

static inline uint32_t gw_set_of(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

/// Returns the name of the joined set.
static inline uint32_t gw_sets_join(uint32_t *parents, uint32_t a, uint32_t b) {
    a = gw_set_of(parents, a);
    b = gw_set_of(parents, b);
    parents[GW_MAX(a, b)] = GW_MIN(a, b);
    return GW_MIN(a, b);
}

/// Replaces each member's parent by the number of its set, counted in order of lowest members. Returns the set count.
static inline uint32_t gw_sets_number(uint32_t *parents, uint32_t count) {
    uint32_t sets = 0;
    for (uint32_t i = 0; i < count; i++)
        parents[i] = parents[i] == i ? sets++ : parents[parents[i]];
    return sets;
}

#endif
