// Polygons to test with, and plain oracles over them that share no code with the library.
#ifndef TEST_FIGURES_H
#define TEST_FIGURES_H

#include "support/trials.h"

/// Expands to an array of points and their count.
#define POINTS(...) (const gw_point[]){__VA_ARGS__}, COUNT_OF(((const gw_point[]){__VA_ARGS__}))

/// Empty when zeroed.
typedef struct figure {
    gw_point points[1024];
    uint32_t tags[1024], ring_sizes[64];
    uint32_t point_count, ring_count;
    gw_polygons view;
} figure;

/// Each edge's tag is the index of its first point.
void add_ring(figure *figure, const gw_point *points, uint32_t count);

/// Counter-clockwise.
void add_rectangle(figure *figure, double west, double south, double east, double north);

/// Rings that cross, touch, repeat points and run along each other. Their points are whole numbers up to `reach`.
void add_awkward_rings(figure *figure, int32_t reach);

const gw_polygons *view_of(figure *figure, gw_fill_rule rule);

// Views that last until the test ends.
const gw_polygons *polygon(const gw_point *points, uint32_t count);
const gw_polygons *rectangle(double west, double south, double east, double north);

/// Whether the fill rule holds the point, taking all rings as one polygon.
bool is_filled(const gw_polygons *polygons, gw_point point);

bool is_in_result(gw_boolean operation, const gw_polygons *subject, const gw_polygons *clip, gw_point point);

double distance_to_segment(gw_point a, gw_point b, gw_point point);
double distance_to_edges(const gw_polygons *polygons, gw_point point);

/// Positive if counter-clockwise.
double ring_area(const gw_point *points, uint32_t count);
double signed_area(const gw_polygons *polygons);

#endif
