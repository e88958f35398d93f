#include "support/grids.h"

#include "mesh/soup.h"
#include "nav/grid.h"

gw_grid_options grid_defaults(void) {
    gw_grid_options options;
    gw_grid_defaults(&options, sizeof options);
    return options;
}

gw_obstacle box_obstacle(double x, double z, double half_width, double half_depth) {
    gw_obstacle obstacle;
    gw_obstacle_defaults(&obstacle, sizeof obstacle);
    obstacle.x = x;
    obstacle.z = z;
    obstacle.half_width = half_width;
    obstacle.half_depth = half_depth;
    return obstacle;
}

gw_grid_info grid_info(void) {
    gw_grid_info info;
    gw_grid_get_info(the.grid, &info, sizeof info);
    return info;
}

gw_cell_info cell_info(gw_cell cell) {
    gw_cell_info info;
    gw_grid_get_cell(the.grid, &cell, &info, sizeof info);
    return info;
}

uint32_t add_agent(double radius, uint64_t barred_areas) {
    uint32_t number;
    assert_ok(
        gw_grid_add_agent(the.context, the.grid, &(gw_agent){sizeof(gw_agent), 0, barred_areas, radius}, &number));
    return number;
}

gw_cell cell_after(gw_cell cell, const gw_grid_info *info) {
    if (cell.column + 1 < (int32_t)info->columns)
        return (gw_cell){cell.column + 1, cell.row, cell.layer};
    return cell.row + 1 < (int32_t)info->rows ? (gw_cell){0, cell.row + 1, cell.layer}
                                              : (gw_cell){0, 0, cell.layer + 1};
}

void lay_decks(const gw_grid_options *options, const deck *decks, size_t count) {
    gw_vector *positions = lasting(6 * count, sizeof *positions);
    uint32_t *indices = lasting(6 * count, sizeof *indices);
    uint8_t *area_types = lasting(2 * count, 1);
    for (uint32_t i = 0; i < 6 * count; i++) {
        const deck *own = &decks[i / 6];
        bool is_east = "001011"[i % 6] == '1', is_south = "011010"[i % 6] == '1';
        positions[i] = (gw_vector){is_east ? own->east : own->west, is_east ? own->east_y : own->west_y,
                                   is_south ? own->south : own->north};
        indices[i] = i;
        area_types[i / 3] = own->area_type;
    }
    gw_triangles navmesh = {sizeof navmesh, 6 * (uint32_t)count, 2 * (uint32_t)count, 0,
                            sizeof(double), sizeof *indices,     positions,           indices};
    gw_grid_destroy(the.grid);
    assert_ok(gw_grid_create(the.context, &navmesh, area_types, options, &the.grid));
}

void lay_cells(uint32_t columns, uint32_t rows, const uint8_t *cells) {
    gw_grid_options options = grid_defaults();
    options.columns = columns;
    options.rows = rows;
    gw_grid_destroy(the.grid);
    assert_ok(gw_grid_from_cells(the.context, cells, &options, &the.grid));
}

/// Each ramp rises east, from the edge of a floor to a landing, and a gallery runs back from that.
static void lay_random_storeys(void) {
    deck decks[12];
    double west = random_int(0, 50), south = random_int(24, 70), east = west + random_int(8, 20);
    size_t count = 0;
    decks[count++] = (deck){0, east + 30, 0, south, 0, 0};
    for (int i = random_int(1, 3); i > 0; i--) {
        double north = random_int(0, (int32_t)south - 18), width = random_int(1, 8), y = 3 * random_int(1, 2);
        decks[count++] = (deck){east, east + 24, north, north + width, 0, y, 1};
        decks[count++] = (deck){east + 24, east + 30, north, north + width + 9, y, y};
        decks[count++] = (deck){west, east + 24, north + width + random_int(0, 3), north + width + 9, y, y, 2};
    }
    lay_decks(NULL, decks, count);
}

void lay_random_grid(bool has_storeys) {
    if (has_storeys) {
        lay_random_storeys();
        return;
    }
    int32_t columns = random_int(1, 140), rows = random_int(1, 140), specks = random_int(0, 1) * random_int(0, 40);
    uint8_t *cells = lasting((size_t)columns, (size_t)rows);
    for (int32_t i = 0; i < columns * rows; i++)
        cells[i] = random_int(0, 99) >= specks;
    for (int wall = random_int(0, 12); wall > 0; wall--) {
        int32_t x = random_int(0, columns - 1), z = random_int(0, rows - 1), dx = random_int(-1, 1),
                dz = random_int(0, 1);
        for (int i = random_int(1, 140); i > 0 && x >= 0 && x < columns && z < rows; i--, x += dx, z += dz)
            cells[z * columns + x] = 0;
    }
    lay_cells((uint32_t)columns, (uint32_t)rows, cells);
}

