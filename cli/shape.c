// groundwork shape and groundwork carve, which read outlines and write solids alike.
#include "job.h"

static const double FARTHEST = 1e15;

/// A carved piece smaller than this share of the brush's radius, squared, is a crumb; but none of 0.01 m^2 is.
static const double CRUMB_SHARE = 0.2, LARGEST_CRUMB = 0.01;

static option fill_rule_option(uint32_t *rule) {
    return (option){"--fill-rule", "evenodd|nonzero|positive|negative", "what is inside a polygon (default evenodd)",
                    .choice = rule};
}

static option depth_option(gw_solid_options *solid) {
    gw_solid_defaults(solid, sizeof *solid);
    return (option){"--depth", "D", "extrude to a closed solid (default 0: flat)", &solid->depth, .high = FARTHEST};
}

static bool load_polygons(job *job, const char *path, gw_import *import, uint32_t rule, gw_polygons *polygons) {
    const gw_polygons *view;
    if (!load(job, path) || !step(job, gw_import_polygons(job->context, import, job->file.data, job->file.size, &view)))
        return false;
    *polygons = *view;
    polygons->fill_rule = rule;
    return true;
}

static bool deliver_shape(job *job, const gw_shape *shape, const gw_solid_options *solid) {
    uint32_t pieces = gw_shape_polygons(shape)->polygon_count;
    return step(job, gw_shape_mesh(job->context, shape, solid, job->mesh)) &&
           report(job, "pieces", json_integer(pieces)) && report(job, "area", json_real(gw_shape_area(shape))) &&
           deliver(job, "pieces %u, area %.9g", pieces, gw_shape_area(shape));
}

bool run_shape(job *job) {
    const char *operands[] = {[GW_UNION] = NULL, [GW_INTERSECT] = NULL, [GW_SUBTRACT] = NULL, [GW_XOR] = NULL};
    uint32_t rule = GW_FILL_EVEN_ODD;
    double offset = 0;
    gw_solid_options solid;
    option options[] = {
        {"--union", "FILE", "add these polygons", .path = &operands[GW_UNION]},
        {"--intersect", "FILE", "keep what these polygons cover", .path = &operands[GW_INTERSECT]},
        {"--subtract", "FILE", "take these polygons away", .path = &operands[GW_SUBTRACT]},
        {"--xor", "FILE", "keep what just one of the two files covers", .path = &operands[GW_XOR]},
        fill_rule_option(&rule),
        {"--offset", "D", "then grow by D, or shrink if it is negative", &offset, .low = -FARTHEST, .high = FARTHEST},
        depth_option(&solid),
        {0},
    };
    if (!start_job(job, options))
        return false;
    gw_boolean operation = GW_UNION;
    for (gw_boolean other = GW_INTERSECT; other <= GW_XOR; other++) {
        if (operands[other] && operands[operation])
            return misuse(job, "only one of --union, --intersect, --subtract and --xor may be given");
        operation = operands[other] ? other : operation;
    }

    gw_polygons subject, clip = {.size = sizeof clip};
    if (!load_polygons(job, job->input, job->imports[0], rule, &subject) ||
        (operands[operation] && !load_polygons(job, operands[operation], job->imports[1], rule, &clip)))
        return false;
    job->subject = job->input;
    return step(job, gw_shape_create(job->context, &job->shape)) &&
           step(job, gw_shape_boolean(job->context, job->shape, operation, &subject, &clip, NULL)) &&
           (offset == 0 ||
            step(job, gw_shape_offset(job->context, job->shape, gw_shape_polygons(job->shape), offset, NULL, NULL))) &&
           deliver_shape(job, job->shape, &solid);
}

bool run_carve(job *job) {
    const char *strokes_path = NULL;
    uint32_t rule = GW_FILL_EVEN_ODD;
    double radius = 0;
    gw_solid_options solid;
    gw_carving_options carving;
    gw_carving_defaults(&carving, sizeof carving);
    option options[] = {
        {"--erase", "STROKES", "the brush's paths: GeoJSON lines and points, or a JSON list of lines",
         .path = &strokes_path},
        {"--brush", "RADIUS", "of the round brush", &radius, .high = FARTHEST},
        {"--crumb", "AREA", "smaller cut pieces vanish (default (RADIUS / 5)^2, at most 0.01)", &carving.crumb_area,
         .high = FARTHEST},
        fill_rule_option(&rule),
        depth_option(&solid),
        {0},
    };
    if (!start_job(job, options))
        return false;
    if (!strokes_path || !is_given(options, "--brush"))
        return misuse(job, "both --erase and --brush are needed");
    double crumb = CRUMB_SHARE * radius * CRUMB_SHARE * radius;
    if (!is_given(options, "--crumb"))
        carving.crumb_area = crumb < LARGEST_CRUMB ? crumb : LARGEST_CRUMB;

    gw_polygons outline;
    const gw_lines *strokes;
    return load_polygons(job, job->input, job->imports[0], rule, &outline) &&
           step(job, gw_carving_create(job->context, &outline, &carving, &job->carving)) && load(job, strokes_path) &&
           step(job, gw_import_lines(job->context, job->imports[1], job->file.data, job->file.size, &strokes)) &&
           step(job, gw_carving_erase(job->context, job->carving, strokes, radius)) &&
           deliver_shape(job, gw_carving_shape(job->carving), &solid);
}
