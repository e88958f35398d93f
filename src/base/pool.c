#include "base/pool.h"

enum {
    HEADER_SIZE = 32
};

struct gw_pool_block {
    gw_pool_block *next, **from;
    size_t size;
};

void *gw_pool_allocate(gw_pool *pool, uint64_t size) {
    size += HEADER_SIZE;
    gw_pool_block *block = size <= SIZE_MAX / 2 ? pool->allocator.allocate(pool->allocator.user, (size_t)size) : NULL;
    if (!block)
        return NULL;
    *block = (gw_pool_block){pool->live, &pool->live, (size_t)size};
    if (pool->live)
        pool->live->from = &block->next;
    pool->live = block;
    return (char *)block + HEADER_SIZE;
}

void gw_pool_retire(gw_pool *pool, void *memory) {
    if (!memory)
        return;
    gw_pool_block *block = (void *)((char *)memory - HEADER_SIZE);
    *block->from = block->next;
    if (block->next)
        block->next->from = block->from;
    block->next = pool->retired;
    pool->retired = block;
}

static void free_list(const gw_pool *pool, gw_pool_block **list) {
    while (*list) {
        gw_pool_block *block = *list;
        *list = block->next;
        gw_object_release(pool->allocator, block, block->size);
    }
}

void gw_pool_sweep(gw_pool *pool) {
    free_list(pool, &pool->retired);
}

void gw_pool_free(gw_pool *pool) {
    free_list(pool, &pool->retired);
    free_list(pool, &pool->live);
}
