// Reads a floor plan of any format into lines, and adds those to a plan as one edit.
#include "import/walls.h"

#include "base/arguments.h"
#include "base/sort.h"
#include "plan/edit.h"

/// Meters.
static const double TALLEST_STOREY = 1000;

void gw_plan_file_defaults(gw_plan_file_options *options, size_t size) {
    gw_plan_file_options defaults = {.widest_opening = 6};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

gw_status gw_add_found_line(gw_context *context, gw_found_lines *found, const gw_point *points, uint32_t count,
                            double unit, gw_found_line line) {
    line.run = (gw_run){found->points.count, count};
    for (uint32_t i = 0; i < count; i++) {
        gw_point point = gw_scale(points[i], unit);
        if (!(fabs(point.x) <= GW_MAX_COORDINATE && fabs(point.y) <= GW_MAX_COORDINATE))
            return GW_FAIL(context, GW_CODE_COORDINATE, GW_NOWHERE, "a line reaches past +-1e15 m; check the unit");
        GW_PUSH(&context->scratch, found->points, point);
    }
    GW_PUSH(&context->scratch, found->lines, line);
    return GW_OK;
}

static gw_status read_features(gw_context *context, const gw_source *source, const gw_plan_file_options *options,
                               const gw_wall_style *usual, gw_plan_file_info *info, gw_found_lines *found) {
    gw_features features;
    gw_drafting drafting;
    bool is_double = options->drawing == GW_DRAWING_DOUBLE_LINES;
    bool has_layers = is_double || gw_names_layers(options);
    GW_TRY(gw_read_geojson(context, source, &features));
    GW_TRY(gw_choose_feature_unit(context, &features, options, info));
    double unit = info->unit > 0 ? info->unit : 1;
    info->drawing = GW_DRAWING_CENTER_LINES;
    if (has_layers) {
        GW_TRY(gw_draft_features(context, &features, &drafting));
        GW_TRY(gw_pick_layers(context, options, &drafting));
        gw_list_wall_layers(&drafting, info);
    }
    return is_double ? gw_find_drafted_lines(context, &drafting, options, usual, unit, info, found)
                     : gw_find_feature_lines(context, &features, has_layers ? &drafting : NULL, unit, usual, found);
}

static gw_status read_drawing(gw_context *context, const gw_source *source, const gw_plan_file_options *options,
                              const gw_wall_style *usual, gw_plan_file_info *info, gw_found_lines *found) {
    gw_drafting drafting;
    if (source->format == GW_FORMAT_XML) {
        GW_TRY(gw_read_svg_plan(context, source, options, &drafting));
    } else {
        GW_TRY(gw_read_dxf(context, source, &drafting));
        GW_TRY(gw_pick_layers(context, options, &drafting));
    }
    gw_list_wall_layers(&drafting, info);
    GW_TRY(gw_warn_of_omissions(context, &drafting, GW_SHOWS_WALLS));
    GW_TRY(gw_choose_unit(context, &drafting, options, info));
    return gw_find_drafted_lines(context, &drafting, options, usual, info->unit, info, found);
}

static double length_of(const gw_found_lines *found, gw_run run) {
    double length = 0;
    for (uint32_t i = run.first + 1; i < run.first + run.count; i++)
        length += gw_distance(found->points.items[i - 1], found->points.items[i]);
    return length;
}

/// For each storey from the lowest, the height that the most meters of its walls state; or 0 if more state none.
static gw_status find_storey_heights(gw_context *context, const gw_found_lines *found, double *heights) {
    GW_ARRAY(gw_keyed) order = {0};
    struct {
        double height, length, best_length;
    } * tallies;
    GW_NEW_FILLED(&context->scratch, tallies, GW_STOREY_COUNT, 0);
    for (uint32_t i = 0; i < found->lines.count; i++) {
        const gw_found_line *line = &found->lines.items[i];
        if (line->style.kind == GW_WALL_SOLID)
            GW_PUSH(&context->scratch, order, (gw_keyed){gw_double_key(line->stated_height), i});
    }
    GW_TRY(gw_sort_keyed(&context->work, order.items, order.count));
    for (uint32_t i = 0; i < order.count; i++) {
        const gw_found_line *line = &found->lines.items[order.items[i].index];
        int32_t at = line->style.storey - GW_LOWEST_STOREY;
        tallies[at].length =
            (tallies[at].height == line->stated_height ? tallies[at].length : 0) + length_of(found, line->run);
        tallies[at].height = line->stated_height;
        if (tallies[at].length >= tallies[at].best_length) {
            tallies[at].best_length = tallies[at].length;
            heights[at] = GW_MIN(line->stated_height, TALLEST_STOREY);
        }
    }
    return GW_OK;
}

static gw_status put_lines(gw_context *context, gw_plan *plan, const gw_found_lines *found, bool sets_storeys) {
    double heights[GW_STOREY_COUNT] = {0};
    for (uint32_t i = 0; i < found->lines.count; i++) {
        const gw_found_line *line = &found->lines.items[i];
        gw_id id = 0;
        GW_TRY(gw_poll(context));
        GW_TRY(gw_put_line(context, plan, found->points.items + line->run.first, line->run.count, &line->style, &id));
    }
    GW_TRY(sets_storeys ? find_storey_heights(context, found, heights) : GW_OK);
    for (int32_t i = 0; i < GW_STOREY_COUNT; i++)
        GW_TRY(heights[i] > 0 ? gw_put_storey_height(context, plan, i + GW_LOWEST_STOREY, heights[i]) : GW_OK);
    return GW_OK;
}

static gw_status take_options(gw_context *context, const gw_plan_file_options *given, gw_plan_file_options *options) {
    gw_plan_file_defaults(options, sizeof *options);
    GW_TRY(gw_take_struct(context, "gw_plan_file_options", options, sizeof *options, given));
    GW_TRY(gw_check_range(context, "drawing", options->drawing, GW_DRAWING_AUTO, GW_DRAWING_DOUBLE_LINES));
    GW_TRY(gw_check_range(context, "keeps_storey_heights", options->keeps_storey_heights, 0, 1));
    GW_TRY(options->unit == 0 ? GW_OK : gw_check_range(context, "unit", options->unit, 1e-9, 1e9));
    return gw_check_range(context, "widest_opening", options->widest_opening, 0, 100);
}

static gw_status import_plan(gw_context *context, gw_plan *plan, const void *file, size_t size,
                             const gw_wall_style *style, const gw_plan_file_options *given,
                             gw_plan_file_info *their_info, size_t info_size) {
    gw_plan_file_options options;
    gw_plan_file_info info = {0};
    gw_wall_style usual;
    gw_found_lines found = {0};
    gw_source source;
    GW_NEED(context, plan);
    gw_wall_style_defaults(&usual, sizeof usual);
    GW_TRY(gw_take_struct(context, "gw_wall_style", &usual, sizeof usual, style));
    GW_TRY(gw_check_range(context, "kind", usual.kind, GW_WALL_SOLID, GW_WALL_COURTYARD));
    GW_TRY(gw_check_range(context, "thickness", usual.thickness, 0, GW_IMPORT_THICKEST));
    GW_TRY(take_options(context, given, &options));
    GW_TRY(gw_open_source(context, file, size, GW_FORMAT_JSON | GW_FORMAT_XML | GW_FORMAT_DXF,
                          "GeoJSON, a JSON list of lines, SVG or DXF", &source));
    GW_TRY((source.format == GW_FORMAT_JSON ? read_features : read_drawing)(context, &source, &options, &usual, &info,
                                                                            &found));
    if (found.lines.count == 0 && source.format != GW_FORMAT_JSON)
        GW_TRY(gw_warn(context, GW_CODE_EMPTY, GW_NOWHERE, "no walls are found; check the layers and the unit"));
    GW_TRY(put_lines(context, plan, &found, !options.keeps_storey_heights));
    if (their_info)
        gw_give_struct(their_info, info_size, &info, sizeof info);
    return GW_OK;
}

gw_status gw_import_plan(gw_context *context, gw_plan *plan, const void *file, size_t size, const gw_wall_style *style,
                         const gw_plan_file_options *options, gw_plan_file_info *info, size_t info_size) {
    GW_PUBLIC(context, gw_end_plan_edit(plan, import_plan(context, plan, file, size, style, options, info, info_size)));
}
