// Warns where the cells join regions that the navmesh keeps apart, or split one. In the navmesh, two triangles join if
// they share an edge or a stretch of one, as where two tiles meet, or if the middle of an edge of one lies on the
// other.
#include "base/number.h"
#include "base/sets.h"
#include "base/sort.h"
#include "nav/floors.h"
#include "planar/box_tree.h"

/// How far an edge may be from a triangle that it joins; meters.
static const double SEAM = 1e-3;

typedef struct contact {
    uint32_t triangles[2];
    gw_point at; ///< In cells.
} contact;

typedef struct checker {
    gw_rasterizer *raster;
    const gw_cell_floors *floors;
    gw_arena *arena;
    gw_nav_triangle *triangles;
    GW_ARRAY(contact) contacts;
    uint32_t *islands;        ///< Sets of triangles: the navmesh's regions.
    uint32_t *homes;          ///< By triangle, a region of the grid that it lies in; or GW_NONE.
    uint32_t *owners;         ///< By cell, an island that it lies on; or GW_NONE.
    uint32_t *joined, *split; ///< Sets of islands, and of the grid's regions, that have had their warning.
} checker;

static gw_point edge_middle(const checker *checker, uint32_t edge) {
    const gw_point *corners = checker->triangles[edge / 3].corners;
    return gw_mix(corners[edge % 3], corners[(edge + 1) % 3], 0.5);
}

static double height_at(const gw_nav_triangle *triangle, gw_point at) {
    return GW_CLAMP(triangle->heights[0] + gw_dot(triangle->rise, gw_sub(at, triangle->corners[0])), triangle->low,
                    triangle->high);
}

static bool lies_on(const gw_nav_triangle *triangle, gw_point at, double reach) {
    int sides = 0;
    for (int i = 0; i < 3; i++) {
        gw_point from = triangle->corners[i], to = triangle->corners[(i + 1) % 3];
        if (gw_square_distance_to(from, to, at) <= reach * reach)
            return true;
        sides |= gw_cross(gw_sub(to, from), gw_sub(at, from)) > 0 ? 1 : 2;
    }
    return sides != 3;
}

/// The middle of the stretch that an edge shares with one of a triangle's, or if there is none its own.
static gw_point meeting_place(gw_point from, gw_point to, const gw_nav_triangle *triangle, double reach) {
    gw_point heading = gw_heading(from, to);
    double first = HUGE_VAL, last = -HUGE_VAL;
    for (int i = 0; i < 3; i++) {
        gw_point off = gw_sub(triangle->corners[i], from);
        if (fabs(gw_cross(heading, off)) <= reach) {
            first = GW_MIN(first, gw_dot(heading, off));
            last = GW_MAX(last, gw_dot(heading, off));
        }
    }
    first = GW_MAX(first, 0);
    last = GW_MIN(last, gw_distance(from, to));
    return last - first > reach ? gw_step(from, heading, (first + last) / 2) : gw_mix(from, to, 0.5);
}

static gw_status join_loose_edges(checker *checker, const gw_index_array *edges) {
    uint32_t count = checker->raster->mesh.triangle_count;
    double reach = SEAM / checker->raster->grid->cell;
    gw_index_array near = {0};
    gw_box *boxes;
    gw_box_tree tree;
    GW_NEW(checker->arena, boxes, count);
    for (uint32_t i = 0; i < count; i++)
        boxes[i] = gw_box_grown(gw_box_around(checker->triangles[i].corners, 3), reach);
    GW_TRY(gw_box_tree_build(checker->arena, boxes, count, &tree));
    for (uint32_t i = 0; i < edges->count; i++) {
        uint32_t own = edges->items[i] / 3;
        gw_point from = checker->triangles[own].corners[edges->items[i] % 3],
                 to = checker->triangles[own].corners[(edges->items[i] + 1) % 3];
        GW_TRY(gw_box_tree_query_along(checker->arena, &tree, from, to, reach, &near));
        for (uint32_t k = 0; k < near.count; k++) {
            const gw_nav_triangle *other = &checker->triangles[near.items[k]];
            gw_point at = meeting_place(from, to, other, reach);
            if (near.items[k] != own && other->is_ground && lies_on(other, at, reach) &&
                fabs(height_at(other, at) - height_at(&checker->triangles[own], at)) <= checker->raster->options->climb)
                GW_PUSH(checker->arena, checker->contacts, (contact){{own, near.items[k]}, at});
        }
    }
    return GW_OK;
}

