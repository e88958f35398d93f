// Hashes of values, the same on every platform.
#ifndef GW_HASH_H
#define GW_HASH_H

#include "base/sort.h"

/// For a given `hash`, different values give different results. The mixer is that of splitmix64.
static inline uint64_t gw_hash(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) + 0x9E3779B97F4A7C15u;
    hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9u;
    hash = (hash ^ hash >> 27) * 0x94D049BB133111EBu;
    return hash ^ hash >> 31;
}

static inline uint64_t gw_hash_point(uint64_t hash, gw_point point) {
    return gw_hash(gw_hash(hash, gw_double_key(point.x)), gw_double_key(point.y));
}

/// For `count` values of 32 bits.
static inline uint64_t gw_hash_words(uint64_t hash, const void *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, (const char *)words + i * sizeof word, sizeof word);
        hash = ((hash << 23 | hash >> 41) ^ word) * 0x9E3779B97F4A7C15u;
    }
    return gw_hash(hash, count);
}

#endif
