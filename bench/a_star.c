// A* with the octile heuristic, whole-number costs and a binary heap. Ties go to the cell nearest the goal, each cell's
// legal steps are worked out beforehand, and nothing is cleared between searches.
#include <stdlib.h>

#include "nav_peers.h"

enum {
    STRAIGHT = 13860,
    DIAGONAL = 19601,
};

typedef struct node {
    uint32_t cost, visit;
} node;

typedef struct entry {
    uint64_t key; ///< The estimate of the whole path, and then of what is left.
    int32_t column, row;
} entry;

static const int32_t STEPS[8][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

static int32_t columns;
static uint32_t visit, open_count;
static uint8_t *legal_steps;
static node *nodes;
static entry *heap;

void a_star_prepare(const gw_grid *grid) {
    gw_grid_info info;
    gw_grid_get_info(grid, &info, sizeof info);
    size_t count = (size_t)info.columns * info.rows;
    columns = (int32_t)info.columns;
    legal_steps = calloc(count, 1);
    nodes = calloc(count, sizeof *nodes);
    heap = calloc(count, 8 * sizeof *heap);
    if (!legal_steps || !nodes || !heap)
        exit(EXIT_FAILURE);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        for (int way = 0; way < 8; way++) {
            gw_cell to = {i % columns + STEPS[way][0], i / columns + STEPS[way][1]};
            legal_steps[i] |= (uint8_t)((gw_grid_walkable(grid, 0, &to) &
                                         gw_grid_walkable(grid, 0, &(gw_cell){to.column, i / columns}) &
                                         gw_grid_walkable(grid, 0, &(gw_cell){i % columns, to.row}))
                                        << way);
        }
    }
}

static void rise(uint32_t at, entry added) {
    for (; at > 0 && added.key < heap[(at - 1) / 2].key; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static entry take(void) {
    entry least = heap[0];
    uint32_t at = 0;
    open_count--;
    for (uint32_t child = 1; child < open_count; at = child, child = 2 * at + 1) {
        child += heap[child + 1].key < heap[child].key;
        heap[at] = heap[child];
    }
    rise(at, heap[open_count]);
    return least;
}

static void reach(int32_t column, int32_t row, uint32_t cost, gw_cell goal) {
    node *own = &nodes[row * columns + column];
    if (own->visit == visit && own->cost <= cost)
        return;
    *own = (node){cost, visit};
    int32_t x = abs(goal.column - column), z = abs(goal.row - row);
    uint64_t left = (uint32_t)((x > z ? x : z) * STRAIGHT + (x > z ? z : x) * (DIAGONAL - STRAIGHT));
    rise(open_count++, (entry){(cost + left) << 32 | left, column, row});
}

double a_star_search(gw_cell from, gw_cell to) {
    visit++;
    open_count = 0;
    reach(from.column, from.row, 0, to);
    while (open_count > 0) {
        entry at = take();
        int32_t index = at.row * columns + at.column;
        uint32_t cost = (uint32_t)(at.key >> 32) - (uint32_t)at.key;
        if (cost > nodes[index].cost)
            continue;
        if (at.column == to.column && at.row == to.row)
            return (double)cost / STRAIGHT;
        for (int way = 0; way < 8; way++) {
            if (legal_steps[index] >> way & 1)
                reach(at.column + STEPS[way][0], at.row + STEPS[way][1], cost + (way < 4 ? STRAIGHT : DIAGONAL), to);
        }
    }
    return 0;
}
