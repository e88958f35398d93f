// The parts of an SVG of a mesh, for drawings that add to it.
#ifndef GW_EXPORT_SVG_H
#define GW_EXPORT_SVG_H

#include "export/options.h"
#include "mesh/mesh.h"

/// Opens the picture around the mesh.
void gw_open_svg(gw_bytes *file, const gw_mesh *mesh, uint32_t picture_size);

/// Appends a path for what faces up in a part, with `fill` or else its material's color.
gw_status gw_draw_part(gw_arena *arena, gw_bytes *file, const gw_mesh *mesh, const gw_mesh_part *part, bool is_wire,
                       const uint8_t *fill);

#endif
