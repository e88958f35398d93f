// Keeps the nodes true to the samples. What is measured again after an edit has the same bits as in a new terrain.
#include "terrain/error.h"

typedef struct survey {
    gw_terrain *terrain;
    gw_rect dirty;
    /// By level, the leaves over which its grid may be off by something else than before.
    gw_rect leaves[GW_MOST_TERRAIN_LEVELS];
    gw_rect nodes; ///< Those at hand, of `level`.
    int32_t level;
} survey;

static bool holds(gw_rect rect, int32_t column, int32_t row) {
    return column >= rect.low[0] && column <= rect.high[0] && row >= rect.low[1] && row <= rect.high[1];
}

/// A changed vertex moves the cells around it. A sample on the border of two leaves is in both.
static gw_rect leaves_moved(const gw_terrain *terrain, gw_rect dirty, int32_t level) {
    gw_rect moved = dirty;
    bool has_vertex = true;
    for (int axis = 0; axis < 2; axis++) {
        int32_t first = (dirty.low[axis] + (1 << level) - 1) >> level << level;
        has_vertex &= GW_MIN(first, terrain->cells[axis]) <= dirty.high[axis];
        moved.low[axis] = (GW_MAX(dirty.low[axis] - 1, 0) >> level << level) + 1;
        moved.high[axis] = ((dirty.high[axis] >> level) + 1) * (1 << level) - 1;
    }
    moved = has_vertex ? gw_rect_around(moved, dirty) : dirty;
    for (int axis = 0; axis < 2; axis++) {
        moved.low[axis] = GW_MAX(moved.low[axis] - 1, 0) >> terrain->patch_bits;
        moved.high[axis] = GW_MIN(moved.high[axis], terrain->cells[axis] - 1) >> terrain->patch_bits;
    }
    return moved;
}

static gw_sample place_on_side(const gw_terrain *terrain, int side, int32_t along, int32_t across) {
    gw_sample at = side < 2 ? (gw_sample){across, along} : (gw_sample){along, across};
    return (gw_sample){GW_MIN(at.column, terrain->cells[0]), GW_MIN(at.row, terrain->cells[1])};
}

/// The triangle from a block's center to its outer side, which starts at `along`: whole, and in four parts.
static void measure_block(const gw_terrain *terrain, int side, int32_t stride, int32_t along, int32_t across,
                          gw_node *node) {
    int32_t inner = across + (side & 1 ? -stride : stride);
    gw_sample center = place_on_side(terrain, side, along + stride, inner), ends[5];
    for (int32_t i = 0; i <= 4; i++)
        ends[i] = place_on_side(terrain, side, along + i * stride / 2, across);
    float error;
    if (stride == 1 && along + 2 <= terrain->cells[side < 2]) {
        float middle =
            (gw_height_at(terrain, ends[0].column, ends[0].row) + gw_height_at(terrain, ends[4].column, ends[4].row)) /
            2;
        error = fabsf(gw_height_at(terrain, ends[2].column, ends[2].row) - middle);
    } else {
        error = gw_triangle_error(terrain, center, ends[0], ends[4]);
    }
    node->stitch[side] = GW_MAX(node->stitch[side], error);
    for (int i = 0; i < 4 && stride > 1; i++) {
        error = gw_triangle_error(terrain, center, ends[i], ends[i + 1]);
        node->split[side] = GW_MAX(node->split[side], error);
    }
}

/// `is_stale` if the side must be measured though no sample along it has changed.
static void measure_side(const survey *survey, gw_node_key key, int side, bool is_stale, gw_node *node) {
    const gw_terrain *terrain = survey->terrain;
    gw_rect rect = gw_node_rect(terrain, key), strip = rect;
    int axis = side / 2;
    int32_t stride = 1 << key.level, across = side & 1 ? rect.high[axis] : rect.low[axis];
    strip.low[axis] = side & 1 ? across - stride : across;
    strip.high[axis] = strip.low[axis] + stride;
    if (!is_stale && gw_rect_size(gw_rect_within(strip, survey->dirty)) == 0)
        return;
    node->stitch[side] = node->split[side] = 0;
    if (!gw_is_node(terrain, gw_neighbor_of(key, side)))
        return;
    for (int32_t along = rect.low[!axis]; along < rect.high[!axis]; along += 2 * stride)
        measure_block(terrain, side, stride, along, across, node);
}

static float *errors_of(const gw_terrain *terrain, gw_node_key key) {
    return terrain->errors + (size_t)gw_node_index(terrain, key) * (size_t)terrain->level_count;
}

