// What a patch is like at a point. It depends on the point alone, so the chunks on both sides of a seam agree.
#include "roads/paving.h"

#include "mesh/sheet.h"
#include "planar/loops.h"

/// How far ahead of a rib a point is, in steps. A rib of no length is the tip of its slab.
static double lead_over(const gw_rib *rib, const gw_rib *other, gw_xy point) {
    gw_point across = gw_sub(gw_xy_point(rib->right), gw_xy_point(rib->left));
    if (gw_xy_same(rib->left, rib->right))
        across = gw_sub(gw_xy_point(other->right), gw_xy_point(other->left));
    double length = gw_length(across);
    return length > 0 ? gw_cross(across, gw_sub(gw_xy_point(point), gw_xy_point(rib->left))) / length : 0;
}

static float mix(float a, float b, double share) {
    return (float)gw_lerp((double)a, (double)b, share);
}

static gw_spot spot_on_band(const gw_patch *band, gw_xy point) {
    const gw_rib *from = band->ribs, *last = from + band->count - 1;
    while (from + 1 < last && gw_orient(from[1].left, from[1].right, point) >= 0)
        from++;
    for (const gw_rib *rib = from; rib <= from + 1; rib++) {
        bool is_right = gw_xy_same(point, rib->right);
        if (is_right || gw_xy_same(point, rib->left))
            return (gw_spot){rib->height, rib->lift, {rib->slope[0], rib->slope[1]}, {rib->u[is_right], rib->v}};
    }
    const gw_rib *to = from + 1;
    double ahead = lead_over(from, to, point), behind = -lead_over(to, from, point);
    double along = ahead <= 0 ? 0 : behind <= 0 ? 1 : ahead / (ahead + behind);
    double across =
        gw_nearest_share(gw_mix(gw_xy_point(from->left), gw_xy_point(to->left), along),
                         gw_mix(gw_xy_point(from->right), gw_xy_point(to->right), along), gw_xy_point(point));
    return (gw_spot){
        (float)gw_to_tick(gw_lerp((double)from->height, (double)to->height, along)),
        (float)gw_to_tick(gw_lerp((double)from->lift, (double)to->lift, along)),
        {mix(from->slope[0], to->slope[0], along), mix(from->slope[1], to->slope[1], along)},
        {mix(mix(from->u[0], to->u[0], along), mix(from->u[1], to->u[1], along), across), mix(from->v, to->v, along)}};
}

/// An island follows the roads around it. Its edges are one ring, and each has the height of its start.
static float height_on_island(const gw_patch *plate, gw_point point) {
    double nearest = HUGE_VAL, height = 0;
    for (uint32_t i = 0; i < plate->count; i++) {
        const gw_rib *edge = &plate->ribs[i], *next = &plate->ribs[i + 1 < plate->count ? i + 1 : 0];
        gw_point from = gw_xy_point(edge->left), to = gw_xy_point(edge->right);
        double distance = gw_square_distance_to(from, to, point);
        if (distance < nearest) {
            nearest = distance;
            height = gw_lerp((double)edge->height, (double)next->height, gw_nearest_share(from, to, point));
        }
    }
    return (float)gw_to_tick(height);
}

gw_spot gw_spot_on(const gw_patch *patch, const gw_lattice *lattice, gw_xy point) {
    if (!patch->is_plate)
        return spot_on_band(patch, point);
    gw_point uv = gw_step(gw_uv_origin(lattice), gw_xy_point(point), lattice->step);
    gw_spot spot = {patch->ribs->height, patch->ribs->lift, .uv = {(float)uv.x, (float)uv.y}};
    for (uint32_t i = 1; patch->coat.role >= GW_PAVED_ISLAND && i < patch->count; i++) {
        if (patch->ribs[i].height != spot.height) {
            spot.height = height_on_island(patch, gw_xy_point(point));
            break;
        }
    }
    return spot;
}

static bool passes_near(gw_xy from, gw_xy to, gw_xy point, int32_t *winding) {
    *winding += gw_winds_around(from, to, point);
    return gw_square_distance_to(gw_xy_point(from), gw_xy_point(to), gw_xy_point(point)) <= 2;
}

bool gw_patch_holds(const gw_patch *patch, gw_xy point) {
    if (point.x < patch->low.x - 1 || point.x > patch->high.x + 1 || point.y < patch->low.y - 1 ||
        point.y > patch->high.y + 1)
        return false;
    const gw_rib *first = patch->ribs, *last = first + patch->count - 1;
    int32_t winding = 0;
    bool is_near = false;
    for (const gw_rib *rib = first; rib <= last; rib++) {
        if (patch->is_plate || rib == first)
            is_near |= passes_near(rib->left, rib->right, point, &winding);
        if (!patch->is_plate && rib < last) {
            is_near |= passes_near(rib[0].right, rib[1].right, point, &winding);
            is_near |= passes_near(rib[1].left, rib[0].left, point, &winding);
        }
    }
    return is_near || (!patch->is_plate && passes_near(last->right, last->left, point, &winding)) || winding != 0;
}
