// An element's fill and stroke as rings. A stroke is traced before the transform, which may stretch its pen.
#include "base/arguments.h"
#include "import/features.h"
#include "import/svg.h"

enum {
    MOST_POINTS = 20000000,
    MOST_DASH_LENGTHS = 64,
};

/// Points of a stroke that are nearer than this share of its width are one.
static const double CLOSEST_SHARE = 1e-4;

typedef struct painter {
    const gw_svg_scope *scope;
    const char *const *style;
    gw_affine map;
    gw_picture *picture;
    gw_svg_outline outline;
} painter;

static gw_status check_size(const painter *painter, double more) {
    if (painter->picture->rings.points.count + more <= MOST_POINTS)
        return GW_OK;
    return GW_FAIL(painter->scope->context, GW_CODE_LIMIT, gw_svg_place(painter->scope->element),
                   "the drawing has more than %d points", MOST_POINTS);
}

static gw_status check_reach(const painter *painter, const gw_point_array *points, uint32_t first) {
    for (uint32_t i = first; i < points->count; i++) {
        if (!(fabs(points->items[i].x) <= GW_MAX_COORDINATE && fabs(points->items[i].y) <= GW_MAX_COORDINATE))
            return GW_FAIL(painter->scope->context, GW_CODE_COORDINATE, gw_svg_place(painter->scope->element),
                           "<%.20s> reaches past +-1e15", painter->scope->element->name);
    }
    return GW_OK;
}

static gw_svg_color color_of(const painter *painter, gw_svg_property paint, gw_svg_property opacity,
                             const char *usual) {
    const char *text = painter->style[paint] ? painter->style[paint] : usual, *share = painter->style[opacity];
    if (gw_is_one_of(text, "currentcolor"))
        text = painter->style[GW_SVG_COLOR] ? painter->style[GW_SVG_COLOR] : "black";
    gw_svg_color color = gw_svg_color_of(text);
    double value;
    if (share && gw_svg_length(&share, 1, &value))
        color.opacity *= GW_CLAMP(value, 0, 1);
    return color;
}

static gw_paint open_paint(const painter *painter, gw_svg_color color, gw_fill_rule rule) {
    const gw_curves *rings = &painter->picture->rings;
    return (gw_paint){
        rings->sizes.count, rings->points.count, 0, rule, color, 0, gw_svg_place(painter->scope->element)};
}

/// Takes the rings that were added since the paint was opened into the plan.
static gw_status close_paint(const painter *painter, gw_paint paint) {
    gw_curves *rings = &painter->picture->rings;
    for (uint32_t i = paint.first_point; i < rings->points.count; i++)
        rings->points.items[i] = gw_affine_apply(painter->map, rings->points.items[i]);
    GW_TRY(check_reach(painter, &rings->points, paint.first_point));
    paint.ring_count = rings->sizes.count - paint.first_ring;
    if (paint.ring_count > 0)
        GW_PUSH(rings->arena, painter->picture->paints, paint);
    return check_size(painter, 0);
}

static gw_status add_subpaths(const painter *painter, gw_paint paint, uint32_t fewest_points) {
    gw_curves *rings = &painter->picture->rings;
    for (uint32_t i = 0; i < painter->outline.subpaths.count; i++) {
        gw_subpath subpath = painter->outline.subpaths.items[i];
        if (subpath.count < fewest_points)
            continue;
        for (uint32_t k = 0; k < subpath.count + subpath.is_closed; k++) {
            GW_PUSH(rings->arena, rings->points, painter->outline.points.items[subpath.first + k % subpath.count]);
            GW_PUSH(rings->arena, rings->tags, paint.place.line);
        }
        GW_PUSH(rings->arena, rings->sizes, subpath.count + subpath.is_closed);
    }
    return close_paint(painter, paint);
}

typedef struct dashes {
    double lengths[2 * MOST_DASH_LENGTHS], period, offset;
    uint32_t count; ///< Even. Dashes and gaps take turns.
} dashes;

static gw_status take_dashes(const painter *painter, dashes *dashes) {
    const char *text = painter->style[GW_SVG_DASHES];
    for (double length;
         text && dashes->count < MOST_DASH_LENGTHS && gw_svg_length(&text, gw_svg_whole(painter->scope, 2), &length);)
        dashes->lengths[dashes->count++] = GW_MAX(length, 0);
    if (dashes->count % 2 != 0) {
        memcpy(dashes->lengths + dashes->count, dashes->lengths, dashes->count * sizeof(double));
        dashes->count *= 2;
    }
    for (uint32_t i = 0; i < dashes->count; i++)
        dashes->period += dashes->lengths[i];
    return gw_svg_take_length(painter->scope, "stroke-dashoffset", painter->style[GW_SVG_DASH_OFFSET], 2,
                              &dashes->offset);
}

