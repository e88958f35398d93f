// Files of bare samples, as Unity writes them. What the options leave open is found from the file's length, and from
// the fact that ground is smooth: read rightly, a sample is near its neighbors. Where that does not settle it, we ask.
#include "import/raster.h"

enum {
    CLEARLY = 2,           ///< One reading wins if it is this many times as smooth as another.
    MOST_PROBES = 1 << 22, ///< Of a larger file, only so many samples are looked at, evenly spread.
    GENTLE_STEP = 1 << 10, ///< Between 16-bit neighbors.
    MOST_FOLDS = 4,        ///< Narrow rows that may make up one of a square.
    LEAST_FOLDED = 16,     ///< A smaller square has too few samples to tell.
};

static const gw_pixel_format FORMATS[] = {
    [GW_SAMPLES_UINT8] = {GW_UNSIGNED, 8},
    [GW_SAMPLES_UINT16] = {GW_UNSIGNED, 16},
    [GW_SAMPLES_INT16] = {GW_SIGNED, 16},
    [GW_SAMPLES_FLOAT32] = {GW_FLOATING, 32},
};

/// One way to cut the file into whole numbers.
typedef struct reading {
    const gw_source *source;
    uint32_t sample_size;
    bool is_big_endian;
} reading;

uint32_t gw_square_side(size_t size, uint32_t sample_size) {
    size_t count = size / sample_size, side = (size_t)sqrt((double)count);
    return side * side * sample_size == size ? (uint32_t)side : 0;
}

static size_t count_of(reading reading) {
    return reading.source->size / reading.sample_size;
}

/// Odd, so that it does not keep to some columns of a width that is a power of two.
static size_t probe_step(reading reading) {
    return (count_of(reading) / MOST_PROBES) | 1;
}

static uint32_t number_at(reading reading, size_t index) {
    const uint8_t *bytes = (const uint8_t *)reading.source->text + index * reading.sample_size;
    uint32_t number = 0;
    for (uint32_t i = 0; i < reading.sample_size; i++)
        number = number << 8 | bytes[reading.is_big_endian ? i : reading.sample_size - 1 - i];
    return number;
}

/// The mean difference of samples so far apart. It is taken the short way around, so that a sign plays no part.
static double mean_step(reading reading, size_t distance) {
    uint64_t range = (uint64_t)1 << 8 * reading.sample_size, sum = 0, count = 0;
    for (size_t i = distance, step = probe_step(reading); i < count_of(reading); i += step, count++) {
        uint64_t difference = (number_at(reading, i) - number_at(reading, i - distance)) & (range - 1);
        sum += GW_MIN(difference, range - difference);
    }
    return (double)sum / (double)GW_MAX(count, 1);
}

/// Whether samples are clearly more like those twice as far away than like those at `distance`.
static bool alternates(reading reading, size_t distance) {
    return 2 * distance < count_of(reading) &&
           mean_step(reading, distance) > CLEARLY * mean_step(reading, 2 * distance);
}

/// Whether a square is rather a wider or a narrower rectangle of as many samples. Ground is most alike one row apart.
static bool is_misfolded(reading reading, uint32_t side) {
    for (uint32_t fold = 2; fold <= MOST_FOLDS && side >= LEAST_FOLDED; fold++) {
        if (side % fold != 0)
            continue;
        double narrow = mean_step(reading, side / fold);
        if (narrow < 0.75 * mean_step(reading, side) && CLEARLY * narrow < mean_step(reading, side / fold / 2))
            return true;
    }
    return side >= LEAST_FOLDED && alternates(reading, side);
}

/// Any other bytes, read as floats, are mostly absurdly small or large.
static bool holds_floats(reading reading) {
    size_t absurd = 0, count = 0;
    for (size_t i = 0, step = probe_step(reading); i < count_of(reading); i += step) {
        union {
            uint32_t bits;
            float value;
        } sample = {number_at(reading, i)};
        float size = fabsf(sample.value);
        count += size > 0 && size < 1e38f; // The rest is flat ground or no data.
        absurd += size > 0 && size < 1e38f && (size < 1e-9f || size > 1e7f);
    }
    return absurd <= count / 50;
}

