// Jump point search on rows of bits, with no node where a diagonal merely branches (Harabor and Grastien, "Improving
// jump point search"). Near a link every cell is a node that looks every way, so a path is a shortest one across layers
// too.
#include "nav/search.h"

enum {
    /// A load starts at a byte, so this many of its bits lie past the cell that it is for.
    STRIDE = 56
};

/// One expansion. Pairs are by axis: what runs along a row, and along a column.
typedef struct jumper {
    gw_search *search;
    uint32_t parent;
    int32_t layer;
    const uint64_t *lines[2], *gates[2]; ///< The layer's first; the latter are null if there is no link.
    ptrdiff_t pitches[2];
    int32_t goal[2]; ///< Negative if it is in another layer.
} jumper;

static void offer(const jumper *jumper, gw_cell cell, uint64_t cost, int x, int z) {
    gw_search *search = jumper->search;
    uint64_t total = cost + gw_octile_cost(cell, search->request.to);
    gw_search_node *node =
        total < search->goal_cost ? gw_reach_node(search, gw_key_of(cell), jumper->parent, cost, total) : NULL;
    if (!node)
        return;
    node->arrival[0] = (int8_t)x;
    node->arrival[1] = (int8_t)z;
    if (node->key == gw_key_of(search->request.to)) {
        search->goal = (uint32_t)(node - search->nodes);
        search->goal_cost = cost;
    }
}

/// The steps to the first cell that is blocked, or else `is_turn`: a way opens beside it, or it is a gate.
static GW_INLINE int32_t scan(const uint64_t *line, ptrdiff_t pitch, const uint64_t *gates, int32_t from, int step,
                              bool *is_turn) {
    uint64_t ahead = (((uint64_t)1 << STRIDE) - 1) << ((from & 7) + (step > 0));
    for (int32_t first = (from & ~7) - (step > 0 ? 0 : STRIDE);; first += step * STRIDE) {
        uint64_t own = gw_bits_from(line, first), left = gw_bits_from(line - pitch, first),
                 right = gw_bits_from(line + pitch, first);
        uint64_t turns = step > 0 ? (left & ~(left << 1)) | (right & ~(right << 1))
                                  : (left & ~(left >> 1)) | (right & ~(right >> 1));
        uint64_t stops = (turns | ~own | (gates ? gw_bits_from(gates, first) : 0)) & ahead;
        if (!stops)
            continue;
        uint32_t bit = step > 0 ? gw_lowest_bit(stops) : gw_highest_bit(stops);
        *is_turn = own >> bit & 1;
        return step * (first + (int32_t)bit - from);
    }
}

/// Returns whether the first step is free.
static GW_INLINE bool jump_straight(const jumper *jumper, const int32_t at[2], uint64_t cost, int axis, int step) {
    ptrdiff_t offset = at[!axis] * jumper->pitches[axis];
    bool is_turn;
    int32_t steps = scan(jumper->lines[axis] + offset, jumper->pitches[axis],
                         jumper->gates[axis] ? jumper->gates[axis] + offset : NULL, at[axis], step, &is_turn);
    bool can_leave = is_turn | (steps > 1);
    if (at[!axis] == jumper->goal[!axis] &&
        (uint32_t)(step * (jumper->goal[axis] - at[axis]) - 1) < (uint32_t)steps - 1) {
        steps = step * (jumper->goal[axis] - at[axis]);
        is_turn = true;
    }
    if (is_turn)
        offer(jumper, (gw_cell){at[0] + (axis ? 0 : step * steps), at[1] + (axis ? step * steps : 0), jumper->layer},
              cost + (uint64_t)steps * GW_STRAIGHT_COST, axis ? 0 : step, axis ? step : 0);
    return can_leave;
}

static GW_INLINE bool is_free(const jumper *jumper, int32_t column, int32_t row) {
    return gw_bit_of(jumper->lines[0] + row * jumper->pitches[0], column);
}

/// Returns whether both first steps are free.
static GW_INLINE bool jump_both_ways(const jumper *jumper, const int32_t at[2], uint64_t cost, int x, int z) {
    bool along = jump_straight(jumper, at, cost, 0, x), down = jump_straight(jumper, at, cost, 1, z);
    return along && down;
}

/// Both cells beside the first step are free.
static GW_INLINE void jump_diagonally(const jumper *jumper, const int32_t from[2], uint64_t cost, int x, int z) {
    gw_search *search = jumper->search;
    uint64_t work = search->result.work, limit = search->work_limit;
    for (int32_t at[2] = {from[0] + x, from[1] + z}; is_free(jumper, at[0], at[1]); at[0] += x, at[1] += z) {
        cost += GW_DIAGONAL_COST;
        if ((at[0] == jumper->goal[0] && at[1] == jumper->goal[1]) || ++work > limit ||
            (jumper->gates[0] && gw_bit_of(jumper->gates[0] + at[1] * jumper->pitches[0], at[0]))) {
            offer(jumper, (gw_cell){at[0], at[1], jumper->layer}, cost, x, z);
            break;
        }
        if (!jump_both_ways(jumper, at, cost, x, z))
            break;
    }
    search->result.work = work;
}

