// A plate is a solid of one depth, perhaps beveled: a whole shape, or one chunk of a carving.
#ifndef GW_PLATE_H
#define GW_PLATE_H

#include "groundwork/shape.h"
#include "mesh/sheet.h"
#include "planar/loops.h"
#include "solid/bevel.h"

/// Takes the caller's options, which may be null. `usual` takes the place of GW_SHARP_DEFAULT.
gw_status gw_take_solid_options(gw_context *context, const gw_solid_options *given, gw_sharp usual,
                                gw_solid_options *options);

/// Constraints aside.
bool gw_same_solid(const gw_solid_options *a, const gw_solid_options *b);

/// Which edges of a rim a bevel applies to.
typedef struct gw_sharpness {
    bool is_all;
    gw_point facing;
    double least_cosine;
} gw_sharpness;

gw_sharpness gw_sharpness_of(const gw_solid_options *options);

static inline bool gw_is_sharp(const gw_sharpness *sharpness, gw_xy from, gw_xy to, bool is_cut) {
    gw_point run = {to.x - from.x, to.y - from.y};
    return (is_cut || sharpness->is_all) &&
           gw_cross(sharpness->facing, run) >= sharpness->least_cosine * gw_length(run);
}

/// All is in steps of the lattice.
typedef struct gw_plate {
    gw_lattice lattice;
    const gw_solid_options *options;
    gw_loops loops; ///< Clean, with the material on their left.
    bool is_chunk;  ///< Edges with GW_TAG_SEAM then lie along `box`, and get no side.
    gw_box box;     ///< Around the loops.
    bool has_ring;  ///< Sides have vertices at half their height, which a bevel needs all round.
    gw_rim rim;     ///< For a solid: all edges that come within the widest bevel of the box.
} gw_plate;

/// Appends a part for each material. The mesh's origin is the lattice's.
gw_status gw_raise_plate(gw_context *context, const gw_plate *plate, gw_mesh *mesh);

/// The heights of the underside and the top at one place. They are both the middle, or lie on either side of it.
typedef struct gw_levels {
    float bottom, top;
} gw_levels;

static inline float gw_plate_depth(const gw_plate *plate) {
    return GW_MAX((float)plate->options->depth, 0x1p-100f);
}

gw_levels gw_levels_at(const gw_plate *plate, const gw_bevel *bevel, gw_xy point);

typedef struct gw_side {
    gw_xy ends[2]; ///< The material is on its left.
} gw_side;

/// A plate from above: a map in which no face crosses a crease, and the edges that have a side. In scratch memory.
typedef struct gw_relief {
    gw_map map;
    GW_ARRAY(gw_side) sides;
} gw_relief;

gw_status gw_make_relief(gw_context *context, const gw_plate *plate, const gw_bevel *bevel, gw_relief *relief);

gw_status gw_raise_sides(gw_context *context, const gw_plate *plate, const gw_bevel *bevel, const gw_relief *relief,
                         gw_mesh *mesh);

/// Appends the sheet's triangles of one label as slopes, above and below. `levels` is by vertex.
gw_status gw_raise_slopes(gw_context *context, const gw_plate *plate, const gw_sheet *sheet, uint32_t label,
                          const gw_levels *levels, gw_mesh *mesh);

#endif
