// What the stages of the soundness check share.
#ifndef GW_CHECK_H
#define GW_CHECK_H

#include "groundwork/check.h"
#include "mesh/soup.h"

typedef struct gw_border {
    uint32_t from, to;
} gw_border;

/// The soup is welded, has no empty triangle, and is in glTF's axes whatever the caller's are.
typedef struct gw_checker {
    gw_context *context;
    gw_soup soup;
    GW_ARRAY(gw_border) borders; ///< Edges that lack an opposite twin.
    gw_soundness found;
} gw_checker;

/// Counts a fault in `counter`, and warns of it.
gw_status gw_note_fault(gw_checker *checker, uint32_t *counter, gw_vector at, const char *fault);

gw_status gw_check_sheet(gw_checker *checker);
gw_status gw_check_solid(gw_checker *checker);

static inline gw_vector gw_triangle_center(const gw_soup *soup, uint32_t triangle) {
    gw_vector sum = {0, 0, 0};
    for (uint32_t corner = 0; corner < 3; corner++)
        sum = gw_step3(sum, gw_soup_corner(soup, triangle, corner), 1);
    return (gw_vector){sum.x / 3, sum.y / 3, sum.z / 3};
}

/// The view from above, in which a triangle that faces up runs counter-clockwise.
static inline gw_point gw_seen_from_above(gw_vector point) {
    return (gw_point){point.x, 0 - point.z};
}

#endif
