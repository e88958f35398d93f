// Shapes: clean regions of the plane, made from any polygons by filling, booleans and offsets.
//
// A shape's rings are simple and meet one another only at shared vertices. A call that fails leaves its shape as it
// was, and a shape's own polygons may be the input that refills it.
#ifndef GROUNDWORK_SHAPE_H
#define GROUNDWORK_SHAPE_H

#include "mesh.h"

typedef struct gw_shape gw_shape;

typedef enum gw_boolean {
    GW_UNION = 0,
    GW_INTERSECT = 1,
    GW_SUBTRACT = 2, ///< The subject minus the clip.
    GW_XOR = 3,
} gw_boolean;

typedef struct gw_offset_options {
    uint32_t size;
    uint32_t reserved;    ///< 0.
    double arc_tolerance; ///< How far the result may stray from the true offset, as a share of the distance; 1e-6 to
                          ///< 0.5. Default 0.0025.
} gw_offset_options;

typedef struct gw_solid_options {
    uint32_t size;
    uint32_t upright;    ///< 1 stands the shape in XY, with its depth toward the viewer. Default 0: on the ground.
    double depth;        ///< Thickness, from height 0 up; 0 to 1e15. Default 0: one flat sheet.
    double crease_angle; ///< Degrees, 0 to 90. Sides that turn by less share a smooth normal. Default 30.
} gw_solid_options;

GW_API void gw_offset_defaults(gw_offset_options *options, size_t size);
GW_API void gw_solid_defaults(gw_solid_options *options, size_t size);

/// Creates an empty shape.
GW_API gw_status gw_shape_create(gw_context *context, gw_shape **shape);
GW_API void gw_shape_destroy(gw_shape *shape);

/// Makes `shape` the region that the polygons fill. A null `lattice` asks for the finest, here and below.
GW_API gw_status gw_shape_fill(gw_context *context, gw_shape *shape, const gw_polygons *polygons,
                               const gw_lattice *lattice);

GW_API gw_status gw_shape_boolean(gw_context *context, gw_shape *shape, gw_boolean operation,
                                  const gw_polygons *subject, const gw_polygons *clip, const gw_lattice *lattice);

/// Makes `shape` the polygons grown by `distance`, or shrunk if it is negative, with round joins.
GW_API gw_status gw_shape_offset(gw_context *context, gw_shape *shape, const gw_polygons *polygons, double distance,
                                 const gw_offset_options *options, const gw_lattice *lattice);

/// One polygon for each connected piece: its outline, counter-clockwise, then its holes, clockwise. Valid until the
/// shape is refilled.
GW_API const gw_polygons *gw_shape_polygons(const gw_shape *shape);
GW_API const gw_lattice *gw_shape_lattice(const gw_shape *shape);
GW_API double gw_shape_area(const gw_shape *shape);

/// Refills `mesh` with the shape as a sheet or a closed solid, in materials `face` and `side`. UVs are in plan units.
GW_API gw_status gw_shape_mesh(gw_context *context, const gw_shape *shape, const gw_solid_options *options,
                               gw_mesh *mesh);

/// Refills `mesh` with a sheet over polygons that the caller declares clean, without looking for crossings: no two
/// edges cross or overlap, and no vertex lies inside an edge. Rings may run either way, and nest by the even-odd rule.
/// If they are not clean, the call is still safe but the mesh may be unsound.
GW_API gw_status gw_triangulate_clean(gw_context *context, const gw_polygons *polygons, const gw_lattice *lattice,
                                      gw_mesh *mesh);

#endif
