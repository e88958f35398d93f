// From the pixels of any format to samples: uint16_t for whole numbers of up to 16 bits, and floats for the rest.
#include "import/raster.h"

enum {
    FARTHEST_GROUND = 12000 ///< Meters from sea level.
};

gw_status gw_size_raster(gw_raster *raster, double columns, double rows) {
    if (GW_MIN(columns, rows) < 2 || GW_MAX(columns, rows) > GW_MOST_SAMPLES_ACROSS)
        return GW_FAIL(raster->context, GW_CODE_LIMIT, GW_NOWHERE,
                       "the file has %.0f by %.0f samples, but each side of a heightmap must be from 2 to %d", columns,
                       rows, GW_MOST_SAMPLES_ACROSS);
    raster->map.columns = (uint32_t)columns;
    raster->map.rows = (uint32_t)rows;
    return GW_OK;
}

gw_status gw_start_samples(gw_raster *raster, const gw_pixel_format *format) {
    bool is_encoded = raster->options.encoding != GW_HEIGHTS_GRAY;
    if (is_encoded && format->colors != 3)
        return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "the image is gray, but that encoding takes 8-bit color");
    if (is_encoded && (format->bits != 8 || format->kind != GW_UNSIGNED))
        return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "the image is %s%u-bit color, but that encoding takes 8-bit color",
                       format->kind == GW_UNSIGNED ? "" : "signed ", format->bits);
    raster->map.sample_size = is_encoded || format->bits > 16 || format->kind == GW_FLOATING ? 4 : 2;
    raster->is_signed = raster->map.sample_size == 2 && format->kind == GW_SIGNED;
    if (!raster->samples || format->bits != 8 * raster->map.sample_size)
        raster->samples = gw_arena_allocate(raster->arena, gw_sample_count(raster), raster->map.sample_size);
    GW_NEW(&raster->passing, raster->values, raster->map.columns);
    return raster->samples ? GW_OK : GW_OUT_OF_MEMORY;
}

static uint64_t bits_at(const gw_pixel_format *format, const uint8_t *data, size_t index) {
    uint64_t bits = 0;
    uint32_t size = format->bits / 8;
    if (format->bits % 8 == 0) {
        for (uint32_t i = 0; i < size; i++)
            bits = bits << 8 | data[index * size + (format->is_big_endian ? i : size - 1 - i)];
    } else {
        for (size_t bit = index * format->bits; bit < (index + 1) * format->bits; bit++)
            bits = bits << 1 | (uint64_t)(data[bit / 8] >> (7 - bit % 8) & 1);
    }
    return bits;
}

static double from_half(uint64_t bits) {
    int exponent = (int)(bits >> 10 & 31);
    double fraction = (double)(bits & 1023);
    double size = exponent == 31  ? (double)NAN
                  : exponent == 0 ? ldexp(fraction, -24)
                                  : ldexp(1024 + fraction, exponent - 25);
    return bits >> 15 ? -size : size;
}

static double value_of(const gw_pixel_format *format, uint64_t bits) {
    if (format->kind == GW_UNSIGNED)
        return (double)bits;
    if (format->kind == GW_SIGNED) {
        uint64_t sign = (uint64_t)1 << (format->bits - 1) % 64;
        return bits & sign ? -(double)(~bits & (sign - 1)) - 1 : (double)bits;
    }
    union {
        uint32_t bits;
        float value;
    } single = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } whole = {bits};
    return format->bits == 16 ? from_half(bits) : format->bits == 32 ? (double)single.value : whole.value;
}

/// `band` counts from the first in `data`.
static void read_band(const gw_pixel_format *format, const uint8_t *data, uint32_t band, uint32_t count,
                      double *values) {
    if (!data) {
        memset(values, 0, count * sizeof *values);
    } else if (format->bits == 16 && format->kind != GW_FLOATING) { // The usual case, in a tight loop.
        int sign = format->kind == GW_SIGNED ? GW_SIGNED_BIAS : 0, high = !format->is_big_endian;
        for (size_t i = 0, at = 2 * (size_t)band; i < count; i++, at += 2 * (size_t)format->bands)
            values[i] = (((data + at)[high] << 8 | (data + at)[!high]) ^ sign) - sign;
    } else {
        for (size_t i = 0; i < count; i++)
            values[i] = value_of(format, bits_at(format, data, i * format->bands + band));
    }
}

