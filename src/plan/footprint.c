// The walls' footprint: a rectangle along each edge and a miter in each outer corner, overlaid in one arrangement.
// Where they overlap, solid wall comes before an opening, and a taller wall before a lower one.
#include "plan/plan.h"

#include "planar/cover.h"

enum {
    WALLS = 0,
    FACES = 1,
};

/// How far a miter may run on past the corner, in half thicknesses. GW_FOOTPRINT_REACH follows from it.
static const double MITER_LIMIT = 2;

static const struct {
    float sill, head;
    uint32_t rank;
} KINDS[] = {[GW_WALL_SOLID] = {0, 0, 0}, [GW_WALL_WINDOW] = {0.9f, 2.1f, 1}, [GW_WALL_DOOR] = {0, 2.1f, 2}};

typedef struct patch {
    gw_point points[6];
    uint32_t count;
    gw_section section;
} patch;

typedef struct builder {
    gw_context *context;
    const gw_floor_graph *floor;
    gw_section *sections; ///< By edge.
    uint32_t *end_kinds;  ///< By half-edge: the kind at its tail, or GW_NONE if nothing stands there.
    GW_ARRAY(patch) patches;
} builder;

/// An edge takes its size from the solid walls along it, if there are any, and its opening from the other lines.
static gw_section section_of(const gw_floor_graph *floor, uint32_t edge) {
    const gw_arrangement *arrangement = &floor->arrangement;
    gw_section sizes[2] = {{0}, {0}};
    uint32_t kind = GW_WALL_SOLID;
    bool has_solid = false;
    for (uint32_t i = arrangement->first_source[edge]; i < arrangement->first_source[edge + 1]; i++) {
        const gw_wall_style *style = &floor->walls[floor->sketch.segments.items[arrangement->sources[i] / 2].tag].style;
        gw_section *size = &sizes[style->kind == GW_WALL_SOLID];
        size->half_thickness = GW_MAX(size->half_thickness, style->thickness / 2);
        size->height = GW_MAX(size->height, (float)style->height);
        has_solid |= style->kind == GW_WALL_SOLID;
        kind = KINDS[style->kind].rank > KINDS[kind].rank ? style->kind : kind;
    }
    gw_section chosen = sizes[has_solid];
    return (gw_section){chosen.height > 0 ? chosen.half_thickness : 0, chosen.height, kind, has_solid};
}

/// Lower keys win.
static uint64_t precedence(gw_section section) {
    uint32_t height_bits;
    memcpy(&height_bits, &section.height, sizeof height_bits);
    return (uint64_t)KINDS[section.kind].rank << 32 | ~height_bits;
}

static gw_column column_of(gw_section section) {
    float sill = GW_MIN(KINDS[section.kind].sill, section.height), head = KINDS[section.kind].head;
    gw_column column = {0};
    if (sill > 0)
        column = (gw_column){2, {0, sill}};
    if (head < section.height) {
        column.levels[column.level_count++] = head;
        column.levels[column.level_count++] = section.height;
    }
    return column;
}

/// One wall as it leaves a vertex.
typedef struct arm {
    gw_point start, heading, left, right;
    gw_section section;
} arm;

static arm arm_along(const builder *builder, uint32_t half_edge) {
    const gw_graph *graph = &builder->floor->arrangement.graph;
    arm arm = {
        .start = gw_lattice_point(&builder->floor->sketch.lattice, graph->points[gw_half_edge_tail(graph, half_edge)]),
        .heading = gw_unit(gw_half_edge_run(graph, half_edge)),
        .section = builder->sections[half_edge / 2]};
    arm.section.kind = builder->end_kinds[half_edge];
    arm.left = gw_step(arm.start, gw_left(arm.heading), arm.section.half_thickness);
    arm.right = gw_step(arm.start, gw_left(arm.heading), -arm.section.half_thickness);
    return arm;
}

