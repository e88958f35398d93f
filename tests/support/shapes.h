// Makes and judges `the.shape`.
#ifndef TEST_SHAPES_H
#define TEST_SHAPES_H

#include "support/figures.h"
#include "support/meshes.h"

/// Awkward rings on a lattice that is coarse as often as not. Returns how far they reach.
int32_t fill_awkward_shape(void);

/// Each outline is followed by its holes, and rings, area and triangles agree. Leaves the flat mesh in `the.mesh`.
void assert_sound_shape(void);

/// A copy of the shape's polygons, valid until the next call.
const gw_polygons *copy_of_shape(void);

/// The figure's rings as open lines, valid until the next call.
const gw_lines *lines_of(const figure *figure);

/// One line, which lasts until the test ends.
const gw_lines *line(const gw_point *points, uint32_t count);

uint32_t piece_count(void);
uint32_t point_count(const gw_polygons *polygons);

#endif
