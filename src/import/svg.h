// The stages of reading SVG: a tree of elements, the style of each, its outline, and the paints that these make. All is
// in the context's scratch memory.
#ifndef GW_SVG_H
#define GW_SVG_H

#include "base/sort.h"
#include "import/xml.h"
#include "planar/offset.h"

typedef enum gw_svg_property {
    GW_SVG_FILL,
    GW_SVG_STROKE,
    GW_SVG_COLOR,
    GW_SVG_FILL_OPACITY,
    GW_SVG_STROKE_OPACITY,
    GW_SVG_FILL_RULE,
    GW_SVG_STROKE_WIDTH,
    GW_SVG_LINE_JOIN,
    GW_SVG_LINE_CAP,
    GW_SVG_MITER_LIMIT,
    GW_SVG_DASHES,
    GW_SVG_DASH_OFFSET,
    GW_SVG_VISIBILITY,
    GW_SVG_MARKER_START,
    GW_SVG_MARKER_END,
    GW_SVG_FIRST_UNINHERITED,
    GW_SVG_DISPLAY = GW_SVG_FIRST_UNINHERITED,
    GW_SVG_OPACITY,
    GW_SVG_TRANSFORM,
    GW_SVG_CLIP_PATH,
    GW_SVG_MASK,
    GW_SVG_PROPERTY_COUNT,
} gw_svg_property;

/// The text of each property, or null.
typedef struct gw_svg_style {
    const char *values[GW_SVG_PROPERTY_COUNT];
} gw_svg_style;

typedef struct gw_svg_element {
    const char *name;
    const char **attributes;
    uint32_t parent, end; ///< Its descendants follow it, up to `end`.
    uint32_t line, column;
    gw_svg_style declared;
} gw_svg_element;

/// Indices under the hashes of their names, once sorted.
typedef GW_ARRAY(gw_keyed) gw_svg_names;

typedef struct gw_svg {
    gw_context *context;
    GW_ARRAY(gw_svg_element) elements; ///< The root is the first.
    GW_ARRAY(char) sheet;              ///< The text of all its style elements.
    gw_svg_names ids;
} gw_svg;

gw_status gw_svg_parse(gw_context *context, const gw_source *source, gw_svg *svg);

/// Sets what each element declares, from its attributes, the style sheet and its own style.
gw_status gw_svg_cascade(gw_svg *svg);

gw_status gw_svg_copy(gw_context *context, const char *text, char **copy);
uint64_t gw_svg_hash(char sigil, const char *name, size_t length);

/// The element that a `use` names, or null.
const gw_svg_element *gw_svg_target(const gw_svg *svg, const gw_svg_element *use);

static inline gw_place gw_svg_place(const gw_svg_element *element) {
    return (gw_place){.line = element->line, .column = element->column};
}

// Values.

/// Takes (x, y) to x * x_axis + y * y_axis + shift.
typedef struct gw_affine {
    gw_point x_axis, y_axis, shift;
} gw_affine;

static inline gw_point gw_affine_apply(gw_affine map, gw_point point) {
    return gw_step(gw_step(map.shift, map.x_axis, point.x), map.y_axis, point.y);
}

/// Applies `inner` first.
gw_affine gw_affine_after(gw_affine outer, gw_affine inner);

/// An element, and the size of the viewport that its percentages are shares of.
typedef struct gw_svg_scope {
    gw_context *context;
    const gw_svg_element *element;
    gw_point viewport;
} gw_svg_scope;

/// Fails with a message that the value of `name` is not `wanted`, quoting it from `text` on.
gw_status gw_svg_refuse(const gw_svg_scope *scope, const char *name, const char *text, const char *wanted);

/// Passes white space and commas.
const char *gw_svg_skip(const char *text);

/// Each takes the next item of a list and moves `text` past it. A length's percentage is a share of `whole`.
bool gw_svg_number(const char **text, double *value);
bool gw_svg_length(const char **text, double whole, double *value);

/// What a percentage is a share of: the viewport's width for axis 0, its height for 1, or else their mean.
double gw_svg_whole(const gw_svg_scope *scope, int axis);

/// Each leaves its result as it is if the value is absent.
gw_status gw_svg_take_length(const gw_svg_scope *scope, const char *name, const char *text, int axis, double *value);
gw_status gw_svg_attribute_length(const gw_svg_scope *scope, const char *name, int axis, double *value);
gw_status gw_svg_take_transform(const gw_svg_scope *scope, const char *text, gw_affine *map);
gw_status gw_svg_take_view_box(const gw_svg_scope *scope, gw_box *box);

typedef struct gw_svg_color {
    uint64_t identity; ///< Equal for equal colors.
    double lightness;  ///< 0 to 1.
    double opacity;    ///< 0 for none.
} gw_svg_color;

gw_svg_color gw_svg_color_of(const char *text);

// Outlines, in an element's own coordinates.

typedef struct gw_subpath {
    uint32_t first, count;
    bool is_closed;
} gw_subpath;

typedef struct gw_svg_outline {
    gw_arena *arena;
    gw_point_array points;
    GW_ARRAY(gw_subpath) subpaths;
} gw_svg_outline;

gw_status gw_svg_move(gw_svg_outline *outline, gw_point to);
gw_status gw_svg_line(gw_svg_outline *outline, gw_point to);

/// Goes on along an ellipse, whose `map` takes the unit circle to it, from the direction `from` by `angle`; but leaves
/// the last point to the caller.
gw_status gw_svg_arc(gw_svg_outline *outline, gw_affine map, gw_point from, double angle);

gw_status gw_svg_trace_path(const gw_svg_scope *scope, const char *data, gw_svg_outline *outline);

/// Leaves the outline empty if the element is not a path or a basic shape.
gw_status gw_svg_trace(const gw_svg_scope *scope, gw_svg_outline *outline);

// Paints, in the plan.

/// One fill or stroke: `ring_count` of the picture's rings, from these on.
typedef struct gw_paint {
    uint32_t first_ring, first_point, ring_count;
    gw_fill_rule rule;
    gw_svg_color color;
    double stroke_width; ///< 0 for a fill.
    gw_place place;
} gw_paint;

typedef struct gw_picture {
    bool wants_lines; ///< Set by the caller: each element is one paint of its outline's subpaths, as lines.
    gw_curves rings;  ///< Each point's tag is its element's line in the file.
    GW_ARRAY(gw_paint) paints;
    gw_box page;
} gw_picture;

/// Adds an element's fill and stroke. `opacity` is that of its groups and itself.
gw_status gw_svg_paint(const gw_svg_scope *scope, const gw_svg_style *style, gw_affine map, double opacity,
                       gw_picture *picture);

/// Paints all that shows, in order.
gw_status gw_svg_draw(const gw_svg *svg, gw_picture *picture);

#endif
