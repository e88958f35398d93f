// The mesh of a refinement. A bit for each sample marks the vertices, and a vertex's number is the count of bits before
// its own.
#include "base/arguments.h"
#include "terrain/refine.h"
#include "terrain/vertices.h"

typedef struct builder {
    gw_refinement tree;
    gw_mesh *mesh;
    uint64_t *used; ///< With the pitch of the tree's.
    uint32_t *used_before;
    bool may_drop, has_dropped;
} builder;

static void mark(builder *builder, gw_sample at) {
    at = gw_clamp_sample(&builder->tree, at);
    builder->used[(size_t)at.row * builder->tree.pitch + (uint32_t)at.column / 64] |= (uint64_t)1 << (at.column & 63);
}

static uint32_t number_of(const builder *builder, gw_sample at) {
    at = gw_clamp_sample(&builder->tree, at);
    size_t word = (size_t)at.row * builder->tree.pitch + (uint32_t)at.column / 64;
    return builder->used_before[word] + gw_count_bits(builder->used[word] & (((uint64_t)1 << (at.column & 63)) - 1));
}

/// `added` gets the number of vertices before they were clamped.
static gw_status mark_vertices(gw_context *context, builder *builder, size_t *added) {
    const gw_refinement *tree = &builder->tree;
    GW_NEW_FILLED(&context->work, builder->used, tree->pitch * ((size_t)tree->last.row + 1), 0);
    *added = 0;
    for (int32_t row = 0; row <= tree->roots[1] * tree->root_size; row++) {
        for (size_t word = 0; word < tree->pitch; word++) {
            uint64_t bits = tree->added[(size_t)row * tree->pitch + word];
            *added += bits ? gw_count_bits(bits) : 0;
            if (bits && 64 * word + 63 <= (size_t)tree->last.column)
                builder->used[(size_t)GW_MIN(row, tree->last.row) * tree->pitch + word] |= bits;
            for (; bits && 64 * word + 63 > (size_t)tree->last.column; bits &= bits - 1)
                mark(builder, (gw_sample){(int32_t)(64 * word + gw_lowest_bit(bits)), row});
        }
    }
    for (int32_t row = 0; row <= tree->roots[1]; row++) {
        for (int32_t column = 0; column <= tree->roots[0]; column++)
            mark(builder, (gw_sample){column * tree->root_size, row * tree->root_size});
    }
    return GW_OK;
}

static gw_status add_vertices(gw_context *context, builder *builder, size_t most) {
    const gw_refinement *tree = &builder->tree;
    gw_mesh *mesh = builder->mesh;
    GW_NEW(&context->work, builder->used_before, tree->pitch * ((size_t)tree->last.row + 1));
    GW_RESERVE(&mesh->arena, mesh->vertices, most);
    gw_vertex *next = mesh->vertices.items;
    for (int32_t row = 0; row <= tree->last.row; row++) {
        for (size_t word = 0, index = (size_t)row * tree->pitch; word < tree->pitch; word++, index++) {
            builder->used_before[index] = (uint32_t)(next - mesh->vertices.items);
            for (uint64_t bits = builder->used[index]; bits; bits &= bits - 1) {
                gw_sample at = {tree->first.column + (int32_t)(64 * word + gw_lowest_bit(bits)), tree->first.row + row};
                *next++ = gw_terrain_vertex(tree->terrain, at, gw_height_at(tree->terrain, at.column, at.row));
            }
        }
    }
    mesh->vertices.count = (uint32_t)(next - mesh->vertices.items);
    return GW_OK;
}

static bool is_drawn(const builder *builder, gw_wedge wedge) {
    gw_sample corners[3];
    return gw_place_wedge(&builder->tree, wedge, corners) &&
           gw_content_of(builder->tree.terrain, gw_rect_of_triangle(corners)) == GW_HAS_GROUND;
}

/// The wedge's vertices have these numbers.
static void add_triangles(builder *builder, gw_wedge wedge, uint32_t apex, uint32_t right, uint32_t left) {
    while (!gw_is_finest(wedge) && gw_is_added(&builder->tree, gw_middle_of(wedge))) {
        gw_sample middle = gw_middle_of(wedge), way = {wedge.apex.column - middle.column, wedge.apex.row - middle.row};
        uint32_t number = number_of(builder, middle);
        add_triangles(builder, (gw_wedge){middle, way}, number, apex, right);
        wedge = (gw_wedge){middle, {way.row, -way.column}};
        right = left;
        left = apex;
        apex = number;
    }
    if (builder->may_drop && !is_drawn(builder, wedge))
        builder->has_dropped = true;
    else
        gw_add_terrain_triangle(builder->tree.terrain, builder->mesh, apex, right, left);
}

