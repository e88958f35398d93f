// A radix sort for keys, and a merge sort for orders that have no key.
#include "base/sort.h"

enum {
    FEW_ITEMS = 20,   ///< Below this, insertion is faster than counting.
    SOME_ITEMS = 255, ///< Up to this, one rough pass before insertion is faster than one for each byte.
    RANGES = 256,
};

/// Turns counts into the positions where each run starts.
static void count_to_start(uint32_t *counts, size_t length) {
    uint32_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        uint32_t count = counts[i];
        counts[i] = sum;
        sum += count;
    }
}

static void insertion_sort(gw_keyed *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        gw_keyed item = items[i];
        size_t at = i;
        for (; at > 0 && items[at - 1].key > item.key; at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
}

/// Deals the items into as many even ranges of keys as a byte can count, which leaves insertion little to do.
static void spread(gw_keyed *items, size_t count) {
    gw_keyed given[SOME_ITEMS];
    uint8_t starts[RANGES + 1] = {0};
    uint64_t least = UINT64_MAX, most = 0;
    for (size_t i = 0; i < count; i++) {
        given[i] = items[i];
        least = GW_MIN(least, items[i].key);
        most = GW_MAX(most, items[i].key);
    }
    uint32_t shift = 0;
    for (uint32_t step = 32; step > 0; step /= 2)
        shift += (most - least) >> shift >> step >= RANGES / 2 ? step : 0;
    for (size_t i = 0; i < count; i++)
        starts[((given[i].key - least) >> shift) + 1]++;
    for (size_t range = 0, last = (size_t)((most - least) >> shift), sum = 0; range <= last; range++)
        starts[range] = (uint8_t)(sum += starts[range]);
    for (size_t i = 0; i < count; i++)
        items[starts[(given[i].key - least) >> shift]++] = given[i];
}

gw_status gw_sort_keyed(gw_arena *arena, gw_keyed *items, size_t count) {
    if (count <= SOME_ITEMS) {
        if (count > FEW_ITEMS)
            spread(items, count);
        insertion_sort(items, count);
        return GW_OK;
    }
    size_t mark = arena->used;
    gw_keyed *from = items, *to;
    GW_NEW(arena, to, count);
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++)
        varying |= items[i].key ^ items[0].key;

    while (varying) {
        uint32_t shift = gw_lowest_bit(varying), starts[256] = {0};
        varying &= ~((uint64_t)0xFF << shift);
        for (size_t i = 0; i < count; i++)
            starts[from[i].key >> shift & 0xFF]++;
        count_to_start(starts, 256);
        for (size_t i = 0; i < count; i++)
            to[starts[from[i].key >> shift & 0xFF]++] = from[i];
        gw_keyed *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items)
        memcpy(items, from, count * sizeof *items);
    gw_arena_rewind(arena, mark);
    return GW_OK;
}

gw_status gw_sort(gw_arena *arena, void *items, size_t count, size_t item_size,
                  bool (*before)(const void *, const void *, const void *user), const void *user) {
    if (count < 2)
        return GW_OK;
    size_t mark = arena->used, size = count * item_size;
    char *from = items, *to = gw_arena_allocate(arena, count, item_size);
    if (!to)
        return GW_OUT_OF_MEMORY;
    for (size_t run = item_size; run < size; run *= 2) {
        for (size_t start = 0; start < size; start += 2 * run) {
            size_t middle = GW_MIN(start + run, size), end = GW_MIN(middle + run, size), a = start, b = middle;
            for (size_t at = start; at < end; at += item_size) {
                size_t *next = a == middle || (b < end && before(from + b, from + a, user)) ? &b : &a;
                memcpy(to + at, from + *next, item_size);
                *next += item_size;
            }
        }
        char *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items)
        memcpy(items, from, size);
    gw_arena_rewind(arena, mark);
    return GW_OK;
}

uint32_t gw_find_keyed(const gw_keyed *items, uint32_t count, uint64_t key) {
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = low + (count - low) / 2;
        if (items[middle].key < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

gw_status gw_group(gw_arena *arena, const uint32_t *group_of, uint32_t count, uint32_t group_count, gw_groups *groups) {
    GW_NEW_FILLED(arena, groups->first, (size_t)group_count + 1, 0);
    GW_NEW(arena, groups->members, count);
    uint32_t *next = groups->first + 1; // Filling moves each start up to the start of the following group.
    for (uint32_t i = 0; i < count; i++) {
        if (group_of[i] != GW_NONE)
            next[group_of[i]]++;
    }
    count_to_start(next, group_count);
    for (uint32_t i = 0; i < count; i++) {
        if (group_of[i] != GW_NONE)
            groups->members[next[group_of[i]]++] = i;
    }
    return GW_OK;
}
