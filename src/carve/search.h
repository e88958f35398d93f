// Searches over the parts of a carving, from one to the next across the seams.
#ifndef GW_SEARCH_H
#define GW_SEARCH_H

#include "carve/carving.h"

/// A part that a search has reached.
typedef struct gw_reached {
    uint32_t cell, part, piece;
    uint32_t seed; ///< That it was reached from.
    uint32_t next; ///< In that seed's queue.
} gw_reached;

typedef struct gw_piece_search {
    gw_context *context;
    gw_carving *carving;
    uint64_t base; ///< A part that it has reached has this plus its node as its visit.
    GW_ARRAY(gw_reached) nodes;
} gw_piece_search;

static inline gw_piece_search gw_begin_search(gw_context *context, gw_carving *carving) {
    return (gw_piece_search){context, carving, carving->visits};
}

static inline bool gw_is_reached(const gw_piece_search *s, const gw_part *part) {
    return part->visit >= s->base;
}

static inline gw_status gw_reach(gw_piece_search *s, uint32_t cell, gw_tile *tile, uint32_t part, uint32_t seed,
                                 uint32_t *index) {
    if (!gw_is_reached(s, &tile->parts[part])) {
        GW_PUSH(&s->context->scratch, s->nodes, (gw_reached){cell, part, tile->parts[part].piece, seed, GW_NONE});
        tile->parts[part].visit = s->carving->visits++;
    }
    *index = (uint32_t)(tile->parts[part].visit - s->base);
    return GW_OK;
}

/// Where the search for what came loose starts. The seeds of one piece are searched together.
typedef struct gw_seed {
    uint32_t cell, part;
    bool is_enclosed; ///< All that hangs on it lies in the replaced tiles.

    uint32_t head, tail; ///< Of its queue.
    uint32_t waiting;    ///< For the seeds that have met: the nodes in all their queues.
    int64_t area;
    uint32_t piece; ///< That they go to.
} gw_seed;

/// Makes a new piece of what hangs on each seed, unless that is the rest of the piece; but the largest keeps the old
/// one.
gw_status gw_part_piece(gw_context *context, gw_carving *carving, uint32_t piece, gw_seed *seeds, uint32_t count);

#endif
