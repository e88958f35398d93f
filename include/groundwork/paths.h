// Paths: open lines as a result.
#ifndef GROUNDWORK_PATHS_H
#define GROUNDWORK_PATHS_H

#include "context.h"

/// A call that fails leaves it as it was, and its own lines may be the input that refills it.
typedef struct gw_paths gw_paths;

/// The two share a line out between them.
typedef enum gw_keep {
    GW_KEEP_INSIDE = 0, ///< Along the polygons' edges too.
    GW_KEEP_OUTSIDE = 1,
} gw_keep;

GW_API gw_status gw_paths_create(gw_context *context, gw_paths **paths);
GW_API void gw_paths_destroy(gw_paths *paths);

/// Makes `paths` the parts of the lines that lie inside or outside the polygons, in the lines' order and direction.
/// Dots are left out. A null `lattice` asks for the finest that holds the result.
GW_API gw_status gw_paths_clip(gw_context *context, gw_paths *paths, const gw_lines *lines, const gw_polygons *polygons,
                               gw_keep keep, const gw_lattice *lattice);

/// Valid until the paths are refilled. Each has the tag of its source, or if those have no tags, its index.
GW_API const gw_lines *gw_paths_lines(const gw_paths *paths);
GW_API const gw_lattice *gw_paths_lattice(const gw_paths *paths);

#endif
