// Cuts an outline into dashes.
#include "import/svg_outline.h"

enum {
    MOST_DASH_LENGTHS = 64
};

/// Lengths in terms of pathLength are stretched by this, so that a dash as long as its path is not left short by
/// rounding.
static const double STRETCH = 1 + 1e-9;

typedef struct dashes {
    double lengths[2 * MOST_DASH_LENGTHS], period, offset;
    uint32_t count; ///< Even. Dashes and gaps take turns.
} dashes;

/// The length that 1 stands for in the element's dashes.
static double dash_unit(const gw_svg_scope *scope, const gw_svg_outline *outline) {
    double stated = gw_svg_length_or(gw_xml_attribute(scope->element->attributes, "pathLength"), 0, 0), length = 0;
    if (stated <= 0)
        return 1;
    for (uint32_t i = 0; i < outline->subpaths.count; i++) {
        gw_subpath subpath = outline->subpaths.items[i];
        const gw_point *points = outline->points.items + subpath.first;
        for (uint32_t k = 1; k < subpath.count + subpath.is_closed; k++)
            length += gw_distance(points[k - 1], points[k % subpath.count]);
    }
    return STRETCH * length / stated;
}

static void take_dashes(const gw_svg_scope *scope, const gw_svg_style *style, double unit, dashes *dashes) {
    const char *text = style->values[GW_SVG_DASHES];
    double whole = gw_svg_whole(scope, 2);
    for (double length; dashes->count < MOST_DASH_LENGTHS && gw_svg_length(&text, whole, &length);)
        dashes->lengths[dashes->count++] = unit * length;
    if (dashes->count % 2 != 0) {
        memcpy(dashes->lengths + dashes->count, dashes->lengths, dashes->count * sizeof(double));
        dashes->count *= 2;
    }
    for (uint32_t i = 0; i < dashes->count; i++)
        dashes->period += dashes->lengths[i];
    dashes->offset = unit * gw_svg_length_or(style->values[GW_SVG_DASH_OFFSET], whole, 0);
}

/// Makes one dash of the last and the `first`, which meet where a closed subpath starts.
static gw_status join_ends(gw_svg_outline *dashed, uint32_t first) {
    gw_subpath *dash = &dashed->subpaths.items[first];
    dash->is_closed = first + 1 == dashed->subpaths.count;
    for (; !dash->is_closed && dash->count > 0; dash->count--)
        GW_TRY(gw_svg_line(dashed, dashed->points.items[dash->first++]));
    return GW_OK;
}

static gw_status cut_dashes(const gw_svg_scope *scope, const gw_point *points, gw_subpath subpath, const dashes *dashes,
                            gw_svg_outline *dashed) {
    uint32_t index = 0, first = dashed->subpaths.count;
    double phase = fmod(dashes->offset, dashes->period),
           left = dashes->lengths[0] - (phase < 0 ? phase + dashes->period : phase);
    while (left < 0)
        left += dashes->lengths[index = (index + 1) % dashes->count];
    bool starts_in_dash = index % 2 == 0;
    if (starts_in_dash)
        GW_TRY(gw_svg_move(dashed, points[0]));
    for (uint32_t i = 1; i < subpath.count + subpath.is_closed; i++) {
        gw_point from = points[i - 1], to = points[i % subpath.count];
        double length = gw_distance(from, to);
        GW_TRY(gw_svg_check_size(scope, dashed->points.count + length / dashes->period * dashes->count));
        while (left < length) {
            GW_TRY((index % 2 ? gw_svg_move : gw_svg_line)(dashed, gw_mix(from, to, left / length)));
            left += dashes->lengths[index = (index + 1) % dashes->count];
        }
        left -= length;
        if (index % 2 == 0)
            GW_TRY(gw_svg_line(dashed, to));
    }
    return subpath.is_closed && starts_in_dash && index % 2 == 0 ? join_ends(dashed, first) : GW_OK;
}

gw_status gw_svg_dash(const gw_svg_scope *scope, const gw_svg_style *style, gw_svg_outline *outline) {
    dashes dashes = {0};
    if (style->values[GW_SVG_DASHES])
        take_dashes(scope, style, dash_unit(scope, outline), &dashes);
    if (!(dashes.count > 0 && dashes.period > 0 && isfinite(dashes.period + dashes.offset)))
        return GW_OK;
    gw_svg_outline whole = *outline;
    *outline = (gw_svg_outline){.arena = whole.arena};
    for (uint32_t i = 0; i < whole.subpaths.count; i++) {
        gw_subpath subpath = whole.subpaths.items[i];
        GW_TRY(cut_dashes(scope, whole.points.items + subpath.first, subpath, &dashes, outline));
    }
    return GW_OK;
}
