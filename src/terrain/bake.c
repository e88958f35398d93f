// A texel is the mean of a few places in it, each with the height and the normal of the full heightmap.
#include "groundwork/bake.h"

#include "base/arguments.h"
#include "base/bytes.h"
#include "base/space.h"
#include "base/trig.h"
#include "base/vector.h"
#include "terrain/terrain.h"

enum {
    MOST_PLACES = 4 ///< Along each side of a texel.
};

typedef struct baker {
    const gw_terrain *terrain;
    gw_bake_options options;
    gw_rect cells;
    int32_t size[2];
    uint8_t *texels;
} baker;

/// Sums over a texel's places.
typedef struct blend {
    double weights[GW_GROUND_LAYERS], ground;
    gw_vector normal;
} blend;

void gw_bake_defaults(const gw_terrain *terrain, gw_bake_options *options, size_t size) {
    const gw_node *root = terrain ? gw_node_at(terrain, gw_root_of(terrain)) : &(gw_node){0, 1000};
    float low = root->low, range = root->high > low ? root->high - low : 1, far = (float)GW_HIGHEST_GROUND;
    gw_bake_options defaults = {.height_blend = range / 5,
                                .slope_blend = 10,
                                .layers = {{-far, far, 0, 90, 104, 138, 78},
                                           {low + 0.42f * range, far, 0, 90, 150, 142, 100},
                                           {low + 0.78f * range, far, 0, 90, 240, 242, 246},
                                           {-far, far, 40, 90, 126, 120, 114}}};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

/// From 0 to 1 as `excess` passes through a band around 0.
static double ramp(double excess, double band) {
    return excess >= band / 2 ? 1 : excess <= -band / 2 ? 0 : excess / band + 0.5;
}

static double cover_of(const gw_bake_options *options, const gw_ground_layer *layer, double height, double slope) {
    double by_height =
        ramp(GW_MIN(height - (double)layer->lowest, (double)layer->highest - height), (double)options->height_blend);
    double from_flattest = layer->flattest > 0 ? slope - (double)layer->flattest : 90;
    double from_steepest = layer->steepest < 90 ? (double)layer->steepest - slope : 90;
    return by_height * ramp(GW_MIN(from_flattest, from_steepest), (double)options->slope_blend);
}

static void add_cell(const baker *baker, int32_t column, int32_t row, blend *sum) {
    const gw_terrain *terrain = baker->terrain;
    double corners[4], rest = 1;
    for (int i = 0; i < 4; i++)
        corners[i] = (double)gw_height_at(terrain, column + (i & 1), row + (i >> 1));
    gw_point fall = {(corners[0] - corners[1] + corners[2] - corners[3]) / (2 * terrain->cell[0]),
                     (corners[0] - corners[2] + corners[1] - corners[3]) / (2 * terrain->cell[1])};
    sum->ground += !gw_is_hole(terrain, column, row);
    if (baker->options.map == GW_MAP_NORMALS) {
        sum->normal = gw_step3(sum->normal, (gw_vector){fall.x, 1, fall.y}, 1 / sqrt(1 + gw_dot(fall, fall)));
        return;
    }
    double height = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
    double slope = gw_angle((gw_point){1, gw_length(fall)}) / GW_DEGREE;
    for (int i = GW_GROUND_LAYERS; i-- > 0;) {
        double weight = i ? rest * cover_of(&baker->options, &baker->options.layers[i], height, slope) : rest;
        sum->weights[i] += weight;
        rest -= weight;
    }
}

static uint8_t byte_of(double value) {
    return (uint8_t)GW_CLAMP(value + 0.5, 0, 255);
}

static void put_texel(const gw_bake_options *options, const blend *sum, double count, uint8_t texel[4]) {
    double color[3] = {0}, so_far = 0;
    for (int i = 0, given = 0; i < GW_GROUND_LAYERS; given += texel[i++]) {
        const gw_ground_layer *layer = &options->layers[i];
        double weight = sum->weights[i] / count;
        color[0] += weight * layer->red;
        color[1] += weight * layer->green;
        color[2] += weight * layer->blue;
        texel[i] = (uint8_t)(byte_of(255 * (so_far += weight)) - given);
    }
    if (options->map == GW_MAP_SPLAT)
        return;
    gw_vector normal = gw_unit3(sum->normal, (gw_vector){0, 1, 0});
    const double parts[3] = {normal.x, normal.y, normal.z};
    for (int i = 0; i < 3; i++)
        texel[i] = byte_of(options->map == GW_MAP_COLOR ? color[i] : 127.5 * (parts[i] + 1));
    texel[3] = byte_of(255 * sum->ground / count);
}

static int32_t cell_of(const baker *baker, int axis, int32_t texel, int32_t place, int32_t places) {
    int64_t parts = 2 * (int64_t)places * baker->size[axis];
    return baker->cells.low[axis] +
           (int32_t)((2 * ((int64_t)texel * places + place) + 1) * gw_rect_side(baker->cells, axis) / parts);
}

static void bake_row(void *data, uint32_t row) {
    const baker *baker = data;
    int32_t places = GW_MIN(1 << baker->options.level, MOST_PLACES);
    uint8_t *texel = baker->texels + (size_t)row * (size_t)baker->size[0] * 4;
    for (int32_t column = 0; column < baker->size[0]; column++, texel += 4) {
        blend sum = {0};
        for (int32_t i = 0; i < places * places; i++)
            add_cell(baker, cell_of(baker, 0, column, i % places, places),
                     cell_of(baker, 1, (int32_t)row, i / places, places), &sum);
        put_texel(&baker->options, &sum, places * places, texel);
    }
}

static gw_status take_options(gw_context *context, const gw_bake_options *given, baker *baker) {
    gw_bake_options *options = &baker->options;
    gw_bake_defaults(baker->terrain, options, sizeof *options);
    GW_TRY(gw_take_struct(context, "gw_bake_options", options, sizeof *options, given));
    GW_TRY(gw_check_range(context, "map", options->map, GW_MAP_COLOR, GW_MAP_NORMALS));
    GW_TRY(gw_check_range(context, "level", options->level, 0, 15));
    GW_TRY(gw_check_range(context, "height_blend", (double)options->height_blend, 0, GW_HIGHEST_GROUND));
    GW_TRY(gw_check_range(context, "slope_blend", (double)options->slope_blend, 0, 90));
    for (const gw_ground_layer *layer = options->layers; layer < options->layers + GW_GROUND_LAYERS; layer++) {
        GW_TRY(gw_check_range(context, "a layer's highest", (double)layer->highest, (double)layer->lowest, HUGE_VAL));
        GW_TRY(gw_check_range(context, "a layer's flattest", (double)layer->flattest, 0, 90));
        GW_TRY(gw_check_range(context, "a layer's steepest", (double)layer->steepest, (double)layer->flattest, 90));
    }
    baker->cells = gw_all_cells(baker->terrain);
    return options->cells.columns && options->cells.rows
               ? gw_take_area(context, &options->cells, baker->cells, &baker->cells)
               : GW_OK;
}

static gw_status bake(gw_context *context, const gw_terrain *terrain, const gw_bake_options *options, gw_bytes *texels,
                      uint32_t *width, uint32_t *height) {
    baker baker = {terrain};
    GW_TRY(gw_bytes_begin(context, texels));
    GW_NEED(context, terrain);
    GW_NEED(context, width);
    GW_NEED(context, height);
    GW_TRY(take_options(context, options, &baker));
    for (int axis = 0; axis < 2; axis++)
        baker.size[axis] = ((gw_rect_side(baker.cells, axis) - 1) >> baker.options.level) + 1;
    *width = (uint32_t)baker.size[0];
    *height = (uint32_t)baker.size[1];
    baker.texels = gw_extend(texels, (size_t)*width * *height * 4);
    return baker.texels ? gw_for_each(context, *height, bake_row, &baker) : GW_OUT_OF_MEMORY;
}

gw_status gw_terrain_bake(gw_context *context, const gw_terrain *terrain, const gw_bake_options *options,
                          gw_bytes *texels, uint32_t *width, uint32_t *height) {
    GW_PUBLIC(context, gw_bytes_end(texels, bake(context, terrain, options, texels, width, height)));
}
