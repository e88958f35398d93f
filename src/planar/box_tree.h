// A static index of boxes, for finding what lies near a place.
#ifndef GW_BOX_TREE_H
#define GW_BOX_TREE_H

#include "base/arena.h"
#include "base/vector.h"

enum {
    GW_BOX_TREE_LEVELS = 12,
    GW_BOX_TREE_RUN = 8,
};

typedef struct gw_box_tree {
    gw_box *levels[GW_BOX_TREE_LEVELS]; ///< Level 0 holds the items' boxes; each box above it bounds a run below.
    uint32_t counts[GW_BOX_TREE_LEVELS];
    uint32_t *items; ///< For each box of level 0, its index as given.
    int level_count;
} gw_box_tree;

gw_status gw_box_tree_build(gw_arena *arena, const gw_box *boxes, uint32_t count, gw_box_tree *tree);

/// Refills `found`, which grows in `arena`, with the items whose box meets `box`.
gw_status gw_box_tree_query(gw_arena *arena, const gw_box_tree *tree, gw_box box, gw_index_array *found);

/// Likewise, with those within `reach` of a segment, and a few more around its ends.
gw_status gw_box_tree_query_along(gw_arena *arena, const gw_box_tree *tree, gw_point from, gw_point to, double reach,
                                  gw_index_array *found);

#endif
