// groundwork carve
#include "outlines.h"

#include <math.h>

/// A piece smaller than this share of the brush's radius, squared, is a crumb; but none of 0.01 m^2 is.
static const double CRUMB_SHARE = 0.2, LARGEST_CRUMB = 0.01;

bool run_carve(job *job) {
    const char *strokes_path = NULL;
    double radius = 0;
    outline_settings settings;
    gw_carving_options carving;
    gw_carving_defaults(&carving, sizeof carving);
    option options[] = {
        {"--erase", "STROKES", "the brush's paths: the points, lines and rings of this file", .path = &strokes_path},
        {"--brush", "RADIUS", "of the round brush", &radius, .high = FARTHEST},
        {"--crumb", "AREA", "smaller cut pieces vanish (default (RADIUS / 5)^2, at most 0.01)", &carving.crumb_area,
         .high = FARTHEST},
        {0},
    };
    if (!start_outline_job(job, options, &settings))
        return false;
    if (!strokes_path || !is_given(options, "--brush"))
        return misuse(job, "both --erase and --brush are needed");
    if (!is_given(options, "--crumb"))
        carving.crumb_area = fmin(CRUMB_SHARE * radius * CRUMB_SHARE * radius, LARGEST_CRUMB);

    const gw_polygons *outline;
    const gw_lines *strokes;
    return load_polygons(job, job->input, job->imports[0], &settings, &outline) &&
           step(job, gw_carving_create(job->context, outline, &carving, &job->carving)) &&
           load_lines(job, strokes_path, job->imports[1], &strokes) &&
           step(job, gw_carving_erase(job->context, job->carving, strokes, radius)) &&
           finish_shape(job, gw_carving_shape(job->carving), &settings) && deliver_shape(job, &settings);
}
