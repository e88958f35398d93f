// A search's open nodes, in a ring of buckets by their estimates. A bucket gives its newest first, so a node may come
// out a little early, and must be put in again if a better way to it is found.
#ifndef GW_NAV_QUEUE_H
#define GW_NAV_QUEUE_H

#include "base/base.h"

enum {
    GW_BUCKET_BITS = 26,
    GW_BUCKET_COUNT = 256,
};

typedef struct gw_queued {
    uint64_t estimate;
    uint32_t node, next;
} gw_queued;

typedef struct gw_queue {
    gw_queued *items;
    uint32_t count, spare; ///< The latter starts a list of the items that were used before.
    uint64_t bucket;       ///< The first that may hold any, counted from an estimate of 0.
    uint32_t heads[GW_BUCKET_COUNT];
} gw_queue;

static inline void gw_queue_clear(gw_queue *queue, uint64_t least) {
    queue->count = 0;
    queue->spare = GW_NONE;
    queue->bucket = least >> GW_BUCKET_BITS;
    memset(queue->heads, 0xFF, sizeof queue->heads);
}

/// There must be room. What lies beyond the ring waits in its last bucket.
static inline void gw_queue_put(gw_queue *queue, uint64_t estimate, uint32_t node) {
    uint64_t bucket = GW_MIN(GW_MAX(estimate >> GW_BUCKET_BITS, queue->bucket), queue->bucket + GW_BUCKET_COUNT - 1);
    uint32_t *head = &queue->heads[bucket % GW_BUCKET_COUNT], item = queue->spare;
    if (item == GW_NONE)
        item = queue->count;
    else
        queue->spare = queue->items[item].next;
    queue->items[item] = (gw_queued){estimate, node, *head};
    queue->count++;
    *head = item;
}

/// A node whose estimate is below the bound, or GW_NONE if there is none. Those that it passes are dropped.
static inline uint32_t gw_queue_take(gw_queue *queue, uint64_t bound) {
    while (queue->count > 0 && queue->bucket << GW_BUCKET_BITS < bound) {
        uint32_t *head = &queue->heads[queue->bucket % GW_BUCKET_COUNT], item = *head;
        if (item == GW_NONE) {
            queue->bucket++;
            continue;
        }
        gw_queued taken = queue->items[item];
        *head = taken.next;
        queue->items[item].next = queue->spare;
        queue->spare = item;
        queue->count--;
        if (taken.estimate >> GW_BUCKET_BITS > queue->bucket)
            gw_queue_put(queue, taken.estimate, taken.node);
        else if (taken.estimate < bound)
            return taken.node;
    }
    return GW_NONE;
}

#endif
