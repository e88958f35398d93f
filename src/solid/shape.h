// The inside of a shape, which carvings build on.
#ifndef GW_SHAPE_H
#define GW_SHAPE_H

#include "groundwork/shape.h"
#include "planar/map.h"

struct gw_shape {
    gw_store store;
    gw_map map; ///< Filled faces have label 0.
    gw_polygons polygons;
    double area;
};

gw_shape gw_shape_make(gw_allocator allocator);

/// Makes `map`, which is in `draft`, the shape's content. `draft` is the store's draft.
gw_status gw_shape_keep(gw_context *context, gw_shape *shape, gw_arena *draft, const gw_map *map);

#endif
