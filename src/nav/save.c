// A grid as bytes, in the layout that docs/formats.md gives.
#include "base/stream.h"
#include "nav/grid.h"

#define FORMAT ((gw_saved_format){"GWNG", "grid", 1})

enum {
    HAS_HEIGHTS = 1,
    HAS_AREA_TYPES = 2,
    LONGEST_RUN = 1 << 30,
};

static void move_head(gw_stream *s, gw_grid_options *options, uint32_t *layer_count, uint32_t *flags, float *level) {
    gw_move_word(s, &options->columns);
    gw_move_word(s, &options->rows);
    gw_move_word(s, layer_count);
    gw_move_word(s, flags);
    gw_move_word(s, level);
    gw_move_doubles(s, (double *const[]){&options->cell, &options->origin_x, &options->origin_z}, 3);
}

static void move_ground(gw_stream *s, const gw_grid *grid) {
    for (int32_t layer = 0; layer < grid->layer_count; layer++) {
        for (int32_t row = 0; row < grid->size[1]; row++) {
            uint64_t *bits = gw_bit_row(&grid->ground, layer, row);
            gw_move_longs(s, bits, (size_t)grid->tiles[0]);
            if (!s->bytes)
                bits[grid->tiles[0] - 1] &= gw_span_bits(grid->tiles[0] - 1, 0, grid->size[0] - 1);
        }
    }
}

static void move_obstacle(gw_stream *s, gw_obstacle *o) {
    double *const values[] = {&o->x,         &o->z,         &o->half_width, &o->half_depth, &o->radius,
                              &o->heading_x, &o->heading_z, &o->lowest,     &o->highest};
    gw_move_doubles(s, values, GW_COUNT_OF(values));
}

/// A height's bits, or an area type.
static uint32_t value_at(const gw_grid *grid, bool is_height, size_t cell) {
    uint32_t value = is_height ? 0 : grid->area_types[cell];
    if (is_height)
        memcpy(&value, &grid->heights[cell], sizeof value);
    return value;
}

/// A run is twice its length, plus 1 if one value follows for all of it; otherwise each cell's does.
static void put_runs(gw_stream *s, const gw_grid *grid, bool is_height) {
    for (size_t first = 0, count = gw_cell_count(grid), end; first < count; first = end) {
        bool repeats = first + 1 < count && value_at(grid, is_height, first) == value_at(grid, is_height, first + 1);
        for (end = first + 1; end < count && end - first < LONGEST_RUN; end++) {
            if (repeats ? value_at(grid, is_height, end) != value_at(grid, is_height, first)
                        : end + 1 < count && value_at(grid, is_height, end) == value_at(grid, is_height, end + 1))
                break;
        }
        gw_put_word(s, 2 * (uint32_t)(end - first) + repeats);
        for (size_t i = first; i < (repeats ? first + 1 : end); i++)
            gw_put_word(s, value_at(grid, is_height, i));
    }
}

static gw_status get_runs(gw_stream *s, gw_grid *grid, bool is_height) {
    for (size_t cell = 0, count = gw_cell_count(grid); cell < count;) {
        uint32_t run = gw_get_word(s), value = 0;
        GW_TRY(gw_expect(s, run > 1 && run / 2 <= count - cell, "a run of cells has a wrong length"));
        for (uint32_t i = 0; i < run / 2; i++, cell++) {
            value = i == 0 || !(run & 1) ? gw_get_word(s) : value;
            if (is_height)
                memcpy(&grid->heights[cell], &value, sizeof value);
            else
                grid->area_types[cell] = (uint8_t)value;
            GW_TRY(gw_expect(s, is_height ? isfinite(grid->heights[cell]) : value < GW_AREA_TYPES,
                             "a cell's value is out of range"));
        }
    }
    return GW_OK;
}

static void put_obstacle(gw_stream *s, const void *record) {
    gw_obstacle obstacle = *(const gw_obstacle *)record;
    move_obstacle(s, &obstacle);
}

static gw_status save(gw_context *context, const gw_grid *grid, gw_bytes *bytes) {
    GW_TRY(gw_bytes_begin(context, bytes));
    GW_NEED(context, grid);
    gw_stream s = gw_begin_saving(context, FORMAT, bytes);
    gw_grid_options options = {.columns = (uint32_t)grid->size[0],
                               (uint32_t)grid->size[1],
                               .cell = grid->cell,
                               grid->origin[0],
                               grid->origin[1]};
    uint32_t flags = (grid->heights ? HAS_HEIGHTS : 0u) | (grid->area_types ? HAS_AREA_TYPES : 0u);
    move_head(&s, &options, &(uint32_t){(uint32_t)grid->layer_count}, &flags,
              &(float){grid->heights ? 0 : grid->level});
    move_ground(&s, grid);
    if (grid->heights)
        put_runs(&s, grid, true);
    if (grid->area_types)
        put_runs(&s, grid, false);
    gw_put_word(&s, grid->link_count / 2);
    for (uint32_t i = 0; i < grid->link_count; i++) {
        gw_cell from = gw_link_start(grid, &grid->links[i]);
        if (grid->links[i].key & 1)
            continue;
        gw_put_word(&s, (uint32_t)(from.row << 16 | from.column));
        gw_put_word(&s, (uint32_t)(grid->links[i].key >> 1 & 1) << 16 |
                            (uint32_t)(grid->links[i].to.layer << 8 | from.layer));
    }
    gw_put_slots(&s, &grid->obstacles, put_obstacle);
    gw_put_word(&s, grid->walker_count - 1);
    for (uint32_t i = 1; i < grid->walker_count; i++) {
        gw_move_longs(&s, &grid->walkers[i].agent.barred_areas, 1);
        gw_move_longs(&s, &grid->walkers[i].agent.radius, 1);
    }
    gw_end_saving(&s);
    return GW_OK;
}

