// Gives each face of an overlay its column of wall and its column of slab, and each side its paint.
#include "plan/overlay.h"

#include "base/hash.h"
#include "plan/openings.h"

static const gw_facing SLAB = {GW_MATERIAL_SLAB};

static float level_of(const gw_storey_overlay *overlay, int32_t storey, double height) {
    return (float)(overlay->plan->elevations[storey - GW_LOWEST_STOREY] + height);
}

static const gw_wall *opening_of(const gw_storey_overlay *overlay, uint32_t member) {
    return overlay->cutters.items[overlay->owners.items[overlay->cutters_at.members[member]]].opening;
}

/// The opening at a face that has the lowest sill, or null.
static const gw_wall *opening_at(const gw_storey_overlay *overlay, uint32_t face) {
    const gw_wall *lowest = NULL;
    for (uint32_t i = overlay->cutters_at.first[face]; i < overlay->cutters_at.first[face + 1]; i++) {
        const gw_wall *opening = opening_of(overlay, i);
        if (!lowest || (opening->style.sill != lowest->style.sill ? opening->style.sill < lowest->style.sill
                                                                  : opening->id < lowest->id))
            lowest = opening;
    }
    return lowest;
}

/// The lowest level from `level` up where no opening is, or else where one is.
static float next_level(const gw_storey_overlay *overlay, uint32_t face, float level, bool finds_material) {
    float found = finds_material ? level : HUGE_VALF;
    for (uint32_t first = overlay->cutters_at.first[face], i = first; i < overlay->cutters_at.first[face + 1];) {
        const gw_wall_style *style = &opening_of(overlay, i++)->style;
        float sill = level_of(overlay, overlay->storey, style->sill),
              head = level_of(overlay, overlay->storey, style->head);
        if (!finds_material) {
            found = sill > level && sill < head ? GW_MIN(found, sill) : found;
        } else if (sill <= found && found < head) {
            found = head;
            i = first;
        }
    }
    return found;
}

/// Openings beyond the third in one column are not cut.
static gw_column wall_column(const gw_storey_overlay *overlay, uint32_t face) {
    gw_column column = {0};
    if (overlay->wall_at[face] == GW_NONE)
        return column;
    float top =
        level_of(overlay, overlay->storey, overlay->walls.items[overlay->wall_at[face]].use->wall->style.height);
    float level = level_of(overlay, overlay->storey, 0);
    while (column.level_count < GW_MOST_LEVELS && (level = next_level(overlay, face, level, true)) < top) {
        column.levels[column.level_count++] = level;
        level = column.level_count + 1 < GW_MOST_LEVELS ? next_level(overlay, face, level, false) : top;
        column.levels[column.level_count++] = level = GW_MIN(level, top);
    }
    return column;
}

static gw_facing owned_by(const gw_storey_overlay *overlay, gw_material material, uint32_t room, const gw_wall *wall) {
    return (gw_facing){material, overlay->options.split >= GW_SPLIT_BY_ROOM ? gw_room_id(overlay->plan, room) : 0,
                       overlay->options.split >= GW_SPLIT_BY_SIDE && wall ? wall->id : 0};
}

static uint64_t hash_facing(uint64_t hash, const gw_facing *facing) {
    hash = gw_hash(gw_hash(hash + facing->material, facing->room), facing->wall);
    return facing->use ? gw_hash(hash, facing->use->wall->id * 0x9E3779B97F4A7C15u + facing->use->segment) : hash;
}

/// Finds the number of a pair of facings among the caps or the sides, or appends it there.
static gw_status number_pair(gw_plan_solid *solid, bool is_caps, uint64_t hash, const gw_facing pair[2],
                             uint32_t *number) {
    gw_arena *scratch = &solid->overlay->context->scratch;
    gw_multimap *numbers = is_caps ? &solid->labels : &solid->tags;
    gw_facings *list = is_caps ? &solid->caps : &solid->sides;
    hash = hash_facing(hash_facing(hash, &pair[0]), &pair[1]);
    const gw_entry *known = gw_multimap_find(numbers, hash, NULL);
    *number = known ? known->index : list->count / 2;
    if (known)
        return GW_OK;
    GW_PUSH(scratch, *list, pair[0]);
    GW_PUSH(scratch, *list, pair[1]);
    return gw_multimap_add(scratch, numbers, hash, NULL, *number);
}

