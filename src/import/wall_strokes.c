// From a drafting to the lines of a plan: its strokes as center lines, or the walls between them.
#include "base/number.h"
#include "import/bars.h"
#include "import/walls.h"

enum {
    MOST_NAMED = 10, ///< Of the things that are left out for one reason. The last warning counts the rest.
    MOST_ROUNDS = 8, ///< In which a building grows.
};

/// A center line that ends this near the body of another meets it.
static const double TOUCH = 0.02;

/// Thicknesses are rounded to a tenth of a millimeter, so that walls of one type have one style.
static const double STEPS_IN_METER = 10000;

/// In a furnished picture, fills that are thinner than this share of the mean are lettering.
static const double LETTERING = 1 / 3.0;

/// Double lines that are no longer than this beside the heavy center lines are fittings, and no walls.
static const double FITTINGS_SHARE = 0.25;

typedef struct finder {
    gw_context *context;
    const gw_drafting *drafting;
    const gw_plan_file_options *options;
    const gw_wall_style *usual;
    double unit;
    gw_found_lines *found;
} finder;

static gw_status warn_of_bars(gw_context *context, const gw_bars *bars, const char *thing, const char *reason) {
    for (uint32_t i = 0; i < GW_MIN(bars->count, MOST_NAMED); i++) {
        gw_point at = gw_bar_middle(&bars->items[i]);
        gw_place place = {&at, .line = bars->items[i].line};
        gw_number_text x = gw_rounded_text(at.x, 2), y = gw_rounded_text(at.y, 2);
        if (i + 1 == MOST_NAMED && bars->count > MOST_NAMED)
            return gw_warn(context, GW_CODE_SKIPPED, place, "the %s at (%s, %s) and %u more are left out: %s", thing,
                           x.text, y.text, bars->count - MOST_NAMED, reason);
        GW_TRY(gw_warn(context, GW_CODE_SKIPPED, place, "the %s at (%s, %s) is left out: %s", thing, x.text, y.text,
                       reason));
    }
    return GW_OK;
}

static gw_status make_style(const finder *finder, double thickness, uint32_t line, gw_wall_style *style) {
    *style = *finder->usual;
    style->thickness = round(thickness * STEPS_IN_METER) / STEPS_IN_METER;
    if (thickness <= GW_IMPORT_THICKEST)
        return GW_OK;
    return GW_FAIL(finder->context, GW_CODE_VALUE, (gw_place){.line = line},
                   "the line is %s m wide, but a wall is at most %d; check the unit",
                   gw_rounded_text(thickness, 1).text, GW_IMPORT_THICKEST);
}

/// Adds the bars from `first` on.
static gw_status add_bars(const finder *finder, const gw_bars *bars, uint32_t first) {
    for (uint32_t i = first; i < bars->count; i++) {
        const gw_bar *bar = &bars->items[i];
        gw_found_line line = {0};
        if (bar->is_post || bar->is_stray || gw_same(bar->ends[0], bar->ends[1]))
            continue;
        GW_TRY(make_style(finder, bar->thickness, bar->line, &line.style));
        if (bar->subject != GW_SHOWS_WALLS)
            line.style.kind = bar->subject == GW_SHOWS_DOORS ? GW_WALL_DOOR : GW_WALL_WINDOW;
        GW_TRY(gw_add_found_line(finder->context, finder->found, bar->ends, 2, 1, line));
    }
    return GW_OK;
}

static gw_status add_openings(const finder *finder, gw_bars *walls, bool are_center_lines) {
    gw_marks marks;
    GW_TRY(gw_collect_marks(finder->context, finder->drafting, finder->unit, !are_center_lines, &marks));
    GW_TRY(gw_close_doorways(finder->context, walls, &marks, finder->options->widest_opening, are_center_lines));
    return gw_add_drawn_openings(finder->context, walls, &marks);
}

/// A post may have been read both ways, and is named once, or not at all if its twin is part of a wall.
static gw_status warn_of_posts(gw_context *context, const gw_bars *walls) {
    gw_bars posts = {0};
    gw_bar_index index;
    GW_TRY(gw_index_bars(context, walls, 0, &index));
    for (uint32_t i = 0; i < walls->count; i++) {
        const gw_bar *post = &walls->items[i];
        bool is_named = post->is_post;
        GW_TRY(is_named ? gw_find_bars(&index, post->ends[0], post->ends[1], TOUCH) : GW_OK);
        for (uint32_t k = 0; is_named && k < index.found.count; k++) {
            const gw_bar *other = &walls->items[index.found.items[k]];
            is_named = (other->is_post && other >= post) || !gw_bar_holds(other, gw_bar_middle(post), TOUCH);
        }
        if (is_named)
            GW_PUSH(&context->scratch, posts, *post);
    }
    return warn_of_bars(context, &posts, "post", "it is part of no wall");
}

/// The building grows from its longest groups of walls, over one opening after another. The strays are what is left.
static gw_status add_openings_among_icons(const finder *finder, gw_bars *walls) {
    gw_marks marks;
    GW_TRY(gw_collect_marks(finder->context, finder->drafting, finder->unit, true, &marks));
    GW_TRY(gw_mark_strays(finder->context, walls));
    for (uint32_t round = 0, count = 0; round < MOST_ROUNDS && count < walls->count; round++) {
        count = walls->count;
        GW_TRY(gw_close_doorways(finder->context, walls, &marks, finder->options->widest_opening, false));
        GW_TRY(gw_mark_strays(finder->context, walls));
    }
    return gw_add_drawn_openings(finder->context, walls, &marks);
}

