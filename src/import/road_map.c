// Adds the roads of a map to a network: chooses them, lays them on the plane, and gives each its style.
#include "groundwork/import.h"

#include "base/arguments.h"
#include "base/number.h"
#include "base/projection.h"
#include "import/road_tags.h"
#include "roads/edit.h"

/// Meters from the origin. There the plane shortens lengths by 0.08%, and a lattice's step is 3 cm.
static const double FARTHEST_ROAD = 250e3;

typedef struct mapper {
    gw_context *context;
    gw_roads *roads;
    const gw_road_classes *classes;
    gw_map_options options;
    gw_features features;
} mapper;

void gw_map_defaults(gw_map_options *options, size_t size) {
    gw_map_options defaults = {.crs = GW_CRS_GEOGRAPHIC};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

static gw_road_tags tags_of(const mapper *mapper, const gw_feature *feature) {
    const char *highway = gw_property_of(&mapper->features, feature, "highway");
    return (gw_road_tags){mapper->context, &mapper->features, feature, gw_find_road_class(mapper->classes, highway)};
}

/// Sets the others' run counts to 0. A map holds more than roads, but whoever made a GeoJSON file may expect each line.
/// One with no highway tag was drawn as a road, unless others in its file have that tag: then it is a fence or a
/// stream.
static gw_status keep_roads(mapper *mapper) {
    gw_features *features = &mapper->features;
    bool is_tagged = false;
    for (uint32_t i = 0; i < features->list.count && !is_tagged; i++)
        is_tagged = gw_property_of(features, &features->list.items[i], "highway") != NULL;
    gw_skipped not_lines = {0}, not_roads = {0};
    for (uint32_t i = 0; i < features->list.count; i++) {
        gw_feature *feature = &features->list.items[i];
        gw_road_tags tags = tags_of(mapper, feature);
        bool is_line = feature->kind == GW_FEATURE_LINES || feature->kind == GW_FEATURE_BARE;
        bool is_known = tags.class && (!is_tagged || gw_property_of(features, feature, "highway"));
        if (!features->is_mapped && !(is_line && is_known))
            gw_skip(is_line ? &not_roads : &not_lines, feature);
        if (!is_line || !is_known || tags.class->kind == GW_NOT_BUILT || gw_is_no_road(&tags) ||
            (mapper->options.skips_paths && tags.class->kind >= GW_ROAD_FOOTWAY))
            feature->run_count = 0;
    }
    GW_TRY(gw_warn_of_skipped(mapper->context, features, not_lines, "a road is a line"));
    return gw_warn_of_skipped(mapper->context, features, not_roads,
                              "the highway tag is absent, or names no class of road");
}

/// The points of a feature's runs, which follow one another.
static gw_point *points_of(const gw_features *features, const gw_feature *feature, uint32_t *count) {
    *count = 0;
    for (uint32_t run = 0; run < feature->run_count; run++)
        *count += features->runs.items[feature->first_run + run].count;
    return *count ? features->points.items + features->runs.items[feature->first_run].first : NULL;
}

static gw_status find_origin(gw_context *context, const gw_features *features, gw_point *origin) {
    gw_point_array all = {0};
    for (uint32_t i = 0; i < features->list.count; i++) {
        uint32_t count;
        const gw_point *points = points_of(features, &features->list.items[i], &count);
        for (uint32_t k = 0; k < count; k++) {
            if (fabs(points[k].x) > 180 || fabs(points[k].y) > 90)
                return GW_FAIL(context, GW_CODE_COORDINATE, (gw_place){.at = &points[k]},
                               "%s: (%s, %s) is not a longitude and a latitude; if these are meters, set crs to local",
                               gw_name_feature(features, &features->list.items[i]).text,
                               gw_exact_text(points[k].x).text, gw_exact_text(points[k].y).text);
            GW_PUSH(&context->work, all, points[k]);
        }
    }
    if (isnan(origin->x) && all.count > 0)
        *origin = gw_middle_on_globe(all.items, all.count);
    return GW_OK;
}

static gw_status lay_on_plane(gw_context *context, const gw_features *features, gw_point *origin) {
    GW_TRY(find_origin(context, features, origin));
    if (isnan(origin->x))
        return GW_OK;
    gw_projection projection = gw_projection_at(*origin);
    for (uint32_t i = 0; i < features->list.count; i++) {
        const gw_feature *feature = &features->list.items[i];
        uint32_t count;
        gw_point *points = points_of(features, feature, &count);
        for (uint32_t k = 0; k < count; k++) {
            double distance;
            points[k] = gw_project(&projection, points[k], &distance);
            if (distance > FARTHEST_ROAD)
                return GW_FAIL(context, GW_CODE_LIMIT, (gw_place){.line = feature->line},
                               "%s lies %s km from the middle of the map, but the limit is 250 km; %s",
                               gw_name_feature(features, feature).text, gw_rounded_text(distance / 1000, 0).text,
                               features->is_mapped ? "crop the map"
                                                   : "if the coordinates are meters, set crs to local");
        }
    }
    return GW_OK;
}

/// Many programs write a third coordinate of 0 on flat data, so one counts only if some in the file are not 0.
static bool has_heights(const gw_features *features) {
    for (uint32_t i = 0; i < features->heights.count; i++) {
        if (features->heights.items[i] != 0 && !isnan(features->heights.items[i]))
            return true;
    }
    return false;
}

static gw_status take_heights(const gw_road_tags *tags, gw_run run, const double **heights) {
    const double *own = tags->features->heights.items + run.first;
    uint32_t count = 0, known = 0;
    for (uint32_t i = 0; i < run.count; i++) {
        known += isnan(own[i]) ? 0 : 1;
        count += fabs(own[i]) <= GW_HIGHEST_ROAD ? 1 : 0;
    }
    *heights = count == run.count ? own : NULL;
    if (*heights || known == 0)
        return GW_OK;
    return gw_warn(tags->context, GW_CODE_VALUE, gw_feature_place(tags->features, tags->feature),
                   "%s: its heights are ignored, as %s", gw_name_feature(tags->features, tags->feature).text,
                   known < run.count ? "only some points have one" : "they are not within +-16000");
}

/// Makes the error of a refused line name its feature.
static gw_status blame(const gw_road_tags *tags, gw_status status) {
    gw_diagnostic error = tags->context->error;
    if (status != GW_OK && status != GW_OUT_OF_MEMORY)
        gw_set_error(tags->context, (gw_code)error.code, gw_feature_place(tags->features, tags->feature), "%s: %.200s",
                     gw_name_feature(tags->features, tags->feature).text, error.message);
    return status;
}

static gw_status add_feature(const mapper *mapper, const gw_feature *feature, bool drives_left, bool has_heights) {
    const gw_features *features = &mapper->features;
    gw_road_tags tags = tags_of(mapper, feature);
    gw_road_class class = *tags.class;
    gw_road_style style;
    uint32_t is_smooth = 0;
    class.has_slip_lanes |= mapper->options.has_slip_lanes && class.kind == GW_ROAD_STREET && class.has_markings;
    tags.class = &class;
    GW_TRY(gw_read_road_style(&tags, drives_left, &style));
    GW_TRY(features->is_mapped ? GW_OK : gw_take_answer(&tags, "smooth", &is_smooth));
    for (uint32_t i = feature->first_run; i < feature->first_run + feature->run_count; i++) {
        gw_run run = features->runs.items[i];
        gw_road_line line = {sizeof line, run.count, is_smooth, .points = features->points.items + run.first,
                             .nodes = features->is_mapped ? features->nodes.items + run.first : NULL};
        GW_TRY(has_heights ? take_heights(&tags, run, &line.heights) : GW_OK);
        if (run.count > 1)
            GW_TRY(blame(&tags, gw_put_road(mapper->context, mapper->roads, &line, &style, &(gw_id){0})));
    }
    return GW_OK;
}

static gw_status add_roads(const mapper *mapper) {
    gw_roads_options options;
    gw_roads_get_options(mapper->roads, &options, sizeof options);
    bool is_raised = has_heights(&mapper->features);
    for (uint32_t i = 0; i < mapper->features.list.count; i++) {
        if (mapper->features.list.items[i].run_count > 0)
            GW_TRY(add_feature(mapper, &mapper->features.list.items[i], options.drives_left, is_raised));
    }
    return GW_OK;
}

static gw_status read_map(gw_context *context, const void *file, size_t size, gw_crs crs, gw_features *features) {
    gw_source source;
    GW_TRY(gw_open_source(context, file, size, GW_FORMAT_JSON | GW_FORMAT_XML | GW_FORMAT_PBF,
                          "OpenStreetMap XML or PBF, or GeoJSON", &source));
    if (source.format == GW_FORMAT_JSON)
        return gw_read_geojson(context, &source, features);
    if (crs == GW_CRS_LOCAL)
        return GW_FAIL(context, GW_CODE_VALUE, GW_NOWHERE,
                       "an OpenStreetMap file holds longitudes and latitudes, so crs cannot be local");
    return gw_read_osm(context, &source, "highway", features);
}

static gw_status take_options(gw_context *context, const gw_map_options *given, gw_map_options *options) {
    gw_map_defaults(options, sizeof *options);
    GW_TRY(gw_take_struct(context, "gw_map_options", options, sizeof *options, given));
    GW_TRY(gw_check_range(context, "skips_paths", options->skips_paths, 0, 1));
    GW_TRY(gw_check_range(context, "has_slip_lanes", options->has_slip_lanes, 0, 1));
    return gw_check_range(context, "crs", options->crs, GW_CRS_GEOGRAPHIC, GW_CRS_LOCAL);
}

static gw_status import_roads(gw_context *context, gw_roads *roads, const void *file, size_t size,
                              const gw_road_classes *classes, const gw_map_options *options, gw_point *origin) {
    mapper mapper = {context, roads, classes};
    GW_NEED(context, roads);
    GW_TRY(take_options(context, options, &mapper.options));
    bool is_geographic = mapper.options.crs == GW_CRS_GEOGRAPHIC;
    gw_point chosen = origin ? *origin : (gw_point){(double)NAN, (double)NAN};
    if (is_geographic && !(isnan(chosen.x) && isnan(chosen.y))) {
        GW_TRY(gw_check_range(context, "the origin's longitude", chosen.x, -180, 180));
        GW_TRY(gw_check_range(context, "the origin's latitude", chosen.y, -90, 90));
    }
    GW_TRY(read_map(context, file, size, (gw_crs)mapper.options.crs, &mapper.features));
    GW_TRY(keep_roads(&mapper));
    GW_TRY(is_geographic ? lay_on_plane(context, &mapper.features, &chosen) : GW_OK);
    GW_TRY(add_roads(&mapper));
    if (origin)
        *origin = chosen;
    return GW_OK;
}

gw_status gw_import_roads(gw_context *context, gw_roads *roads, const void *file, size_t size,
                          const gw_road_classes *classes, const gw_map_options *options, gw_point *origin) {
    GW_PUBLIC(context, gw_end_road_edit(roads, import_roads(context, roads, file, size, classes, options, origin)));
}
