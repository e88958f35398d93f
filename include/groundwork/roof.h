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

#endif
