// Walks the tree as a renderer would: through groups, nested viewports and `use`, past all that is hidden.
#include "import/features.h"
#include "import/svg.h"

enum {
    DEEPEST = 320,         ///< With `use`.
    MOST_VISITS = 5000000, ///< A few `use` of `use` can stand for billions of elements.
};

/// The size of a viewport that states none, as in browsers.
static const gw_point USUAL_VIEWPORT = {300, 150};

typedef struct walker {
    const gw_svg *svg;
    gw_picture *picture;
    uint32_t visits;
    uint32_t warned; ///< A bit for each kind of thing that was left out.
} walker;

/// What an element takes from those around it.
typedef struct setting {
    gw_svg_scope scope;
    gw_svg_style style;
    gw_affine map;
    double opacity;
    const struct setting *outer;
    uint32_t depth;
} setting;

static gw_status warn_once(walker *walker, const setting *setting, bool applies, int kind, const char *message) {
    if (!applies || walker->warned >> kind & 1)
        return GW_OK;
    walker->warned |= 1u << kind;
    return gw_warn(walker->svg->context, GW_CODE_SKIPPED, gw_svg_place(setting->scope.element), "%s", message);
}

static bool is_used(const setting *setting, gw_svg_property property) {
    return setting->style.values[property] && !gw_is_one_of(setting->style.values[property], "none");
}

static gw_status warn_of_omissions(walker *walker, const setting *setting) {
    const char *name = setting->scope.element->name;
    GW_TRY(warn_once(walker, setting, gw_is_one_of(name, "text flowroot"), 0, "text is left out; convert it to paths"));
    GW_TRY(warn_once(walker, setting, gw_is_one_of(name, "image"), 1, "images are left out"));
    GW_TRY(warn_once(walker, setting, is_used(setting, GW_SVG_CLIP_PATH) || is_used(setting, GW_SVG_MASK), 2,
                     "clip paths and masks are not applied, so what they hide is kept"));
    return warn_once(walker, setting, is_used(setting, GW_SVG_MARKER_START) || is_used(setting, GW_SVG_MARKER_END), 3,
                     "markers such as arrowheads are left out");
}

/// Where the slack goes on one axis: preserveAspectRatio has the letter before "Min", "Mid" or "Max".
static double alignment(const char *ratio, char axis) {
    const char *at = ratio ? strchr(ratio, axis) : NULL;
    return !at ? 0.5 : strncmp(at + 1, "Min", 3) == 0 ? 0 : strncmp(at + 1, "Max", 3) == 0 ? 1 : 0.5;
}

/// Fits the view box of an inner `svg` or a `symbol` into its place. A `use` of it may give the size.
static gw_status enter_viewport(setting *setting) {
    gw_svg_scope *scope = &setting->scope;
    gw_point corner = {0, 0}, size = scope->viewport;
    gw_box view = GW_EMPTY_BOX;
    GW_TRY(gw_svg_attribute_length(scope, "x", 0, &corner.x));
    GW_TRY(gw_svg_attribute_length(scope, "y", 1, &corner.y));
    for (int i = 0; i < 1 + gw_is_one_of(setting->outer->scope.element->name, "use"); i++) {
        GW_TRY(gw_svg_attribute_length(i ? &setting->outer->scope : scope, "width", 0, &size.x));
        GW_TRY(gw_svg_attribute_length(i ? &setting->outer->scope : scope, "height", 1, &size.y));
    }
    GW_TRY(gw_svg_take_view_box(scope, &view));
    gw_point scale = {1, 1};
    scope->viewport = size;
    if (!gw_box_is_empty(view)) {
        const char *ratio = gw_xml_attribute(scope->element->attributes, "preserveAspectRatio");
        scope->viewport = gw_sub(view.high, view.low);
        scale = (gw_point){size.x / scope->viewport.x, size.y / scope->viewport.y};
        if (!ratio || !strstr(ratio, "none"))
            scale.x = scale.y = ratio && strstr(ratio, "slice") ? GW_MAX(scale.x, scale.y) : GW_MIN(scale.x, scale.y);
        corner.x += alignment(ratio, 'x') * (size.x - scale.x * scope->viewport.x) - scale.x * view.low.x;
        corner.y += alignment(ratio, 'Y') * (size.y - scale.y * scope->viewport.y) - scale.y * view.low.y;
    }
    setting->map = gw_affine_after(setting->map, (gw_affine){{scale.x, 0}, {0, scale.y}, corner});
    return GW_OK;
}

static gw_status visit(walker *walker, const gw_svg_element *element, const setting *outer);