/// The length of a square of floats is also that of a square of bytes, and of 16-bit samples that are not a square.
static gw_sample_type type_of_square(const gw_source *source) {
    reading bytes = {source, 1}, halves = {source, 2};
    if (gw_square_side(source->size, 2))
        return GW_SAMPLES_UINT16;
    if (gw_square_side(source->size, 4) &&
        (alternates(halves, 1) || alternates((reading){source, 2, true}, 1) ||
         mean_step(halves, 1) > 8 * GENTLE_STEP) &&
        (holds_floats((reading){source, 4}) || holds_floats((reading){source, 4, true})))
        return GW_SAMPLES_FLOAT32;
    double step = gw_square_side(source->size, 1) ? mean_step(bytes, 1) : HUGE_VAL;
    return step < 32 && step <= mean_step(bytes, 2) && step <= mean_step(bytes, 4) ? GW_SAMPLES_UINT8 : GW_SAMPLES_AUTO;
}

static gw_sample_type type_of_size(size_t sample_size) {
    return sample_size == 1   ? GW_SAMPLES_UINT8
           : sample_size == 2 ? GW_SAMPLES_UINT16
           : sample_size == 4 ? GW_SAMPLES_FLOAT32
                              : GW_SAMPLES_AUTO;
}

static gw_status fit_given_size(gw_raster *raster, const gw_source *source) {
    gw_heightmap_info *info = &raster->info;
    GW_TRY(gw_size_raster(raster, raster->options.columns, raster->options.rows));
    size_t count = gw_sample_count(raster);
    info->size_source = GW_LAYOUT_GIVEN;
    if (info->sample_type == GW_SAMPLES_AUTO)
        info->sample_type = type_of_size(source->size / count);
    uint32_t bits = info->sample_type == GW_SAMPLES_AUTO ? 16 : FORMATS[info->sample_type].bits;
    if ((uint64_t)count * (bits / 8) == source->size)
        return GW_OK;
    return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                   "the file has %zu bytes, but %u by %u samples of %u bits take %llu", source->size,
                   raster->map.columns, raster->map.rows, bits, (unsigned long long)count * (bits / 8));
}

static gw_status find_square(gw_raster *raster, const gw_source *source, uint32_t sample_size) {
    gw_heightmap_info *info = &raster->info;
    info->size_source = GW_LAYOUT_FOUND;
    if (info->sample_type == GW_SAMPLES_AUTO)
        info->sample_type = sample_size ? type_of_size(sample_size) : type_of_square(source);
    if (info->sample_type == GW_SAMPLES_AUTO && gw_square_side(source->size, 1))
        return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "the file's %zu bytes are no square of 16-bit samples, nor clearly one of bytes or floats; set "
                       "size to its columns and rows, or set sample-type",
                       source->size);
    uint32_t bits = info->sample_type == GW_SAMPLES_AUTO ? 16 : FORMATS[info->sample_type].bits;
    uint32_t side = gw_square_side(source->size, bits / 8);
    if (side == 0)
        return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "the file's %zu bytes are no square of %u-bit samples; set size to its columns and rows",
                       source->size, bits);
    return gw_size_raster(raster, side, side);
}

static bool is_constant(const gw_source *source, size_t first_byte) {
    for (size_t i = first_byte; i < source->size; i += 2) {
        if (source->text[i] != source->text[first_byte])
            return false;
    }
    return true;
}

static bool reads_alike(reading little) {
    for (size_t i = 0; i < count_of(little); i++) {
        if (number_at(little, i) != number_at((reading){little.source, little.sample_size, true}, i))
            return false;
    }
    return true;
}