static void gather_children(const gw_terrain *terrain, gw_node_key key, gw_node *node) {
    float *errors = errors_of(terrain, key);
    memset(errors, 0, (size_t)terrain->level_count * sizeof *errors);
    *node = (gw_node){
        HUGE_VALF, -HUGE_VALF, .stitch = {node->stitch[0], node->stitch[1], node->stitch[2], node->stitch[3]},
        .split = {node->split[0], node->split[1], node->split[2], node->split[3]}, .revision = node->revision};
    for (int quarter = 0; quarter < 4; quarter++) {
        if (!gw_is_node(terrain, gw_child_of(key, quarter)))
            continue;
        const gw_node *child = gw_node_at(terrain, gw_child_of(key, quarter));
        const float *theirs = errors_of(terrain, gw_child_of(key, quarter));
        for (int32_t level = key.level; level < terrain->level_count; level++)
            errors[level] = GW_MAX(errors[level], theirs[level]);
        node->low = GW_MIN(node->low, child->low);
        node->high = GW_MAX(node->high, child->high);
        node->roughness = GW_MAX(node->roughness, child->roughness);
        node->content |= child->content;
        node->finer_error = GW_MAX(node->finer_error, child->error);
        for (int side = 0; side < 4; side++)
            node->finer_error = GW_MAX(node->finer_error, child->split[side]);
    }
}

static void measure_node(const survey *survey, gw_node_key key) {
    const gw_terrain *terrain = survey->terrain;
    gw_node *node = gw_node_at(terrain, key);
    gw_rect rect = gw_node_rect(terrain, key);
    bool was_mixed = node->content == GW_HAS_BOTH;
    uint32_t levels = 0;
    for (int32_t level = 0; level < terrain->level_count && key.level == 0; level++)
        levels |= (uint32_t)holds(survey->leaves[level], key.at[0], key.at[1]) << level;
    if (key.level > 0) {
        gather_children(terrain, key, node);
    } else {
        gw_measure_leaf(terrain, rect, levels, node, errors_of(terrain, key));
        node->content = gw_content_of(terrain, rect);
    }
    float triangle = (float)(GW_MAX(terrain->cell[0], terrain->cell[1]) * (1 << key.level));
    float least = node->content == GW_HAS_BOTH ? triangle : 0;
    node->error = key.level == 0 ? 0 : GW_MAX(errors_of(terrain, key)[key.level], least);
    node->roughness =
        GW_MAX(key.level ? node->roughness : 0, node->error / (triangle * (float)terrain->options.patch_size));
    for (int side = 0; side < 4; side++) {
        measure_side(survey, key, side, was_mixed && node->content != GW_HAS_BOTH, node);
        node->stitch[side] = GW_MAX(node->stitch[side], 2 * least);
    }
    if (gw_rect_size(gw_rect_within(rect, survey->dirty)) > 0)
        node->revision = terrain->revision;
}

static void measure_row(void *data, uint32_t index) {
    const survey *survey = data;
    for (int32_t column = survey->nodes.low[0]; column <= survey->nodes.high[0]; column++)
        measure_node(survey, (gw_node_key){survey->level, {column, survey->nodes.low[1] + (int32_t)index}});
}

/// With no context it cannot be canceled.
static gw_status measure(const gw_context *context, gw_terrain *terrain, gw_rect dirty) {
    survey survey = {terrain, dirty};
    for (int32_t level = 0; level < terrain->level_count; level++) {
        survey.leaves[level] = leaves_moved(terrain, dirty, level);
        survey.nodes = level ? gw_rect_around(survey.nodes, survey.leaves[level]) : survey.leaves[0];
    }
    for (; survey.level < terrain->level_count; survey.level++) {
        uint32_t rows = (uint32_t)gw_rect_side(survey.nodes, 1);
        for (uint32_t i = 0; i < rows && !context; i++)
            measure_row(&survey, i);
        GW_TRY(context ? gw_for_each(context, rows, measure_row, &survey) : GW_OK);
        gw_rect nodes = survey.nodes;
        survey.nodes = (gw_rect){{nodes.low[0] / 2, nodes.low[1] / 2}, {nodes.high[0] / 2, nodes.high[1] / 2}};
    }
    return GW_OK;
}

gw_status gw_measure_terrain(const gw_context *context, gw_terrain *terrain) {
    memset(terrain->nodes, 0, terrain->first_node[terrain->level_count] * sizeof *terrain->nodes);
    return measure(context, terrain, (gw_rect){{0, 0}, {terrain->cells[0], terrain->cells[1]}});
}

/// The samples beside the dirty ones have new normals.
void gw_measure_again(gw_terrain *terrain, gw_rect dirty) {
    gw_rect grown = {{dirty.low[0] - 1, dirty.low[1] - 1}, {dirty.high[0] + 1, dirty.high[1] + 1}};
    measure(NULL, terrain, gw_rect_within(grown, (gw_rect){{0, 0}, {terrain->cells[0], terrain->cells[1]}}));
}
