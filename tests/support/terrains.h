// Makes `the.terrain`, and holds what is drawn of it against its samples, with no code of the library's.
#ifndef TEST_TERRAINS_H
#define TEST_TERRAINS_H

#include "support/meshes.h"
#include "support/trials.h"

enum {
    MOST_ACROSS = 300
};

gw_terrain_options terrain_defaults(void);
gw_terrain_info terrain_info(void);
gw_camera camera_at(double x, double y, double z);
gw_terrain_detail within_meters(double max_error);

/// The cameras must last.
gw_terrain_detail within_pixels(double pixel_error, const gw_camera *cameras, uint32_t count);

/// Replaces `the.terrain`, and drops `the.view`. `options` may be null.
void make_terrain(gw_heightmap heightmap, const gw_terrain_options *options);

/// Floats from the generator, with cells of 1. They last until the next call.
gw_heightmap hills(uint32_t columns, uint32_t rows, uint32_t seed);

/// Hills with spikes and cliffs, of any size, cell and kind of sample, with patches of 16.
void make_rough_terrain(void);

/// Of any kind, anywhere on the terrain or just off it.
void sculpt_at_random(void);

void make_view(gw_seams seams, bool morphs);
gw_terrain_view_info view_info(void);
gw_ground ground_at(const gw_terrain_view *view, double x, double z);

/// All heights, until the next call.
const float *heights_now(void);

// A drawing is the heights that some triangles have at the samples.

void begin_drawing(void);

/// Each corner is X, Y and Z from the terrain's origin. Triangles must face up, and agree where they share a sample.
void draw_triangle(const float *a, const float *b, const float *c);

/// Begins one with the triangles of `the.mesh`, which has no skirts.
void draw_mesh(void);

/// NaN where nothing is drawn.
double drawn_height(uint32_t column, uint32_t row);

/// Every sample with ground that a camera sees is drawn within the bound. Returns the greatest error among those.
double assert_within_bound(const gw_terrain_detail *detail);

#endif
