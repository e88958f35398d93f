// The parts of an SVG of a mesh, for drawings that add to it.
#ifndef GW_EXPORT_SVG_H
#define GW_EXPORT_SVG_H

#include "base/vector.h"
#include "export/options.h"
#include "mesh/mesh.h"

/// What a mesh covers on the ground; a unit square if it is empty.
gw_box gw_ground_box(const gw_mesh *mesh);

/// Opens the picture around a box, and returns the side of a pixel.
double gw_open_svg(gw_bytes *file, gw_box box, uint32_t picture_size);

/// Appends `command` and a point of the plan, to a millimeter.
void gw_write_svg_point(gw_bytes *file, const char *command, gw_point at);

/// Appends a path for what faces up in a part, with `fill` or else its material's color.
gw_status gw_draw_part(gw_arena *arena, gw_bytes *file, const gw_mesh *mesh, const gw_mesh_part *part, bool is_wire,
                       const uint8_t *fill);

#endif