static gw_status label_face(gw_plan_solid *solid, uint32_t face, gw_column column, const gw_facing caps[2],
                            uint32_t *labels) {
    labels[face] = GW_NONE;
    if (column.level_count == 0)
        return GW_OK;
    column.is_beyond = !solid->overlay->is_inside[face];
    GW_TRY(number_pair(solid, true, gw_hash_words(column.is_beyond, column.levels, column.level_count), caps,
                       &labels[face]));
    if (labels[face] == solid->columns.count)
        GW_PUSH(&solid->overlay->context->scratch, solid->columns, column);
    return GW_OK;
}

/// The side that the wall at `face` turns to the face `across`.
static gw_facing wall_side(const gw_storey_overlay *overlay, uint32_t face, uint32_t across) {
    if (overlay->wall_at[face] == GW_NONE)
        return (gw_facing){0};
    const gw_use *use = overlay->walls.items[overlay->wall_at[face]].use;
    const gw_wall *opening = overlay->wall_at[across] == GW_NONE ? NULL : opening_at(overlay, across);
    gw_facing side = opening && opening != opening_at(overlay, face)
                         ? owned_by(overlay, GW_MATERIAL_WALL, GW_NONE, opening)
                         : owned_by(overlay, GW_MATERIAL_WALL, overlay->room_at[across], use->wall);
    side.use = use;
    return side;
}

/// Each edge of the seam gets a tag of its own, so that all its vertices stay.
static gw_status dissolve(gw_plan_solid *solid, const uint32_t *labels, bool is_plain) {
    const gw_storey_overlay *overlay = solid->overlay;
    const gw_graph *graph = &overlay->arrangement.graph;
    uint32_t *tags;
    GW_NEW_FILLED(&overlay->context->scratch, tags, graph->edge_count, 0xFF);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        gw_edge edge = graph->edges[i];
        gw_facing sides[2] = {SLAB, SLAB};
        if (labels[edge.above] == labels[edge.below])
            continue;
        if (!solid->is_slab && !is_plain) {
            sides[0] = wall_side(overlay, edge.above, edge.below);
            sides[1] = wall_side(overlay, edge.below, edge.above);
        }
        bool is_seam = overlay->is_inside[edge.above] != overlay->is_inside[edge.below];
        GW_TRY(number_pair(solid, false, is_seam ? gw_hash(0, i) : 0, sides, &tags[i]));
    }
    return gw_dissolve_to(overlay->context, &overlay->context->scratch, &overlay->arrangement, labels, tags,
                          &solid->map);
}

gw_status gw_shape_walls(const gw_storey_overlay *overlay, bool is_plain, gw_plan_solid *solid) {
    uint32_t *labels;
    *solid = (gw_plan_solid){overlay};
    GW_NEW(&overlay->context->scratch, labels, overlay->arrangement.graph.face_count);
    for (uint32_t face = 0; face < overlay->arrangement.graph.face_count; face++) {
        gw_facing cap = owned_by(overlay, GW_MATERIAL_WALL, GW_NONE, opening_at(overlay, face));
        GW_TRY(label_face(solid, face, wall_column(overlay, face), (gw_facing[]){cap, cap}, labels));
    }
    return dissolve(solid, labels, is_plain);
}

static bool has_floor(const gw_plan *plan, uint32_t room) {
    return room != GW_NONE && plan->rooms.slots.items[room].shape->kind != GW_ROOM_VOID;
}

/// A slab lies under rooms and walls, and over the rooms beneath and their walls. A stairwell leaves the walls theirs.
static bool has_slab(const gw_storey_overlay *overlay, uint32_t face) {
    const gw_plan *plan = overlay->plan;
    uint32_t lower = overlay->lower_wall_at[face];
    if (overlay->wall_at[face] != GW_NONE)
        return true;
    if (overlay->well_at[face] != GW_NONE && lower == GW_NONE)
        return false;
    if (has_floor(plan, overlay->room_at[face]))
        return true;
    uint32_t half = lower == GW_NONE ? GW_NONE : overlay->lower_walls.items[lower].use->half_edge;
    return overlay->options.has_ceilings && (gw_is_indoor(plan, overlay->lower_room_at[face]) ||
                                             (half != GW_NONE && (gw_is_indoor(plan, gw_room_beside(plan, half)) ||
                                                                  gw_is_indoor(plan, gw_room_beside(plan, half ^ 1)))));
}