static gw_status find_byte_order(gw_raster *raster, reading little) {
    reading big = {little.source, little.sample_size, true};
    uint32_t columns = raster->map.columns;
    bool is_little, is_big;
    if (little.sample_size == 4) {
        is_little = holds_floats(little);
        is_big = holds_floats(big);
    } else {
        double little_step = mean_step(little, 1) + mean_step(little, columns);
        double big_step = mean_step(big, 1) + mean_step(big, columns);
        is_little = CLEARLY * little_step < big_step;
        is_big = CLEARLY * big_step < little_step;
    }
    raster->info.byte_order = is_big && !is_little ? GW_BYTES_BIG_ENDIAN : GW_BYTES_LITTLE_ENDIAN;
    raster->info.byte_order_source = GW_LAYOUT_FOUND;
    if (reads_alike(little))
        return GW_OK;
    if (little.sample_size == 2 && (is_constant(little.source, 0) || is_constant(little.source, 1)))
        return gw_warn(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "either byte order gives the same shape at another height, and %s-endian is taken; if that is "
                       "wrong, set byte-order",
                       is_big ? "big" : "little");
    if (is_little != is_big)
        return GW_OK;
    return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                   "as %u by %u samples of %u bits, the file is no more like ground in one byte order than in the "
                   "other; set byte-order to little or big, or set size",
                   columns, raster->map.rows, 8 * little.sample_size);
}

/// Whether the ground passes gently from 0 to below it, and never from 32767 to 32768. A step from 0 to 65535 may be a
/// painted cliff.
static bool seems_signed(reading reading, uint32_t columns) {
    size_t through_zero = 0, through_middle = 0;
    for (size_t i = columns, step = probe_step(reading); i < count_of(reading); i += step) {
        for (int side = 0; side < 2; side++) {
            uint32_t a = number_at(reading, i), b = number_at(reading, i - (side ? columns : 1));
            uint32_t low = GW_MIN(a, b), high = GW_MAX(a, b);
            through_zero += high - low > UINT16_MAX - GENTLE_STEP && high - low < UINT16_MAX;
            through_middle += low < GW_SIGNED_BIAS && high >= GW_SIGNED_BIAS && high - low < GENTLE_STEP;
        }
    }
    return through_zero > 0 && through_middle == 0;
}

static gw_status find_layout(gw_raster *raster, const gw_source *source, uint32_t sample_size) {
    gw_heightmap_info *info = &raster->info;
    const gw_heightmap_options *options = &raster->options;
    info->sample_type = options->sample_type;
    GW_TRY(options->columns > 0 ? fit_given_size(raster, source) : find_square(raster, source, sample_size));
    reading found = {source, FORMATS[info->sample_type].bits / 8};
    if (found.sample_size > 1 && options->byte_order != GW_BYTES_AUTO) {
        info->byte_order = options->byte_order;
        info->byte_order_source = GW_LAYOUT_GIVEN;
    } else if (found.sample_size > 1) {
        GW_TRY(find_byte_order(raster, found));
    }
    found.is_big_endian = info->byte_order == GW_BYTES_BIG_ENDIAN;
    if (options->columns == 0 && is_misfolded(found, raster->map.columns))
        return GW_FAIL(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "as a square of %u samples a side, the file's rows do not follow one another; set size to its "
                       "columns and rows",
                       raster->map.columns);
    if (options->sample_type != GW_SAMPLES_AUTO || found.sample_size != 2 || !seems_signed(found, raster->map.columns))
        return GW_OK;
    info->sample_type = GW_SAMPLES_INT16;
    return gw_warn(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                   "the samples pass from 0 to near 65535, so they are taken to be signed; if they are not, set "
                   "sample-type to uint16");
}

gw_status gw_read_raw(gw_raster *raster, const gw_source *source, uint32_t sample_size) {
    GW_TRY(find_layout(raster, source, sample_size));
    gw_pixel_format format = FORMATS[raster->info.sample_type];
    format.is_big_endian = raster->info.byte_order == GW_BYTES_BIG_ENDIAN;
    format.bands = format.colors = 1;
    format.alpha = GW_NONE;
    GW_TRY(gw_start_samples(raster, &format));
    size_t row_size = source->size / raster->map.rows;
    for (gw_pixel_run run = {0, 0, raster->map.columns, 1}; run.row < raster->map.rows; run.row++)
        GW_TRY(gw_put_pixels(raster, &format, source->text + run.row * row_size, run));
    return GW_OK;
}
