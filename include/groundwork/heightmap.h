// Heightmaps. Sample (column, row) stands at X = column * cell_x, Z = row * cell_z, in the context's axes.
#ifndef GROUNDWORK_HEIGHTMAP_H
#define GROUNDWORK_HEIGHTMAP_H

#include "context.h"

#define GW_MOST_SAMPLES_ACROSS 32769

/// A view of height samples, row after row. A *void* is a sample with no data.
typedef struct gw_heightmap {
    uint32_t size;          ///< sizeof(gw_heightmap).
    uint32_t columns, rows; ///< Each 2 to GW_MOST_SAMPLES_ACROSS.
    uint32_t sample_size;   ///< 2 for uint16_t, or 4 for floats, of which NaN is a void.
    const void *samples;
    uint32_t has_void; ///< 1 if 16-bit samples that equal `void_sample` are voids.
    uint32_t void_sample;
    double cell_x, cell_z; ///< From one column, and one row, to the next; meters, 1e-6 to 1e6. 0 means 1.
    double scale;          ///< Meters for each unit of a sample; -1e6 to 1e6. 0 means 1.
    double offset;         ///< The height of a sample of 0; meters, -1e9 to 1e9.
} gw_heightmap;

/// Endless hills, of which any part is the same whatever else is made.
typedef struct gw_fractal_options {
    uint32_t size;
    uint32_t seed;                   ///< Default 1.
    int32_t first_column, first_row; ///< Of the part. Default 0, 0.
    double wavelength;               ///< Of the largest hills; samples, 2 to 1e6. Default 256.
    double height;                   ///< Heights lie between 0 and this; meters, 0 to 1e6. Default 80.
    double roughness;                ///< The height of hills half as wide, as a share; 0 to 1. Default 0.45.
    double ridges;                   ///< From 0, for rolling hills, to 1, for sharp crests. Default 0.7.
} gw_fractal_options;

GW_API void gw_fractal_defaults(gw_fractal_options *options, size_t size);

/// Fills `heights` row after row. Uses the context's parallel-for hook.
GW_API gw_status gw_fractal_heights(gw_context *context, const gw_fractal_options *options, uint32_t columns,
                                    uint32_t rows, float *heights);

#endif