static float slab_bottom(const gw_storey_overlay *overlay, const gw_footprint *lower_wall) {
    const gw_plan *plan = overlay->plan;
    if (overlay->storey == GW_LOWEST_STOREY || plan->options.slab_thickness == 0)
        return level_of(overlay, overlay->storey, -plan->options.slab_thickness);
    double ceiling = plan->heights[overlay->storey - 1 - GW_LOWEST_STOREY];
    return level_of(overlay, overlay->storey - 1, lower_wall ? lower_wall->use->wall->style.height : ceiling);
}

/// A wall that is taller than its storey stands in the slab, or through it.
static gw_column slab_column(const gw_storey_overlay *overlay, uint32_t face) {
    uint32_t lower = overlay->lower_wall_at[face];
    float top = level_of(overlay, overlay->storey, 0);
    float bottom = slab_bottom(overlay, lower == GW_NONE ? NULL : &overlay->lower_walls.items[lower]);
    bool is_sheet = slab_bottom(overlay, NULL) >= top;
    return (gw_column){has_slab(overlay, face) && (bottom < top || is_sheet) ? 2 : 0, {GW_MIN(bottom, top), top}};
}

gw_status gw_shape_slab(const gw_storey_overlay *overlay, bool is_plain, gw_plan_solid *solid) {
    uint32_t *labels;
    *solid = (gw_plan_solid){overlay, .is_slab = true,
                             .is_sheet = slab_bottom(overlay, NULL) >= level_of(overlay, overlay->storey, 0)};
    GW_NEW(&overlay->context->scratch, labels, overlay->arrangement.graph.face_count);
    for (uint32_t face = 0; face < overlay->arrangement.graph.face_count; face++) {
        gw_facing caps[2] = {SLAB, SLAB};
        if (!is_plain && has_floor(overlay->plan, overlay->room_at[face]))
            caps[0] = owned_by(overlay, GW_MATERIAL_FLOOR, overlay->room_at[face], NULL);
        if (!is_plain && overlay->lower_room_at[face] != GW_NONE)
            caps[1] = owned_by(overlay, GW_MATERIAL_CEILING, overlay->lower_room_at[face], NULL);
        GW_TRY(label_face(solid, face, slab_column(overlay, face), caps, labels));
    }
    return dissolve(solid, labels, is_plain);
}

gw_status gw_add_seam_levels(const void *user, gw_xy at, gw_arena *arena, gw_level_list *levels) {
    const gw_plan_solid *solid = user;
    const gw_storey_overlay *overlay = solid->overlay;
    const gw_footprints *walls = solid->is_slab ? &overlay->lower_walls : &overlay->walls;
    gw_square square = overlay->square;
    if (at.x != square.low.x && at.x != square.high.x && at.y != square.low.y && at.y != square.high.y)
        return GW_OK;
    GW_PUSH(arena, *levels, solid->is_slab ? slab_bottom(overlay, NULL) : level_of(overlay, overlay->storey, 0));
    for (uint32_t i = 0; i < walls->count; i++) {
        if (gw_may_cover(&overlay->plan->graph, &walls->items[i], gw_xy_point(at)))
            GW_PUSH(arena, *levels,
                    level_of(overlay, overlay->storey - solid->is_slab, walls->items[i].use->wall->style.height));
    }
    for (uint32_t i = 0; !solid->is_slab && i < 2 * overlay->cutters.count; i++) {
        const gw_wall_style *style = &overlay->cutters.items[i / 2].opening->style;
        if (gw_frame_holds(overlay->cutters.items[i / 2].frame, gw_xy_point(at)))
            GW_PUSH(arena, *levels, level_of(overlay, overlay->storey, i & 1 ? style->head : style->sill));
    }
    return GW_OK;
}
