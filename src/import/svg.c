// From an SVG's paints to one shape: decides which of them are ink, and keeps the faces whose topmost paint is.
#include "import/svg.h"

#include "import/import.h"
#include "planar/cover.h"
#include "planar/rings.h"

/// A stroke thinner than this share of the drawing is a hairline.
static const double HAIRLINE_SHARE = 1 / 1500.0;

/// A backdrop may stop short of the page by this share of it.
static const double BACKDROP_SLACK = 0.01;

typedef enum role {
    UNSEEN,
    INK,
    PAPER,
} role;

static gw_polygons rings_of(const gw_picture *picture, const gw_paint *paint) {
    return (gw_polygons){.fill_rule = paint->rule,
                         .ring_count = paint->ring_count,
                         .points = picture->rings.points.items + paint->first_point,
                         .ring_sizes = picture->rings.sizes.items + paint->first_ring,
                         .tags = picture->rings.tags.items + paint->first_point};
}

static gw_box box_of(const gw_picture *picture, uint32_t paint) {
    uint32_t first = picture->paints.items[paint].first_point;
    uint32_t end =
        paint + 1 < picture->paints.count ? picture->paints.items[paint + 1].first_point : picture->rings.points.count;
    return gw_box_around(picture->rings.points.items + first, end - first);
}

/// Whether the first paint is a rectangle over the whole page, with another color on it.
static bool has_backdrop(const gw_picture *picture) {
    const gw_paint *paints = picture->paints.items;
    bool has_other_color = false;
    for (uint32_t i = 1; i < picture->paints.count; i++)
        has_other_color |= paints[i].color.identity != paints[0].color.identity;
    if (!has_other_color || paints[0].stroke_width > 0 || paints[0].ring_count != 1)
        return false;
    gw_box box = box_of(picture, 0),
           page = gw_box_grown(picture->page, -BACKDROP_SLACK * gw_distance(picture->page.low, picture->page.high));
    bool is_rectangle = gw_box_holds(box, page.low) && gw_box_holds(box, page.high);
    for (uint32_t i = 0; i < picture->rings.sizes.items[0]; i++) {
        gw_point at = picture->rings.points.items[i];
        is_rectangle &= (at.x <= page.low.x || at.x >= page.high.x) && (at.y <= page.low.y || at.y >= page.high.y);
    }
    return is_rectangle;
}

static gw_status assign_roles(gw_context *context, const gw_picture *picture, gw_ink ink, role *roles) {
    const gw_paint *paints = picture->paints.items, *first_paper = NULL;
    bool is_on_backdrop = ink == GW_INK_DRAWN && has_backdrop(picture), has_ink = false;
    uint64_t paper = is_on_backdrop ? paints[0].color.identity : gw_svg_color_of("white").identity;
    for (uint32_t i = 0; i < picture->paints.count; i++) {
        gw_svg_color color = paints[i].color;
        bool is_ink = ink == GW_INK_ALL ||
                      (ink == GW_INK_DARK ? (1 - color.lightness) * color.opacity > 0.5 : color.identity != paper);
        roles[i] = is_ink ? INK : color.opacity > 0.9 ? PAPER : UNSEEN;
        has_ink |= is_ink;
        first_paper = first_paper || is_ink ? first_paper : &paints[i];
    }
    if (ink != GW_INK_DRAWN || !first_paper)
        return GW_OK;
    if (!has_ink) // A white icon, made for a dark page.
        return assign_roles(context, picture, GW_INK_ALL, roles);
    return gw_warn(context, GW_CODE_SKIPPED, first_paper->place,
                   "%s is taken for the paper; set ink to all or dark to choose otherwise",
                   is_on_backdrop ? "the backdrop, with all in its color," : "what is painted white");
}

/// Files for laser cutters and plotters draw only the cuts, in strokes too thin to be a shape.
static bool is_all_hairlines(const gw_picture *picture) {
    gw_box box = gw_box_around(picture->rings.points.items, picture->rings.points.count);
    for (uint32_t i = 0; i < picture->paints.count; i++) {
        double width = picture->paints.items[i].stroke_width;
        if (width == 0 || width > HAIRLINE_SHARE * gw_distance(box.low, box.high))
            return false;
    }
    return picture->paints.count > 0;
}

/// Draws the lines with a round pen, which joins cuts that are made in pieces or twice.
static gw_status draw_cuts(const gw_svg *svg, double width, gw_map *map) {
    gw_context *context = svg->context;
    gw_picture picture = {.wants_lines = true, .rings = {.arena = &context->scratch}};
    uint32_t warning_count = context->warnings.count;
    GW_TRY(gw_svg_draw(svg, &picture));
    context->warnings.count = warning_count;
    gw_lines lines = {0, picture.rings.sizes.count, picture.rings.points.items, picture.rings.sizes.items};
    gw_curves curves = {.arena = &context->scratch};
    gw_pen pen = {.distance = width / 2, .arcs = gw_arc_style_within(0.1)};
    GW_TRY(gw_trace_strokes(&curves, &lines, width / 16, &pen));
    gw_sketch sketch = {.lattice = gw_finest_lattice(gw_box_around(curves.points.items, curves.points.count))};
    GW_TRY(gw_sketch_curves(context, &sketch, &curves, 0));
    return gw_combine(context, &context->scratch, &sketch, GW_IN_EITHER, map);
}

