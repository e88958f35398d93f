#include <recastnavigation/Recast.h>

#include <cstdlib>
#include <vector>

#include "engine.h"
#include "nav_peers.h"

double recast_rasterize(const gw_triangles *navmesh, const gw_grid_options *options, uint64_t *cells) {
    const auto *given = static_cast<const double *>(navmesh->positions);
    const std::vector<float> positions(given, given + size_t{3} * navmesh->vertex_count);
    const std::vector<unsigned char> areas(navmesh->triangle_count, RC_WALKABLE_AREA);
    const int columns = static_cast<int>(options->columns), rows = static_cast<int>(options->rows);
    const float low[3] = {0, -1, 0},
                high[3] = {static_cast<float>(columns * options->cell), 1, static_cast<float>(rows * options->cell)};
    rcContext context(false);
    rcHeightfield field;

    double seconds = -cpu_seconds();
    if (!rcCreateHeightfield(&context, field, columns, rows, low, high, static_cast<float>(options->cell), 0.1F) ||
        !rcRasterizeTriangles(&context, positions.data(), static_cast<int>(navmesh->vertex_count),
                              static_cast<const int *>(navmesh->indices), areas.data(),
                              static_cast<int>(navmesh->triangle_count), field))
        std::exit(EXIT_FAILURE);
    seconds += cpu_seconds();

    *cells = 0;
    for (int i = 0; i < columns * rows; i++)
        *cells += field.spans[i] != nullptr;
    return seconds;
}
