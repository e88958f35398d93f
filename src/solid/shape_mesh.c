// Shapes as meshes: a flat sheet, or a solid of one depth.
#include "base/arguments.h"
#include "base/trig.h"
#include "planar/clean_map.h"
#include "solid/extrude.h"
#include "solid/shape.h"

void gw_solid_defaults(gw_solid_options *options, size_t size) {
    gw_solid_options defaults = {.crease_angle = 30};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

static gw_status lay_flat(gw_context *context, const gw_map *map, gw_mesh *mesh) {
    gw_sheet sheet;
    gw_mesh_begin(mesh, map->lattice.origin);
    GW_TRY(gw_sheet_prepare(context, map, 1, &sheet));
    GW_TRY(gw_sheet_add(&sheet, mesh, 0, 0, true));
    return gw_mesh_close_part(mesh, GW_MATERIAL_FACE, 0);
}

static gw_status raise_solid(gw_context *context, const gw_map *map, const gw_solid_options *options, gw_mesh *mesh) {
    gw_column column = {2, {0, (float)options->depth}};
    gw_mesh_begin(mesh, map->lattice.origin);
    GW_TRY(gw_extrude_caps(context, mesh, map, &column, 1));
    GW_TRY(gw_mesh_close_part(mesh, GW_MATERIAL_FACE, 0));
    GW_TRY(gw_extrude_sides(context, mesh, map, &column, options->crease_angle * GW_DEGREE));
    return gw_mesh_close_part(mesh, GW_MATERIAL_SIDE, 0);
}

static gw_status mesh_shape(gw_context *context, const gw_shape *shape, const gw_solid_options *given, gw_mesh *mesh) {
    gw_solid_options options;
    gw_solid_defaults(&options, sizeof options);
    GW_NEED(context, shape);
    GW_NEED(context, mesh);
    GW_TRY(gw_take_struct(context, "gw_solid_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "upright", options.upright, 0, 1));
    GW_TRY(gw_check_range(context, "depth", options.depth, 0, GW_MAX_COORDINATE));
    GW_TRY(gw_check_range(context, "crease_angle", options.crease_angle, 0, 90));
    if ((float)options.depth > 0)
        GW_TRY(raise_solid(context, &shape->map, &options, mesh));
    else
        GW_TRY(lay_flat(context, &shape->map, mesh));
    if (options.upright)
        gw_mesh_stand_upright(mesh);
    return GW_OK;
}

gw_status gw_shape_mesh(gw_context *context, const gw_shape *shape, const gw_solid_options *options, gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, mesh_shape(context, shape, options, mesh)));
}

static gw_status triangulate_clean(gw_context *context, const gw_polygons *polygons, const gw_lattice *lattice,
                                   gw_mesh *mesh) {
    gw_checked_polygons input;
    gw_sketch sketch = {0};
    gw_map map;
    GW_NEED(context, mesh);
    GW_TRY(gw_take_polygons(context, polygons, &input));
    GW_TRY(gw_choose_lattice(context, lattice, input.box, &sketch.lattice));
    gw_status status = gw_clean_map(context, &input, sketch.lattice, &map);
    if (status == GW_BAD_INPUT) { // Not clean after all.
        input.view.fill_rule = GW_FILL_EVEN_ODD;
        input.view.polygon_count = 0;
        GW_TRY(gw_sketch_polygons(context, &sketch, &input.view, 0));
        status = gw_combine(context, &context->scratch, &sketch, GW_IN_EITHER, &map);
    }
    GW_TRY(status);
    return lay_flat(context, &map, mesh);
}

gw_status gw_triangulate_clean(gw_context *context, const gw_polygons *polygons, const gw_lattice *lattice,
                               gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, triangulate_clean(context, polygons, lattice, mesh)));
}
