// Finds the drawn triangle under a place or along a ray. Both go down the quadtree to a patch, and take their triangles
// from the code that writes its indices. Places are X, Y and Z from the terrain's origin.
#include "base/arguments.h"
#include "terrain/view.h"

typedef struct facet {
    gw_sample samples[3];
    gw_vector corners[3];
    double weights[3]; ///< Of the place on it; they add up to 1.
} facet;

typedef struct ray {
    const gw_terrain *terrain;
    const gw_terrain_view *view;
    gw_vector from, direction;
    double reach; ///< Of the nearest hit so far.
    bool has_hit;
    facet hit;
} ray;

/// The patch that a node is, if it is one or is the finest.
static bool find_grid(const gw_terrain *terrain, const gw_terrain_view *view, gw_node_key key, gw_patch_grid *grid) {
    uint32_t slot = view ? view->slot_of[gw_node_index(terrain, key)] : GW_NONE;
    *grid = slot == GW_NONE ? (gw_patch_grid){terrain, key} : gw_slot_grid(view, slot);
    return slot != GW_NONE || key.level == 0;
}

static facet facet_of(const gw_patch_grid *grid, const gw_fan_triangle *triangle) {
    facet facet = {0};
    for (int i = 0; i < 3; i++) {
        gw_sample at = facet.samples[i] = gw_knot_sample(grid, triangle->corners[i]);
        facet.corners[i] = (gw_vector){(double)gw_coordinate(grid->terrain, 0, at.column),
                                       (double)gw_drawn_height(grid, triangle->corners[i]),
                                       (double)gw_coordinate(grid->terrain, 1, at.row)};
    }
    return facet;
}

/// Weighs the corners where a line meets the facet's plane. Neighbors get opposite signs for their edge, so no line
/// slips between them. Returns the least weight.
static double weigh(facet *facet, gw_vector from, gw_vector direction) {
    gw_vector corners[3];
    double *weights = facet->weights;
    for (int i = 0; i < 3; i++)
        corners[i] = gw_sub3(facet->corners[i], from);
    for (int i = 0; i < 3; i++)
        weights[i] = gw_dot3(gw_cross3(corners[(i + 1) % 3], corners[(i + 2) % 3]), direction);
    double sum = weights[0] + weights[1] + weights[2];
    if (sum == 0)
        return -HUGE_VAL;
    for (int i = 0; i < 3; i++)
        weights[i] /= sum;
    return GW_MIN(GW_MIN(weights[0], weights[1]), weights[2]);
}

static gw_vector place_on(const facet *facet) {
    gw_vector at = gw_step3(facet->corners[0], gw_sub3(facet->corners[1], facet->corners[0]), facet->weights[1]);
    return gw_step3(at, gw_sub3(facet->corners[2], facet->corners[0]), facet->weights[2]);
}

static uint32_t give_ground(const gw_terrain *terrain, const facet *facet, double distance, gw_ground *ground,
                            size_t size) {
    gw_vector at = place_on(facet), up = {0, 1, 0}, blend = {0, 0, 0};
    gw_vector normal = gw_unit3(
        gw_cross3(gw_sub3(facet->corners[2], facet->corners[0]), gw_sub3(facet->corners[1], facet->corners[0])), up);
    for (int i = 0; i < 3; i++) {
        float corner[3];
        gw_normal_at(terrain, facet->samples[i].column, facet->samples[i].row, corner);
        blend = gw_step3(blend, gw_vector_of(corner), facet->weights[i]);
    }
    blend = gw_unit3(blend, up);
    gw_ground ours = {.position = {terrain->origin[0] + at.x, at.y, terrain->origin[1] + at.z},
                      .normal = {normal.x, normal.y, normal.z},
                      .shading_normal = {blend.x, blend.y, blend.z},
                      .distance = distance};
    if (ground)
        gw_give_struct(ground, size, &ours, sizeof ours);
    return 1;
}

/// Cells end where their vertices do, which are rounded to floats. The terrain reaches to its exact border too.
static bool find_cell(const gw_terrain *terrain, int axis, double place, int32_t *cell) {
    int32_t count = terrain->cells[axis];
    double along = place / terrain->cell[axis] - terrain->first[axis], hair = 0x1p-20;
    if (!(along >= -hair && along <= count + hair) &&
        !(place >= (double)gw_coordinate(terrain, axis, 0) && place <= (double)gw_coordinate(terrain, axis, count)))
        return false;
    int32_t found = (int32_t)along;
    found += (place >= (double)gw_coordinate(terrain, axis, found + 1)) -
             (place < (double)gw_coordinate(terrain, axis, found));
    *cell = GW_CLAMP(found, 0, count - 1);
    return true;
}

uint32_t gw_terrain_ground_at(const gw_terrain *terrain, const gw_terrain_view *view, double x, double z,
                              gw_ground *ground, size_t size) {
    if (!terrain || (view && view->terrain != terrain))
        return 0;
    double place[2] = {x - terrain->origin[0], z - terrain->origin[1]};
    int32_t cell[2];
    if (!find_cell(terrain, 0, place[0], &cell[0]) || !find_cell(terrain, 1, place[1], &cell[1]))
        return 0;
    gw_patch_grid grid;
    for (int32_t level = view ? terrain->level_count - 1 : 0, bits = terrain->patch_bits + level;
         !find_grid(terrain, view, (gw_node_key){level, {cell[0] >> bits, cell[1] >> bits}}, &grid); bits--)
        level--;
    gw_fan_triangle triangles[GW_MOST_BLOCK_TRIANGLES];
    int32_t blocks = (int32_t)terrain->options.patch_size / 2, bits = grid.key.level + 1;
    int count = gw_block_triangles(&grid, (cell[0] >> bits) % blocks, (cell[1] >> bits) % blocks, triangles);
    facet best;
    double most = -HUGE_VAL;
    bool is_ground = false;
    for (int i = 0; i < count && !(is_ground && most >= 0); i++) {
        facet facet = facet_of(&grid, &triangles[i]);
        double least = weigh(&facet, (gw_vector){place[0], facet.corners[0].y, place[1]}, (gw_vector){0, 1, 0});
        if (least > most || (least >= 0 && !is_ground)) {
            most = least;
            best = facet;
            is_ground = !triangles[i].is_hole;
        }
    }
    return is_ground ? give_ground(terrain, &best, 0, ground, size) : 0;
}

