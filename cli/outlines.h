// What `shape` and `carve` share: reading outlines and lines, and meshing and reporting the shape that results.
#ifndef CLI_OUTLINES_H
#define CLI_OUTLINES_H

#include "job.h"

typedef struct outline_settings {
    gw_outline_options reading;
    gw_solid_options solid;
    const gw_roof_options *roof; ///< Null for none.
    const char *constraints;
    double tolerance;     ///< For simplifying.
    double most_vertices; ///< Of a convex piece; 0 for no cutting.
    double point[2], facing[2];
} outline_settings;

/// As start_job, with the options that fill `settings` after the command's own.
bool start_outline_job(job *job, option *options, outline_settings *settings);

/// Each view lasts until `import` is used again.
bool load_polygons(job *job, const char *path, gw_import *import, const outline_settings *settings,
                   const gw_polygons **polygons);
bool load_lines(job *job, const char *path, gw_import *import, const gw_lines **lines);

/// Makes `job->shape` the shape, simplified and cut as the settings ask.
bool finish_shape(job *job, const outline_settings *settings);
bool deliver_shape(job *job, const outline_settings *settings);

#endif
