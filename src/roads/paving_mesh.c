// The paving as a mesh. A vertex takes its height from the first owner that uses it, so neighbors never part.
#include "roads/network.h"

#include "base/space.h"
#include "mesh/sheet.h"

typedef struct mesher {
    const gw_paving *paving;
    gw_mesh *mesh;
    gw_sheet sheet;
    float *heights; ///< By vertex of the map; NaN until an owner sets it.
} mesher;

/// How far `point` is from the first rib to the second, from 0 to 1.
static double share_along(const gw_slab *slab, gw_point point) {
    double distances[2];
    for (int i = 0; i < 2; i++)
        distances[i] =
            fabs(gw_cross(gw_heading(slab->ribs[i].left, slab->ribs[i].right), gw_sub(point, slab->ribs[i].left)));
    return distances[0] > 0 ? distances[0] / (distances[0] + distances[1]) : 0;
}

/// Sets a vertex's UV and normal, and returns the slab's height there.
static double drape_vertex(const gw_slab *slab, gw_point at, gw_vertex *vertex) {
    const gw_rib *from = &slab->ribs[0], *to = &slab->ribs[1];
    double along = share_along(slab, at), length = to->station - from->station;
    gw_point left = gw_mix(from->left, to->left, along), right = gw_mix(from->right, to->right, along);
    double half_width = from->half_width + along * (to->half_width - from->half_width);
    vertex->uv[0] = (float)((2 * gw_nearest_share(left, right, at) - 1) * half_width);
    vertex->uv[1] = (float)(from->station + along * length);
    if (length > 0 && from->height != to->height) {
        gw_point downhill = gw_scale(gw_left(gw_heading(left, right)), (from->height - to->height) / length);
        gw_vector normal = {downhill.x, downhill.y, 1};
        gw_store_vector(vertex->normal, gw_unit3(normal, normal));
    }
    return from->height + along * (to->height - from->height);
}

static gw_status add_owner(mesher *mesher, uint32_t label) {
    const gw_paving *paving = mesher->paving;
    uint32_t first = mesher->mesh->vertices.count;
    GW_TRY(gw_sheet_add(&mesher->sheet, mesher->mesh, label, 0, true));
    for (uint32_t i = first; i < mesher->mesh->vertices.count; i++) {
        gw_vertex *vertex = &mesher->mesh->vertices.items[i];
        uint32_t source = mesher->sheet.sources[i - first];
        gw_point at = gw_lattice_point(&paving->lattice, mesher->sheet.map->graph.points[source]);
        double height = label < paving->junction_count
                            ? paving->junction_heights[label]
                            : drape_vertex(&paving->slabs[label - paving->junction_count], at, vertex);
        if (isnan(mesher->heights[source]))
            mesher->heights[source] = (float)height;
        vertex->position[2] = mesher->heights[source];
    }
    return GW_OK;
}

static gw_material material_of(const gw_paving *paving, uint32_t label) {
    if (label < paving->junction_count)
        return GW_MATERIAL_JUNCTION;
    return paving->slabs[label - paving->junction_count].junction == GW_NONE ? GW_MATERIAL_ROAD : GW_MATERIAL_CROSSWALK;
}

static gw_status mesh_layer(gw_context *context, const gw_paving *paving, int32_t layer, gw_mesh *mesh) {
    static const gw_material materials[] = {GW_MATERIAL_JUNCTION, GW_MATERIAL_CROSSWALK, GW_MATERIAL_ROAD};
    const gw_map *map = &paving->maps[layer + GW_TOP_LAYER];
    uint32_t label_count = paving->junction_count + paving->slab_count;
    mesher mesher = {.paving = paving, .mesh = mesh};
    GW_TRY(gw_sheet_prepare(context, map, label_count, false, &mesher.sheet));
    GW_NEW_FILLED(&context->scratch, mesher.heights, map->graph.vertex_count, 0xFF);
    for (size_t i = 0; i < GW_COUNT_OF(materials); i++) {
        for (uint32_t label = 0; label < label_count; label++) {
            bool is_here = mesher.sheet.by_label.first[label] < mesher.sheet.by_label.first[label + 1];
            if (is_here && material_of(paving, label) == materials[i])
                GW_TRY(add_owner(&mesher, label));
        }
        GW_TRY(gw_mesh_close_part(mesh, materials[i], layer));
    }
    return GW_OK;
}

gw_status gw_mesh_paving(gw_context *context, const gw_paving *paving, gw_mesh *mesh) {
    gw_mesh_begin(mesh, paving->lattice.origin);
    for (int32_t layer = -GW_TOP_LAYER; layer <= GW_TOP_LAYER; layer++) {
        size_t mark = context->scratch.used;
        if (paving->maps[layer + GW_TOP_LAYER].graph.edge_count > 0)
            GW_TRY(mesh_layer(context, paving, layer, mesh));
        gw_arena_rewind(&context->scratch, mark);
    }
    return GW_OK;
}
