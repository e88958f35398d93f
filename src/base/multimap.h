// A hash table from keys to any number of items each. The order of a key's entries depends on how they came and went,
// so no result may.
#ifndef GW_MULTIMAP_H
#define GW_MULTIMAP_H

#include "base/arena.h"

typedef struct gw_entry {
    uint64_t key;
    void *item;
    uint32_t index; ///< Which part of the item is meant.
    uint32_t next;
} gw_entry;

/// Empty when zeroed. It grows in the arena that gw_multimap_add is given.
typedef struct gw_multimap {
    GW_ARRAY(gw_entry) entries; ///< Entry 0 ends every chain.
    uint32_t *chains;
    uint32_t bits, first_free;
} gw_multimap;

/// Readies an empty map for this many entries.
gw_status gw_multimap_reserve(gw_arena *arena, gw_multimap *map, uint32_t count);

gw_status gw_multimap_add(gw_arena *arena, gw_multimap *map, uint64_t key, void *item, uint32_t index);

/// Removes all of the item's entries under the key.
void gw_multimap_remove(gw_multimap *map, uint64_t key, const void *item);

/// Likewise for a map that holds only indices, with null items.
void gw_multimap_remove_index(gw_multimap *map, uint64_t key, uint32_t index);

static inline uint32_t *gw_multimap_chain(const gw_multimap *map, uint64_t key) {
    return &map->chains[key * 0x9E3779B97F4A7C15u >> (64 - map->bits)];
}

/// The key's first entry if `after` is null, or else its next; null if there is none.
static inline const gw_entry *gw_multimap_find(const gw_multimap *map, uint64_t key, const gw_entry *after) {
    uint32_t at = after ? after->next : map->chains ? *gw_multimap_chain(map, key) : 0;
    while (at && map->entries.items[at].key != key)
        at = map->entries.items[at].next;
    return at ? &map->entries.items[at] : NULL;
}

/// The body must not change the map.
#define GW_FOR_ENTRIES(entry, map, key)                                                                                \
    for (const gw_entry *(entry) = gw_multimap_find(map, key, NULL); entry; (entry) = gw_multimap_find(map, key, entry))

#endif