static gw_status build_mesh(gw_context *context, builder *builder) {
    const gw_refinement *tree = &builder->tree;
    size_t added, root_count = 2 * (size_t)tree->roots[0] * (size_t)tree->roots[1];
    builder->may_drop = tree->terrain->holes || tree->last.column % tree->root_size || tree->last.row % tree->root_size;
    GW_TRY(mark_vertices(context, builder, &added));
    if (3 * (2 * (uint64_t)added + root_count) > GW_MAX_COUNT)
        return GW_FAIL(context, GW_CODE_LIMIT, GW_NOWHERE,
                       "the mesh would have %zu vertices; allow more error, or mesh it in chunks", added);
    gw_begin_terrain_mesh(tree->terrain, builder->mesh);
    GW_TRY(add_vertices(context, builder, added + 2 * root_count));
    GW_RESERVE(&builder->mesh->arena, builder->mesh->indices, 3 * (2 * added + root_count));
    for (int32_t i = 0; i < (int32_t)root_count; i++) {
        gw_wedge root = gw_root_wedge(tree, i);
        GW_TRY(gw_poll(context));
        add_triangles(
            builder, root, number_of(builder, root.apex),
            number_of(builder, (gw_sample){root.apex.column + root.leg.column, root.apex.row + root.leg.row}),
            number_of(builder, (gw_sample){root.apex.column - root.leg.row, root.apex.row + root.leg.column}));
    }
    GW_TRY(builder->has_dropped ? gw_mesh_drop_unused(&context->work, builder->mesh) : GW_OK);
    return gw_mesh_close_part(builder->mesh, GW_MATERIAL_TERRAIN, 0);
}

static gw_status take_chunk(gw_context *context, const gw_chunk *given, gw_refinement *tree) {
    const gw_terrain *terrain = tree->terrain;
    gw_chunk chunk = {0};
    int32_t size = (int32_t)terrain->options.chunk_size,
            last[2] = {(terrain->cells[0] - 1) / size, (terrain->cells[1] - 1) / size};
    GW_TRY(gw_take_struct(context, "gw_chunk", &chunk, sizeof chunk, given));
    GW_TRY(gw_check_range(context, "a chunk's level", chunk.level, 0, 0));
    GW_TRY(gw_check_range(context, "a chunk's x", chunk.x, 0, last[0]));
    GW_TRY(gw_check_range(context, "a chunk's y", chunk.y, 0, last[1]));
    tree->first = (gw_sample){chunk.x * size, chunk.y * size};
    tree->last = (gw_sample){GW_MIN(size, terrain->cells[0] - tree->first.column),
                             GW_MIN(size, terrain->cells[1] - tree->first.row)};
    tree->keeps_border = true;
    return GW_OK;
}

static gw_status mesh_terrain(gw_context *context, const gw_terrain *terrain, const gw_chunk *chunk,
                              const gw_terrain_detail *detail, gw_mesh *mesh) {
    gw_demand demand;
    GW_NEED(context, terrain);
    GW_NEED(context, mesh);
    builder builder = {{terrain, {0, 0}, {terrain->cells[0], terrain->cells[1]}, terrain->options.keeps_border}, mesh};
    GW_TRY(gw_take_detail(context, terrain, detail, &demand));
    if (demand.detail.rule != GW_RULE_ERROR || demand.detail.triangle_budget > 0)
        return GW_FAIL(context, GW_CODE_ARGUMENT, GW_NOWHERE,
                       "rules by distance and budgets are for patches; a single mesh goes by error");
    GW_TRY(chunk ? take_chunk(context, chunk, &builder.tree) : GW_OK);
    GW_TRY(gw_refine_terrain(context, &demand, &builder.tree));
    return build_mesh(context, &builder);
}

gw_status gw_terrain_mesh(gw_context *context, const gw_terrain *terrain, const gw_chunk *chunk,
                          const gw_terrain_detail *detail, gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, mesh_terrain(context, terrain, chunk, detail, mesh)));
}
