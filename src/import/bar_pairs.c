// Finds the walls between faces. Wherever the lines beside a face change, a section is cut across them, and its lines
// are grouped into walls, the nearest first. Both faces of a wall see the same section, so they agree without a record
// of what is taken, and the order of the lines does not matter.
#include "base/sort.h"
#include "import/bars.h"

enum {
    MOST_CROSSINGS = 48 ///< A section with more lines runs through hatching.
};

/// Lines this near each other are in one wall, as no room is so narrow.
static const double CAVITY = 0.16;

/// A line with no partner is a further leaf of a wall this near.
static const double LEAF = 0.3;

/// Sines of the angles at which faces still count as parallel: 3 degrees, and 9 for the chords of curves.
static const double PARALLEL = 0.052, PARALLEL_CHORDS = 0.156;

/// No section is cut in a shorter stretch, and no wall is made of one.
static const double SHORTEST_STRETCH = 0.002, SHORTEST_WALL = 0.02;

/// Lines in a section, by how far to the left of the face at hand they are: one face, or a wall.
typedef struct group {
    double low, high;
    uint32_t low_face, high_face;
} group;

typedef struct section {
    group groups[MOST_CROSSINGS];
    uint32_t count;
} section;

typedef struct pairer {
    gw_context *context;
    const gw_bars *faces;
    gw_bar_index index;
    GW_ARRAY(gw_keyed) stops;
    GW_ARRAY(double) stations;
    gw_pairing *pairing;
    double paired_length;
} pairer;

static bool may_pair(const gw_bar *a, const gw_bar *b) {
    return a->is_solid == b->is_solid &&
           gw_bars_turn(a, b) <= (a->is_curved || b->is_curved ? PARALLEL_CHORDS : PARALLEL);
}

/// How far to the left of `face` the line of `other` is, at a station along it.
static double offset_at(const gw_bar *face, const gw_bar *other, double station) {
    gw_point a = gw_bar_local(face, other->ends[0]), b = gw_bar_local(face, other->ends[1]);
    return a.x == b.x ? a.y : gw_lerp(a.y, b.y, (station - a.x) / (b.x - a.x));
}

/// Leaves it empty if there are too many lines.
static gw_status cut_section(pairer *pairer, const gw_bar *face, double station, section *section) {
    gw_point heading = gw_bar_heading(face, 1), at = gw_step(face->ends[0], heading, station);
    gw_point reach = gw_scale(gw_left(heading), 2 * GW_THICKEST_WALL);
    GW_TRY(gw_find_bars(&pairer->index, gw_sub(at, reach), gw_add(at, reach), SHORTEST_STRETCH));
    section->count = 0;
    for (uint32_t i = 0; i < pairer->index.found.count; i++) {
        uint32_t index = pairer->index.found.items[i];
        const gw_bar *other = &pairer->faces->items[index];
        if ((gw_bar_local(face, other->ends[0]).x < station) == (gw_bar_local(face, other->ends[1]).x < station) ||
            !may_pair(face, other))
            continue;
        if (section->count == MOST_CROSSINGS) {
            section->count = 0;
            break;
        }
        double offset = other == face ? 0 : offset_at(face, other, station);
        uint32_t slot = section->count++;
        for (; slot > 0 && section->groups[slot - 1].low > offset; slot--)
            section->groups[slot] = section->groups[slot - 1];
        section->groups[slot] = (group){offset, offset, index, index};
    }
    return GW_OK;
}

static bool is_wall(group group) {
    return group.high - group.low >= GW_THINNEST_WALL;
}

/// Joins neighbors, the nearest first, while they are within `reach` and at most `most_walls` of the two are walls.
static void join_groups(section *section, double reach, int most_walls) {
    for (group *groups = section->groups;;) {
        uint32_t best = 0;
        double nearest = reach;
        for (uint32_t i = 1; i < section->count; i++) {
            double gap = groups[i].low - groups[i - 1].high;
            if (gap <= nearest && is_wall(groups[i - 1]) + is_wall(groups[i]) <= most_walls) {
                nearest = gap;
                best = i;
            }
        }
        if (best == 0)
            return;
        groups[best - 1].high = groups[best].high;
        groups[best - 1].high_face = groups[best].high_face;
        memmove(groups + best, groups + best + 1, (--section->count - best) * sizeof *groups);
    }
}

/// The wall that a face is in; or a group that is no wall.
static group wall_among_lines(section *section) {
    join_groups(section, CAVITY, 2);
    join_groups(section, GW_THICKEST_WALL, 0);
    join_groups(section, LEAF, 1);
    for (uint32_t i = 0; i < section->count; i++) {
        if (section->groups[i].low <= 0 && section->groups[i].high >= 0)
            return section->groups[i];
    }
    return (group){0};
}

/// Likewise for the edge of a fill, which reaches to the next edge on its left.
static group wall_in_fill(const pairer *pairer, const section *section, uint32_t index) {
    const gw_bar *faces = pairer->faces->items;
    for (uint32_t i = 0; i + 1 < section->count; i++) {
        group next = section->groups[i + 1];
        if (section->groups[i].low_face == index &&
            gw_dot(gw_bar_heading(&faces[index], 1), gw_bar_heading(&faces[next.low_face], 1)) < 0)
            return (group){0, next.high, index, next.high_face};
    }
    return (group){0};
}

