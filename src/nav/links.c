// The steps that lead from one layer to another.
#include "base/sort.h"
#include "nav/grid.h"

static uint32_t first_link_from(const gw_grid *grid, uint64_t key) {
    uint32_t low = 0;
    for (uint32_t high = grid->link_count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (grid->links[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t gw_first_link_of(const gw_grid *grid, uint32_t tile) {
    return first_link_from(grid, (uint64_t)tile << (2 * GW_TILE_BITS + 2));
}

gw_cell gw_link_start(const gw_grid *grid, const gw_layer_link *link) {
    gw_cell start = gw_cell_beside(link->to, (int)(link->key & 3) ^ 1);
    start.layer = (int32_t)(link->key >> (2 * GW_TILE_BITS + 2)) / (grid->tiles[0] * grid->tiles[1]);
    return start;
}

gw_cell gw_take_step(const gw_grid *grid, gw_cell cell, int way) {
    if (grid->link_count == 0 || !gw_has_cell(grid, &grid->gates[0], cell))
        return gw_cell_beside(cell, way);
    uint32_t index = first_link_from(grid, gw_link_key(grid, cell, way));
    return index < grid->link_count && grid->links[index].key == gw_link_key(grid, cell, way)
               ? grid->links[index].to
               : gw_cell_beside(cell, way);
}

static bool has_lower_key(const void *a, const void *b, const void *user) {
    (void)user;
    return ((const gw_layer_link *)a)->key < ((const gw_layer_link *)b)->key;
}

static void mark_gates(gw_grid *grid, gw_cell end) {
    for (int i = 0; i < 9; i++) {
        gw_cell cell = {end.column + i % 3 - 1, end.row + i / 3 - 1, end.layer};
        if (!gw_is_in_grid(grid, cell))
            continue;
        gw_put_bit(gw_bit_row(&grid->gates[0], cell.layer, cell.row), cell.column, true);
        gw_put_bit(gw_bit_row(&grid->gates[1], cell.layer, cell.column), cell.row, true);
    }
}

gw_status gw_set_links(gw_context *context, gw_grid *grid, const gw_cell *ends, uint32_t count) {
    gw_pool_release(&grid->pool, grid->links);
    grid->links = NULL;
    grid->link_count = 0;
    for (int axis = 0; axis < 2; axis++) {
        gw_bitmap_release(&grid->pool, &grid->gates[axis]);
        grid->gates[axis] = (gw_bitmap){0};
        GW_TRY(count ? gw_bitmap_create(&grid->pool, grid->size[axis], grid->size[!axis], grid->layer_count,
                                        &grid->gates[axis])
                     : GW_OK);
    }
    if (count == 0)
        return GW_OK;
    GW_POOL_NEW(&grid->pool, grid->links, 2 * (uint64_t)count * sizeof *grid->links);
    for (size_t i = 0; i < 2 * (size_t)count; i++) {
        gw_cell from = ends[i], to = ends[i ^ 1];
        int way = from.row == to.row ? to.column < from.column : 2 + (to.row < from.row);
        grid->links[grid->link_count++] = (gw_layer_link){gw_link_key(grid, from, way), to};
        mark_gates(grid, from);
    }
    return gw_sort(&context->work, grid->links, grid->link_count, sizeof *grid->links, has_lower_key, NULL);
}
