// Raises a roof on the labeled faces of a map, as a closed solid.
#ifndef GW_ROOF_H
#define GW_ROOF_H

#include "groundwork/roof.h"
#include "mesh/mesh.h"
#include "planar/map.h"

/// Meters. A wall that wavers by no more than this gets one straight slope.
#define GW_ROOF_WAVER 0.2

typedef struct gw_roof {
    const gw_map *outline; ///< Faces with a label are to be covered; which label makes no difference.
    /// Null, or on the same lattice: where an upper storey stands. The roof is shaped on the whole outline. Then
    /// nothing is left over the labeled faces of `cut`, nor any overhang that has lost the roof behind it.
    const gw_map *cut;
    gw_roof_options options;
    double bottom; ///< Where the solid starts; at most `eaves`.
    double eaves;  ///< The height of the roof's underside along the outline. The overhang hangs lower.
    gw_material wall_material;
    int32_t layer;
} gw_roof;

/// How far a roof may reach beyond its outline's box, in meters. What the lattice has no room for is left off.
static inline double gw_roof_room(const gw_roof_options *options) {
    return 3 * (options->overhang + 3 * GW_ROOF_WAVER);
}

/// Takes the caller's options, which may be null.
gw_status gw_take_roof_options(gw_context *context, const gw_roof_options *given, gw_roof_options *options);

/// Appends a part in `wall_material` and one in GW_MATERIAL_ROOF, which are closed together, to a mesh whose origin is
/// the lattice's. Gives back the scratch memory that it takes.
gw_status gw_raise_roof(gw_context *context, gw_mesh *mesh, const gw_roof *roof);

#endif
