// Roofs on any outline.
#ifndef GROUNDWORK_ROOF_H
#define GROUNDWORK_ROOF_H

#include "shape.h"

typedef enum gw_roof_kind {
    GW_ROOF_FLAT = 0,
    GW_ROOF_HIPPED = 1, ///< A slope rises from every edge, along the outline's straight skeleton.
    GW_ROOF_GABLED = 2, ///< Likewise, with a gable wherever a hip would end in a triangle.
} gw_roof_kind;

typedef struct gw_roof_options {
    uint32_t size;
    uint32_t kind;    ///< A gw_roof_kind. Default GW_ROOF_HIPPED.
    double pitch;     ///< Degrees, 1 to 80. Default 35.
    double overhang;  ///< Beyond the outline; meters, 0 to 100. Default 0.4.
    double thickness; ///< Measured straight up; meters, 0.001 to 100. Default 0.15.
} gw_roof_options;

GW_API void gw_roof_defaults(gw_roof_options *options, size_t size);

/// Refills `mesh` with a closed building on the shape: material `wall` from height 0 up to the roof, whose underside
/// meets the outline at `wall_height` (0 to 1e15), and material `roof`. Pieces that share an edge, or whose overhangs
/// meet, share a roof. One for which no slopes are found is flat, with a GW_CODE_ROOF warning. UVs are in meters; on a
/// slope, U runs along the eaves and V up.
GW_API gw_status gw_shape_roof(gw_context *context, const gw_shape *shape, const gw_roof_options *options,
                               double wall_height, gw_mesh *mesh);

#endif
