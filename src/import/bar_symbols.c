// Doors and windows that are drawn where no wall stops for them: on a wall, or across from one wall to another.
#include "import/bars.h"

/// A symbol touches a wall that is this near, and stands against one that is this near.
static const double TOUCH = 0.06, AGAINST = 0.2;

/// A pane that is drawn with the walls is this wide. Lines along more than this share of a wall are its leaves.
static const double NARROWEST_PANE = 0.4, WIDEST_PANE = 4, MOST_GLAZED = 0.8;

typedef struct cutter {
    gw_context *context;
    gw_bars *walls;
    gw_marks *marks;
    gw_bar_index index;
    gw_bars openings;
} cutter;

/// Where a mark lies on a wall, at least `depth` inside its faces; of no length if it does not.
static gw_bar part_on_wall(const gw_bar *mark, const gw_bar *wall, double depth) {
    gw_bar part = {.thickness = wall->thickness, .line = mark->line, .subject = mark->subject};
    for (int end = 0; end < 2; end++) {
        if (wall->subject != GW_SHOWS_WALLS || gw_bars_turn(mark, wall) > GW_ALONG ||
            fabs(gw_bar_local(wall, mark->ends[end]).y) > wall->thickness / 2 - depth)
            return (gw_bar){0};
        part.ends[end] =
            gw_mix(wall->ends[0], wall->ends[1], gw_nearest_share(wall->ends[0], wall->ends[1], mark->ends[end]));
    }
    return part;
}

/// Whether a mark belongs to the symbol of an opening that is known, as the pocket of a sliding door does.
static bool belongs_to(const gw_bar *mark, const gw_bar *opening) {
    bool is_alike = (mark->is_swing ? GW_SHOWS_DOORS : mark->subject) == opening->subject;
    return opening->subject != GW_SHOWS_WALLS && (gw_bar_holds(opening, gw_bar_middle(mark), GW_BESIDE) ||
                                                  (is_alike && (gw_bar_holds(opening, mark->ends[0], GW_BESIDE) ||
                                                                gw_bar_holds(opening, mark->ends[1], GW_BESIDE))));
}

/// Leaves the walls around a mark in the index; none if the mark is accounted for.
static gw_status find_around(cutter *cutter, const gw_bar *mark) {
    gw_index_array *found = &cutter->index.found;
    GW_TRY(gw_find_bars(&cutter->index, mark->ends[0], mark->ends[1], AGAINST));
    for (uint32_t i = 0; i < found->count; i++)
        found->count = belongs_to(mark, &cutter->walls->items[found->items[i]]) ? 0 : found->count;
    return GW_OK;
}

static gw_status cut_mark(cutter *cutter, const gw_bar *mark) {
    GW_TRY(find_around(cutter, mark));
    for (uint32_t i = 0; i < cutter->index.found.count; i++) {
        gw_bar part = part_on_wall(mark, &cutter->walls->items[cutter->index.found.items[i]], -GW_ON_FACE);
        if (gw_bar_length(&part) > GW_MULLION)
            GW_PUSH(&cutter->context->scratch, cutter->openings, part);
    }
    return GW_OK;
}

/// Whether a line runs across most of the wall near a point of its center line.
static gw_status find_jamb(gw_marks *marks, const gw_bar *wall, gw_point at, bool *is_found) {
    gw_point across = gw_scale(gw_left(gw_bar_heading(wall, 1)), wall->thickness / 3);
    GW_TRY(gw_find_bars(&marks->index, at, at, GW_MULLION));
    *is_found = false;
    for (uint32_t i = 0; i < marks->index.found.count; i++) {
        const gw_bar *mark = &marks->bars.items[marks->index.found.items[i]];
        *is_found |= gw_bars_turn(mark, wall) > 1 - GW_ALONG && gw_bar_holds(mark, gw_add(at, across), GW_MULLION) &&
                     gw_bar_holds(mark, gw_sub(at, across), GW_MULLION);
    }
    return GW_OK;
}

