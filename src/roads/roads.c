// Roads through the public API: the center lines, and the stages that an update runs them through.
//
// The whole surface is proposed first, in doubles, as patches that overlap freely. Only then does one arrangement for
// each layer give every face an owner. A poor guess can spoil a label, but it cannot open a hole or make an overlap.
#include "roads/network.h"

#include "base/arguments.h"
#include "base/slots.h"
#include "mesh/mesh.h"

/// The record holds the arrays that its line points to.
typedef struct line_record {
    gw_center_line line;
    gw_point points[];
} line_record;

struct gw_roads {
    gw_roads_options options;
    gw_slots lines;
    gw_store store;
    gw_paving paving;
};

void gw_roads_defaults(gw_roads_options *options, size_t size) {
    gw_roads_options defaults = {.snap = 0.5, .curb_radius = 4, .crosswalk_length = 3, .layer_height = 5};
    gw_give_struct(options, size, &defaults, sizeof defaults);
}

void gw_road_style_defaults(gw_road_style *style, size_t size) {
    gw_road_style defaults = {.kind = GW_ROAD_STREET, .width = 7};
    gw_give_struct(style, size, &defaults, sizeof defaults);
}

static gw_status create_roads(gw_context *context, const gw_roads_options *given, gw_roads **roads) {
    gw_roads_options options;
    gw_lattice lattice;
    gw_roads_defaults(&options, sizeof options);
    GW_NEED(context, roads);
    *roads = NULL;
    GW_TRY(gw_take_struct(context, "gw_roads_options", &options, sizeof options, given));
    GW_TRY(gw_check_range(context, "snap", options.snap, 0, 100));
    GW_TRY(gw_check_range(context, "curb_radius", options.curb_radius, 0, 100));
    GW_TRY(gw_check_range(context, "crosswalk_length", options.crosswalk_length, 0, 100));
    GW_TRY(gw_check_range(context, "layer_height", options.layer_height, 0, 100));
    GW_TRY(gw_choose_lattice(context, &options.lattice, GW_EMPTY_BOX, &lattice));
    *roads = gw_object_allocate(context, sizeof **roads);
    if (!*roads)
        return GW_OUT_OF_MEMORY;
    (*roads)->options = options;
    (*roads)->lines = gw_slots_make(context->allocator);
    (*roads)->store = gw_store_make(context->allocator);
    (*roads)->paving.lattice = lattice;
    return GW_OK;
}

gw_status gw_roads_create(gw_context *context, const gw_roads_options *options, gw_roads **roads) {
    GW_PUBLIC(context, create_roads(context, options, roads));
}

void gw_roads_destroy(gw_roads *roads) {
    if (!roads)
        return;
    gw_slots_free(&roads->lines);
    gw_store_free(&roads->store);
    gw_object_release(roads->lines.arena.allocator, roads, sizeof *roads);
}

static gw_status add_line(gw_context *context, gw_roads *roads, const gw_point *points, const int64_t *nodes,
                          uint32_t count, const gw_road_style *given, gw_id *id) {
    gw_road_style style;
    gw_road_style_defaults(&style, sizeof style);
    GW_NEED(context, roads);
    GW_TRY(gw_take_struct(context, "gw_road_style", &style, sizeof style, given));
    GW_TRY(gw_check_range(context, "kind", style.kind, GW_ROAD_STREET, GW_ROAD_DRIVEWAY));
    GW_TRY(gw_check_range(context, "layer", style.layer, -GW_TOP_LAYER, GW_TOP_LAYER));
    GW_TRY(gw_check_range(context, "width", style.width, 0.1, 200));
    GW_TRY(gw_check_range(context, "count", count, 2, GW_MAX_COUNT));
    GW_TRY(gw_check_points(context, points, count));
    void *memory;
    uint64_t point_size = sizeof *points + (nodes ? sizeof *nodes : 0);
    GW_TRY(gw_slots_add(&roads->lines, sizeof(line_record) + count * point_size, &memory, id));
    line_record *record = memory;
    record->line = (gw_center_line){style, count, memcpy(record->points, points, count * sizeof *points), NULL};
    if (nodes)
        record->line.nodes = memcpy(record->points + count, nodes, count * sizeof *nodes);
    return GW_OK;
}

