// Times rasterizing a navmesh, or the queries of a map, and prints the timings as JSON. The area is the walkable cells,
// or the sum of the paths' lengths.
#include <groundwork/import.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"
#include "files.h"
#include "nav_peers.h"

enum {
    RASTER_RUNS = 9
};

static file_content load(const char *path, const char *suffix) {
    char name[4096];
    file_content file = {0};
    snprintf(name, sizeof name, "%s%s", path, suffix);
    if (!read_file(name, &file))
        exit(EXIT_FAILURE);
    return file;
}

static double rasterize(const gw_triangles *navmesh, const gw_grid_options *options, uint64_t *cells) {
    gw_grid *grid;
    gw_grid_info info;
    double seconds = -cpu_seconds();
    require(gw_grid_create(engine.context, navmesh, NULL, options, &grid));
    seconds += cpu_seconds();
    gw_grid_get_info(grid, &info, sizeof info);
    *cells = info.walkable_count;
    gw_grid_destroy(grid);
    return seconds;
}

static void time_raster(gw_import *import, const char *path, double scale, bool is_ours) {
    file_content file = load(path, "");
    const gw_triangles *navmesh;
    gw_grid_options options;
    uint64_t cells = 0;
    require(gw_import_triangles(engine.context, import, file.data, file.size, NULL, &navmesh, NULL, 0));
    gw_grid_defaults(&options, sizeof options);
    options.cell = 0.5 / scale;
    options.columns = (uint32_t)ceil(2048 * scale);
    options.rows = (uint32_t)ceil(1528 * scale);
    options.checks_regions = 0;
    size_t held = engine.peak_bytes = engine.bytes;
    for (int run = 0; run < RASTER_RUNS; run++)
        printf("%s%.9g", run ? ", " : "{\"seconds\": [",
               (is_ours ? rasterize : recast_rasterize)(navmesh, &options, &cells));
    printf("], \"peak_bytes\": %zu, \"area\": %.17g}\n", engine.peak_bytes - held, (double)cells);
    free(file.data);
}

static gw_cell scaled(gw_cell cell, double scale) {
    return (gw_cell){(int32_t)ceil(cell.column * scale), (int32_t)ceil(cell.row * scale)};
}

static gw_grid *load_map(const char *path, double scale) {
    file_content file = load(path, "");
    gw_grid *grid;
    gw_grid_info info;
    require(gw_import_grid(engine.context, file.data, file.size, NULL, &grid, NULL));
    gw_grid_get_info(grid, &info, sizeof info);
    gw_cell end = scaled((gw_cell){(int32_t)info.columns, (int32_t)info.rows}, scale);
    gw_grid_options options = {sizeof options, .columns = (uint32_t)end.column, (uint32_t)end.row, .cell = 1};
    uint8_t *cells = calloc(options.columns, options.rows);
    for (int32_t i = 0; cells && i < end.column * end.row; i++) {
        gw_cell cell = {i % end.column, i / end.column};
        cells[i] =
            (uint8_t)gw_grid_walkable(grid, 0, &(gw_cell){(int32_t)(cell.column / scale), (int32_t)(cell.row / scale)});
    }
    gw_grid_destroy(grid);
    engine.peak_bytes = engine.bytes;
    require(gw_grid_from_cells(engine.context, cells, &options, &grid));
    free(cells);
    free(file.data);
    return grid;
}

static double find_path(gw_search *search, const gw_grid *grid, gw_cell from, gw_cell to) {
    gw_search_result result;
    gw_search_run(search, grid, &(gw_search_request){sizeof(gw_search_request), 0, from, to}, 0);
    gw_search_get_result(search, &result, sizeof result);
    return result.length;
}

/// The seconds are those of the mean query.
static void time_paths(gw_import *import, const char *path, double scale, bool is_ours) {
    file_content file = load(path, ".scen");
    const gw_scenario *queries;
    gw_search *search;
    double length = 0;
    require(gw_import_scenario(engine.context, import, file.data, file.size, &queries));
    gw_grid *grid = load_map(path, scale);
    require(gw_search_create(engine.context, 0, &search));
    if (!is_ours)
        a_star_prepare(grid);
    size_t allocations = engine.allocations;
    for (int run = 0; run < (is_ours ? 5 : 1); run++) {
        double start = cpu_seconds();
        length = 0;
        for (size_t i = 0; i < queries->query_count; i++) {
            gw_cell from = scaled(queries->ends[2 * i], scale), to = scaled(queries->ends[2 * i + 1], scale);
            length += is_ours ? find_path(search, grid, from, to) : a_star_search(from, to);
        }
        printf("%s%.9g", run ? ", " : "{\"seconds\": [", (cpu_seconds() - start) / queries->query_count);
    }
    printf("], \"peak_bytes\": %zu, \"allocations\": %zu, \"area\": %.17g}\n", engine.peak_bytes,
           engine.allocations - allocations, length);
    gw_search_destroy(search);
    gw_grid_destroy(grid);
    free(file.data);
}

int main(int count, char **words) {
    gw_import *import;
    if (count != 5) {
        fprintf(stderr, "Usage: navigation raster|paths ours|peer FILE TIMES_THE_CELLS\n");
        return EXIT_FAILURE;
    }
    start_engine();
    require(gw_import_create(engine.context, &import));
    (strcmp(words[1], "raster") == 0 ? time_raster : time_paths)(import, words[3], sqrt(strtod(words[4], NULL)),
                                                                 strcmp(words[2], "ours") == 0);
    gw_import_destroy(import);
    return EXIT_SUCCESS;
}
