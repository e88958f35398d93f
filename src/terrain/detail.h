// A gw_terrain_detail, made ready to judge boxes. Places are X, Y and Z from the terrain's origin.
#ifndef GW_TERRAIN_DETAIL_H
#define GW_TERRAIN_DETAIL_H

#include "base/space.h"
#include "terrain/terrain.h"

typedef struct gw_cuboid {
    gw_vector center, half;
} gw_cuboid;

typedef struct gw_eye {
    gw_vector position;
    double pixel; ///< How tall one is at a distance of 1.
    uint32_t plane_count;
    gw_vector normals[6]; ///< Inward.
    double depths[6];     ///< Of the position, inside each plane.
} gw_eye;

typedef struct gw_demand {
    gw_terrain_detail detail;
    gw_eye *eyes;
} gw_demand;

/// A bit for each camera.
typedef struct gw_sight {
    uint32_t partly; ///< Or wholly.
    uint32_t wholly;
} gw_sight;

/// The eyes are in scratch memory.
gw_status gw_take_detail(gw_context *context, const gw_terrain *terrain, const gw_terrain_detail *given,
                         gw_demand *demand);

static inline gw_sight gw_any_sight(const gw_demand *demand) {
    return (gw_sight){(uint32_t)(((uint64_t)1 << demand->detail.camera_count) - 1)};
}

static inline gw_cuboid gw_cuboid_of(const gw_terrain *terrain, gw_rect samples, float low, float high) {
    double half_x = terrain->cell[0] / 2, half_z = terrain->cell[1] / 2;
    return (gw_cuboid){{(2 * terrain->first[0] + samples.low[0] + samples.high[0]) * half_x,
                        ((double)low + (double)high) / 2,
                        (2 * terrain->first[1] + samples.low[1] + samples.high[1]) * half_z},
                       {(samples.high[0] - samples.low[0]) * half_x, ((double)high - (double)low) / 2,
                        (samples.high[1] - samples.low[1]) * half_z}};
}

/// Which cameras may see a box, given the sight of one around it.
static inline gw_sight gw_sight_of(const gw_demand *demand, const gw_cuboid *box, gw_sight around) {
    for (uint32_t rest = around.partly & ~around.wholly; rest; rest &= rest - 1) {
        const gw_eye *eye = &demand->eyes[gw_lowest_bit(rest)];
        gw_vector away = gw_sub3(box->center, eye->position);
        bool is_out = false, is_cut = false;
        for (uint32_t i = 0; i < eye->plane_count; i++) {
            gw_vector normal = eye->normals[i];
            double depth = gw_dot3(normal, away) + eye->depths[i];
            double reach = gw_dot3((gw_vector){fabs(normal.x), fabs(normal.y), fabs(normal.z)}, box->half);
            is_out |= depth < -reach;
            is_cut |= depth < reach;
        }
        around.partly ^= is_out ? rest & -rest : 0;
        around.wholly |= is_cut ? 0 : rest & -rest;
    }
    return around;
}

/// How tall a pixel is at a box, for the one of some cameras that sees it largest; 0 if there is none. `side` is -1 for
/// the box's nearest point, and 1 for its farthest.
static inline double gw_pixel_at(const gw_demand *demand, const gw_cuboid *box, uint32_t cameras, double side) {
    double least = cameras ? HUGE_VAL : 0;
    for (; cameras; cameras &= cameras - 1) {
        const gw_eye *eye = &demand->eyes[gw_lowest_bit(cameras)];
        gw_vector away = gw_sub3(box->center, eye->position);
        away = gw_step3((gw_vector){fabs(away.x), fabs(away.y), fabs(away.z)}, box->half, side);
        away = (gw_vector){GW_MAX(away.x, 0), GW_MAX(away.y, 0), GW_MAX(away.z, 0)};
        double pixel = eye->pixel * sqrt(gw_dot3(away, away));
        least = GW_MIN(least, pixel);
    }
    return least;
}

static inline double gw_allowed_error(const gw_demand *demand, double pixel) {
    return GW_MAX(demand->detail.max_error, demand->detail.pixel_error * pixel);
}

#endif
