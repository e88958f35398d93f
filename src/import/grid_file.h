// The readers of grids that are one layer of cells.
#ifndef GW_GRID_FILE_H
#define GW_GRID_FILE_H

#include "import/import.h"

typedef struct gw_grid_file {
    uint32_t columns, rows;
    uint8_t *cells;                  ///< In scratch memory, in the file's order; 0 where there is no ground.
    bool starts_at_top;              ///< Its first row has the greatest Z.
    double cell, origin_x, origin_z; ///< NaN if the file states none.
    bool has_id;
    int64_t id;
} gw_grid_file;

static inline bool gw_is_grid_side(double cells) {
    return cells >= 1 && cells <= GW_MOST_CELLS_ACROSS && cells == floor(cells);
}

gw_status gw_read_map_mask(gw_context *context, const gw_source *source, gw_grid_file *file);
gw_status gw_read_grid_png(gw_context *context, const gw_source *source, gw_grid_file *file);
gw_status gw_read_moving_ai_map(gw_context *context, const gw_source *source, gw_grid_file *file);
bool gw_is_moving_ai_map(const gw_source *source);

#endif
