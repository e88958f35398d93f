// An overlay raised to its heights: the tops of its faces, the undersides of decks, ceilings, and the walls between.
#ifndef GW_ROAD_SURFACE_H
#define GW_ROAD_SURFACE_H

#include "mesh/mesh.h"
#include "roads/overlay.h"

/// The triangles of one material. Indices count from its own first vertex.
typedef struct gw_batch {
    GW_ARRAY(gw_vertex) vertices;
    gw_index_array indices;
} gw_batch;

/// A vertex of the map, as one of the patches that meet there has it.
typedef struct gw_corner {
    uint32_t label, next;
    gw_spot spot; ///< With its height welded to the others'.
    float top, bottom;
    uint32_t copies[3]; ///< One more than its vertex in a batch, for the top, the underside and the ceiling; or 0.
    uint32_t post;      ///< Likewise the lowest vertex of the latest wall there,
    uint16_t post_size; ///< with so many,
    uint16_t post_material;
} gw_corner;

/// In scratch memory.
typedef struct gw_surface {
    gw_context *context;
    const gw_overlay *overlay;
    gw_batch *batches; ///< By material.
    GW_ARRAY(gw_corner) corners;
    uint32_t *first_corner; ///< By vertex.
    uint32_t *corner_of;    ///< Two for each half-edge: at its tail and head, of the patch on its left; or GW_NONE.
} gw_surface;

/// Appends to GW_MATERIAL_COUNT batches, which grow in scratch memory. Paint that floats has only tops.
gw_status gw_raise_surface(gw_context *context, const gw_overlay *overlay, bool only_tops, gw_batch *batches);

/// Appends the paint that was left out of an overlay.
gw_status gw_float_paint(gw_context *context, const gw_roads *roads, uint64_t chunk, const gw_overlay *surface,
                         gw_batch *batches);

/// `up` is 1 for a face that looks up, and -1 for one that looks down.
static inline gw_vertex gw_vertex_at(gw_xy point, float step, float height, const float slope[2], float up, float u,
                                     float v) {
    if (slope[0] != 0 || slope[1] != 0)
        up /= sqrtf(1 + slope[0] * slope[0] + slope[1] * slope[1]);
    return (gw_vertex){
        {(float)point.x * step, (float)point.y * step, height}, {0 - slope[0] * up, 0 - slope[1] * up, up}, {u, v}};
}

gw_status gw_raise_walls(gw_surface *surface);

typedef enum gw_mesh_kind {
    GW_DRAWN_MESH,
    GW_COLLIDER_MESH,
    GW_PREVIEW_MESH, ///< Only of pavings that are previewed.
} gw_mesh_kind;

/// `chunk` is a gw_cell_key, or null for all.
gw_status gw_mesh_roads(gw_context *context, const gw_roads *roads, const uint64_t *chunk, gw_mesh_kind kind,
                        gw_mesh *mesh);

#endif
