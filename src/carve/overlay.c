// One tile and a brush, through the kernel. Where edges coincide the earliest has its tag kept, so the order of the
// sketch is: material, guard, brush, square.
#include "base/sets.h"
#include "carve/stamp.h"
#include "planar/cover.h"
#include "planar/rings.h"
#include "planar/simplify.h"

/// The groups of the sketch.
enum {
    MATERIAL,
    GUARD,
    BRUSH,
    SQUARE,
};

/// An edge that was cut along the guard differs from the guard's own by rounding. What lies between is narrower than
/// this, and no reason to change a tile; steps.
static const double ROUNDING_SLIVER = 2;

/// No crossing is rounded farther off its edges; steps.
static const double ROUNDED_CROSSING = 0.75;

gw_status gw_sketch_tile(gw_context *context, gw_sketch *sketch, const gw_tile *tile, uint32_t piece, uint32_t group) {
    for (uint32_t part = 0; tile && part < tile->part_count; part++) {
        if (piece != GW_NONE && tile->parts[part].piece != piece)
            continue;
        GW_TRY(gw_sketch_region(context, sketch, GW_FILL_POSITIVE, group));
        for (uint32_t i = gw_first_ring(tile, part); i < tile->parts[part].ring_end; i++) {
            gw_tile_ring ring = gw_ring_of(tile, part, i);
            GW_TRY(gw_sketch_loop(context, sketch, ring.points, ring.tags, ring.count));
        }
    }
    return GW_OK;
}

static gw_status sketch_brush(gw_context *context, gw_sketch *sketch, const gw_sketch *brush) {
    GW_RESERVE(&context->scratch, sketch->segments, brush->segments.count);
    for (uint32_t i = 0; i < brush->segments.count; i++) {
        gw_segment segment = brush->segments.items[i];
        if (i == 0 || segment.region != brush->segments.items[i - 1].region)
            GW_TRY(gw_sketch_region(context, sketch, brush->regions.items[segment.region].rule, BRUSH));
        segment.region = sketch->regions.count - 1;
        sketch->segments.items[sketch->segments.count++] = segment;
    }
    return GW_OK;
}

/// The material's segments, which come first, become smooth and join the brush's in one region.
static gw_status sketch_reshaping(gw_context *context, gw_sketch *sketch, uint32_t material_count, const gw_tile *guard,
                                  const gw_sketch *brush) {
    GW_TRY(gw_sketch_region(context, sketch, GW_FILL_POSITIVE, BRUSH));
    GW_RESERVE(&context->scratch, sketch->segments, (size_t)material_count + brush->segments.count);
    for (uint32_t i = 0; i < material_count + brush->segments.count; i++) {
        gw_segment *own = &sketch->segments.items[i];
        if (i < material_count && own->tag == GW_TAG_CUT && !gw_guards_edge(guard, own->from, own->to))
            own->tag = GW_TAG_SMOOTH;
        gw_segment segment = i < material_count ? *own : brush->segments.items[i - material_count];
        segment.region = sketch->regions.count - 1;
        sketch->segments.items[sketch->segments.count++] = segment;
    }
    return GW_OK;
}

static gw_status sketch_square(gw_context *context, gw_sketch *sketch, gw_square square) {
    const gw_xy corners[] = {square.low, {square.high.x, square.low.y}, square.high, {square.low.x, square.high.y}};
    GW_TRY(gw_sketch_region(context, sketch, GW_FILL_POSITIVE, SQUARE));
    return gw_sketch_loop(context, sketch, corners, (const uint32_t[]){GW_TAG_CUT, GW_TAG_CUT, GW_TAG_CUT, GW_TAG_CUT},
                          4);
}

static bool is_in(uint32_t groups, int group) {
    return groups >> group & 1;
}

static bool is_kept(gw_action action, uint32_t groups) {
    bool is_brushed = is_in(groups, BRUSH) && is_in(groups, SQUARE);
    if (is_in(groups, GUARD))
        return is_in(groups, MATERIAL);
    return action == GW_ERASE ? is_in(groups, MATERIAL) && !is_in(groups, BRUSH)
                              : is_brushed || (action == GW_ADD && is_in(groups, MATERIAL));
}

typedef struct overlay {
    const gw_tile *tile;
    gw_arrangement arrangement;
    uint32_t *labels; ///< For each face that is kept, the first face of its part.
    uint32_t *pieces; ///< By label: the piece that most of it was.
    double *areas;
} overlay;

static gw_status choose_faces(gw_context *context, overlay *o, gw_action action, bool is_guarded, bool *is_changed) {
    const gw_graph *graph = &o->arrangement.graph;
    double *widths = NULL;
    GW_TRY(gw_covering_groups(context, &o->arrangement, &o->labels));
    GW_TRY(gw_face_areas(&context->scratch, graph, &o->areas));
    if (is_guarded)
        GW_TRY(gw_face_widths(&context->scratch, graph, o->areas, &widths));
    for (uint32_t face = 0; face < graph->face_count; face++) {
        bool kept = is_kept(action, o->labels[face]);
        *is_changed |= kept != is_in(o->labels[face], MATERIAL) && (!widths || widths[face] >= ROUNDING_SLIVER);
        o->labels[face] = kept ? 0 : GW_NONE;
    }
    return GW_OK;
}

