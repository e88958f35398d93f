// A bump allocator over a chain of blocks. Under AddressSanitizer it poisons all that it has not handed out, with a
// guard after each allocation, so that overruns and use after a rewind are caught as they would be with malloc.
#include "base/arena.h"

#include "base/poison.h"

enum {
    ALIGNMENT = 16,
    HEADER_SIZE = 32,
    SMALLEST_BLOCK = 1024,
    SMALLEST_ARRAY = 8,
};

struct gw_arena_block {
    gw_arena_block *older;
    size_t start; ///< The arena's `used` when this block was opened.
    size_t capacity;
};

static char *block_bytes(gw_arena_block *block) {
    return (char *)block + HEADER_SIZE;
}

static size_t footprint(size_t size) {
    return (size + GW_GUARD_SIZE + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

static gw_arena_block *new_block(gw_arena *arena, size_t capacity) {
    gw_arena_block *block = arena->allocator.allocate(arena->allocator.user, HEADER_SIZE + capacity);
    if (block) {
        *block = (gw_arena_block){.capacity = capacity};
        GW_POISON(block_bytes(block), capacity);
    }
    return block;
}

static void free_block(gw_arena *arena, gw_arena_block *block) {
    if (block) {
        GW_UNPOISON(block_bytes(block), block->capacity);
        arena->allocator.release(arena->allocator.user, block, HEADER_SIZE + block->capacity);
    }
}

static bool open_block(gw_arena *arena, size_t size) {
    gw_arena_block *block = arena->spare;
    arena->spare = NULL;
    if (!block || block->capacity < size) {
        free_block(arena, block);
        size_t usual = GW_MAX(arena->used / 4, (size_t)SMALLEST_BLOCK);
        block = new_block(arena, GW_MAX(size, usual));
        if (!block)
            return false;
    }
    block->older = arena->block;
    block->start = arena->used;
    arena->block = block;
    return true;
}

static size_t room_left(const gw_arena *arena) {
    return arena->block->capacity - (arena->used - arena->block->start);
}

static char *top(const gw_arena *arena) {
    return block_bytes(arena->block) + (arena->used - arena->block->start);
}

static void advance(gw_arena *arena, size_t size) {
    arena->used += size;
    arena->peak = GW_MAX(arena->peak, arena->used);
}

static bool is_possible(size_t count, size_t item_size) {
    return count <= GW_MAX_COUNT && (uint64_t)count * item_size <= SIZE_MAX / 2;
}

/// Apart, so that the usual allocation saves no registers.
GW_RARE static void *allocate_in_new_block(gw_arena *arena, size_t count, size_t item_size) {
    return open_block(arena, footprint(count * item_size)) ? gw_arena_allocate(arena, count, item_size) : NULL;
}

void *gw_arena_allocate(gw_arena *arena, size_t count, size_t item_size) {
    if (!is_possible(count, item_size))
        return NULL;
    size_t size = footprint(count * item_size);
    if (!arena->block || room_left(arena) < size)
        return allocate_in_new_block(arena, count, item_size);
    char *start = top(arena);
    advance(arena, size);
    GW_UNPOISON(start, count * item_size);
    return start;
}

void *gw_arena_grow(gw_arena *arena, void *items, size_t count, uint32_t *capacity, size_t needed, size_t item_size) {
    size_t doubled = GW_CLAMP(2 * (size_t)*capacity, (size_t)SMALLEST_ARRAY, (size_t)GW_MAX_COUNT);
    size_t wanted = GW_MAX(needed, doubled);
    if (needed < count || !is_possible(wanted, item_size))
        return NULL;

    size_t old_size = footprint(*capacity * item_size), more = footprint(wanted * item_size) - old_size;
    bool is_newest = items && (char *)items + old_size == top(arena);
    if (is_newest && more <= room_left(arena)) {
        advance(arena, more);
        GW_UNPOISON(items, wanted * item_size);
    } else {
        void *moved = gw_arena_allocate(arena, wanted, item_size);
        if (!moved)
            return NULL;
        if (items) {
            memcpy(moved, items, count * item_size);
            GW_POISON(items, old_size);
        }
        items = moved;
    }
    *capacity = (uint32_t)wanted;
    return items;
}

void gw_arena_rewind(gw_arena *arena, size_t mark) {
    while (arena->block && arena->block->start > mark) {
        gw_arena_block *block = arena->block;
        arena->block = block->older;
        if (arena->spare && arena->spare->capacity > block->capacity) {
            free_block(arena, block);
        } else {
            free_block(arena, arena->spare);
            GW_POISON(block_bytes(block), block->capacity);
            arena->spare = block;
        }
    }
    if (arena->block) {
        size_t was_used = arena->used;
        arena->used = mark;
        GW_POISON(top(arena), GW_MIN(was_used - mark, room_left(arena)));
        (void)was_used;
    }
}

void gw_arena_gather(gw_arena *arena) {
    size_t needed = arena->peak - arena->used;
    if (arena->spare && arena->spare->capacity < needed) {
        free_block(arena, arena->spare);
        arena->spare = new_block(arena, needed + needed / 2); // Without it the next turn just starts cold.
    }
}

void gw_arena_reset(gw_arena *arena) {
    if (!arena->block || (!arena->block->older && !arena->spare)) {
        gw_arena_rewind(arena, 0);
        return;
    }
    size_t capacity = arena->peak + arena->peak / 8;
    gw_arena_free(arena);
    arena->block = new_block(arena, capacity); // Without it the next call just starts cold.
}

void gw_arena_free(gw_arena *arena) {
    while (arena->block) {
        gw_arena_block *older = arena->block->older;
        free_block(arena, arena->block);
        arena->block = older;
    }
    free_block(arena, arena->spare);
    *arena = (gw_arena){.allocator = arena->allocator};
}
