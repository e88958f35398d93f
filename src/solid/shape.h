// The inside of a shape.
#ifndef GW_SHAPE_H
#define GW_SHAPE_H

#include "groundwork/shape.h"
#include "planar/locate.h"
#include "planar/rings.h"

struct gw_shape {
    gw_store store;
    gw_map map;           ///< Pieces that share an edge have different labels. Before any cut, all have label 0.
    uint32_t label_count; ///< From 1.
    gw_polygons polygons;
    gw_polygon_place *places; ///< By piece.
    uint32_t *piece_of;       ///< By face.
    gw_locator locator;
    gw_box box;
    double area;
};

gw_shape gw_shape_make(gw_allocator allocator);

/// Makes `map`, which is in `draft`, the shape's content. `draft` is the store's draft.
gw_status gw_shape_keep(gw_context *context, gw_shape *shape, gw_arena *draft, const gw_map *map);

/// Arranges a shape with lines, whose edges get GW_TAG_CUT, and gives each face the piece that it lies in. The sketch
/// and the rest are in scratch memory.
gw_status gw_overlay_lines(gw_context *context, const gw_shape *shape, const gw_lines *given, gw_sketch *sketch,
                           gw_arrangement *arrangement, uint32_t **pieces);

#endif
