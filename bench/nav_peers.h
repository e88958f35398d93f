// What navigation is measured against.
#ifndef BENCH_NAV_PEERS_H
#define BENCH_NAV_PEERS_H

#include <groundwork/groundwork.h>

/// Of doubles and 32-bit indices. Returns the seconds, and counts the cells that it filled.
GW_API double recast_rasterize(const gw_triangles *navmesh, const gw_grid_options *options, uint64_t *cells);

GW_API void a_star_prepare(const gw_grid *grid);

/// The length of a shortest path, or 0.
GW_API double a_star_search(gw_cell from, gw_cell to);

#endif
