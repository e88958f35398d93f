// Blocks that come and go one by one, and can all be freed at once.
#ifndef GW_POOL_H
#define GW_POOL_H

#include "base/context.h"

typedef struct gw_pool_block gw_pool_block;

enum {
    /// Blocks of up to this many times 16 bytes are cut from the arena, and used again for others of their size.
    GW_POOL_SIZES = 32
};

typedef struct gw_pool {
    gw_arena arena;
    gw_pool_block *spare[GW_POOL_SIZES], *large, *retired;
} gw_pool;

static inline gw_pool gw_pool_make(gw_allocator allocator) {
    return (gw_pool){.arena = {.allocator = allocator}};
}

/// Uninitialized, or null.
void *gw_pool_allocate(gw_pool *pool, uint64_t size);

static inline void *gw_pool_allocate_zeros(gw_pool *pool, uint64_t size) {
    void *memory = gw_pool_allocate(pool, size);
    return memory ? memset(memory, 0, (size_t)size) : NULL;
}

/// The block may be null.
void gw_pool_release(gw_pool *pool, void *memory);

/// Likewise, but it can still be read until gw_pool_sweep.
void gw_pool_retire(gw_pool *pool, void *memory);
void gw_pool_sweep(gw_pool *pool);
void gw_pool_free(gw_pool *pool);

/// Points `pointer` at a new struct followed by `extra` bytes, or returns from the calling function.
#define GW_POOL_NEW(pool, pointer, extra)                                                                              \
    do {                                                                                                               \
        (pointer) = gw_pool_allocate(pool, GW_ITEM_SIZE(pointer) + (uint64_t)(extra));                                 \
        if (!(pointer))                                                                                                \
            return GW_OUT_OF_MEMORY;                                                                                   \
    } while (0)

#endif