gw_status gw_grid_save(gw_context *context, const gw_grid *grid, gw_bytes *bytes) {
    GW_PUBLIC(context, gw_bytes_end(bytes, save(context, grid, bytes)));
}

static gw_status get_links(gw_stream *s, gw_grid *grid) {
    uint32_t count;
    gw_cell *ends;
    GW_TRY(gw_get_count(s, 2, &count));
    GW_NEW(&s->context->scratch, ends, 2 * (size_t)count);
    for (gw_cell *pair = ends; pair < ends + 2 * (size_t)count; pair += 2) {
        uint32_t place = gw_get_word(s), layers = gw_get_word(s);
        pair[0] = (gw_cell){(int32_t)(place & 0xFFFF), (int32_t)(place >> 16), (int32_t)(layers & 0xFF)};
        pair[1] =
            gw_cell_beside((gw_cell){pair[0].column, pair[0].row, (int32_t)(layers >> 8 & 0xFF)}, layers >> 16 ? 2 : 0);
        GW_TRY(gw_expect(s,
                         gw_is_in_grid(grid, pair[0]) && gw_is_in_grid(grid, pair[1]) && pair[0].layer != pair[1].layer,
                         "a link is out of range"));
    }
    return gw_set_links(s->context, grid, ends, count);
}

static gw_status get_obstacle(gw_stream *s, void *object, uint32_t generation, uint32_t last_generation) {
    gw_grid *grid = object;
    gw_obstacle given = {sizeof given}, obstacle;
    void *record;
    move_obstacle(s, &given);
    GW_TRY(gw_expect_taken(s, gw_take_obstacle(s->context, &given, &obstacle), "an obstacle is out of range"));
    GW_TRY(gw_slots_restore(&grid->obstacles, generation, last_generation, sizeof obstacle, &record));
    memcpy(record, &obstacle, sizeof obstacle);
    return gw_count_obstacle(s->context, grid, &obstacle);
}

static gw_status get_agents(gw_stream *s, gw_grid *grid) {
    uint32_t count;
    GW_TRY(gw_get_count(s, 4, &count));
    for (uint32_t i = 0; i <= count; i++) {
        gw_agent agent = {0};
        gw_move_longs(s, &agent.barred_areas, i > 0);
        gw_move_longs(s, &agent.radius, i > 0);
        GW_TRY(gw_expect_taken(s, gw_add_walker(s->context, grid, &agent), "an agent is out of range"));
    }
    return gw_expect(s, s->used == s->size, "it goes on past its end");
}

static gw_status read_grid(gw_context *context, const void *data, size_t size, gw_grid **made) {
    gw_stream s;
    gw_grid_options options = {0};
    uint32_t layer_count = 0, flags = 0;
    float level = 0;
    GW_TRY(gw_begin_loading(context, FORMAT, data, size, &s));
    move_head(&s, &options, &layer_count, &flags, &level);
    GW_TRY(gw_expect(&s,
                     layer_count - 1 < GW_MOST_GRID_LAYERS && isfinite(level) &&
                         (double)options.columns * options.rows * layer_count <= 8.0 * (double)size,
                     "its size is out of range"));
    GW_TRY(gw_expect_taken(&s, gw_new_grid(context, &options, made), "its layout is out of range"));
    gw_grid *grid = *made;
    grid->level = level;
    GW_TRY(gw_set_layer_count(grid, (int32_t)layer_count, flags & HAS_HEIGHTS, flags & HAS_AREA_TYPES));
    move_ground(&s, grid);
    GW_TRY(grid->heights ? get_runs(&s, grid, true) : GW_OK);
    GW_TRY(grid->area_types ? get_runs(&s, grid, false) : GW_OK);
    GW_TRY(get_links(&s, grid));
    GW_TRY(gw_get_slots(&s, &grid->obstacles, get_obstacle, grid));
    return get_agents(&s, grid);
}

static gw_status load(gw_context *context, const void *data, size_t size, gw_grid **grid) {
    GW_NEED(context, grid);
    *grid = NULL;
    return gw_keep_grid(grid, read_grid(context, data, size, grid));
}

gw_status gw_grid_load(gw_context *context, const void *data, size_t size, gw_grid **grid) {
    GW_PUBLIC(context, load(context, data, size, grid));
}