/// The face on the other side of the wall; the face itself if it lies inside the wall; or GW_NONE.
static gw_status find_partner(pairer *pairer, uint32_t index, double station, uint32_t *partner) {
    const gw_bar *face = &pairer->faces->items[index];
    section section;
    GW_TRY(cut_section(pairer, face, station, &section));
    group wall = face->is_solid ? wall_in_fill(pairer, &section, index) : wall_among_lines(&section);
    *partner = wall.low_face == index ? wall.high_face : wall.high_face == index ? wall.low_face : index;
    if (!is_wall(wall) || wall.high - wall.low > GW_THICKEST_WALL + GW_SAME_THICKNESS)
        *partner = GW_NONE;
    return GW_OK;
}

/// Takes a stretch of a face that has one partner. Of the two, the earlier face makes the wall.
static gw_status take_stretch(pairer *pairer, uint32_t index, uint32_t partner, const double stations[2]) {
    const gw_bar *face = &pairer->faces->items[index];
    gw_point heading = gw_bar_heading(face, 1);
    gw_bar bar = {.line = face->line, .subject = GW_SHOWS_WALLS, .is_curved = face->is_curved};
    double length = stations[1] - stations[0];
    for (int end = 0; end < 2; end++) {
        double offset = partner == GW_NONE ? 0 : offset_at(face, &pairer->faces->items[partner], stations[end]);
        bar.ends[end] = gw_step(gw_step(face->ends[0], heading, stations[end]), gw_left(heading), offset / 2);
        bar.thickness += fabs(offset) / 2;
    }
    pairer->paired_length += partner == GW_NONE ? 0 : length;
    if (partner == GW_NONE && length > GW_THICKEST_WALL)
        GW_PUSH(&pairer->context->scratch, pairer->pairing->unpaired, bar);
    else if (partner != GW_NONE && partner > index && length >= SHORTEST_WALL)
        GW_PUSH(&pairer->context->scratch, pairer->pairing->walls, bar);
    return GW_OK;
}

/// Lists the stations along a face at which a line beside it starts or ends, in order.
static gw_status find_stops(pairer *pairer, const gw_bar *face) {
    gw_arena *scratch = &pairer->context->scratch;
    double length = gw_bar_length(face);
    GW_TRY(gw_find_bars(&pairer->index, face->ends[0], face->ends[1], 2 * GW_THICKEST_WALL));
    pairer->stops.count = pairer->stations.count = 0;
    GW_PUSH(scratch, pairer->stations, length);
    for (uint32_t i = 0; i < pairer->index.found.count; i++) {
        const gw_bar *other = &pairer->faces->items[pairer->index.found.items[i]];
        for (int end = 0; end < 2 && may_pair(face, other); end++) {
            double station = gw_bar_local(face, other->ends[end]).x;
            if (station > 0 && station < length - SHORTEST_STRETCH)
                GW_PUSH(scratch, pairer->stations, station);
        }
    }
    for (uint32_t i = 0; i < pairer->stations.count; i++)
        GW_PUSH(scratch, pairer->stops, (gw_keyed){gw_double_key(pairer->stations.items[i]), i});
    return gw_sort_keyed(&pairer->context->work, pairer->stops.items, pairer->stops.count);
}

static gw_status pair_face(pairer *pairer, uint32_t index) {
    double stretch[2] = {0, 0};
    uint32_t partner = GW_NONE, next;
    GW_TRY(find_stops(pairer, &pairer->faces->items[index]));
    for (uint32_t i = 0; i < pairer->stops.count; i++) {
        double stop = pairer->stations.items[pairer->stops.items[i].index];
        if (stop - stretch[1] < SHORTEST_STRETCH)
            continue;
        GW_TRY(find_partner(pairer, index, (stretch[1] + stop) / 2, &next));
        if (next != partner) {
            GW_TRY(take_stretch(pairer, index, partner, stretch));
            stretch[0] = stretch[1];
            partner = next;
        }
        stretch[1] = stop;
    }
    return take_stretch(pairer, index, partner, stretch);
}

gw_status gw_pair_faces(gw_context *context, gw_bars *faces, gw_pairing *pairing) {
    pairer pairer = {context, faces, .pairing = pairing};
    double length = 0;
    *pairing = (gw_pairing){0};
    GW_TRY(gw_merge_bars(context, faces, 0));
    GW_TRY(gw_index_bars(context, faces, 0, &pairer.index));
    for (uint32_t i = 0; i < faces->count; i++) {
        GW_TRY(pair_face(&pairer, i));
        length += gw_bar_length(&faces->items[i]);
    }
    GW_TRY(gw_merge_bars(context, &pairing->walls, GW_NARROWEST_OPENING));
    GW_TRY(gw_drop_false_walls(context, &pairing->walls));
    pairing->is_double = pairing->walls.count > 0 && pairer.paired_length > length / 2;
    return GW_OK;
}
