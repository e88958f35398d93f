// A search's nodes, its main loop, and the path that it ends with.
#include "nav/search.h"

#include "base/arguments.h"

enum {
    USUAL_NODES = 1 << 18,
    MOST_NODES = 1 << 28,
    FEWEST_TABLE_BITS = 4,
    FIRST_TABLE_BITS = 10,
};

static uint64_t block_size(uint32_t most_nodes) {
    return sizeof(gw_search) +
           (uint64_t)most_nodes * (sizeof(gw_search_node) + sizeof(gw_queued) + 2 * sizeof(uint32_t));
}

static gw_status create_search(gw_context *context, uint32_t wanted, gw_search **made) {
    uint32_t count = 1 << FEWEST_TABLE_BITS;
    GW_NEED(context, made);
    *made = NULL;
    GW_TRY(gw_check_range(context, "most_nodes", wanted, 0, MOST_NODES));
    while (count < (wanted ? wanted : USUAL_NODES))
        count *= 2;
    gw_search *search = block_size(count) <= SIZE_MAX / 2
                            ? context->allocator.allocate(context->allocator.user, (size_t)block_size(count))
                            : NULL;
    if (!search)
        return GW_OUT_OF_MEMORY;
    *search = (gw_search){context->allocator, count, (gw_search_node *)(search + 1), .result.state = GW_SEARCH_INVALID};
    search->open.items = (gw_queued *)(search->nodes + count);
    search->table = (uint32_t *)(search->open.items + count);
    search->corners = (gw_cell *)search->open.items;
    *made = search;
    return GW_OK;
}

gw_status gw_search_create(gw_context *context, uint32_t most_nodes, gw_search **search) {
    GW_PUBLIC(context, create_search(context, most_nodes, search));
}

void gw_search_destroy(gw_search *search) {
    if (search)
        gw_object_release(search->allocator, search, (size_t)block_size(search->most_nodes));
}

/// Where a key is, or would be.
static inline uint32_t *find_slot(const gw_search *search, uint64_t key) {
    uint32_t slot = (uint32_t)(key * 0x9E3779B97F4A7C15u >> (64 - search->table_bits));
    while (search->table[slot] != GW_NONE && search->nodes[search->table[slot]].key != key)
        slot = (slot + 1) & ((1u << search->table_bits) - 1);
    return &search->table[slot];
}

GW_RARE static void size_table(gw_search *search, uint32_t bits) {
    search->table_bits = GW_MIN(bits, gw_lowest_bit(search->most_nodes) + 1);
    memset(search->table, 0xFF, sizeof *search->table << search->table_bits);
    for (uint32_t i = 0; i < search->result.node_count; i++)
        *find_slot(search, search->nodes[i].key) = i;
}

gw_search_node *gw_reach_node(gw_search *search, uint64_t key, uint32_t parent, uint64_t cost, uint64_t total) {
    uint32_t *slot = find_slot(search, key), index = *slot;
    if (index != GW_NONE && (search->nodes[index].cost <= cost ||
                             (search->nodes[index].is_closed && search->request.method == GW_SEARCH_SQUARES)))
        return NULL;
    if (search->open.count == search->most_nodes ||
        (index == GW_NONE && search->result.node_count == search->most_nodes)) {
        search->result.state = GW_SEARCH_FULL;
        return NULL;
    }
    bool is_new = index == GW_NONE;
    index = *slot = is_new ? search->result.node_count++ : index;
    search->nodes[index] = (gw_search_node){key, cost, parent};
    gw_queue_put(&search->open, total, index);
    if (is_new && search->result.node_count == 1u << (search->table_bits - 2))
        size_table(search, search->table_bits + 2);
    return &search->nodes[index];
}

static void start(gw_search *search, const gw_grid *grid) {
    const gw_search_request *request = &search->request;
    search->grid = grid;
    search->revision = grid->revision;
    search->walker = gw_walker_of(grid, request->agent);
    search->result = (gw_search_result){.state = GW_SEARCH_NO_WAY};
    search->goal = GW_NONE;
    search->goal_cost = UINT64_MAX;
    if (!gw_grid_reaches(grid, request->agent, &request->from, &request->to))
        return;
    search->result.state = GW_SEARCH_PAUSED;
    size_table(search, FIRST_TABLE_BITS);
    gw_queue_clear(&search->open, (uint64_t)(gw_distance(gw_center_of(request->from), gw_center_of(request->to)) *
                                             (double)GW_STRAIGHT_COST));
    if (request->method == GW_SEARCH_SQUARES)
        gw_enter_square(search, GW_NONE, 0, request->from, request->from);
    else
        gw_reach_node(search, gw_key_of(request->from), GW_NONE, 0, 0);
}