/// Fills the corner that runs clockwise from `a` to `b`, if it is wider than a half turn.
static gw_status add_corner(builder *builder, arm a, arm b) {
    double sine = gw_cross(a.heading, b.heading);
    if (sine <= 0)
        return GW_OK;
    gw_point apart = gw_sub(a.right, b.left);
    double past_a = gw_cross(apart, b.heading) / sine, past_b = gw_cross(apart, a.heading) / sine;
    double limit = MITER_LIMIT * GW_MAX(a.section.half_thickness, b.section.half_thickness);
    patch corner = {{a.start, a.right}, 2, precedence(a.section) < precedence(b.section) ? a.section : b.section};
    if (past_a > 0 && past_b > 0) {
        corner.points[corner.count++] = gw_step(a.right, a.heading, -GW_MIN(past_a, limit));
        if (past_a > limit || past_b > limit)
            corner.points[corner.count++] = gw_step(b.left, b.heading, -GW_MIN(past_b, limit));
    }
    corner.points[corner.count++] = b.left;
    GW_PUSH(&builder->context->scratch, builder->patches, corner);
    return GW_OK;
}

/// Adds the wall between two shares of an edge. Its ends pass through the center line, as corners do, so as to meet
/// them.
static gw_status add_stretch(builder *builder, uint32_t edge, double first, double last, uint32_t kind) {
    if (first >= last)
        return GW_OK;
    if (first == 0)
        builder->end_kinds[2 * (size_t)edge] = kind;
    builder->end_kinds[2 * edge + 1] = kind;
    if (kind == GW_NONE)
        return GW_OK;
    arm near = arm_along(builder, 2 * edge), far = arm_along(builder, 2 * edge + 1);
    const gw_point lines[3][2] = {{near.left, far.right}, {near.start, far.start}, {near.right, far.left}};
    patch stretch = {.count = 6, .section = far.section};
    for (int i = 0; i < 3; i++) {
        stretch.points[i] = gw_mix(lines[i][0], lines[i][1], first);
        stretch.points[5 - i] = last == 1 ? lines[i][1] : gw_mix(lines[i][0], lines[i][1], last);
    }
    GW_PUSH(&builder->context->scratch, builder->patches, stretch);
    return GW_OK;
}

static gw_status propose_stretches(builder *builder) {
    gw_openings openings = {0};
    GW_TRY(gw_find_openings(builder->context, builder->floor, builder->sections, &openings));
    for (uint32_t edge = 0, next = 0; edge < builder->floor->arrangement.graph.edge_count; edge++) {
        uint32_t kind = builder->sections[edge].half_thickness > 0 ? builder->sections[edge].kind : GW_NONE;
        double done = 0;
        for (; next < openings.count && openings.items[next].edge == edge; next++) {
            gw_opening opening = openings.items[next];
            GW_TRY(add_stretch(builder, edge, done, opening.shares[0], kind));
            GW_TRY(add_stretch(builder, edge, GW_MAX(done, opening.shares[0]), opening.shares[1], opening.kind));
            done = GW_MAX(done, opening.shares[1]);
        }
        GW_TRY(add_stretch(builder, edge, done, 1, kind));
    }
    return GW_OK;
}

static gw_status propose_patches(builder *builder) {
    const gw_graph *graph = &builder->floor->arrangement.graph;
    GW_NEW(&builder->context->scratch, builder->sections, graph->edge_count);
    GW_NEW_FILLED(&builder->context->scratch, builder->end_kinds, 2 * (size_t)graph->edge_count, 0xFF);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        builder->sections[edge] = section_of(builder->floor, edge);
    GW_TRY(propose_stretches(builder));

    for (uint32_t half_edge = 0; half_edge < 2 * graph->edge_count; half_edge++) {
        if (builder->end_kinds[half_edge] == GW_NONE)
            continue;
        uint32_t clockwise = builder->floor->next[half_edge ^ 1];
        while (builder->end_kinds[clockwise] == GW_NONE)
            clockwise = builder->floor->next[clockwise ^ 1];
        if (clockwise != half_edge)
            GW_TRY(add_corner(builder, arm_along(builder, half_edge), arm_along(builder, clockwise)));
    }
    return GW_OK;
}