static gw_status find_islands(checker *checker) {
    gw_soup *mesh = &checker->raster->mesh;
    gw_index_array loose = {0};
    gw_keyed *edges;
    uint32_t count = 0;
    GW_TRY(gw_weld(checker->raster->context, mesh));
    GW_NEW(checker->arena, checker->triangles, mesh->triangle_count);
    GW_NEW(checker->arena, edges, 3 * (size_t)mesh->triangle_count);
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        checker->triangles[i] = gw_nav_triangle_of(checker->raster, i);
        for (uint32_t k = 0; k < 3 && checker->triangles[i].is_ground; k++) {
            uint32_t a = mesh->corners[3 * i + k], b = mesh->corners[3 * i + (k + 1) % 3];
            edges[count++] = (gw_keyed){(uint64_t)GW_MIN(a, b) << 32 | GW_MAX(a, b), 3 * i + k};
        }
    }
    GW_TRY(gw_sort_keyed(&checker->raster->context->work, edges, count));
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0 && edges[i - 1].key == edges[i].key)
            GW_PUSH(checker->arena, checker->contacts,
                    (contact){{edges[i - 1].index / 3, edges[i].index / 3}, edge_middle(checker, edges[i].index)});
        else if (i + 1 == count || edges[i + 1].key != edges[i].key)
            GW_PUSH(checker->arena, loose, edges[i].index);
    }
    GW_TRY(join_loose_edges(checker, &loose));
    GW_TRY(gw_sets_create(checker->arena, mesh->triangle_count, &checker->islands));
    for (uint32_t i = 0; i < checker->contacts.count; i++)
        gw_sets_join(checker->islands, checker->contacts.items[i].triangles[0],
                     checker->contacts.items[i].triangles[1]);
    return GW_OK;
}

/// Unless these two, either of which may be GW_NONE, are one or have had their warning.
static gw_status warn_once(const checker *checker, gw_code code, uint32_t a, uint32_t b, gw_point at) {
    const gw_grid *grid = checker->raster->grid;
    uint32_t *sets = code == GW_CODE_JOINED ? checker->joined : checker->split;
    if (a == b || a == GW_NONE || b == GW_NONE || gw_set_of(sets, a) == gw_set_of(sets, b))
        return GW_OK;
    gw_sets_join(sets, a, b);
    at = gw_step((gw_point){grid->origin[0], grid->origin[1]}, at, grid->cell);
    return gw_warn(checker->raster->context, code, (gw_place){.at = &at},
                   code == GW_CODE_JOINED
                       ? "near X = %s, Z = %s, cells of %s join two regions that the mesh keeps apart"
                       : "near X = %s, Z = %s, cells of %s split a region that the mesh joins",
                   gw_rounded_text(at.x, 3).text, gw_rounded_text(at.y, 3).text, gw_exact_text(grid->cell).text);
}

/// The layer of a triangle's floor in a cell; outside the grid if that was dropped.
static gw_cell cell_under(const checker *checker, const gw_nav_triangle *triangle, int32_t column, int32_t row) {
    const gw_grid *grid = checker->raster->grid;
    if (!checker->floors->lowest)
        return (gw_cell){column, row, gw_has_cell(grid, &grid->ground, (gw_cell){column, row, 0}) ? 0 : -1};
    const gw_cell_floor *list = checker->floors->list.items;
    for (uint32_t i = checker->floors->lowest[row * grid->size[0] + column]; i != GW_NONE; i = list[i].above) {
        if (gw_gap_between(gw_relief_over(triangle, column, row), list[i].span) <= 0)
            return (gw_cell){column, row, list[i].layer};
    }
    return (gw_cell){column, row, -1};
}

