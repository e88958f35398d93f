// A terrain's samples: checked, copied and measured.
#include "terrain/terrain.h"

#include "base/arguments.h"

enum {
    MOST_SAMPLES_ACROSS = 32769
};

void gw_terrain_defaults(gw_terrain_options *options, size_t size) {
    gw_terrain_options defaults = {.cell = 1, .height_scale = 1};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

static size_t byte_count(const gw_terrain *terrain) {
    return (size_t)terrain->columns * (size_t)terrain->rows * terrain->sample_size;
}

static gw_status take_heightmap(gw_context *context, const gw_heightmap *heightmap, gw_heightmap *view) {
    GW_NEED(context, heightmap);
    GW_TRY(gw_take_struct(context, "gw_heightmap", view, sizeof *view, heightmap));
    GW_NEED(context, view->samples);
    if (view->sample_size != 2 && view->sample_size != 4)
        return GW_FAIL(context, GW_CODE_ARGUMENT, GW_NOWHERE, "sample_size is %u, but must be 2 or 4",
                       view->sample_size);
    if (view->columns < 2 || view->rows < 2)
        return GW_FAIL(context, GW_CODE_VALUE, GW_NOWHERE, "the heightmap has %u x %u samples, but needs 2 x 2 or more",
                       view->columns, view->rows);
    if (view->columns > MOST_SAMPLES_ACROSS || view->rows > MOST_SAMPLES_ACROSS ||
        (uint64_t)view->columns * view->rows * view->sample_size > SIZE_MAX / 2)
        return GW_FAIL(context, GW_CODE_LIMIT, GW_NOWHERE, "the heightmap has %u x %u samples; the limit is %d a side",
                       view->columns, view->rows, MOST_SAMPLES_ACROSS);
    return GW_OK;
}

static gw_status measure_range(gw_context *context, gw_terrain *terrain) {
    terrain->lowest = HUGE_VAL;
    terrain->highest = -HUGE_VAL;
    for (gw_sample at = {0, 0}; at.row < terrain->rows; at.row++) {
        for (at.column = 0; at.column < terrain->columns; at.column++) {
            double height = (double)gw_terrain_height(terrain, at);
            if (!(fabs(height) <= GW_MAX_COORDINATE))
                return GW_FAIL(context, GW_CODE_COORDINATE, GW_NOWHERE,
                               "the height at column %d, row %d is not a number within +-1e15", at.column, at.row);
            terrain->lowest = GW_MIN(terrain->lowest, height);
            terrain->highest = GW_MAX(terrain->highest, height);
        }
    }
    return GW_OK;
}

static gw_status create_terrain(gw_context *context, const gw_heightmap *heightmap, const gw_terrain_options *given,
                                gw_terrain **terrain) {
    gw_terrain_options options;
    gw_heightmap view = {0};
    gw_terrain_defaults(&options, sizeof options);
    GW_NEED(context, terrain);
    *terrain = NULL;
    GW_TRY(gw_take_struct(context, "gw_terrain_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "cell", options.cell, 1e-6, 1e6));
    GW_TRY(gw_check_range(context, "height_scale", options.height_scale, -1e6, 1e6));
    GW_TRY(take_heightmap(context, heightmap, &view));

    gw_terrain *made = gw_object_allocate(context, sizeof *made);
    if (!made)
        return GW_OUT_OF_MEMORY;
    *made = (gw_terrain){.allocator = context->allocator,
                         .axes = context->axes,
                         .columns = (int32_t)view.columns,
                         .rows = (int32_t)view.rows,
                         .sample_size = view.sample_size,
                         .cell = options.cell,
                         .height_scale = options.height_scale};
    made->samples = context->allocator.allocate(context->allocator.user, byte_count(made));
    gw_status status = GW_OUT_OF_MEMORY;
    if (made->samples) {
        memcpy(made->samples, view.samples, byte_count(made));
        status = measure_range(context, made);
    }
    if (status == GW_OK)
        *terrain = made;
    else
        gw_terrain_destroy(made);
    return status;
}

gw_status gw_terrain_create(gw_context *context, const gw_heightmap *heightmap, const gw_terrain_options *options,
                            gw_terrain **terrain) {
    GW_PUBLIC(context, create_terrain(context, heightmap, options, terrain));
}

void gw_terrain_destroy(gw_terrain *terrain) {
    if (!terrain)
        return;
    gw_object_release(terrain->allocator, terrain->samples, byte_count(terrain));
    gw_object_release(terrain->allocator, terrain, sizeof *terrain);
}

void gw_terrain_range(const gw_terrain *terrain, double *lowest, double *highest) {
    if (lowest)
        *lowest = terrain ? terrain->lowest : 0;
    if (highest)
        *highest = terrain ? terrain->highest : 0;
}