/// Adds the patches as regions in order of precedence, and gives each region its column.
static gw_status sketch_patches(const builder *builder, gw_arena *arena, gw_sketch *sketch, gw_footprint *footprint,
                                uint32_t **column_of_region) {
    gw_context *context = builder->context;
    gw_keyed *order;
    GW_NEW(&context->scratch, order, builder->patches.count);
    GW_NEW(&context->scratch, *column_of_region, builder->patches.count);
    for (uint32_t i = 0; i < builder->patches.count; i++)
        order[i] = (gw_keyed){precedence(builder->patches.items[i].section), i};
    GW_TRY(gw_sort_keyed(&context->work, order, builder->patches.count));

    GW_ARRAY(gw_column) columns = {0};
    for (uint32_t i = 0; i < builder->patches.count; i++) {
        const patch *next = &builder->patches.items[order[i].index];
        if (i == 0 || order[i].key != order[i - 1].key)
            GW_PUSH(arena, columns, column_of(next->section));
        (*column_of_region)[i] = columns.count - 1;
        GW_TRY(gw_sketch_patch(context, sketch, next->points, next->count, WALLS));
    }
    footprint->columns = columns.items;
    footprint->column_count = columns.count;
    return GW_OK;
}

/// Adds a region for each face of the center lines, in the faces' order.
static gw_status sketch_faces(gw_context *context, const gw_graph *graph, gw_sketch *sketch) {
    uint32_t first = sketch->regions.count;
    for (uint32_t face = 0; face < graph->face_count; face++)
        GW_TRY(gw_sketch_region(context, sketch, GW_FILL_POSITIVE, FACES));
    for (uint32_t half_edge = 0; half_edge < 2 * graph->edge_count; half_edge++) {
        uint32_t face = gw_half_edge_face(graph, half_edge);
        if (face != GW_OUTSIDE && face != gw_half_edge_face(graph, half_edge ^ 1))
            GW_PUSH(&context->scratch, sketch->segments,
                    (gw_segment){graph->points[gw_half_edge_tail(graph, half_edge)],
                                 graph->points[gw_half_edge_head(graph, half_edge)], first + face, 0});
    }
    return GW_OK;
}

gw_status gw_find_footprint(gw_context *context, gw_arena *arena, const gw_floor_graph *floor, gw_footprint *footprint,
                            double **net_areas) {
    GW_NEW_FILLED(&context->scratch, *net_areas, floor->arrangement.graph.face_count, 0);
    size_t mark = context->scratch.used;
    builder builder = {.context = context, .floor = floor};
    gw_sketch sketch = {.lattice = floor->sketch.lattice};
    uint32_t *column_of_region, *walls, *faces;
    GW_TRY(propose_patches(&builder));
    GW_TRY(sketch_patches(&builder, arena, &sketch, footprint, &column_of_region));
    GW_TRY(sketch_faces(context, &floor->arrangement.graph, &sketch));

    gw_arrangement overlay;
    double *areas;
    GW_TRY(gw_arrange(context, &sketch, &overlay));
    GW_TRY(gw_covering_owners(context, &overlay, WALLS, &walls));
    GW_TRY(gw_covering_owners(context, &overlay, FACES, &faces));
    GW_TRY(gw_face_areas(&context->scratch, &overlay.graph, &areas));
    for (uint32_t face = 0; face < overlay.graph.face_count; face++) {
        if (walls[face] != GW_NONE)
            walls[face] = column_of_region[walls[face]];
        else if (faces[face] != GW_NONE)
            (*net_areas)[faces[face] - builder.patches.count] +=
                areas[face] * sketch.lattice.step * sketch.lattice.step;
    }
    GW_TRY(gw_dissolve(context, arena, &overlay, walls, &footprint->map));
    gw_arena_rewind(&context->scratch, mark);
    return GW_OK;
}
