// Navmeshes and grids to test on, and paths found by brute force.
#ifndef TEST_GRIDS_H
#define TEST_GRIDS_H

#include "support/trials.h"

/// A rectangle from above, whose height changes along X.
typedef struct deck {
    double west, east, north, south, west_y, east_y;
    uint8_t area_type;
} deck;

#define DECKS(...) (const deck[]){__VA_ARGS__}, COUNT_OF(((const deck[]){__VA_ARGS__}))

gw_grid_options grid_defaults(void);
gw_obstacle box_obstacle(double x, double z, double half_width, double half_depth);
gw_grid_info grid_info(void);
gw_cell_info cell_info(gw_cell cell);
uint32_t add_agent(double radius, uint64_t barred_areas);

// Each replaces `the.grid`.
void lay_decks(const gw_grid_options *options, const deck *decks, size_t count);
void lay_cells(uint32_t columns, uint32_t rows, const uint8_t *cells);

/// One layer with specks and walls, or storeys that ramps join.
void lay_random_grid(bool has_storeys);

/// Adds an obstacle, or removes one of `ids`, or sets some cells.
void edit_grid_at_random(gw_id ids[8]);

/// In the grid, and as a rule one that the agent fits on.
gw_cell random_cell(uint32_t agent);

/// The cost in cells from one to each, by relaxing every step until none helps; see cost_at.
const double *costs_from(uint32_t agent, gw_cell from);

/// Infinite if there is no path.
double cost_at(const double *costs, gw_cell cell);

/// Runs `the.search`, which it makes if need be. With `most_work` it resumes until the search ends.
gw_search_result search_for(gw_search_request request, uint64_t most_work);

#define FOR_CELLS(cell, info)                                                                                          \
    for (gw_cell cell = {0}; (cell).layer < (int32_t)(info).layer_count; (cell) = cell_after(cell, &(info)))

gw_cell cell_after(gw_cell cell, const gw_grid_info *info);

#endif
