// Makes, edits and judges `the.carving`.
#ifndef TEST_CARVINGS_H
#define TEST_CARVINGS_H

#include "support/shapes.h"

gw_carving_options carving_defaults(void);
gw_solid_options solid_of(double depth, double bevel, gw_sharp sharp);

/// Replaces the carving by a plate from (0, 0) to (10, 4). `options` may be null.
void make_plate(const gw_carving_options *options);

void set_solid(double depth, double bevel, gw_sharp sharp);
const gw_carving_change *erase(double radius, const gw_point *points, uint32_t count);
const gw_carving_change *add(double radius, const gw_point *points, uint32_t count);
void smooth(double error, double spacing);

gw_carving_info carving_info(void);
gw_carving_piece piece_at(double x, double y);

/// Also leaves it in `the.shape`.
const gw_polygons *carved_outline(void);

/// A hash of what saving gives, which is left in `the.bytes`.
uint64_t saved_hash(void);

/// Replaces the carving by what loading `the.bytes` gives.
void reload(void);

/// Of all chunks together, which are left in `the.mesh`.
gw_soundness assert_sound_carving(void);

/// Checks `the.mesh` at the middle of each upper triangle and of its edges. The rings' edges with `tag` are the sharp
/// ones; all are if it is 0.
void assert_beveled(const gw_polygons *rings, uint32_t tag, double depth, double bevel, double tolerance);

/// Of the triangles of `the.mesh` in one material.
double material_area(gw_material material);

#endif