/// What the cuts enclose is material and hole in turn, from the outside in. The cuts themselves count as material.
/// Leaves `polygons` as it is if they enclose nothing.
static gw_status fill_cuts(const gw_svg *svg, gw_arena *arena, double width, gw_polygons *polygons) {
    gw_context *context = svg->context;
    gw_map map;
    const gw_graph *graph = &map.graph;
    double *areas, *widths;
    bool *is_inside, encloses = false; // Of a cut: whether the face around it is material.
    GW_TRY(draw_cuts(svg, width, &map));
    GW_TRY(gw_face_areas(&context->scratch, graph, &areas));
    GW_TRY(gw_face_widths(&context->scratch, graph, areas, &widths));
    GW_NEW_FILLED(&context->scratch, is_inside, graph->face_count, 0);
    for (uint32_t face = 1; face < graph->face_count; face++) {
        bool is_cut = map.labels[face] != GW_NONE, is_sliver = widths[face] * map.lattice.step < width;
        is_inside[face] = is_inside[graph->edges[graph->face_entry[face]].below] == is_cut;
        encloses |= !is_cut && !is_sliver;
        map.labels[face] = is_cut || is_sliver || is_inside[face] ? 0 : GW_NONE;
    }
    return encloses ? gw_trace_polygons(context, arena, &map, polygons, NULL) : GW_OK;
}

static gw_status overlay(gw_context *context, gw_arena *arena, const gw_picture *picture, const role *roles,
                         uint32_t fill_rule, gw_polygons *polygons) {
    gw_box box = GW_EMPTY_BOX;
    for (uint32_t i = 0; i < picture->paints.count; i++)
        box = roles[i] == INK ? gw_box_union(box, box_of(picture, i)) : box;
    gw_sketch sketch = {.lattice = gw_finest_lattice(box)};
    gw_index_array paint_of = {0};
    for (uint32_t i = picture->paints.count; i-- > 0;) {
        gw_polygons rings = rings_of(picture, &picture->paints.items[i]);
        if (fill_rule != GW_FILL_AS_IN_FILE && picture->paints.items[i].stroke_width == 0)
            rings.fill_rule = fill_rule;
        if (roles[i] != UNSEEN) {
            GW_TRY(gw_sketch_polygons(context, &sketch, &rings, 0));
            GW_PUSH(&context->scratch, paint_of, i);
        }
    }
    gw_arrangement arrangement;
    uint32_t *labels;
    gw_map map;
    GW_TRY(gw_arrange(context, &sketch, &arrangement));
    GW_TRY(gw_covering_owners(context, &arrangement, 0, &labels));
    for (uint32_t face = 0; face < arrangement.graph.face_count; face++)
        labels[face] = labels[face] < paint_of.count && roles[paint_of.items[labels[face]]] == INK ? 0 : GW_NONE;
    GW_TRY(gw_dissolve(context, &context->scratch, &arrangement, labels, &map));
    return gw_trace_polygons(context, arena, &map, polygons, NULL);
}

static gw_status read_picture(gw_context *context, const gw_source *source, gw_svg *svg, gw_picture *picture) {
    GW_TRY(gw_svg_parse(context, source, svg));
    GW_TRY(gw_svg_cascade(svg));
    return gw_svg_draw(svg, picture);
}

gw_status gw_read_svg_polygons(gw_context *context, gw_arena *arena, const gw_source *source,
                               const gw_outline_options *options, gw_polygons *polygons) {
    gw_svg svg;
    gw_picture picture = {.rings = {.arena = &context->scratch}};
    role *roles;
    GW_TRY(read_picture(context, source, &svg, &picture));
    *polygons = (gw_polygons){0};
    if (options->ink == GW_INK_DRAWN && is_all_hairlines(&picture))
        GW_TRY(fill_cuts(&svg, arena, picture.paints.items[0].stroke_width, polygons));
    if (polygons->ring_count > 0)
        return gw_warn(
            context, GW_CODE_SKIPPED, picture.paints.items[0].place,
            "the hairlines are taken for cuts, and what they enclose is filled; set ink to all to keep them");
    GW_NEW(&context->scratch, roles, picture.paints.count);
    GW_TRY(assign_roles(context, &picture, (gw_ink)options->ink, roles));
    return overlay(context, arena, &picture, roles, options->fill_rule, polygons);
}

gw_status gw_read_svg_lines(gw_context *context, gw_arena *arena, const gw_source *source, gw_lines *lines) {
    gw_svg svg;
    gw_picture picture = {.wants_lines = true, .rings = {.arena = arena}};
    GW_TRY(read_picture(context, source, &svg, &picture));
    *lines =
        (gw_lines){sizeof *lines, picture.rings.sizes.count, picture.rings.points.items, picture.rings.sizes.items};
    return GW_OK;
}