/// Adds the dashes along one subpath to `dashed`.
static gw_status cut_dashes(const painter *painter, gw_subpath subpath, const dashes *dashes, gw_svg_outline *dashed) {
    const gw_point *points = painter->outline.points.items + subpath.first;
    uint32_t index = 0;
    double phase = fmod(dashes->offset, dashes->period),
           left = dashes->lengths[0] - (phase < 0 ? phase + dashes->period : phase);
    while (left < 0)
        left += dashes->lengths[index = (index + 1) % dashes->count];
    if (index % 2 == 0)
        GW_TRY(gw_svg_move(dashed, points[0]));
    for (uint32_t i = 1; i < subpath.count + subpath.is_closed; i++) {
        gw_point from = points[i - 1], to = points[i % subpath.count];
        double length = gw_distance(from, to);
        GW_TRY(check_size(painter, dashed->points.count + length / dashes->period * dashes->count));
        while (left < length) {
            GW_TRY((index % 2 ? gw_svg_move : gw_svg_line)(dashed, gw_mix(from, to, left / length)));
            left += dashes->lengths[index = (index + 1) % dashes->count];
        }
        left -= length;
        if (index % 2 == 0)
            GW_TRY(gw_svg_line(dashed, to));
    }
    return GW_OK;
}

static gw_status add_stroke(painter *painter, gw_svg_color color, double width) {
    const char *join = painter->style[GW_SVG_LINE_JOIN], *cap = painter->style[GW_SVG_LINE_CAP];
    gw_pen pen = {width / 2,
                  gw_is_one_of(join, "round")   ? GW_JOIN_ROUND
                  : gw_is_one_of(join, "bevel") ? GW_JOIN_BEVEL
                                                : GW_JOIN_MITER,
                  gw_is_one_of(cap, "round")    ? GW_CAP_ROUND
                  : gw_is_one_of(cap, "square") ? GW_CAP_SQUARE
                                                : GW_CAP_FLAT,
                  4,
                  true,
                  gw_arc_style_within(GW_DEFAULT_ARC_TOLERANCE)};
    dashes dashes = {0};
    GW_TRY(gw_svg_take_length(painter->scope, "stroke-miterlimit", painter->style[GW_SVG_MITER_LIMIT], 2,
                              &pen.miter_limit));
    GW_TRY(take_dashes(painter, &dashes));
    gw_svg_outline lines = painter->outline;
    if (dashes.period > 0 && isfinite(dashes.period + dashes.offset)) {
        lines = (gw_svg_outline){.arena = lines.arena};
        for (uint32_t i = 0; i < painter->outline.subpaths.count; i++)
            GW_TRY(cut_dashes(painter, painter->outline.subpaths.items[i], &dashes, &lines));
    }

    double area_scale = gw_cross(painter->map.x_axis, painter->map.y_axis);
    gw_paint paint = open_paint(painter, color, area_scale > 0 ? GW_FILL_POSITIVE : GW_FILL_NEGATIVE);
    paint.stroke_width = width * sqrt(fabs(area_scale));
    for (uint32_t i = 0; i < lines.subpaths.count; i++) {
        gw_subpath subpath = lines.subpaths.items[i];
        gw_ring line = {lines.points.items + subpath.first, NULL, subpath.count, paint.place.line};
        if (subpath.count > 1)
            GW_TRY(gw_trace_stroke(&painter->picture->rings, line, subpath.is_closed, CLOSEST_SHARE * width, &pen));
        GW_TRY(check_size(painter, 0));
    }
    return close_paint(painter, paint);
}

gw_status gw_svg_paint(const gw_svg_scope *scope, const gw_svg_style *style, gw_affine map, double opacity,
                       gw_picture *picture) {
    size_t mark = scope->context->work.used;
    painter painter = {scope, style->values, map, picture, {.arena = &scope->context->work}};
    gw_svg_color fill = color_of(&painter, GW_SVG_FILL, GW_SVG_FILL_OPACITY, "black");
    gw_svg_color stroke = color_of(&painter, GW_SVG_STROKE, GW_SVG_STROKE_OPACITY, "none");
    double width = 1;
    fill.opacity *= opacity;
    stroke.opacity *= opacity;
    GW_TRY(gw_svg_trace(scope, &painter.outline));
    GW_TRY(check_reach(&painter, &painter.outline.points, 0));
    if (stroke.opacity > 0 && painter.outline.points.count > 0)
        GW_TRY(gw_svg_take_length(scope, "stroke-width", style->values[GW_SVG_STROKE_WIDTH], 2, &width));

    gw_fill_rule rule = gw_is_one_of(style->values[GW_SVG_FILL_RULE], "evenodd") ? GW_FILL_EVEN_ODD : GW_FILL_NON_ZERO;
    if (picture->wants_lines ? fill.opacity + stroke.opacity > 0 : fill.opacity > 0)
        GW_TRY(add_subpaths(&painter, open_paint(&painter, fill, rule), picture->wants_lines ? 2 : 3));
    if (!picture->wants_lines && stroke.opacity > 0 && width > 0)
        GW_TRY(add_stroke(&painter, stroke, width));
    gw_arena_rewind(&scope->context->work, mark);
    return GW_OK;
}
