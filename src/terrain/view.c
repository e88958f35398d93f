// A view's life, and its slots: each update gives one to every patch that was chosen, and tells what changed in it.
#include "terrain/view.h"

#include "base/arguments.h"

void gw_terrain_view_defaults(gw_terrain_view_options *options, size_t size) {
    gw_terrain_view_options defaults = {.detail_size = 4};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

static gw_status allocate_nodes(gw_terrain_view *view) {
    uint32_t count = view->terrain->first_node[view->terrain->level_count];
    GW_NEW_FILLED(&view->arena, view->is_split, count, 0);
    GW_NEW_FILLED(&view->arena, view->slot_of, count, 0xFF);
    return GW_OK;
}

static gw_status create_view(gw_context *context, const gw_terrain *terrain, const gw_terrain_view_options *given,
                             gw_terrain_view **view) {
    gw_terrain_view_options options;
    gw_terrain_view_defaults(&options, sizeof options);
    GW_NEED(context, view);
    *view = NULL;
    GW_NEED(context, terrain);
    GW_TRY(gw_take_struct(context, "gw_terrain_view_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "seams", options.seams, GW_SEAMS_STITCH, GW_SEAMS_SKIRT));
    GW_TRY(gw_check_range(context, "morphs", options.morphs, 0, 1));
    GW_TRY(gw_check_range(context, "detail_size", options.detail_size, 1e-6, 1e6));
    gw_terrain_view *made = gw_object_allocate(context, sizeof *made);
    if (!made)
        return GW_OUT_OF_MEMORY;
    *made = (gw_terrain_view){{.allocator = context->allocator}, terrain, options};
    gw_status status = allocate_nodes(made);
    if (status == GW_OK)
        *view = made;
    else
        gw_terrain_view_destroy(made);
    return status;
}

gw_status gw_terrain_view_create(gw_context *context, const gw_terrain *terrain, const gw_terrain_view_options *options,
                                 gw_terrain_view **view) {
    GW_PUBLIC(context, create_view(context, terrain, options, view));
}

void gw_terrain_view_destroy(gw_terrain_view *view) {
    if (!view)
        return;
    gw_arena_free(&view->arena);
    gw_object_release(view->arena.allocator, view, sizeof *view);
}

/// Its seams and its extent, which is never 0.
static void set_pattern(gw_terrain_view *view, uint32_t index) {
    gw_patch_grid grid = gw_slot_grid(view, index);
    gw_terrain_patch *patch = &view->slots.items[index].patch;
    uint32_t size = view->terrain->options.patch_size, width = (uint32_t)gw_patch_extent(&grid, 0),
             depth = (uint32_t)gw_patch_extent(&grid, 1);
    uint32_t pattern =
        gw_node_at(view->terrain, grid.key)->content & GW_HAS_HOLES ? 0 : depth << 16 | width << 4 | grid.sides;
    if (pattern != 0 && pattern == patch->pattern)
        return;
    patch->pattern = pattern;
    patch->changes |= GW_PATCH_INDICES;
    uint32_t seam_count = gw_count_bits(grid.sides), plain = 2 * size * size;
    uint32_t triangles = grid.seams == GW_SEAMS_STITCH ? plain - seam_count * size / 2
                                                       : plain + seam_count * gw_most_seam_triangles(view) / 4;
    patch->index_count =
        pattern != 0 && width + depth == 4 * size ? 3 * triangles : gw_patch_indices(&grid, NULL, NULL);
}

/// The box takes in the skirts.
static void set_box(gw_terrain_view *view, uint32_t index) {
    const gw_terrain *terrain = view->terrain;
    gw_patch_grid grid = gw_slot_grid(view, index);
    gw_terrain_patch *patch = &view->slots.items[index].patch;
    gw_rect rect = gw_node_rect(terrain, grid.key);
    const gw_node *node = gw_node_at(terrain, grid.key);
    uint32_t across = terrain->options.patch_size + 1;
    patch->cells = (gw_terrain_area){rect.low[0], rect.low[1], (uint32_t)(rect.high[0] - rect.low[0]),
                                     (uint32_t)(rect.high[1] - rect.low[1])};
    for (size_t axis = 0; axis < 2; axis++) {
        patch->low[2 * axis] = gw_coordinate(terrain, (int)axis, rect.low[axis]);
        patch->high[2 * axis] = gw_coordinate(terrain, (int)axis, rect.high[axis]);
    }
    patch->low[1] = node->low;
    patch->high[1] = node->high;
    for (uint32_t side = 0; side < 4 && grid.seams == GW_SEAMS_SKIRT; side++) {
        float drop;
        gw_vertex_knot(&grid, (across + side) * across, &drop);
        patch->low[1] = GW_MIN(patch->low[1], node->low - drop);
    }
}

/// Room must be reserved.
static uint32_t show(gw_terrain_view *view, const gw_choice *choice) {
    uint32_t index = view->slot_of[choice->node], changes = 0;
    if (index == GW_NONE) {
        index = view->slot_of[choice->node] =
            view->vacant.count > 0 ? view->vacant.items[--view->vacant.count] : view->slots.count++;
        view->slots.items[index] =
            (gw_patch_slot){{sizeof(gw_terrain_patch), index, .level = (uint32_t)choice->key.level}, choice->key};
        changes = GW_PATCH_ADDED;
    }
    gw_patch_slot *slot = &view->slots.items[index];
    bool is_stale = slot->revision != view->terrain->nodes[choice->node].revision,
         is_reseamed = slot->sides != choice->sides;
    slot->revision = view->terrain->nodes[choice->node].revision;
    slot->update = view->update_count;
    slot->sides = choice->sides;
    slot->patch.changes = changes | (is_stale ? GW_PATCH_VERTICES : 0);
    slot->patch.morph = choice->morph;
    slot->patch.error = choice->error;
    if (is_stale)
        set_box(view, index);
    if (is_stale || is_reseamed)
        set_pattern(view, index);
    return index;
}

static gw_status update_view(gw_context *context, gw_terrain_view *view, const gw_terrain_detail *detail) {
    gw_demand demand;
    gw_choices choices = {0};
    uint32_t *before;
    GW_NEED(context, view);
    GW_TRY(gw_poll(context));
    GW_TRY(gw_take_detail(context, view->terrain, detail, &demand));
    GW_TRY(gw_choose_patches(context, view, &demand, &choices));
    uint32_t old_count = view->shown.count;
    GW_RESERVE(&view->arena, view->slots, choices.count - GW_MIN(choices.count, view->slots.count - old_count));
    GW_RESERVE(&view->arena, view->shown, choices.count - GW_MIN(choices.count, old_count));
    GW_RESERVE(&view->arena, view->vacant, view->removed.count);
    GW_RESERVE(&view->arena, view->removed, old_count - GW_MIN(old_count, view->removed.count));
    GW_NEW_COPY(&context->scratch, before, view->shown.items, old_count);

    while (view->removed.count > 0)
        view->vacant.items[view->vacant.count++] = view->removed.items[--view->removed.count];
    view->update_count++;
    view->shown.count = choices.count;
    view->triangle_count = 0;
    view->error = view->pixel_error = 0;
    for (uint32_t i = 0; i < choices.count; i++) {
        double error = (double)choices.items[i].error, pixel = choices.items[i].pixel;
        view->shown.items[i] = show(view, &choices.items[i]);
        view->triangle_count += view->slots.items[view->shown.items[i]].patch.index_count / 3;
        view->error = GW_MAX(view->error, error);
        if (error > 0 && !(error <= view->pixel_error * pixel) && view->pixel_error < HUGE_VAL)
            view->pixel_error = pixel > 0 ? error / pixel : HUGE_VAL;
    }
    for (uint32_t i = 0; i < old_count; i++) {
        gw_patch_slot *slot = &view->slots.items[before[i]];
        if (slot->update == view->update_count)
            continue;
        slot->update = 0;
        view->slot_of[gw_node_index(view->terrain, slot->key)] = GW_NONE;
        view->removed.items[view->removed.count++] = before[i];
    }
    return GW_OK;
}

gw_status gw_terrain_view_update(gw_context *context, gw_terrain_view *view, const gw_terrain_detail *detail) {
    GW_PUBLIC(context, update_view(context, view, detail));
}

void gw_terrain_view_get_info(const gw_terrain_view *view, gw_terrain_view_info *info, size_t size) {
    gw_terrain_view_info ours = {0};
    if (view) {
        const gw_terrain *terrain = view->terrain;
        uint32_t side = terrain->options.patch_size;
        ours = (gw_terrain_view_info){.vertex_count = gw_patch_vertex_count(terrain, (gw_seams)view->options.seams),
                                      .most_indices = 3 * (2 * side * side + gw_most_seam_triangles(view)),
                                      .patch_count = view->shown.count,
                                      .slot_count = view->slots.count,
                                      .triangle_count = view->triangle_count,
                                      .error = view->error,
                                      .pixel_error = view->pixel_error,
                                      .origin = {terrain->origin[0], 0, terrain->origin[1]}};
    }
    gw_give_struct(info, size, &ours, sizeof ours);
}

uint32_t gw_terrain_view_patches(const gw_terrain_view *view, gw_terrain_patch *patches, size_t stride,
                                 uint32_t capacity) {
    for (uint32_t i = 0; view && patches && i < GW_MIN(view->shown.count, capacity); i++) {
        const gw_patch_slot *slot = &view->slots.items[view->shown.items[i]];
        gw_terrain_patch patch = slot->patch;
        float reach = patch.morph > 0 ? patch.morph * gw_node_at(view->terrain, gw_parent_of(slot->key))->error : 0;
        patch.low[1] -= reach;
        patch.high[1] += reach;
        gw_give_item((gw_their_list){patches, stride, capacity}, i, &patch, sizeof patch);
    }
    return view ? view->shown.count : 0;
}

uint32_t gw_terrain_view_removed(const gw_terrain_view *view, uint32_t *slots, uint32_t capacity) {
    for (uint32_t i = 0; view && slots && i < GW_MIN(view->removed.count, capacity); i++)
        slots[i] = view->removed.items[i];
    return view ? view->removed.count : 0;
}
