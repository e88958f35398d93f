// The readers of triangles. Each adds to a model that has only its arena.
#ifndef GW_MODEL_H
#define GW_MODEL_H

#include "import/facet.h"
#include "import/source.h"

#define GW_MODEL_FORMATS (GW_FORMAT_TEXT | GW_FORMAT_JSON | GW_FORMAT_GLB)

gw_status gw_read_obj(gw_context *context, const gw_source *source, gw_model *model);
gw_status gw_read_navmesh_json(gw_context *context, const gw_source *source, gw_model *model);
gw_status gw_read_glb(gw_context *context, const gw_source *source, gw_model *model);

/// Whether a text starts as Groundwork's writers name themselves.
bool gw_is_own_mark(const char *text, size_t size);

/// The gw_material of this name, or else 0.
uint8_t gw_material_area(const char *name, size_t size);

/// In a file of Groundwork's, gives an area type to the triangles that have none yet.
gw_status gw_type_new_triangles(gw_model *model, uint8_t area_type);

/// Turns over the triangles whose corners start at `first`.
void gw_turn_over(gw_model *model, uint32_t first);

#endif
