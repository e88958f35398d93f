// The caller's triangles, checked and read into one form.
#ifndef GW_SOUP_H
#define GW_SOUP_H

#include "base/context.h"
#include "base/space.h"

typedef struct gw_soup {
    gw_vector *points; ///< X, Y, Z as given.
    uint32_t *corners; ///< Three for each triangle.
    uint32_t point_count, triangle_count;
} gw_soup;

/// The soup is in scratch memory.
gw_status gw_take_triangles(gw_context *context, const gw_triangles *triangles, gw_soup *soup);

/// Points each corner at the earliest point with its position.
gw_status gw_weld(gw_context *context, gw_soup *soup);

static inline gw_vector gw_soup_corner(const gw_soup *soup, uint32_t triangle, uint32_t corner) {
    return soup->points[soup->corners[3 * (size_t)triangle + corner]];
}

/// X and Z.
static inline gw_point gw_ground_of(gw_vector point) {
    return (gw_point){point.x, point.z};
}

#endif
