// The lines that a file adds to a plan. All are found and checked before the first is added. In scratch memory.
#ifndef GW_IMPORT_WALLS_H
#define GW_IMPORT_WALLS_H

#include "import/drafting.h"
#include "import/features.h"

/// The ranges of a wall's style.
#define GW_IMPORT_THICKEST 100
#define GW_IMPORT_HIGHEST 10000

typedef struct gw_found_line {
    gw_run run;
    gw_wall_style style;
    double stated_height; ///< 0 if the file states none.
} gw_found_line;

typedef struct gw_found_lines {
    GW_ARRAY(gw_found_line) lines;
    gw_point_array points; ///< In meters.
} gw_found_lines;

/// Adds a line whose points are in units of `unit` meters.
gw_status gw_add_found_line(gw_context *context, gw_found_lines *found, const gw_point *points, uint32_t count,
                            double unit, gw_found_line line);

/// Sets the unit and its source. Longitudes and latitudes are turned into meters, and their unit is 0.
gw_status gw_choose_feature_unit(gw_context *context, gw_features *features, const gw_plan_file_options *options,
                                 gw_plan_file_info *info);

/// Each feature is a center line, with the style that its properties make of `usual`. `drafting` is null, or is of
/// these features and has its layers picked.
gw_status gw_find_feature_lines(gw_context *context, const gw_features *features, const gw_drafting *drafting,
                                double unit, const gw_wall_style *usual, gw_found_lines *found);

/// A stroke for each run of each feature, on the layer that its property `layer` names.
gw_status gw_draft_features(gw_context *context, const gw_features *features, gw_drafting *drafting);

/// Says in `info` how the walls were drawn.
gw_status gw_find_drafted_lines(gw_context *context, gw_drafting *drafting, const gw_plan_file_options *options,
                                const gw_wall_style *usual, double unit, gw_plan_file_info *info,
                                gw_found_lines *found);

#endif
