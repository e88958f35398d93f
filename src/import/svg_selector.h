// CSS selectors: types, classes, ids, attributes, places among siblings and :not(), joined by a space, > or +.
#ifndef GW_SVG_SELECTOR_H
#define GW_SVG_SELECTOR_H

#include "import/svg.h"

typedef struct gw_svg_selector {
    GW_ARRAY(struct gw_svg_test) tests; ///< Empty if the selector is not supported.
    uint32_t specificity;               ///< Below 2^24.
    uint64_t key; ///< The gw_svg_hash of an id, class or type that all its matches have, or of the type "*".
} gw_svg_selector;

/// The selector borrows from `text`.
gw_status gw_svg_read_selector(gw_arena *arena, const char *text, gw_svg_selector *selector);

/// An element's place from 1, as `places[among those of its type][from the last]`.
typedef struct gw_svg_rank {
    uint32_t places[2][2];
} gw_svg_rank;

/// One for each element, in work memory.
gw_status gw_svg_rank_siblings(const gw_svg *svg, gw_svg_rank **ranks);

bool gw_svg_matches(const gw_svg *svg, const gw_svg_rank *ranks, const gw_svg_selector *selector, uint32_t element);

#endif