static gw_status inherit_pieces(gw_context *context, overlay *o) {
    const gw_graph *graph = &o->arrangement.graph;
    uint32_t *sets, *owners;
    double *largest;
    GW_TRY(gw_sets_create(&context->scratch, graph->face_count, &sets));
    GW_TRY(gw_covering_owners(context, &o->arrangement, MATERIAL, &owners));
    GW_NEW_FILLED(&context->scratch, o->pieces, graph->face_count, 0xFF);
    GW_NEW_FILLED(&context->scratch, largest, graph->face_count, 0);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (o->labels[graph->edges[i].below] == 0 && o->labels[graph->edges[i].above] == 0)
            gw_sets_join(sets, graph->edges[i].below, graph->edges[i].above);
    }
    for (uint32_t face = 0; face < graph->face_count; face++) {
        if (o->labels[face] == GW_NONE)
            continue;
        uint32_t label = o->labels[face] = gw_set_of(sets, face);
        if (o->tile && owners[face] != GW_NONE && o->areas[face] > largest[label]) {
            largest[label] = o->areas[face];
            o->pieces[label] = o->tile->parts[owners[face]].piece;
        }
    }
    return GW_OK;
}

static gw_status make_tile(gw_context *context, const gw_board *board, gw_square square, gw_action action, overlay *o,
                           gw_tile **tile) {
    gw_arena *scratch = &context->scratch;
    gw_map map;
    gw_polygons polygons;
    gw_loops loops = {0};
    gw_tile_rings rings = {0};
    GW_TRY(inherit_pieces(context, o));
    GW_TRY(gw_dissolve(context, scratch, &o->arrangement, o->labels, &map));
    if (action == GW_RESHAPE) { // A curve has a vertex wherever it crossed the edges that it replaced.
        const gw_map crossed = map;
        GW_TRY(gw_simplify(context, scratch, &crossed, ROUNDED_CROSSING, GW_TAG_CUT, &map));
    }
    GW_TRY(gw_trace_polygons(context, scratch, &map, &polygons, NULL));
    GW_TRY(gw_snap_loops(scratch, &polygons, &map.lattice, &loops));
    for (uint32_t face = 0, polygon = 0, first = 0; face < map.graph.face_count; face++) {
        if (map.labels[face] == GW_NONE)
            continue;
        for (uint32_t ring = 0; ring < polygons.polygon_sizes[polygon]; ring++) {
            uint32_t count = polygons.ring_sizes[rings.count];
            GW_PUSH(scratch, rings,
                    (gw_tile_ring){loops.points.items + first, loops.tags.items + first, count,
                                   o->pieces[map.labels[face]], ring == 0});
            first += count;
        }
        polygon++;
    }
    return gw_tile_make(context, board->arena.allocator, square, &rings, loops.points.count > map.graph.vertex_count,
                        tile);
}

gw_status gw_overlay_brush(gw_context *context, const gw_board *board, gw_xy at, gw_action action,
                           const gw_sketch *brush, bool makes_tile, gw_imprint *imprint) {
    uint32_t cell = action == GW_PROTECT ? GW_NONE : gw_find_cell(board, at);
    gw_square square = gw_square_of(board, at);
    gw_sketch sketch = {.lattice = GW_UNIT_LATTICE};
    overlay o = {gw_tile_of(board, cell)};
    GW_TRY(gw_sketch_tile(context, &sketch, o.tile, GW_NONE, MATERIAL));
    uint32_t material_count = sketch.segments.count;
    GW_TRY(gw_sketch_tile(context, &sketch, gw_guard_of(board, cell), GW_NONE, GUARD));
    GW_TRY(action == GW_RESHAPE ? sketch_reshaping(context, &sketch, material_count, gw_guard_of(board, cell), brush)
                                : sketch_brush(context, &sketch, brush));
    if (action != GW_ERASE)
        GW_TRY(sketch_square(context, &sketch, square));
    GW_TRY(gw_arrange(context, &sketch, &o.arrangement));
    *imprint = (gw_imprint){action == GW_RESHAPE && o.tile && o.tile->is_rough, NULL};
    GW_TRY(choose_faces(context, &o, action, gw_guard_of(board, cell), &imprint->is_changed));
    return imprint->is_changed && makes_tile ? make_tile(context, board, square, action, &o, &imprint->tile) : GW_OK;
}

gw_status gw_is_guarded(gw_context *context, const gw_carving *carving, uint32_t slot, bool *is_guarded) {
    const gw_range range = carving->slots.items[slot].range;
    *is_guarded = false;
    GW_FOR_RANGE (at, range) {
        uint32_t cell = gw_find_cell(&carving->board, at);
        if (*is_guarded || !gw_guard_of(&carving->board, cell))
            continue;
        size_t mark = context->scratch.used;
        gw_sketch sketch = {.lattice = GW_UNIT_LATTICE};
        gw_map both;
        GW_TRY(gw_sketch_tile(context, &sketch, gw_tile_of(&carving->board, cell), slot, MATERIAL));
        GW_TRY(gw_sketch_tile(context, &sketch, gw_guard_of(&carving->board, cell), GW_NONE, GUARD));
        GW_TRY(gw_combine(context, &context->scratch, &sketch, GW_IN_BOTH, &both));
        *is_guarded = both.graph.edge_count > 0;
        gw_arena_rewind(&context->scratch, mark);
    }
    return GW_OK;
}
