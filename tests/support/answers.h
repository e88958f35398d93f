// Holds `the.shape` against the answers that other libraries stored.
#ifndef TEST_ANSWERS_H
#define TEST_ANSWERS_H

#include "support/data.h"
#include "support/shapes.h"

/// Rings of any number and size, which last until the test ends.
typedef struct ring_list {
    gw_point *points;
    uint32_t *sizes, point_count, count, open_size;
} ring_list;

/// With room for what `text_size` characters can spell.
ring_list new_rings(size_t text_size);
void add_point(ring_list *rings, double x, double y);

/// Does nothing if no point was added since the last.
void close_ring(ring_list *rings);

gw_polygons as_polygons(const ring_list *rings, gw_fill_rule rule);
gw_lines as_lines(const ring_list *rings);

/// Whether the shape and the answer agree at a grid of points, but within `slack` of either's edges, and differ in area
/// by no more than a band that wide.
bool matches_answer(const gw_polygons *answer, double slack);

/// The file as a string.
const char *text_of(sample file);

#endif
