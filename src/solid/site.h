// Each site, an edge or a vertex, finds its own cell. A disc that touches the site can grow until it touches something
// else, or reaches the width. Along an edge, that radius is a lower envelope of lines and parabolas. Round a vertex, so
// is -(1 + u^2) / radius, where u is the tangent of half the angle. A site works in a frame of its own, in which x runs
// along it and y into its cell.
#ifndef GW_SITE_H
#define GW_SITE_H

#include "planar/envelope.h"
#include "solid/bevel.h"

typedef struct gw_site {
    gw_point origin;
    gw_point axis; ///< The x of its frame, as long as `length`. Not made a unit, so that its own ends get a y of 0.
    double length;
    double widths[2];
    uint32_t edge;
    bool is_vertex;
} gw_site;

typedef struct gw_creaser {
    gw_context *context;
    const gw_bevel *bevel;
    gw_box box;
    gw_creases *creases;
    gw_envelope envelope;
    gw_index_array near;

    gw_site site;
    gw_point centers[2]; ///< Every disc that is still possible lies within `reach` of the segment between these.
    double reach;
    gw_point flanks[2][2]; ///< In the frame: where the first disc touches, and its center; and the last.
    double radius;
} gw_creaser;

static inline gw_point gw_out_of_frame(const gw_site *site, gw_point point) {
    return gw_step(site->origin, gw_rotate(point, site->axis), 1 / site->length);
}

static inline gw_point gw_direction_of(double u) {
    return gw_scale((gw_point){2 * u, 1 - u * u}, 1 / (1 + u * u));
}

static inline double gw_radius_at(const gw_site *site, const gw_quadratic *arc, double x) {
    double value = gw_quadratic_at(arc, x), widest = GW_MAX(site->widths[0], site->widths[1]);
    double radius = !site->is_vertex ? value : value < 0 ? -(1 + x * x) / value : widest;
    return GW_CLAMP(radius, 0, widest);
}

static inline gw_point gw_center_in_frame(const gw_site *site, double x, double radius) {
    return site->is_vertex ? gw_scale(gw_direction_of(x), radius) : (gw_point){x, radius};
}

/// Leaves the cell of the site at hand in the envelope. One that cannot reach the box does not matter, and is not
/// found.
gw_status gw_find_cell_of_site(gw_creaser *c, gw_quadratic ceiling, bool *matters);

#endif