/// Whether the ray meets a box within its reach. The box is a little larger, as vertices are rounded to floats.
static bool may_meet(const ray *ray, gw_cuboid box) {
    gw_vector away = gw_sub3(box.center, ray->from);
    const double centers[3] = {box.center.x, box.center.y, box.center.z},
                 halves[3] = {box.half.x, box.half.y, box.half.z};
    const double offsets[3] = {away.x, away.y, away.z},
                 speeds[3] = {ray->direction.x, ray->direction.y, ray->direction.z};
    double enter = 0, leave = ray->reach;
    for (int i = 0; i < 3; i++) {
        double half = halves[i] + 0x1p-20 * (fabs(centers[i]) + halves[i]) + 0x1p-40 * fabs(offsets[i]);
        if (speeds[i] == 0 && fabs(offsets[i]) > half)
            return false;
        if (speeds[i] != 0) {
            enter = GW_MAX(enter, offsets[i] / speeds[i] - half / fabs(speeds[i]));
            leave = GW_MIN(leave, offsets[i] / speeds[i] + half / fabs(speeds[i]));
        }
    }
    return enter <= leave;
}

static void cast_at_block(ray *ray, const gw_patch_grid *grid, int32_t x, int32_t z) {
    gw_fan_triangle triangles[GW_MOST_BLOCK_TRIANGLES];
    for (int i = gw_block_triangles(grid, x, z, triangles); i-- > 0;) {
        facet facet = facet_of(grid, &triangles[i]);
        if (triangles[i].is_hole || weigh(&facet, ray->from, ray->direction) < 0)
            continue;
        double distance = gw_dot3(gw_sub3(place_on(&facet), ray->from), ray->direction);
        if (distance >= 0 && distance <= ray->reach) {
            ray->reach = distance;
            ray->hit = facet;
            ray->has_hit = true;
        }
    }
}

/// The quarter that the ray passes first.
static int nearest_quarter(const ray *ray) {
    return (ray->direction.x < 0) | (ray->direction.z < 0) << 1;
}

/// A square of `count` blocks a side, which lies within the heights of `around`.
static void cast_at_blocks(ray *ray, const gw_patch_grid *grid, int32_t x, int32_t z, int32_t count,
                           const gw_node *around) {
    gw_sample low = gw_knot_sample(grid, (gw_patch_knot){{4 * x, 4 * z}}),
              high = gw_knot_sample(grid, (gw_patch_knot){{4 * (x + count), 4 * (z + count)}});
    if (low.column == high.column || low.row == high.row ||
        !may_meet(ray, gw_cuboid_of(ray->terrain, (gw_rect){{low.column, low.row}, {high.column, high.row}},
                                    around->low, around->high)))
        return;
    if (count == 1)
        cast_at_block(ray, grid, x, z);
    for (int i = 0, half = count / 2; i < 4 && half > 0; i++) {
        int quarter = i ^ nearest_quarter(ray);
        cast_at_blocks(ray, grid, x + (quarter & 1) * half, z + (quarter >> 1) * half, half, around);
    }
}

static void cast_at_node(ray *ray, gw_node_key key) {
    const gw_terrain *terrain = ray->terrain;
    gw_patch_grid grid;
    if (!gw_is_node(terrain, key))
        return;
    const gw_node *node = gw_node_at(terrain, key);
    if (find_grid(terrain, ray->view, key, &grid)) {
        cast_at_blocks(ray, &grid, 0, 0, (int32_t)terrain->options.patch_size / 2,
                       grid.morph > 0 ? gw_node_at(terrain, gw_parent_of(key)) : node);
    } else if (may_meet(ray, gw_cuboid_of(terrain, gw_node_rect(terrain, key), node->low, node->high))) {
        for (int i = 0; i < 4; i++)
            cast_at_node(ray, gw_child_of(key, i ^ nearest_quarter(ray)));
    }
}

uint32_t gw_terrain_cast_ray(const gw_terrain *terrain, const gw_terrain_view *view, const double *from,
                             const double *direction, double reach, gw_ground *ground, size_t size) {
    if (!terrain || (view && view->terrain != terrain) || !from || !direction || !(reach >= 0))
        return 0;
    ray ray = {terrain,
               view,
               {from[0] - terrain->origin[0], from[1], from[2] - terrain->origin[1]},
               gw_unit3((gw_vector){direction[0], direction[1], direction[2]}, (gw_vector){0, 0, 0}),
               reach};
    if (gw_dot3(ray.direction, ray.direction) > 0.5 && isfinite(gw_dot3(ray.from, ray.from)))
        cast_at_node(&ray, gw_root_of(terrain));
    return ray.has_hit ? give_ground(terrain, &ray.hit, ray.reach, ground, size) : 0;
}
