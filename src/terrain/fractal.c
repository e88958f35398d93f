// Hills from octaves of gradient noise. An octave counts for less in the valleys of the one before, so that lowlands
// are smooth and summits rough (Musgrave, "Texturing and Modeling: A Procedural Approach").
#include "base/arguments.h"
#include "base/hash.h"
#include "base/vector.h"
#include "groundwork/heightmap.h"

/// From one octave to the next the plane is doubled and turned, so that their grids do not line up.
static const gw_point NEXT_OCTAVE = {1.6, 1.2};

typedef struct generator {
    gw_fractal_options options;
    uint32_t columns;
    float *heights;
} generator;

void gw_fractal_defaults(gw_fractal_options *options, size_t size) {
    gw_fractal_options defaults = {.seed = 1, .wavelength = 256, .height = 80, .roughness = 0.45, .ridges = 0.7};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

static double ease(double share) {
    return share * share * share * (share * (6 * share - 15) + 10);
}

/// From -1 to 1.
static double noise(uint64_t seed, gw_point at) {
    gw_point cell = {floor(at.x), floor(at.y)}, within = gw_sub(at, cell);
    double values[4];
    for (int i = 0; i < 4; i++) {
        int64_t x = (int64_t)cell.x + (i & 1), y = (int64_t)cell.y + (i >> 1);
        uint64_t hash = gw_hash(seed, (uint64_t)x * 0x9E3779B97F4A7C15u + (uint64_t)y);
        gw_point gradient = {(double)(hash >> 32) * 0x1p-31 - 1, (double)(uint32_t)hash * 0x1p-31 - 1};
        values[i] = gw_dot(gradient, gw_sub(within, (gw_point){i & 1, i >> 1}));
    }
    double u = ease(within.x);
    double value = 1.8 * gw_lerp(gw_lerp(values[0], values[1], u), gw_lerp(values[2], values[3], u), ease(within.y));
    return GW_CLAMP(value, -1, 1);
}

static double height_at(const gw_fractal_options *options, gw_point sample) {
    gw_point at = gw_scale(sample, 1 / options->wavelength);
    double sum = 0, most = 0, amplitude = 1, weight = 1;
    for (uint32_t octave = 0; (2u << octave) <= options->wavelength; octave++) {
        at = gw_add(at, (gw_point){0.37, 0.61});
        double value = noise(gw_hash(options->seed, octave), at), crest = 1 - fabs(value);
        value = gw_lerp((value + 1) / 2, crest * crest, options->ridges);
        sum += amplitude * weight * value;
        most += amplitude;
        weight = GW_MIN(weight * (0.25 + 1.3 * value), 1);
        amplitude *= options->roughness;
        at = gw_rotate(at, NEXT_OCTAVE);
    }
    return options->height * (sum / most) * (sum / most);
}

static void fill_row(void *data, uint32_t row) {
    const generator *generator = data;
    const gw_fractal_options *options = &generator->options;
    for (uint32_t column = 0; column < generator->columns; column++)
        generator->heights[(size_t)row * generator->columns + column] = (float)height_at(
            options, (gw_point){(double)options->first_column + column, (double)options->first_row + row});
}

static gw_status generate(gw_context *context, const gw_fractal_options *given, uint32_t columns, uint32_t rows,
                          float *heights) {
    generator generator = {.columns = columns, .heights = heights};
    gw_fractal_options *options = &generator.options;
    gw_fractal_defaults(options, sizeof *options);
    GW_NEED(context, heights);
    GW_TRY(gw_take_struct(context, "gw_fractal_options", options, sizeof *options, given));
    GW_TRY(gw_check_range(context, "wavelength", options->wavelength, 2, 1e6));
    GW_TRY(gw_check_range(context, "height", options->height, 0, 1e6));
    GW_TRY(gw_check_range(context, "roughness", options->roughness, 0, 1));
    GW_TRY(gw_check_range(context, "ridges", options->ridges, 0, 1));
    return gw_for_each(context, rows, fill_row, &generator);
}

gw_status gw_fractal_heights(gw_context *context, const gw_fractal_options *options, uint32_t columns, uint32_t rows,
                             float *heights) {
    GW_PUBLIC(context, generate(context, options, columns, rows, heights));
}