static size_t first_of(const gw_raster *raster, gw_pixel_run run) {
    return (size_t)run.row * raster->map.columns + run.column;
}

static void put_heights(const gw_raster *raster, gw_pixel_run run) {
    size_t first = first_of(raster, run);
    int bias = raster->is_signed ? GW_SIGNED_BIAS : 0;
    if (raster->map.sample_size == 2) {
        for (size_t i = 0; i < run.count; i++)
            ((uint16_t *)raster->samples)[first + i * run.step] = (uint16_t)((int)raster->values[i] + bias);
    } else {
        for (size_t i = 0; i < run.count; i++)
            ((float *)raster->samples)[first + i * run.step] = (float)raster->values[i];
    }
}

/// The 24 bits of a color are exact in a float.
static void append_color(const gw_raster *raster, gw_pixel_run run) {
    float *samples = (float *)raster->samples + first_of(raster, run);
    for (size_t i = 0; i < run.count; i++)
        samples[i * run.step] = 256 * samples[i * run.step] + (float)raster->values[i];
}

static gw_status check_gray(const gw_raster *raster, gw_pixel_run run) {
    for (size_t i = 0, at = first_of(raster, run); i < run.count; i++, at += run.step) {
        float gray = raster->map.sample_size == 4
                         ? ((float *)raster->samples)[at]
                         : (float)(((uint16_t *)raster->samples)[at] - (raster->is_signed ? GW_SIGNED_BIAS : 0));
        if (gray != (float)raster->values[i] && !isnan(gray))
            return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                           "pixel (%zu, %u) is not gray; if colors hold the heights, set encoding to terrain-rgb or "
                           "terrarium",
                           run.column + i * run.step, run.row);
    }
    return GW_OK;
}

static gw_status hide_transparent(gw_raster *raster, gw_pixel_run run) {
    for (size_t i = 0, at = first_of(raster, run); i < run.count; i++, at += run.step) {
        if (raster->values[i] != 0)
            continue;
        if (!raster->hidden)
            GW_NEW_FILLED(&raster->passing, raster->hidden, gw_sample_count(raster) / 8 + 1, 0);
        raster->hidden[at / 8] |= (uint8_t)(1u << at % 8);
    }
    return GW_OK;
}

gw_status gw_put_pixels(gw_raster *raster, const gw_pixel_format *format, const void *data, gw_pixel_run run) {
    for (uint32_t band = format->first_band; band < format->first_band + format->bands; band++) {
        if (band >= format->colors && band != format->alpha)
            continue;
        read_band(format, data, band - format->first_band, run.count, raster->values);
        if (band == format->alpha)
            GW_TRY(hide_transparent(raster, run));
        else if (band == 0)
            put_heights(raster, run);
        else if (raster->options.encoding == GW_HEIGHTS_GRAY)
            GW_TRY(check_gray(raster, run));
        else
            append_color(raster, run);
    }
    return gw_poll(raster->context);
}

gw_status gw_decode_colors(gw_raster *raster) {
    if (raster->options.encoding == GW_HEIGHTS_GRAY)
        return GW_OK;
    float *samples = raster->samples;
    size_t count = gw_sample_count(raster), unearthly = 0;
    bool is_terrarium = raster->options.encoding == GW_HEIGHTS_TERRARIUM;
    for (size_t i = 0; i < count; i++) {
        double color = (double)samples[i], height = gw_color_height(raster->options.encoding, color);
        unearthly += color > 0 && fabs(height) > FARTHEST_GROUND;
        samples[i] = (float)height;
    }
    if (unearthly <= count / 2)
        return GW_OK;
    return gw_warn(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                   "most heights are over %d m from sea level; the encoding may be %s", FARTHEST_GROUND,
                   is_terrarium ? "terrain-rgb" : "terrarium");
}