static gw_status claim_cells(checker *checker, uint32_t index) {
    gw_rasterizer *raster = checker->raster;
    const gw_grid *grid = raster->grid;
    uint32_t island = gw_set_of(checker->islands, index);
    GW_TRY(gw_scan_triangle(raster, checker->triangles[index].corners, raster->options->coverage == GW_COVERAGE_CENTER,
                            false));
    GW_FOR_SCANNED (column, row, raster) {
        gw_cell cell = cell_under(checker, &checker->triangles[index], column, row);
        if (cell.layer < 0)
            continue;
        uint32_t region = gw_region_at(grid, &grid->walkers[0], cell),
                 *owner = &checker->owners[gw_cell_index(grid, cell)];
        GW_TRY(warn_once(checker, GW_CODE_SPLIT, checker->homes[index], region, gw_center_of(cell)));
        GW_TRY(warn_once(checker, GW_CODE_JOINED, *owner, island, gw_center_of(cell)));
        checker->homes[index] = region;
        *owner = island;
    }
    return GW_OK;
}

static gw_status find_joins(const checker *checker) {
    const gw_grid *grid = checker->raster->grid;
    const uint32_t *owner = checker->owners;
    for (gw_cell cell = {0, 0, 0}; cell.layer < grid->layer_count; cell.layer++) {
        for (cell.row = 0; cell.row < grid->size[1]; cell.row++) {
            for (cell.column = 0; cell.column < grid->size[0]; cell.column++, owner++) {
                for (int way = 0; way < 4 && *owner != GW_NONE; way += 2) {
                    gw_cell next = gw_take_step(grid, cell, way);
                    if (gw_is_in_grid(grid, next))
                        GW_TRY(warn_once(checker, GW_CODE_JOINED, *owner, checker->owners[gw_cell_index(grid, next)],
                                         gw_mix(gw_center_of(cell), gw_center_of(next), 0.5)));
                }
            }
        }
    }
    return GW_OK;
}

/// Triangles with no cell take their neighbors' regions, breadth first. Two regions then meet in the neck between them.
static gw_status find_splits(checker *checker) {
    uint32_t count = checker->raster->mesh.triangle_count, *ends, *queue, length = 0;
    gw_groups around;
    GW_NEW(checker->arena, ends, 2 * (size_t)checker->contacts.count);
    GW_NEW(checker->arena, queue, count);
    for (uint32_t i = 0; i < 2 * checker->contacts.count; i++)
        ends[i] = checker->contacts.items[i / 2].triangles[i % 2];
    GW_TRY(gw_group(checker->arena, ends, 2 * checker->contacts.count, count, &around));
    for (uint32_t i = 0; i < count; i++) {
        if (checker->homes[i] != GW_NONE)
            queue[length++] = i;
    }
    for (uint32_t i = 0; i < length; i++) {
        for (uint32_t own = queue[i], k = around.first[own]; k < around.first[own + 1]; k++) {
            uint32_t other = ends[around.members[k] ^ 1];
            GW_TRY(warn_once(checker, GW_CODE_SPLIT, checker->homes[own], checker->homes[other],
                             checker->contacts.items[around.members[k] / 2].at));
            if (checker->homes[other] == GW_NONE)
                checker->homes[queue[length++] = other] = checker->homes[own];
        }
    }
    return GW_OK;
}

gw_status gw_check_regions(gw_rasterizer *raster, const gw_cell_floors *floors) {
    checker checker = {raster, floors, &raster->context->scratch};
    uint32_t count = raster->mesh.triangle_count;
    GW_TRY(find_islands(&checker));
    GW_NEW_FILLED(checker.arena, checker.homes, count, 0xFF);
    GW_NEW_FILLED(checker.arena, checker.owners, gw_cell_count(raster->grid), 0xFF);
    GW_TRY(gw_sets_create(checker.arena, count, &checker.joined));
    GW_TRY(gw_sets_create(checker.arena, raster->grid->walkers[0].region_capacity, &checker.split));
    for (uint32_t i = 0; i < count; i++) {
        GW_TRY(gw_poll(raster->context));
        GW_TRY(checker.triangles[i].is_ground ? claim_cells(&checker, i) : GW_OK);
    }
    GW_TRY(find_joins(&checker));
    return find_splits(&checker);
}