/// Appends a corner, in place of the last one if that lies on the way.
static void add_corner(gw_search *search, gw_cell cell) {
    gw_cell *end = search->corners + search->result.corner_count;
    if (search->result.corner_count > 0 && gw_key_of(end[-1]) == gw_key_of(cell))
        return;
    if (search->result.corner_count > 1) {
        gw_point before = gw_sub(gw_center_of(end[-1]), gw_center_of(end[-2])),
                 after = gw_sub(gw_center_of(cell), gw_center_of(end[-1]));
        search->result.corner_count -= gw_cross(before, after) == 0 && gw_dot(before, after) > 0;
    }
    search->corners[search->result.corner_count++] = cell;
}

/// From the goal back. A jump goes diagonally first.
static void trace_path(gw_search *search) {
    add_corner(search, search->request.to);
    for (const gw_search_node *node = &search->nodes[search->goal];; node = &search->nodes[node->parent]) {
        gw_cell at = gw_cell_of_key(node->key),
                from = node->parent == GW_NONE ? at : gw_cell_of_key(search->nodes[node->parent].key);
        int32_t x = at.column - from.column, z = at.row - from.row, diagonal = GW_MIN(GW_MAX(x, -x), GW_MAX(z, -z));
        if (search->request.method == GW_SEARCH_SQUARES) {
            add_corner(search, (gw_cell){node->entry[0], node->entry[1], at.layer});
            add_corner(search, (gw_cell){node->exit[0], node->exit[1], from.layer});
        } else {
            if (at.layer == from.layer)
                add_corner(search, (gw_cell){from.column + (x < 0 ? -diagonal : diagonal),
                                             from.row + (z < 0 ? -diagonal : diagonal), at.layer});
            add_corner(search, from);
        }
        if (node->parent == GW_NONE)
            break;
    }
    for (gw_cell *low = search->corners, *high = low + search->result.corner_count - 1; low < high; low++, high--) {
        gw_cell first = *low;
        *low = *high;
        *high = first;
    }
}

static void finish(gw_search *search) {
    search->result.state = GW_SEARCH_FOUND;
    trace_path(search);
    if (search->request.straightens)
        gw_straighten_path(search);
    for (uint32_t i = 1; i < search->result.corner_count; i++)
        search->result.length +=
            gw_distance(gw_center_of(search->corners[i - 1]), gw_center_of(search->corners[i])) * search->grid->cell;
}

static void advance(gw_search *search) {
    bool is_by_squares = search->request.method == GW_SEARCH_SQUARES;
    while (search->result.state == GW_SEARCH_PAUSED && search->result.work < search->work_limit) {
        uint32_t index = gw_queue_take(&search->open, search->goal_cost);
        if (index == GW_NONE) {
            search->result.state = GW_SEARCH_NO_WAY;
            if (search->goal != GW_NONE)
                finish(search);
            return;
        }
        if (search->nodes[index].is_closed)
            continue;
        search->nodes[index].is_closed = true;
        search->result.work++;
        (is_by_squares ? gw_expand_square : gw_expand_jump_point)(search, index);
    }
}

uint32_t gw_search_run(gw_search *search, const gw_grid *grid, const gw_search_request *request, uint64_t most_work) {
    if (!search)
        return GW_SEARCH_INVALID;
    if (request) {
        search->request = (gw_search_request){0};
        bool is_valid = gw_copy_struct(&search->request, sizeof search->request, request) &&
                        search->request.method <= GW_SEARCH_SQUARES;
        search->result = (gw_search_result){.state = is_valid ? GW_SEARCH_PAUSED : GW_SEARCH_INVALID};
    }
    if (!grid || search->result.state == GW_SEARCH_INVALID) {
        search->result = (gw_search_result){.state = GW_SEARCH_INVALID};
        return GW_SEARCH_INVALID;
    }
    if (request || grid != search->grid || grid->revision != search->revision)
        start(search, grid);
    search->work_limit = most_work && most_work < UINT64_MAX / 2 ? search->result.work + most_work : UINT64_MAX;
    advance(search);
    return search->result.state;
}

void gw_search_get_result(const gw_search *search, gw_search_result *result, size_t size) {
    gw_give_struct(result, size, search ? &search->result : &(gw_search_result){.state = GW_SEARCH_INVALID},
                   sizeof(gw_search_result));
}

const gw_cell *gw_search_corners(const gw_search *search) {
    return search && search->result.state == GW_SEARCH_FOUND ? search->corners : NULL;
}
