// Chooses the unit of a drawing. A header often keeps that of its template, so it is believed only while it gives a
// building a likely size. Otherwise each common unit is tried, and judged by that size and by the walls' thickness.
#include "base/number.h"
#include "base/sort.h"
#include "import/bars.h"

enum {
    MOST_TRIED_FACES = 2000, ///< The longest; they show the walls' thickness well enough.
    STRAY_SHARE = 50,        ///< One point in this many, on each side, may be a stray.
};

/// In meters.
static const double USUAL_SIZE = 15, USUAL_THICKNESS = 0.18;
static const double LIKELY_SIZES[] = {5, 60}, POSSIBLE_SIZES[] = {1.5, 2000};

/// The misfit of a unit that shows no thickness; it is that of walls three times too thick.
static const double NO_THICKNESS = 9;

static const struct {
    double meters;
    const char *name;
    double rarity;
    bool is_imperial, is_for_pictures;
} UNITS[] = {
    {1, "meters", 1},
    {0.01, "centimeters", 1},
    {0.001, "millimeters", 1},
    {0.0254, "inches", 2.5, true},
    {0.3048, "feet", 4, true},
    {0.02, NULL, 3, false, true},
    {0.03, NULL, 3, false, true},
    {0.05, NULL, 3, false, true},
    {0.07, NULL, 3, false, true},
    {0.1, NULL, 3, false, true},
};

/// The scales at which plans are printed.
static const double SCALES[] = {50, 100, 200};

typedef struct trial {
    double unit, misfit;
    bool is_double;
} trial;

/// The longer side of the box around the walls, less any strays.
static gw_status measure_size(gw_context *context, const gw_drafting *drafting, double *size) {
    GW_ARRAY(gw_keyed) order = {0};
    *size = 0;
    for (int axis = 0; axis < 2; axis++) {
        const gw_point *points = drafting->points.items;
        order.count = 0;
        for (uint32_t i = 0; i < drafting->strokes.count; i++) {
            const gw_stroke *stroke = &drafting->strokes.items[i];
            uint32_t step = GW_MAX(stroke->count / 4, 1); // A curve's many points do not outvote the walls.
            for (uint32_t k = stroke->first; k < stroke->first + stroke->count; k += step) {
                if (gw_stroke_subject(drafting, stroke) == GW_SHOWS_WALLS)
                    GW_PUSH(&context->scratch, order, (gw_keyed){gw_double_key(axis ? points[k].y : points[k].x), k});
            }
        }
        if (order.count == 0)
            return GW_OK;
        GW_TRY(gw_sort_keyed(&context->work, order.items, order.count));
        uint32_t strays = order.count / STRAY_SHARE;
        gw_point span = gw_sub(points[order.items[order.count - 1 - strays].index], points[order.items[strays].index]);
        *size = GW_MAX(*size, axis ? span.y : span.x);
    }
    return GW_OK;
}

static bool is_within(double size, const double range[2]) {
    return size >= range[0] && size <= range[1];
}

/// At least 1.
static double ratio_of(double a, double b) {
    return GW_MAX(a / b, b / a);
}

/// Multiplies the trial's misfit by that of the size and the thickness that its unit gives.
static gw_status judge(gw_context *context, const gw_drafting *drafting, double size, trial *trial) {
    size_t mark = context->scratch.used;
    double thickness = 0;
    gw_wall_strokes strokes;
    gw_pairing pairing = {0};
    trial->misfit *= ratio_of(size * trial->unit, USUAL_SIZE);
    if (is_within(size * trial->unit, POSSIBLE_SIZES)) {
        GW_TRY(gw_collect_walls(context, drafting, trial->unit, &strokes));
        GW_TRY(gw_sort_bars(context, &strokes.faces));
        strokes.faces.count = GW_MIN(strokes.faces.count, MOST_TRIED_FACES);
        GW_TRY(gw_pair_faces(context, &strokes.faces, &pairing));
        thickness = gw_mean_thickness(pairing.is_double || strokes.is_solid ? &pairing.walls : &strokes.bands);
    }
    double ratio = thickness > 0 ? ratio_of(thickness, USUAL_THICKNESS) : 0;
    trial->misfit *= thickness > 0 ? ratio * ratio : NO_THICKNESS;
    trial->is_double = pairing.is_double;
    gw_arena_rewind(&context->scratch, mark);
    return GW_OK;
}

