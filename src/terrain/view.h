// The inside of a view, and the choice of its patches.
#ifndef GW_TERRAIN_VIEW_H
#define GW_TERRAIN_VIEW_H

#include "terrain/detail.h"
#include "terrain/patch_grid.h"

typedef struct gw_patch_slot {
    gw_terrain_patch patch;
    gw_node_key key;
    uint32_t sides;
    uint64_t revision; ///< Of its node.
    uint64_t update;   ///< The last that chose it; 0 in a free slot.
} gw_patch_slot;

struct gw_terrain_view {
    gw_arena arena;
    const gw_terrain *terrain;
    gw_terrain_view_options options;
    uint8_t *is_split; ///< By node. All 0 between updates.
    uint32_t *slot_of; ///< By node; GW_NONE for one that is no patch.
    GW_ARRAY(gw_patch_slot) slots;
    gw_index_array shown, removed, vacant; ///< Slots.
    uint64_t update_count, triangle_count;
    double error, pixel_error;
};

static inline gw_patch_grid gw_slot_grid(const gw_terrain_view *view, uint32_t index) {
    const gw_patch_slot *slot = &view->slots.items[index];
    return (gw_patch_grid){view->terrain, slot->key, (gw_seams)view->options.seams, slot->sides, slot->patch.morph};
}

/// A node that is to be drawn.
typedef struct gw_choice {
    gw_node_key key;
    uint32_t node, sides;
    float morph, error;
    double pixel; ///< How tall one is at its nearest.
} gw_choice;

typedef GW_ARRAY(gw_choice) gw_choices;

/// In scratch memory.
gw_status gw_choose_patches(gw_context *context, gw_terrain_view *view, const gw_demand *demand, gw_choices *choices);

/// What a patch's seams can add to its triangles.
static inline uint32_t gw_most_seam_triangles(const gw_terrain_view *view) {
    return view->terrain->options.patch_size * (view->options.seams == GW_SEAMS_SKIRT   ? 8
                                                : view->options.seams == GW_SEAMS_SPLIT ? 4
                                                                                        : 0);
}

#endif
