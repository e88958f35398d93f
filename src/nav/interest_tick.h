// What the stages of a tick share. All of its arrays are in the context's scratch arena.
#ifndef GW_NAV_INTEREST_TICK_H
#define GW_NAV_INTEREST_TICK_H

#include "base/context.h"
#include "nav/interest.h"

enum {
    /// Candidates are measured and scanned in whole blocks, so that those loops have no remainder.
    GW_INTEREST_BLOCK = 32
};

#define GW_FOUR_BITS(n) 1u << (n), 2u << (n), 4u << (n), 8u << (n)

/// A bit for each item of a block. It is a table, as not every processor can shift each lane by its own amount.
static const uint32_t GW_INTEREST_BITS[GW_INTEREST_BLOCK] = {GW_FOUR_BITS(0),  GW_FOUR_BITS(4),  GW_FOUR_BITS(8),
                                                             GW_FOUR_BITS(12), GW_FOUR_BITS(16), GW_FOUR_BITS(20),
                                                             GW_FOUR_BITS(24), GW_FOUR_BITS(28)};

/// What others need to know of a member.
typedef struct gw_interest_row {
    double x, z;
    uint64_t mask;
    uint32_t slot;
} gw_interest_row;

/// Those whom some watchers may see, numbered from 1. Number 0 stands for every other member, and has no mask.
typedef struct gw_interest_candidates {
    uint32_t count;
    uint32_t *rows;              ///< By number.
    uint32_t *numbers;           ///< By slot.
    uint64_t shared_mask;        ///< The bits that all have.
    uint32_t *branches, *leaves; ///< The nodes that their search meets.
    double origin_x, origin_z;
    float *x, *z;   ///< From the origin. Floats settle only what is far from a tie.
    float *squares; ///< Of the distance from one watcher; infinite for those that are struck off.
} gw_interest_candidates;

/// What becomes of one watcher's pairs, as slots.
typedef struct gw_interest_outcome {
    uint32_t *seen; ///< Those that stay, and then those that enter.
    uint32_t *left;
    uint32_t stays, leaves, enters;
} gw_interest_outcome;

typedef struct gw_interest_round {
    gw_context *context;
    gw_interest *interest;
    gw_interest_member *members;
    uint32_t kept, drafted; ///< Which view is which.
    gw_interest_view *draft;
    gw_interest_row *rows;    ///< Leaf after leaf, from 1.
    float *rough_x, *rough_z; ///< By row, and a block beyond the last.
    uint32_t *row_of;         ///< By slot; 0 for one that was removed.
    uint64_t *ids;            ///< By slot.
    gw_interest_candidates candidates;
    gw_interest_outcome outcome;
    gw_keyed *sorted;
    gw_interest_hit *hits;
    gw_interest_report *reports; ///< In the order of the tree.
    uint32_t report_count;
} gw_interest_round;

static inline const uint32_t *gw_interest_seen_before(const gw_interest_round *round,
                                                      const gw_interest_member *watcher) {
    const uint32_t *seen = round->interest->views[round->kept].seen.items;
    return seen ? seen + watcher->seen[round->kept].first : NULL;
}

// interest_candidates.c. Each of the first two replaces the candidates.

/// For watchers that all have a cap, or all have none. False if it is better for each to gather its nearest.
bool gw_interest_gather(gw_interest_round *round, const uint32_t *slots, uint32_t count);
void gw_interest_gather_nearest(gw_interest_round *round, const gw_interest_member *watcher);

// interest_compare.c

/// Fills the outcome, whose `seen` has room for all candidates.
gw_status gw_interest_compare(gw_interest_round *round, uint32_t slot);

#endif
