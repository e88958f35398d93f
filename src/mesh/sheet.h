// Lays the faces of a map into a mesh, one label at a time.
#ifndef GW_SHEET_H
#define GW_SHEET_H

#include "base/sort.h"
#include "mesh/mesh.h"
#include "planar/triangulate.h"

typedef struct gw_sheet {
    const gw_map *map;
    gw_triangulation triangulation;
    gw_groups by_label;
    uint32_t *copies;  ///< For each vertex of the map, one more than its latest copy in the mesh.
    uint32_t *sources; ///< For each vertex that the latest gw_sheet_add appended, its vertex in the map.
} gw_sheet;

/// The UV of a lattice's origin, less multiples of 4096. A texture that repeats by that does not move, and far from
/// zero the UVs keep their precision.
gw_point gw_uv_origin(const gw_lattice *lattice);

/// Triangulates a map whose labels are below `label_count`, in scratch memory.
gw_status gw_sheet_prepare(gw_context *context, const gw_map *map, uint32_t label_count, bool is_delaunay,
                           gw_sheet *sheet);

/// Appends the faces of one label, level at `height`, with UVs east and north. The mesh's origin is the lattice's.
gw_status gw_sheet_add(gw_sheet *sheet, gw_mesh *mesh, uint32_t label, float height, bool faces_up);

/// The same, at height 0, for loops that are surely clean and have the inside on their left.
gw_status gw_lay_loops(gw_context *context, const gw_loops *loops, gw_lattice lattice, bool is_delaunay, gw_mesh *mesh);

#endif