gw_status gw_roads_add(gw_context *context, gw_roads *roads, const gw_point *points, const int64_t *nodes,
                       uint32_t count, const gw_road_style *style, gw_id *id) {
    GW_PUBLIC(context, add_line(context, roads, points, nodes, count, style, id));
}

static gw_status remove_line(gw_context *context, gw_roads *roads, gw_id id) {
    GW_NEED(context, roads);
    return gw_slots_remove(context, &roads->lines, id);
}

gw_status gw_roads_remove(gw_context *context, gw_roads *roads, gw_id id) {
    GW_PUBLIC(context, remove_line(context, roads, id));
}

static gw_status gather_spans(gw_context *context, const gw_roads *roads, gw_lattice *lattice, gw_spans *spans) {
    GW_ARRAY(gw_center_line) lines = {0};
    gw_box box = GW_EMPTY_BOX;
    double narrowest = HUGE_VAL;
    for (uint32_t slot = 0; slot < roads->lines.table.count; slot++) {
        const line_record *record = roads->lines.table.items[slot].record;
        gw_box own = record ? gw_box_around(record->points, record->line.count) : (gw_box){{0, 0}, {0, 0}};
        if (record && !gw_same(own.low, own.high)) {
            box = gw_box_union(box, gw_box_grown(own, record->line.style.width + roads->options.curb_radius));
            narrowest = GW_MIN(narrowest, record->line.style.width);
            GW_PUSH(&context->scratch, lines, record->line);
        }
    }
    GW_TRY(gw_choose_lattice(context, &roads->options.lattice, box, lattice));
    GW_TRY(gw_warn_if_coarse(context, *lattice, box, narrowest, "road"));
    return gw_find_spans(context, lines.items, lines.count, roads->options.snap, *lattice, spans);
}

static gw_status update_roads(gw_context *context, gw_roads *roads) {
    GW_NEED(context, roads);
    gw_arena *draft = gw_store_draft(&roads->store);
    gw_spans spans = {0};
    gw_network network = {.options = &roads->options};
    gw_surface_plan surface = {0};
    gw_paving paving = {0};
    GW_TRY(gather_spans(context, roads, &paving.lattice, &spans));
    GW_TRY(gw_find_links(context, &spans, &network));
    GW_TRY(gw_round_corners(context, &network, &surface));
    GW_TRY(gw_find_junctions(context, draft, &network));
    GW_TRY(gw_raise_ramps(context, &network));
    GW_TRY(gw_lay_strips(context, draft, &network, &surface));
    GW_TRY(gw_pave(context, draft, &network, &surface, &paving));
    gw_store_keep_draft(&roads->store);
    roads->paving = paving;
    return GW_OK;
}

gw_status gw_roads_update(gw_context *context, gw_roads *roads) {
    GW_PUBLIC(context, update_roads(context, roads));
}

const gw_lattice *gw_roads_lattice(const gw_roads *roads) {
    return roads ? &roads->paving.lattice : NULL;
}

uint32_t gw_roads_junction_count(const gw_roads *roads) {
    return roads ? roads->paving.junction_count : 0;
}

const gw_junction *gw_roads_junction(const gw_roads *roads, uint32_t index) {
    return index < gw_roads_junction_count(roads) ? &roads->paving.junctions[index] : NULL;
}

const gw_polygons *gw_roads_junction_polygons(const gw_roads *roads, uint32_t index) {
    return index < gw_roads_junction_count(roads) ? &roads->paving.junction_polygons[index] : NULL;
}

static gw_status mesh_roads(gw_context *context, const gw_roads *roads, gw_mesh *mesh) {
    GW_NEED(context, roads);
    GW_NEED(context, mesh);
    return gw_mesh_paving(context, &roads->paving, mesh);
}

gw_status gw_roads_mesh(gw_context *context, const gw_roads *roads, gw_mesh *mesh) {
    GW_PUBLIC(context, gw_mesh_end(mesh, mesh_roads(context, roads, mesh)));
}