static gw_status visit_use(walker *walker, setting *use) {
    const gw_svg_element *target = gw_svg_target(walker->svg, use->scope.element);
    gw_affine shift = {{1, 0}, {0, 1}, {0, 0}};
    for (const setting *around = use; target && around; around = around->outer) {
        if (around->scope.element == target)
            return GW_FAIL(use->scope.context, GW_CODE_VALUE, gw_svg_place(use->scope.element),
                           "<use> names an element that holds it");
    }
    if (!target)
        return warn_once(walker, use, true, 4, "<use> is left out where it names nothing in this file");
    GW_TRY(gw_svg_attribute_length(&use->scope, "x", 0, &shift.shift.x));
    GW_TRY(gw_svg_attribute_length(&use->scope, "y", 1, &shift.shift.y));
    use->map = gw_affine_after(use->map, shift);
    return visit(walker, target, use);
}

/// A `switch` shows only its first child that needs no extension.
static gw_status visit_children(walker *walker, const setting *parent) {
    const gw_svg_element *elements = walker->svg->elements.items, *element = parent->scope.element;
    bool is_switch = gw_is_one_of(element->name, "switch");
    for (const gw_svg_element *child = element + 1; child < elements + element->end; child = elements + child->end) {
        if (gw_xml_attribute(child->attributes, "requiredExtensions") ||
            gw_is_one_of(child->name, "symbol title desc foreignobject"))
            continue;
        GW_TRY(visit(walker, child, parent));
        if (is_switch)
            break;
    }
    return GW_OK;
}

static setting inherit(const gw_svg_element *element, const setting *outer) {
    setting own = *outer;
    own.scope.element = element;
    own.outer = outer->scope.element ? outer : NULL;
    own.depth++;
    for (int property = 0; property < GW_SVG_PROPERTY_COUNT; property++) {
        const char *declared = element->declared.values[property];
        if (declared ? !gw_is_one_of(declared, "inherit") : property >= GW_SVG_FIRST_UNINHERITED)
            own.style.values[property] = declared;
    }
    const char *opacity = own.style.values[GW_SVG_OPACITY];
    double share;
    if (opacity && gw_svg_length(&opacity, 1, &share))
        own.opacity *= GW_CLAMP(share, 0, 1);
    return own;
}

static gw_status visit(walker *walker, const gw_svg_element *element, const setting *outer) {
    gw_context *context = walker->svg->context;
    setting own = inherit(element, outer);
    GW_TRY(gw_poll(context));
    if (own.depth > DEEPEST || ++walker->visits > MOST_VISITS)
        return GW_FAIL(context, GW_CODE_LIMIT, gw_svg_place(element),
                       "with each <use> drawn out, elements are more than %d deep or more than %d", DEEPEST,
                       MOST_VISITS);
    if (gw_is_one_of(own.style.values[GW_SVG_DISPLAY], "none") || own.opacity == 0)
        return GW_OK;
    GW_TRY(warn_of_omissions(walker, &own));
    GW_TRY(gw_svg_take_transform(&own.scope, own.style.values[GW_SVG_TRANSFORM], &own.map));
    if (gw_is_one_of(element->name, "use"))
        return visit_use(walker, &own);
    if (gw_is_one_of(element->name, "svg symbol") && own.outer)
        GW_TRY(enter_viewport(&own));
    if (gw_is_one_of(element->name, "svg symbol g a switch"))
        return visit_children(walker, &own);
    if (gw_is_one_of(own.style.values[GW_SVG_VISIBILITY], "hidden collapse"))
        return GW_OK;
    return gw_svg_paint(&own.scope, &own.style, own.map, own.opacity, walker->picture);
}

gw_status gw_svg_draw(const gw_svg *svg, gw_picture *picture) {
    gw_svg_scope root = {svg->context, svg->elements.items, USUAL_VIEWPORT};
    gw_box page = GW_EMPTY_BOX;
    GW_TRY(gw_svg_take_view_box(&root, &page));
    if (gw_box_is_empty(page)) {
        page = (gw_box){{0, 0}, USUAL_VIEWPORT};
        GW_TRY(gw_svg_attribute_length(&root, "width", 0, &page.high.x));
        GW_TRY(gw_svg_attribute_length(&root, "height", 1, &page.high.y));
    }
    picture->page = (gw_box){{page.low.x, -page.high.y}, {page.high.x, -page.low.y}};
    setting outside = {
        {svg->context, NULL, gw_sub(page.high, page.low)}, .map = {{1, 0}, {0, -1}, {0, 0}}, .opacity = 1};
    return visit(&(walker){.svg = svg, .picture = picture}, root.element, &outside);
}