static gw_status add_double_lines(const finder *finder, gw_pairing *pairing, const gw_wall_strokes *strokes) {
    gw_context *context = finder->context;
    gw_bars *walls = &pairing->walls;
    bool has_icons = strokes->is_solid && strokes->has_furniture;
    gw_drop_thinner_bars(walls, has_icons ? LETTERING * gw_mean_thickness(walls) : 0);
    for (uint32_t i = 0; i < strokes->bands.count; i++)
        GW_PUSH(&context->scratch, *walls, strokes->bands.items[i]);
    GW_TRY(gw_merge_bars(context, walls, 0));
    GW_TRY(gw_join_walls(context, walls));
    if (has_icons) {
        GW_TRY(add_openings_among_icons(finder, walls));
    } else {
        GW_TRY(add_openings(finder, walls, false));
        GW_TRY(warn_of_bars(context, &pairing->unpaired, "line", "no other runs beside it to make a wall"));
        GW_TRY(warn_of_posts(context, walls));
    }
    return add_bars(finder, walls, 0);
}

static gw_status mark_joined_ends(gw_context *context, gw_bars *walls) {
    gw_bar_index index;
    GW_TRY(gw_index_bars(context, walls, 0.5, &index));
    for (uint32_t i = 0; i < 2 * walls->count; i++) {
        gw_bar *wall = &walls->items[i / 2];
        GW_TRY(gw_find_bars(&index, wall->ends[i % 2], wall->ends[i % 2], TOUCH));
        for (uint32_t k = 0; k < index.found.count; k++) {
            const gw_bar *other = &walls->items[index.found.items[k]];
            wall->is_joined[i % 2] |= other != wall && gw_bar_holds(other, wall->ends[i % 2], TOUCH);
        }
    }
    return GW_OK;
}

/// Only marks make openings here; any other gap is the plan's to report.
static gw_status add_center_lines(const finder *finder, bool takes_hairlines) {
    const gw_drafting *drafting = finder->drafting;
    gw_bars walls = {0};
    for (uint32_t i = 0; i < drafting->strokes.count; i++) {
        const gw_stroke *stroke = &drafting->strokes.items[i];
        double thickness = gw_stroke_thickness(drafting, stroke, finder->unit);
        gw_found_line line = {0};
        if (gw_stroke_subject(drafting, stroke) != GW_SHOWS_WALLS || (thickness == 0 && !takes_hairlines) ||
            (stroke->is_solid && finder->options->drawing != GW_DRAWING_CENTER_LINES))
            continue;
        GW_TRY(make_style(finder, thickness > 0 ? thickness : finder->usual->thickness, stroke->line, &line.style));
        GW_TRY(gw_add_found_line(finder->context, finder->found, drafting->points.items + stroke->first, stroke->count,
                                 finder->unit, line));
        GW_TRY(gw_add_edges(finder->context, drafting, stroke, finder->unit,
                            (gw_bar){.thickness = line.style.thickness, .subject = GW_SHOWS_WALLS}, &walls));
    }
    uint32_t count = walls.count;
    GW_TRY(mark_joined_ends(finder->context, &walls));
    GW_TRY(add_openings(finder, &walls, true));
    return add_bars(finder, &walls, count);
}

gw_status gw_find_drafted_lines(gw_context *context, gw_drafting *drafting, const gw_plan_file_options *options,
                                const gw_wall_style *usual, double unit, gw_plan_file_info *info,
                                gw_found_lines *found) {
    finder finder = {context, drafting, options, usual, unit, found};
    gw_wall_strokes strokes;
    gw_pairing pairing = {0};
    GW_TRY(gw_name_doors(context, drafting, unit));
    GW_TRY(gw_collect_walls(context, drafting, unit, &strokes));
    if (options->drawing != GW_DRAWING_CENTER_LINES)
        GW_TRY(gw_pair_faces(context, &strokes.faces, &pairing));
    if (strokes.has_furniture)
        GW_TRY(gw_warn(context, GW_CODE_SKIPPED, GW_NOWHERE, "%s; pick the walls' layers if that is wrong",
                       strokes.is_solid
                           ? "the darkest fills are taken for the walls, and thin lines and small figures are left out"
                           : "the heavy lines are taken for the walls, and the hairlines are left out"));
    bool is_double = options->drawing == GW_DRAWING_DOUBLE_LINES ||
                     ((pairing.is_double || strokes.is_solid) &&
                      gw_total_length(&pairing.walls) > FITTINGS_SHARE * gw_total_length(&strokes.bands));
    info->drawing = is_double ? GW_DRAWING_DOUBLE_LINES : GW_DRAWING_CENTER_LINES;
    if (is_double)
        return add_double_lines(&finder, &pairing, &strokes);
    if (options->drawing == GW_DRAWING_AUTO && strokes.has_fills)
        GW_TRY(gw_warn(context, GW_CODE_SKIPPED, GW_NOWHERE,
                       "the fills are left out, as the walls are center lines; set drawing to choose otherwise"));
    return add_center_lines(&finder, !strokes.has_furniture);
}
