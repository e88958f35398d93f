// Cuts the polygons of a 3D model into triangles.
#ifndef GW_FACET_H
#define GW_FACET_H

#include "base/context.h"
#include "base/space.h"

typedef struct gw_model {
    gw_arena *arena; ///< Holds the arrays; neither of the context's.
    GW_ARRAY(gw_vector) points;
    gw_index_array corners;       ///< Three for each triangle.
    GW_ARRAY(uint8_t) area_types; ///< One for each triangle, or none at all.
    bool is_own;                  ///< Groundwork wrote the file.
} gw_model;

/// Adds the triangles of a polygon whose three or more `corners` are among the model's points. One that crosses itself
/// adds points too.
gw_status gw_add_facet(gw_context *context, gw_model *model, const uint32_t *corners, uint32_t count);

#endif
