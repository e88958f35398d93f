// Finds the samples that have no data: those that the file states or masks, and those that hold a usual mark for it.
// All become NaN, or one 16-bit value.
#include "import/raster.h"

#include "base/arguments.h"
#include "base/number.h"

enum {
    VALUE_COUNT = 1 << 16,
    LEAST_DROP = 500, ///< From the lowest height to a mark below it. The sea's floor does pass through -9999.
    LEAST_RISE = 3,   ///< A mark above is this many times the greatest height.
    BLACK_TERRAIN_RGB = -10000,
};

/// What programs write for no data, as floats round it.
static const float MARKS[] = {-9999,    -10000, -32767, -32768, -99999,  -999999, -9999999,
                              -0x1p31f, 32767,  65535,  99999,  0x1p31f, 0x1p32f};

/// No mark is nearer to 0.
static const float LEAST_MARK = 9999;

typedef struct census {
    float stated;          ///< NaN if there is none.
    float lowest, highest; ///< Of the values that are surely heights.
    size_t marks[GW_COUNT_OF(MARKS)], huge;
    bool is_void[GW_COUNT_OF(MARKS)];
} census;

static bool is_huge(float value) {
    return fabsf(value) > (float)GW_MAX_COORDINATE;
}

static uint32_t mark_of(float value) {
    for (uint32_t i = 0; fabsf(value) >= LEAST_MARK && i < GW_COUNT_OF(MARKS); i++) {
        if (MARKS[i] == value)
            return i;
    }
    return GW_NONE;
}

static void count_value(census *census, float value, size_t count) {
    uint32_t mark = mark_of(value);
    if (count == 0 || isnan(value) || value == census->stated)
        return;
    if (is_huge(value)) {
        census->huge += count;
    } else if (mark != GW_NONE) {
        census->marks[mark] += count;
    } else {
        census->lowest = GW_MIN(census->lowest, value);
        census->highest = GW_MAX(census->highest, value);
    }
}

static bool is_void(const census *census, float value) {
    uint32_t mark = mark_of(value);
    return isnan(value) || value == census->stated || is_huge(value) || (mark != GW_NONE && census->is_void[mark]);
}

static bool stands_apart(const gw_raster *raster, const census *census, float mark) {
    if (mark == BLACK_TERRAIN_RGB && raster->options.encoding == GW_HEIGHTS_TERRAIN_RGB)
        return true;
    if (mark < 0)
        return mark + LEAST_DROP < census->lowest;
    // What is painted may well use its whole range.
    bool is_surveyed = raster->info.georeference != GW_GEOREFERENCE_NONE || raster->is_signed;
    return is_surveyed && mark / LEAST_RISE > census->highest;
}

static gw_status guess_voids(const gw_raster *raster, census *census) {
    if (census->huge > 0 && !is_huge(census->stated)) // The text of a huge number is often rounded.
        GW_TRY(gw_warn(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                       "values beyond +-1e15 are taken for no data, in %zu of the samples", census->huge));
    for (size_t i = 0; i < GW_COUNT_OF(MARKS) && raster->options.void_rule != GW_VOIDS_NONE; i++) {
        census->is_void[i] = census->marks[i] > 0 && stands_apart(raster, census, MARKS[i]);
        if (census->is_void[i])
            GW_TRY(gw_warn(raster->context, GW_CODE_VALUE, GW_NOWHERE,
                           "%s is taken for no data, in %zu of the samples; if it is a height, set no-data to none",
                           gw_exact_text((double)MARKS[i]).text, census->marks[i]));
    }
    return GW_OK;
}

static bool is_hidden(const gw_raster *raster, size_t index) {
    return raster->hidden && raster->hidden[index / 8] >> index % 8 & 1;
}

static void blank_floats(gw_raster *raster, const census *census) {
    float *samples = raster->samples;
    for (size_t i = 0, count = gw_sample_count(raster); i < count; i++) {
        if (is_hidden(raster, i) || is_void(census, samples[i])) {
            samples[i] = NAN;
            raster->info.void_count++;
        }
    }
}

static gw_status mark_floats(gw_raster *raster, census *census) {
    const float *samples = raster->samples;
    for (size_t i = 0, count = gw_sample_count(raster); i < count; i++)
        count_value(census, samples[i], !is_hidden(raster, i));
    GW_TRY(guess_voids(raster, census));
    blank_floats(raster, census);
    return GW_OK;
}

static float value_of(const gw_raster *raster, uint32_t word) {
    return (float)((int)word - (raster->is_signed ? GW_SIGNED_BIAS : 0));
}

/// For masked samples whose heights leave no value free.
static gw_status widen_words(gw_raster *raster, const census *census) {
    float *floats;
    GW_NEW(raster->arena, floats, gw_sample_count(raster));
    for (size_t i = 0; i < gw_sample_count(raster); i++)
        floats[i] = value_of(raster, ((const uint16_t *)raster->samples)[i]);
    raster->samples = floats;
    raster->map.sample_size = sizeof *floats;
    raster->is_signed = false;
    blank_floats(raster, census);
    return GW_OK;
}

static gw_status mark_words(gw_raster *raster, census *census) {
    uint16_t *samples = raster->samples;
    size_t count = gw_sample_count(raster);
    uint32_t *heights, free_word = GW_NONE; // How many heights have each value.
    bool has_voids = raster->hidden;
    GW_NEW_FILLED(&raster->passing, heights, VALUE_COUNT, 0);
    for (size_t i = 0; i < count; i++)
        heights[samples[i]] += !is_hidden(raster, i);
    for (uint32_t word = 0; word < VALUE_COUNT; word++) {
        if (heights[word] > 0)
            count_value(census, value_of(raster, word), heights[word]);
    }
    GW_TRY(guess_voids(raster, census));
    for (uint32_t word = VALUE_COUNT; word-- > 0;) {
        if (heights[word] > 0 && is_void(census, value_of(raster, word))) {
            heights[word] = 0;
            has_voids = true;
        }
        free_word = heights[word] == 0 ? word : free_word;
    }
    if (!has_voids)
        return GW_OK;
    if (free_word == GW_NONE)
        return widen_words(raster, census);
    raster->map.has_void = 1;
    raster->map.void_sample = free_word;
    for (size_t i = 0; i < count; i++) {
        if (heights[samples[i]] == 0 || is_hidden(raster, i)) {
            samples[i] = (uint16_t)free_word;
            raster->info.void_count++;
        }
    }
    return GW_OK;
}

gw_status gw_mark_voids(gw_raster *raster) {
    uint32_t rule = raster->options.void_rule;
    double stated = rule == GW_VOIDS_AUTO    ? raster->no_data
                    : rule == GW_VOIDS_GIVEN ? raster->options.no_data
                                             : (double)NAN;
    census census = {(float)stated, INFINITY, -INFINITY};
    GW_TRY(gw_poll(raster->context));
    return (raster->map.sample_size == 2 ? mark_words : mark_floats)(raster, &census);
}
