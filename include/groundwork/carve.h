// Carving: a plate that brush strokes are erased from. It keeps one lattice for life.
#ifndef GROUNDWORK_CARVE_H
#define GROUNDWORK_CARVE_H

#include "shape.h"

typedef struct gw_carving gw_carving;

typedef struct gw_carving_options {
    uint32_t size;
    uint32_t reserved;    ///< 0.
    double arc_tolerance; ///< How far a cut may stray from the brush's circle, as a share of its radius; 1e-6 to 0.5.
                          ///< Default 0.0025.
    double crumb_area;    ///< Pieces that a stroke leaves smaller than this vanish; m^2, from 0. Default 0: none do.
    gw_lattice lattice;   ///< Default: the finest that holds the outline.
} gw_carving_options;

GW_API void gw_carving_defaults(gw_carving_options *options, size_t size);

GW_API gw_status gw_carving_create(gw_context *context, const gw_polygons *outline, const gw_carving_options *options,
                                   gw_carving **carving);
GW_API void gw_carving_destroy(gw_carving *carving);

/// Erases what a disc of `radius` sweeps along each stroke, as one edit. Strokes may run off the plate. The edges
/// that it cuts get GW_TAG_CUT, and the outline's own keep their tags.
GW_API gw_status gw_carving_erase(gw_context *context, gw_carving *carving, const gw_lines *strokes, double radius);

/// What is left, with one polygon for each piece. Valid until the next edit.
GW_API const gw_shape *gw_carving_shape(const gw_carving *carving);

/// Refills `mesh` as gw_shape_mesh does.
GW_API gw_status gw_carving_mesh(gw_context *context, const gw_carving *carving, const gw_solid_options *options,
                                 gw_mesh *mesh);

#endif
