// Triangles from a file of any format, and what their readers share.
#include "import/model.h"

#include "base/arguments.h"
#include "import/import.h"
#include "mesh/mesh.h"

void gw_triangle_defaults(gw_triangle_options *options, size_t size) {
    gw_give_struct(options, size, &(gw_triangle_options){0}, sizeof(gw_triangle_options));
}

bool gw_is_own_mark(const char *text, size_t size) {
    static const char name[] = "Groundwork ";
    const size_t length = sizeof name - 1;
    return size > length && memcmp(text, name, length) == 0 && text[length] >= '0' && text[length] <= '9';
}

uint8_t gw_material_area(const char *name, size_t size) {
    for (uint32_t material = 0; material < GW_MATERIAL_COUNT; material++) {
        if (strlen(gw_material_name(material)) == size && memcmp(gw_material_name(material), name, size) == 0)
            return (uint8_t)material;
    }
    return 0;
}

gw_status gw_type_new_triangles(gw_model *model, uint8_t area_type) {
    while (model->is_own && model->area_types.count < model->corners.count / 3)
        GW_PUSH(model->arena, model->area_types, area_type);
    return GW_OK;
}

void gw_turn_over(gw_model *model, uint32_t first) {
    for (uint32_t i = first; i < model->corners.count; i += 3) {
        uint32_t second = model->corners.items[i + 1];
        model->corners.items[i + 1] = model->corners.items[i + 2];
        model->corners.items[i + 2] = second;
    }
}

static void mirror_x(gw_model *model) {
    for (uint32_t i = 0; i < model->points.count; i++)
        model->points.items[i].x = 0 - model->points.items[i].x;
    gw_turn_over(model, 0);
}

gw_status gw_read_triangles(gw_context *context, gw_arena *arena, const void *file, size_t size,
                            const gw_triangle_options *given, gw_triangles *triangles, gw_triangle_info *info) {
    gw_triangle_options options = {sizeof options};
    gw_model model = {.arena = arena};
    gw_source source;
    GW_TRY(gw_take_struct(context, "gw_triangle_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "mirrors_x", options.mirrors_x, 0, 1));
    GW_TRY(
        gw_open_source(context, file, size, GW_MODEL_FORMATS, "Wavefront OBJ, a navmesh as JSON or a .glb", &source));
    GW_TRY((source.format == GW_FORMAT_GLB    ? gw_read_glb
            : source.format == GW_FORMAT_JSON ? gw_read_navmesh_json
                                              : gw_read_obj)(context, &source, &model));
    if (options.mirrors_x)
        mirror_x(&model);
    *triangles = (gw_triangles){.size = sizeof *triangles,
                                .vertex_count = model.points.count,
                                .triangle_count = model.corners.count / 3,
                                .coordinate_size = sizeof(double),
                                .index_size = sizeof(uint32_t),
                                .positions = model.points.items,
                                .indices = model.corners.items};
    *info = (gw_triangle_info){sizeof *info, model.is_own, model.area_types.items};
    return GW_OK;
}