static gw_status guess_unit(gw_context *context, const gw_drafting *drafting, double size, trial *best) {
    trial trials[GW_COUNT_OF(UNITS) + GW_COUNT_OF(SCALES)];
    size_t count = 0;
    for (size_t i = 0; i < GW_COUNT_OF(SCALES) && drafting->is_picture && drafting->unit > 0; i++)
        trials[count++] = (trial){SCALES[i] * drafting->unit, 1};
    for (size_t i = 0; i < GW_COUNT_OF(UNITS); i++) {
        double rarity = drafting->is_imperial && UNITS[i].is_imperial ? 1 / UNITS[i].rarity : UNITS[i].rarity;
        if (drafting->is_picture || !UNITS[i].is_for_pictures)
            trials[count++] = (trial){UNITS[i].meters, GW_MAX(rarity, 0.5)};
    }
    *best = (trial){1, HUGE_VAL};
    for (size_t i = 0; i < count; i++) {
        GW_TRY(judge(context, drafting, size, &trials[i]));
        *best = trials[i].misfit < best->misfit ? trials[i] : *best;
    }
    return GW_OK;
}

static gw_status warn_of_guess(gw_context *context, const gw_drafting *drafting, double size, double unit) {
    gw_number_text guessed = gw_rounded_text(size * unit, 1), meters = gw_rounded_text(unit, 9);
    const char *name = NULL;
    for (size_t i = 0; i < GW_COUNT_OF(UNITS); i++)
        name = UNITS[i].meters == unit ? UNITS[i].name : name;
    if (drafting->unit == 0)
        return gw_warn(context, GW_CODE_VALUE, GW_NOWHERE,
                       "the file states no unit, so it is read in %s%s%s, which makes the plan about %s m across; set "
                       "the unit if that is wrong",
                       name ? name : "units of ", name ? "" : meters.text, name ? "" : " m", guessed.text);
    return gw_warn(context, GW_CODE_VALUE, GW_NOWHERE,
                   "the file's own unit would make the plan about %s m across, so it is read in %s%s%s, which makes "
                   "that %s m; set the unit if that is wrong",
                   gw_rounded_text(size * drafting->unit, 2).text, name ? name : "units of ", name ? "" : meters.text,
                   name ? "" : " m", guessed.text);
}

gw_status gw_choose_unit(gw_context *context, const gw_drafting *drafting, const gw_plan_file_options *options,
                         gw_plan_file_info *info) {
    trial stated = {drafting->unit, 1}, guessed;
    double size;
    info->unit = options->unit > 0 ? options->unit : stated.unit > 0 ? stated.unit : 1;
    info->unit_source = options->unit > 0 ? GW_UNIT_GIVEN : stated.unit > 0 ? GW_UNIT_STATED : GW_UNIT_GUESSED;
    GW_TRY(measure_size(context, drafting, &size));
    if (options->unit > 0 || size == 0 || is_within(size * stated.unit, LIKELY_SIZES))
        return GW_OK;
    GW_TRY(guess_unit(context, drafting, size, &guessed));
    if (is_within(size * stated.unit, POSSIBLE_SIZES)) { // It stands unless another shows walls that it does not.
        GW_TRY(judge(context, drafting, size, &stated));
        if (stated.is_double || !guessed.is_double || !is_within(size * guessed.unit, LIKELY_SIZES))
            return GW_OK;
    }
    if (guessed.unit == stated.unit)
        return GW_OK;
    info->unit = guessed.unit;
    info->unit_source = GW_UNIT_GUESSED;
    return warn_of_guess(context, drafting, size, guessed.unit);
}
