// SRTM tiles: a square degree of big-endian 16-bit meters, from the north-west, with samples on all four edges. The
// name gives the south-west corner, as in N44W072.hgt.
#include "import/raster.h"

#include "base/projection.h"
#include "base/trig.h"
#include "base/vector.h"

enum {
    WGS_84 = 4326,
    NO_DATA = -32768,
    NAME_LENGTH = 7,
    FINE_SIDE = 3601,
    THINNED_SIDE = 1801, ///< Far from the equator, some tiles have half the columns.
};

/// A letter for the sign, and so many digits. NaN if that is not there.
static double degrees_at(const char *text, const char signs[2], int digits) {
    char sign = gw_lower_case(text[0]);
    double degrees = sign == signs[0] || sign == signs[1] ? 0 : (double)NAN;
    for (int i = 1; i <= digits; i++)
        degrees = text[i] >= '0' && text[i] <= '9' ? 10 * degrees + (text[i] - '0') : (double)NAN;
    return sign == signs[0] ? degrees : 0 - degrees;
}

static bool find_corner(const char *name, gw_point *corner) {
    for (size_t at = 0, length = strlen(name); at + NAME_LENGTH <= length; at++) {
        *corner = (gw_point){degrees_at(name + at + 3, "ew", 3), degrees_at(name + at, "ns", 2)};
        if (fabs(corner->x) <= 180 && corner->y >= -90 && corner->y < 90)
            return true;
    }
    return false;
}

static gw_status locate(gw_raster *raster, const char *name) {
    gw_heightmap_info *info = &raster->info;
    gw_point corner, step = {1.0 / (raster->map.columns - 1), 1.0 / (raster->map.rows - 1)};
    if (!find_corner(name, &corner)) {
        gw_point meters = gw_scale(gw_meters_per_radian(1), GW_DEGREE);
        raster->map.cell_x = step.x * meters.x;
        raster->map.cell_z = step.y * meters.y;
        return gw_warn(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "the name does not give the tile's place, as N44W072.hgt does, so its cells are those at the "
                       "equator; rename it, or set cell");
    }
    info->georeference = GW_GEOREFERENCE_GEOGRAPHIC;
    info->epsg = WGS_84;
    info->unit = 1;
    info->origin = (gw_point){corner.x, corner.y + 1};
    info->column_step.x = step.x;
    info->row_step.y = -step.y;
    return GW_OK;
}

gw_status gw_read_hgt(gw_raster *raster, const gw_source *source, const char *name) {
    gw_heightmap_options *options = &raster->options;
    bool has_size = options->columns > 0, has_order = options->byte_order != GW_BYTES_AUTO;
    if (!has_order)
        options->byte_order = GW_BYTES_BIG_ENDIAN;
    if (options->sample_type == GW_SAMPLES_AUTO)
        options->sample_type = GW_SAMPLES_INT16;
    if (!has_size && options->sample_type == GW_SAMPLES_INT16) {
        bool is_thinned = source->size == (size_t)2 * THINNED_SIDE * FINE_SIDE;
        options->columns = is_thinned ? THINNED_SIDE : gw_square_side(source->size, 2);
        options->rows = is_thinned ? FINE_SIDE : options->columns;
        if (options->columns == 0)
            return GW_FAIL(raster->context, GW_CODE_SYNTAX, GW_NOWHERE,
                           "the file has %zu bytes, but an .hgt is a square of 16-bit samples, usually 2884802 or "
                           "25934402 bytes; it may be cut short",
                           source->size);
    }
    GW_TRY(gw_read_raw(raster, source, 0));
    raster->info.size_source = has_size ? GW_LAYOUT_GIVEN : GW_LAYOUT_FOUND;
    raster->info.byte_order_source = has_order ? GW_LAYOUT_GIVEN : GW_LAYOUT_STATED;
    raster->no_data = NO_DATA;
    return locate(raster, name);
}
