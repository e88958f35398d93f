// Adds the lines of a drawing to a plan, each with the style that its properties give.
#include "groundwork/import.h"

#include "base/arguments.h"
#include "base/number.h"
#include "import/features.h"

static gw_status take_length(gw_context *context, const gw_features *features, const gw_feature *feature,
                             const char *key, double most, double *meters) {
    const char *text = gw_property_of(features, feature, key);
    if (!text || (gw_read_length(text, meters) && *meters >= 0 && *meters <= most))
        return GW_OK;
    return GW_FAIL(context, GW_CODE_VALUE, gw_feature_place(features, feature),
                   "%s: %s is \"%.60s\", but must be meters from 0 to %s", gw_name_feature(features, feature).text, key,
                   text, gw_exact_text(most).text);
}

static gw_status take_style(gw_context *context, const gw_features *features, const gw_feature *feature,
                            gw_wall_style *style) {
    static const char *const kinds[] = {[GW_WALL_SOLID] = "wall", [GW_WALL_DOOR] = "door", [GW_WALL_WINDOW] = "window"};
    GW_TRY(take_length(context, features, feature, "thickness", 100, &style->thickness));
    GW_TRY(take_length(context, features, feature, "height", 10000, &style->height));
    const char *kind = gw_property_of(features, feature, "kind");
    for (uint32_t i = 0; kind && i < GW_COUNT_OF(kinds); i++) {
        if (gw_is_one_of(kind, kinds[i])) {
            style->kind = i;
            return GW_OK;
        }
    }
    if (kind)
        return GW_FAIL(context, GW_CODE_VALUE, gw_feature_place(features, feature),
                       "%s: kind is \"%.60s\", but must be wall, door or window",
                       gw_name_feature(features, feature).text, kind);
    return GW_OK;
}

static gw_status add_walls(gw_context *context, const gw_features *features, gw_wall_style usual, gw_plan *plan,
                           gw_id *ids) {
    for (uint32_t i = 0; i < features->list.count; i++) {
        const gw_feature *feature = &features->list.items[i];
        if (feature->kind == GW_FEATURE_POINTS)
            continue;
        gw_wall_style style = usual;
        GW_TRY(take_style(context, features, feature, &style));
        for (uint32_t k = feature->first_run; k < feature->first_run + feature->run_count; k++) {
            gw_run run = features->runs.items[k];
            if (run.count > 1)
                GW_TRY(gw_plan_add(context, plan, features->points.items + run.first, run.count, &style, &ids[k]));
        }
    }
    return GW_OK;
}

static gw_status import_plan(gw_context *context, gw_plan *plan, const void *file, size_t size,
                             const gw_wall_style *given) {
    gw_wall_style style;
    gw_features features;
    gw_id *ids;
    gw_wall_style_defaults(&style, sizeof style);
    GW_NEED(context, plan);
    GW_TRY(gw_take_struct(context, "gw_wall_style", &style, sizeof style, given));
    gw_source source;
    GW_TRY(gw_open_source(context, file, size, GW_FORMAT_JSON, "GeoJSON or a JSON list of lines", &source));
    GW_TRY(gw_read_geojson(context, &source, &features));
    GW_TRY(gw_warn_of_skipped(context, &features, gw_skip_kinds(&features, 1 << GW_FEATURE_POINTS),
                              "a point is not a wall"));
    GW_NEW_FILLED(&context->scratch, ids, features.runs.count, 0);
    gw_status status = add_walls(context, &features, style, plan, ids);
    for (uint32_t i = features.runs.count; status != GW_OK && i-- > 0;) {
        if (ids[i])
            gw_plan_remove(context, plan, ids[i]);
    }
    return status;
}

gw_status gw_import_plan(gw_context *context, gw_plan *plan, const void *file, size_t size,
                         const gw_wall_style *style) {
    GW_PUBLIC(context, import_plan(context, plan, file, size, style));
}