static GW_INLINE void go_on_diagonally(const jumper *jumper, const int32_t at[2], uint64_t cost, int x, int z) {
    if (jump_both_ways(jumper, at, cost, x, z))
        jump_diagonally(jumper, at, cost, x, z);
}

/// A way to the side is new if the cell before that was blocked.
static GW_INLINE void go_on_straight(const jumper *jumper, const int32_t at[2], uint64_t cost, int axis, int step) {
    const uint64_t *line = jumper->lines[axis] + at[!axis] * jumper->pitches[axis];
    bool can_go_on = jump_straight(jumper, at, cost, axis, step);
    if (!gw_bit_of(line + jumper->pitches[axis], at[axis] - step) && jump_straight(jumper, at, cost, !axis, 1) &&
        can_go_on)
        jump_diagonally(jumper, at, cost, axis ? 1 : step, axis ? step : 1);
    if (!gw_bit_of(line - jumper->pitches[axis], at[axis] - step) && jump_straight(jumper, at, cost, !axis, -1) &&
        can_go_on)
        jump_diagonally(jumper, at, cost, axis ? -1 : step, axis ? step : -1);
}

/// A diagonal step needs both ways around to be free, and to end on one cell.
static void step_across_layers(const jumper *jumper, gw_cell cell, uint64_t cost) {
    const gw_grid *grid = jumper->search->grid;
    const gw_bitmap *fits = &jumper->search->walker->fits;
    gw_cell beside[4];
    for (int way = 0; way < 4; way++) {
        beside[way] = gw_take_step(grid, cell, way);
        if (beside[way].layer != cell.layer && gw_has_cell(grid, fits, beside[way]))
            offer(jumper, beside[way], cost + GW_STRAIGHT_COST, 0, 0);
    }
    for (int i = 0; i < 4; i++) {
        int along = i & 1, down = 2 + i / 2;
        gw_cell end = gw_take_step(grid, beside[along], down);
        if (gw_has_cell(grid, fits, beside[along]) && gw_has_cell(grid, fits, beside[down]) &&
            gw_has_cell(grid, fits, end) && end.layer == gw_take_step(grid, beside[down], along).layer)
            offer(jumper, end, cost + GW_DIAGONAL_COST, 0, 0);
    }
}

void gw_expand_jump_point(gw_search *search, uint32_t index) {
    const gw_grid *grid = search->grid;
    const gw_walker *walker = search->walker;
    gw_search_node node = search->nodes[index];
    gw_cell cell = gw_cell_of_key(node.key), goal = search->request.to;
    const int32_t at[2] = {cell.column, cell.row};
    jumper jumper = {search,
                     index,
                     cell.layer,
                     {gw_bit_row(&walker->fits, cell.layer, 0), gw_bit_row(&walker->across, cell.layer, 0)},
                     .pitches = {walker->fits.pitch, walker->across.pitch},
                     .goal = {goal.layer == cell.layer ? goal.column : -1, goal.layer == cell.layer ? goal.row : -1}};
    for (int axis = 0; axis < 2 && grid->link_count > 0; axis++)
        jumper.gates[axis] = gw_bit_row(&grid->gates[axis], cell.layer, 0);
    if (node.key == gw_key_of(goal)) {
        search->goal = index;
        search->goal_cost = node.cost;
        return;
    }
    bool is_gate = grid->link_count > 0 && gw_has_cell(grid, &grid->gates[0], cell);
    int x = is_gate ? 0 : node.arrival[0], z = is_gate ? 0 : node.arrival[1];
    if (x > 0 && !z)
        go_on_straight(&jumper, at, node.cost, 0, 1);
    else if (x < 0 && !z)
        go_on_straight(&jumper, at, node.cost, 0, -1);
    else if (z > 0 && !x)
        go_on_straight(&jumper, at, node.cost, 1, 1);
    else if (z < 0 && !x)
        go_on_straight(&jumper, at, node.cost, 1, -1);
    else if (x)
        go_on_diagonally(&jumper, at, node.cost, x, z);
    for (int i = 0; i < 4 && !x && !z; i++)
        go_on_diagonally(&jumper, at, node.cost, i & 1 ? -1 : 1, i & 2 ? -1 : 1);
    if (is_gate)
        step_across_layers(&jumper, cell, node.cost);
}
