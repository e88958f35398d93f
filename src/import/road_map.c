// Adds the roads of a map to a network: chooses them, lays them on the plane, and gives each its style.
#include "groundwork/import.h"

#include "base/arguments.h"
#include "base/number.h"
#include "import/projection.h"
#include "import/road_tags.h"

/// Meters from the origin. There the plane shortens lengths by 0.08%, and a lattice's step is 3 cm.
static const double FARTHEST_ROAD = 250e3;

/// Sets the others' run counts to 0. A map holds more than roads, but whoever made a GeoJSON file may expect each line.
static gw_status keep_roads(gw_context *context, gw_features *features) {
    bool is_tagged = false;
    for (uint32_t i = 0; i < features->list.count; i++)
        is_tagged |= gw_property_of(features, &features->list.items[i], "highway") != NULL;
    gw_skipped not_lines = {0}, not_roads = {0};
    for (uint32_t i = 0; i < features->list.count; i++) {
        gw_feature *feature = &features->list.items[i];
        bool is_line = feature->kind == GW_FEATURE_LINES || feature->kind == GW_FEATURE_BARE;
        if (is_line && gw_is_motor_road(features, feature, is_tagged))
            continue;
        if (!features->is_mapped)
            gw_skip(is_line ? &not_roads : &not_lines, feature);
        feature->run_count = 0;
    }
    GW_TRY(gw_warn_of_skipped(context, features, not_lines, "a road is a line"));
    return gw_warn_of_skipped(context, features, not_roads, "the highway tag names no motor road");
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

static gw_status add_roads(gw_context *context, const gw_features *features, gw_roads *roads, gw_id *ids) {
    for (uint32_t i = 0; i < features->list.count; i++) {
        const gw_feature *feature = &features->list.items[i];
        gw_road_style style;
        if (feature->run_count > 0)
            GW_TRY(gw_road_style_of(context, features, feature, &style));
        for (uint32_t k = feature->first_run; k < feature->first_run + feature->run_count; k++) {
            gw_run run = features->runs.items[k];
            const int64_t *nodes = features->is_mapped ? features->nodes.items + run.first : NULL;
            if (run.count > 1)
                GW_TRY(gw_roads_add(context, roads, features->points.items + run.first, nodes, run.count, &style,
                                    &ids[k]));
        }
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

static gw_status import_roads(gw_context *context, gw_roads *roads, const void *file, size_t size, gw_crs crs,
                              gw_point *origin) {
    GW_NEED(context, roads);
    GW_TRY(gw_check_range(context, "crs", crs, GW_CRS_GEOGRAPHIC, GW_CRS_LOCAL));
    gw_point chosen = origin ? *origin : (gw_point){(double)NAN, (double)NAN};
    if (crs == GW_CRS_GEOGRAPHIC && !(isnan(chosen.x) && isnan(chosen.y))) {
        GW_TRY(gw_check_range(context, "the origin's longitude", chosen.x, -180, 180));
        GW_TRY(gw_check_range(context, "the origin's latitude", chosen.y, -90, 90));
    }
    gw_features features;
    GW_TRY(read_map(context, file, size, crs, &features));
    GW_TRY(keep_roads(context, &features));
    if (crs == GW_CRS_GEOGRAPHIC)
        GW_TRY(lay_on_plane(context, &features, &chosen));

    gw_id *ids;
    GW_NEW_FILLED(&context->scratch, ids, features.runs.count, 0);
    gw_status status = add_roads(context, &features, roads, ids);
    for (uint32_t i = features.runs.count; status != GW_OK && i-- > 0;) {
        if (ids[i])
            gw_roads_remove(context, roads, ids[i]);
    }
    if (status == GW_OK && origin)
        *origin = chosen;
    return status;
}

gw_status gw_import_roads(gw_context *context, gw_roads *roads, const void *file, size_t size, gw_crs crs,
                          gw_point *origin) {
    GW_PUBLIC(context, import_roads(context, roads, file, size, crs, origin));
}
