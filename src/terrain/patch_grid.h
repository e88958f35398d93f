// The triangles of one patch. It is blocks of two by two cells, each a fan around its center, so a seam changes only
// the triangles that touch it.
#ifndef GW_PATCH_GRID_H
#define GW_PATCH_GRID_H

#include "groundwork/patches.h"
#include "terrain/terrain.h"

enum {
    GW_MOST_BLOCK_TRIANGLES = 16
};

typedef struct gw_patch_grid {
    const gw_terrain *terrain;
    gw_node_key key;
    gw_seams seams;
    uint32_t sides; ///< A bit for each that is a seam.
    float morph;
} gw_patch_grid;

/// A place in a patch, in half cells and unclamped. It is odd only where a split side adds a vertex.
typedef struct gw_patch_knot {
    int32_t at[2];
} gw_patch_knot;

/// From the block's center, turning from columns toward rows.
typedef struct gw_fan_triangle {
    gw_patch_knot corners[3];
    int seam; ///< The side that its outer edge is on, if that is a seam; or else -1.
    bool is_hole;
} gw_fan_triangle;

/// How far a patch reaches into the terrain, in half cells.
static inline int32_t gw_patch_extent(const gw_patch_grid *grid, int axis) {
    gw_rect rect = gw_node_rect(grid->terrain, grid->key);
    return ((2 * (rect.high[axis] - rect.low[axis]) - 1) >> grid->key.level) + 1;
}

static inline int32_t gw_knot_line(const gw_patch_grid *grid, int axis, int32_t at) {
    int32_t halves = (grid->key.at[axis] << (grid->terrain->patch_bits + 1)) + at;
    return GW_MIN(halves << grid->key.level >> 1, grid->terrain->cells[axis]);
}

static inline gw_sample gw_knot_sample(const gw_patch_grid *grid, gw_patch_knot knot) {
    return (gw_sample){gw_knot_line(grid, 0, knot.at[0]), gw_knot_line(grid, 1, knot.at[1])};
}

/// The vertices are the grid's, row after row. Unless seams are stitched, each side has as many again: those that it
/// adds, or the hem of its skirt.
static inline uint32_t gw_patch_vertex_count(const gw_terrain *terrain, gw_seams seams) {
    uint32_t across = terrain->options.patch_size + 1;
    return across * (across + (seams == GW_SEAMS_STITCH ? 0 : 4));
}

/// Where a vertex is, and how far it hangs down there.
gw_patch_knot gw_vertex_knot(const gw_patch_grid *grid, uint32_t vertex, float *drop);

/// The height that a knot has in the parent. Those on the parent's border keep their own, so that no crack opens.
float gw_morph_height(const gw_patch_grid *grid, gw_patch_knot knot);

static inline float gw_drawn_height(const gw_patch_grid *grid, gw_patch_knot knot) {
    gw_sample at = gw_knot_sample(grid, knot);
    float height = gw_height_at(grid->terrain, at.column, at.row);
    return grid->morph > 0 ? height + grid->morph * (gw_morph_height(grid, knot) - height) : height;
}

/// Those of a block that have an area. Returns their number.
int gw_block_triangles(const gw_patch_grid *grid, int32_t x, int32_t z,
                       gw_fan_triangle triangles[GW_MOST_BLOCK_TRIANGLES]);

/// Writes the indices of the ground and then of the skirts, fronts as both axes have them. `indices` and `ground_count`
/// may be null. Returns their number.
uint32_t gw_patch_indices(const gw_patch_grid *grid, uint16_t *indices, uint32_t *ground_count);

#endif
