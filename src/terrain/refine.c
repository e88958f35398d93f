// Refines a restricted quadtree vertex by vertex (Lindstrom and others, "Real-time, continuous level of detail
// rendering of height fields"). Each square is two right triangles, and a triangle splits at the middle of its
// hypotenuse. Adding a vertex splits both triangles at that hypotenuse, after adding the two vertices that those need;
// so no crack can open. Only triangles that exist are measured, and the result is the same in whatever order that
// happens.
#include "terrain/terrain.h"

/// A triangle of the tree, unclamped and counter-clockwise, with its right angle at `apex`.
typedef struct wedge {
    gw_sample apex, right, left;
} wedge;

typedef struct refiner {
    gw_context *context;
    const gw_terrain *terrain;
    int32_t root_size; ///< The side of the largest squares, which lie in a row along a long heightmap.
    size_t stride;     ///< Bits of `added` in one row.
    uint64_t *added;   ///< A bit for each vertex that is a hypotenuse's middle.
    GW_ARRAY(wedge) unmeasured;
} refiner;

static gw_sample middle_of(wedge w) {
    return (gw_sample){(w.right.column + w.left.column) / 2, (w.right.row + w.left.row) / 2};
}

static bool is_finest(wedge w) {
    return (w.right.column ^ w.left.column) & 1;
}

static size_t bit_of(const refiner *refiner, gw_sample at) {
    return (size_t)at.row * refiner->stride + (size_t)at.column;
}

static bool is_added(const refiner *refiner, gw_sample at) {
    size_t bit = bit_of(refiner, at);
    return refiner->added[bit / 64] >> bit % 64 & 1;
}

/// Clamps a wedge to the heightmap. False if no area is left.
static bool clamp_wedge(const gw_terrain *terrain, wedge w, gw_terrain_triangle *triangle) {
    *triangle = (gw_terrain_triangle){{w.apex, w.right, w.left}};
    gw_sample *at = triangle->corners;
    for (int i = 0; i < 3; i++) {
        at[i].column = GW_MIN(at[i].column, terrain->columns - 1);
        at[i].row = GW_MIN(at[i].row, terrain->rows - 1);
    }
    return (at[1].column - at[0].column) * (at[2].row - at[0].row) !=
           (at[1].row - at[0].row) * (at[2].column - at[0].column);
}

/// Whether the square of half-width `half` around `center` starts inside the heightmap.
static bool is_in_use(const gw_terrain *terrain, gw_sample center, int32_t half) {
    return center.column >= half && center.row >= half && center.column - half < terrain->columns - 1 &&
           center.row - half < terrain->rows - 1;
}

static gw_status add_vertex(refiner *refiner, gw_sample at) {
    if (is_added(refiner, at))
        return GW_OK;
    size_t bit = bit_of(refiner, at);
    refiner->added[bit / 64] |= (uint64_t)1 << bit % 64;

    // The way to the apexes of the two triangles that split here. For a square's center they are two of its corners,
    // and diagonals alternate so as to meet in the parent's center; for the middle of a side, the centers beside it.
    int32_t half = (at.column | at.row) & -(at.column | at.row);
    bool is_center = at.column & at.row & half;
    gw_sample way = !is_center                          ? (gw_sample){at.row & half, at.column & half}
                    : (at.column ^ at.row) & (2 * half) ? (gw_sample){half, half}
                                                        : (gw_sample){half, -half};
    for (int side = 0; side < 2; side++, way = (gw_sample){-way.column, -way.row}) {
        gw_sample apex = {at.column + way.column, at.row + way.row};
        if (!is_center && !is_in_use(refiner->terrain, apex, half))
            continue;
        if (!is_center || 2 * half < refiner->root_size)
            GW_TRY(add_vertex(refiner, apex));
        gw_sample before = {at.column + way.row, at.row - way.column},
                  after = {at.column - way.row, at.row + way.column};
        GW_PUSH(&refiner->context->work, refiner->unmeasured, (wedge){at, before, apex});
        GW_PUSH(&refiner->context->work, refiner->unmeasured, (wedge){at, apex, after});
    }
    return GW_OK;
}

static gw_status measure_wedges(refiner *refiner, const gw_error_bound *bound) {
    while (refiner->unmeasured.count > 0) {
        wedge w = refiner->unmeasured.items[--refiner->unmeasured.count];
        gw_terrain_triangle triangle;
        if (is_finest(w) || is_added(refiner, middle_of(w)) || !clamp_wedge(refiner->terrain, w, &triangle))
            continue;
        GW_TRY(gw_poll(refiner->context));
        if (!gw_triangle_keeps_bound(refiner->terrain, &triangle, bound))
            GW_TRY(add_vertex(refiner, middle_of(w)));
    }
    return GW_OK;
}

static gw_status collect(const refiner *refiner, wedge w, gw_terrain_triangles *triangles) {
    gw_sample middle = middle_of(w);
    if (!is_finest(w) && is_added(refiner, middle)) {
        GW_TRY(collect(refiner, (wedge){middle, w.apex, w.right}, triangles));
        return collect(refiner, (wedge){middle, w.left, w.apex}, triangles);
    }
    gw_terrain_triangle triangle;
    if (clamp_wedge(refiner->terrain, w, &triangle))
        GW_PUSH(&refiner->context->scratch, *triangles, triangle);
    return GW_OK;
}

static wedge root_wedge(const refiner *refiner, int32_t across, int32_t index) {
    int32_t size = refiner->root_size, column = index / 2 % across, row = index / 2 / across;
    gw_sample corners[4] = {{column * size, row * size},
                            {(column + 1) * size, row * size},
                            {(column + 1) * size, (row + 1) * size},
                            {column * size, (row + 1) * size}};
    int apex = 2 * (index % 2) + ((column + row + 1) % 2);
    return (wedge){corners[apex], corners[(apex + 1) % 4], corners[(apex + 3) % 4]};
}

gw_status gw_refine_terrain(gw_context *context, const gw_terrain *terrain, const gw_error_bound *bound,
                            gw_terrain_triangles *triangles) {
    size_t mark = context->work.used;
    refiner refiner = {.context = context, .terrain = terrain, .root_size = 1};
    while (refiner.root_size < GW_MIN(terrain->columns, terrain->rows) - 1)
        refiner.root_size *= 2;
    int32_t across = (terrain->columns - 2) / refiner.root_size + 1, down = (terrain->rows - 2) / refiner.root_size + 1;
    refiner.stride = (size_t)across * (size_t)refiner.root_size + 1;
    GW_NEW_FILLED(&context->work, refiner.added,
                  refiner.stride * ((size_t)down * (size_t)refiner.root_size + 1) / 64 + 1, 0);

    for (int32_t i = 0; i < 2 * across * down; i++)
        GW_PUSH(&context->work, refiner.unmeasured, root_wedge(&refiner, across, i));
    GW_TRY(measure_wedges(&refiner, bound));
    *triangles = (gw_terrain_triangles){0};
    for (int32_t i = 0; i < 2 * across * down; i++)
        GW_TRY(collect(&refiner, root_wedge(&refiner, across, i), triangles));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