void edit_grid_at_random(gw_id ids[8]) {
    gw_id *id = &ids[random_int(0, 7)];
    gw_cell at = random_cell(0);
    if (*id) {
        assert_ok(gw_grid_remove_obstacle(the.context, the.grid, *id));
        *id = 0;
    } else if (random_int(0, 2)) {
        gw_obstacle obstacle = box_obstacle(at.column, at.row, random_real(0, 30), random_real(0, 2));
        obstacle.heading_z = random_real(-3, 3);
        obstacle.radius = random_real(0, 1);
        obstacle.highest = random_int(0, 7);
        assert_ok(gw_grid_add_obstacle(the.context, the.grid, &obstacle, id));
    } else {
        uint8_t cells[9 * 9];
        for (size_t i = 0; i < sizeof cells; i++)
            cells[i] = random_int(0, 3) > 0;
        gw_cell_area area = {at.column, at.row, at.layer, GW_MIN(9, grid_info().columns - (uint32_t)at.column),
                             GW_MIN(9, grid_info().rows - (uint32_t)at.row)};
        assert_ok(gw_grid_set_cells(the.context, the.grid, &area, cells));
    }
}

gw_cell random_cell(uint32_t agent) {
    const gw_grid *grid = the.grid;
    for (int i = 0;; i++) {
        gw_cell cell = {random_int(0, grid->size[0] - 1), random_int(0, grid->size[1] - 1),
                        random_int(0, grid->layer_count - 1)};
        if (i == 20 || gw_grid_walkable(grid, agent, &cell))
            return cell;
    }
}

double cost_at(const double *costs, gw_cell cell) {
    return costs[gw_cell_index(the.grid, cell)];
}

/// Ways 0 to 3 are along the axes, and 4 to 7 diagonal.
static bool take_step(uint32_t agent, gw_cell from, int way, bool takes_links, gw_cell *to) {
    if (way < 4) {
        *to = takes_links ? gw_take_step(the.grid, from, way) : gw_cell_beside(from, way);
        return gw_grid_walkable(the.grid, agent, to);
    }
    gw_cell one, other, end;
    return take_step(agent, from, way & 1, takes_links, &one) && take_step(agent, from, way / 2, takes_links, &other) &&
           take_step(agent, one, way / 2, takes_links, to) && take_step(agent, other, way & 1, takes_links, &end) &&
           end.layer == to->layer;
}

const double *costs_from(uint32_t agent, gw_cell from) {
    size_t count = gw_cell_count(the.grid);
    double *costs = lasting(count, sizeof *costs);
    gw_cell *queue = malloc(count * sizeof *queue);
    bool *is_queued = lasting(count, sizeof *is_queued);
    for (size_t i = 0; i < count; i++)
        costs[i] = HUGE_VAL;
    queue[0] = from;
    size_t end = gw_grid_walkable(the.grid, agent, &from);
    costs[gw_cell_index(the.grid, from)] = end ? 0 : HUGE_VAL;
    for (size_t next = 0; next < end; next++) {
        gw_cell at = queue[next % count], to;
        is_queued[gw_cell_index(the.grid, at)] = false;
        for (int way = 0; way < 16; way++) {
            double cost = cost_at(costs, at) + (way % 8 < 4 ? 1 : sqrt(2));
            if (!take_step(agent, at, way % 8, way >= 8, &to) || cost > cost_at(costs, to) - 1e-9)
                continue;
            costs[gw_cell_index(the.grid, to)] = cost;
            if (!is_queued[gw_cell_index(the.grid, to)])
                queue[end++ % count] = to;
            is_queued[gw_cell_index(the.grid, to)] = true;
        }
    }
    free(queue);
    return costs;
}

gw_search_result search_for(gw_search_request request, uint64_t most_work) {
    gw_search_result result;
    assert_ok(the.search ? GW_OK : gw_search_create(the.context, 0, &the.search));
    size_t allocations = the.allocations;
    request.size = sizeof request;
    for (const gw_search_request *first = &request;
         gw_search_run(the.search, the.grid, first, most_work) == GW_SEARCH_PAUSED;)
        first = NULL;
    assert_int_equal(the.allocations, allocations);
    gw_search_get_result(the.search, &result, sizeof result);
    return result;
}