/// A line on the walls' own layers is a pane if it runs inside a wall from one jamb to another.
static gw_status find_pane(cutter *cutter, const gw_bar *mark) {
    GW_TRY(find_around(cutter, mark));
    for (uint32_t i = 0; i < cutter->index.found.count; i++) {
        uint32_t index = cutter->index.found.items[i];
        const gw_bar *wall = &cutter->walls->items[index];
        gw_bar pane = part_on_wall(mark, wall, gw_glazing_depth(wall));
        bool has_jambs[2];
        if (gw_bar_length(&pane) < NARROWEST_PANE || gw_bar_length(mark) > WIDEST_PANE)
            continue;
        GW_TRY(find_jamb(cutter->marks, wall, pane.ends[0], &has_jambs[0]));
        GW_TRY(find_jamb(cutter->marks, wall, pane.ends[1], &has_jambs[1]));
        pane.subject = GW_SHOWS_WINDOWS;
        if (has_jambs[0] && has_jambs[1] && gw_bar_length(&pane) < MOST_GLAZED * gw_bar_length(wall))
            GW_PUSH(&cutter->context->scratch, cutter->openings, pane);
    }
    return GW_OK;
}

static gw_status keep_openings(cutter *cutter) {
    gw_bars *openings = &cutter->openings;
    GW_TRY(gw_merge_bars(cutter->context, openings, 0));
    for (uint32_t i = 0; i < openings->count; i++) {
        if (gw_bar_length(&openings->items[i]) >= GW_NARROWEST_OPENING)
            GW_PUSH(&cutter->context->scratch, *cutter->walls, openings->items[i]);
    }
    return GW_OK;
}

/// Adds an opening along a mark that has a wall at each end and none beside it. Those from `first` on are new.
static gw_status span_mark(cutter *cutter, const gw_bar *mark, uint32_t first) {
    gw_bars *walls = cutter->walls;
    gw_bar span = {
        {mark->ends[0], mark->ends[1]}, HUGE_VAL, mark->line, mark->is_swing ? GW_SHOWS_DOORS : mark->subject};
    gw_point targets[2] = {mark->ends[0], mark->ends[1]};
    double misses[2] = {HUGE_VAL, HUGE_VAL};
    GW_TRY(find_around(cutter, mark));
    for (uint32_t i = 0; i < cutter->index.found.count; i++) {
        const gw_bar *wall = &walls->items[cutter->index.found.items[i]];
        if (wall->is_post || wall->is_stray || wall->thickness == 0)
            continue;
        if (gw_bar_holds(wall, gw_bar_middle(mark), AGAINST))
            return GW_OK;
        for (int end = 0; end < 2; end++) {
            gw_point at =
                gw_mix(wall->ends[0], wall->ends[1], gw_nearest_share(wall->ends[0], wall->ends[1], mark->ends[end]));
            double miss = gw_distance(at, mark->ends[end]);
            if (miss < misses[end] && gw_bar_holds(wall, mark->ends[end], TOUCH)) {
                misses[end] = miss;
                targets[end] = at;
                span.thickness = GW_MIN(span.thickness, wall->thickness);
            }
        }
    }
    if (isinf(misses[0]) || isinf(misses[1]))
        return GW_OK;
    for (uint32_t i = first; i < walls->count; i++) {
        if (belongs_to(mark, &walls->items[i]) || gw_bar_holds(&walls->items[i], gw_bar_middle(mark), 2 * AGAINST))
            return GW_OK;
    }
    uint32_t index = walls->count;
    GW_PUSH(&cutter->context->scratch, *walls, span);
    for (int end = 0; end < 2; end++)
        GW_TRY(gw_link_end(cutter->context, walls, index, end, mark->ends[end], targets[end], 0));
    return GW_OK;
}

static bool is_named(const gw_bar *mark) {
    return mark->subject == GW_SHOWS_DOORS || mark->subject == GW_SHOWS_WINDOWS;
}

gw_status gw_add_drawn_openings(gw_context *context, gw_bars *walls, gw_marks *marks) {
    cutter cutter = {context, walls, marks};
    const gw_bar *first = marks->bars.items;
    GW_TRY(gw_index_bars(context, walls, 0.5, &cutter.index));
    for (uint32_t i = 0; i < marks->bars.count; i++) {
        if (is_named(&first[i]))
            GW_TRY(cut_mark(&cutter, &first[i]));
        else if (first[i].subject == GW_SHOWS_WALLS && !first[i].is_swing && !marks->names_windows)
            GW_TRY(find_pane(&cutter, &first[i]));
    }
    GW_TRY(keep_openings(&cutter));
    GW_TRY(gw_index_bars(context, walls, 0.5, &cutter.index));
    for (uint32_t i = 0, count = walls->count; i < marks->bars.count; i++) {
        if ((is_named(&first[i]) || first[i].is_swing) && gw_bar_length(&first[i]) >= GW_NARROWEST_OPENING)
            GW_TRY(span_mark(&cutter, &first[i], count));
    }
    return GW_OK;
}
