// Paths: open lines as a result, by clipping them or by fitting curves to them.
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

typedef struct gw_fit_options {
    uint32_t size;
    uint32_t reserved;    ///< 0.
    double error;         ///< How far the curves may stray from the line, and it from them; above 0. Default 0.01.
    double input_spacing; ///< Longer edges are resampled to this before the fit; from 0. Default 0: 4 times `error`.
    double corner_angle;  ///< Sharper turns, over 3 times `error`, stay corners; degrees, 0 to 180. Default 60.
} gw_fit_options;

GW_API void gw_fit_defaults(gw_fit_options *options, size_t size);

GW_API gw_status gw_paths_create(gw_context *context, gw_paths **paths);
GW_API void gw_paths_destroy(gw_paths *paths);

/// Makes `paths` the parts of the lines that lie inside or outside the polygons, in the lines' order and direction.
/// Dots are left out. A null `lattice` asks for the finest that holds the result.
GW_API gw_status gw_paths_clip(gw_context *context, gw_paths *paths, const gw_lines *lines, const gw_polygons *polygons,
                               gw_keep keep, const gw_lattice *lattice);

/// Makes `paths` the control points of cubic Bezier curves along each line: its start, then three for each curve. They
/// join smoothly but at corners, none loops, and long straight edges stay straight. A line that ends where it starts is
/// closed.
GW_API gw_status gw_paths_fit(gw_context *context, gw_paths *paths, const gw_lines *lines,
                              const gw_fit_options *options);

/// Makes `paths` points along such curves: each corner, and between them evenly by arc length, at most `spacing` apart.
GW_API gw_status gw_paths_sample(gw_context *context, gw_paths *paths, const gw_lines *curves, double spacing);

/// Valid until the paths are refilled. Each has the tag of its source, or if those have no tags, its index.
GW_API const gw_lines *gw_paths_lines(const gw_paths *paths);

/// Its step is 0 for curves and their samples, which are not rounded.
GW_API const gw_lattice *gw_paths_lattice(const gw_paths *paths);

#endif
