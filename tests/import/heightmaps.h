// What the tests of heightmap files share.
#ifndef TEST_HEIGHTMAPS_H
#define TEST_HEIGHTMAPS_H

#include "support/samples.h"

#define OPTIONS(...) ((gw_heightmap_options){sizeof(gw_heightmap_options), __VA_ARGS__})
#define USUAL OPTIONS(.name = NULL)

static const gw_heightmap *map;
static gw_heightmap_info info;

static inline gw_status try_map(sample file, gw_heightmap_options options) {
    return gw_import_heightmap(the.context, the.import, file.data, file.size, &options, &map, &info, sizeof info);
}

static inline sample text_file(const char *text) {
    return (sample){(uint8_t *)text, strlen(text)};
}

/// In meters, or NaN for a void.
static inline double height_at(size_t index) {
    double value =
        map->sample_size == 2 ? ((const uint16_t *)map->samples)[index] : (double)((const float *)map->samples)[index];
    return map->has_void && value == map->void_sample ? (double)NAN : value * map->scale + map->offset;
}

#define assert_heights(...)                                                                                            \
    check_heights((const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})), __FILE__, __LINE__)
#define VOID ((double)NAN)

static inline void check_heights(const double *expected, size_t count, const char *file, int line) {
    uint32_t voids = 0;
    check_near((double)map->columns * map->rows, (double)count, 0, file, line);
    for (size_t i = 0; i < count; i++) {
        voids += isnan(expected[i]) != 0;
        if (!isnan(expected[i]) || !isnan(height_at(i)))
            check_near(height_at(i), expected[i], 1e-6 * fabs(expected[i]), file, line);
    }
    check_near(info.void_count, voids, 0, file, line);
}

static inline void assert_warned(const char *text) {
    assert_int_equal(gw_context_warning_count(the.context), 1);
    assert_holds(gw_context_warning(the.context, 0)->message, text);
}

static inline void assert_unwarned(void) {
    assert_int_equal(gw_context_warning_count(the.context), 0);
}

static inline uint64_t hash_of_samples(void) {
    return hash_of(map->samples, (size_t)map->columns * map->rows * map->sample_size);
}

/// Each failure is reported or got around, and the next try gives the usual samples.
static inline void fail_each_allocation(sample file, gw_heightmap_options options) {
    use_axes(GW_AXES_GLTF);
    size_t first = the.allocations + 1, refusals = 0;
    assert_ok(try_map(file, options));
    uint64_t expected = hash_of_samples();
    for (size_t failing = first, last = the.allocations; failing <= last; failing++) {
        use_axes(GW_AXES_GLTF);
        the.failing_allocation = failing;
        gw_status status = try_map(file, options);
        if (status != GW_OK) {
            refusals++;
            assert_refused(status, GW_OUT_OF_MEMORY, "not enough memory");
            assert_ok(try_map(file, options));
        }
        assert_true(hash_of_samples() == expected);
    }
    assert_true(refusals >= 2);
}

#endif
