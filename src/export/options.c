#include "export/options.h"

#include "base/arguments.h"

void gw_export_defaults(gw_export_options *options, size_t size) {
    gw_export_options defaults = {.picture_size = 1200, .longitude = (double)NAN, .latitude = (double)NAN};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

gw_status gw_begin_export(gw_context *context, gw_bytes *file, const gw_export_options *given,
                          gw_export_options *options) {
    GW_TRY(gw_bytes_begin(context, file));
    gw_export_defaults(options, sizeof *options);
    GW_TRY(gw_take_struct(context, "gw_export_options", options, sizeof *options, given));
    if (!isnan(options->longitude) || !isnan(options->latitude)) {
        GW_TRY(gw_check_range(context, "longitude", options->longitude, -180, 180));
        GW_TRY(gw_check_range(context, "latitude", options->latitude, -90, 90));
    }
    return gw_check_range(context, "picture_size", options->picture_size, 16, 4096);
}
