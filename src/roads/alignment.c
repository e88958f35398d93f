// Lays a link out as knots: its spans' points with the corners rounded, and with tapers where the widths change.
#include "roads/alignment.h"

#include "base/trig.h"

/// A point this near to the one before only adds noise to the heading; meters.
static const double CLOSEST_POINTS = 0.3;

/// No knot turns by more than this.
static const double BEND_STEP = 18.01 * GW_DEGREE, BEND_STEP_COSINE = 0.951;

/// Rounding moves the center line off a corner by at most this share of the half width, and begins at most this many
/// half widths before it.
static const double BEND_CUT = 0.7, BEND_REACH = 4;

/// How fast each edge of a carriageway may move out, and how fast a sidewalk may widen.
static const double TAPER_SLOPE = 1.0 / 8, SIDEWALK_SLOPE = 1.0 / 2;

/// A taper's end that is this near to a knot gets none of its own; meters.
static const double TAPER_SLACK = 0.5;

typedef GW_ARRAY(gw_knot) knots;

static gw_road_style style_along(const gw_section *section) {
    gw_road_style style = section->span->style;
    if (section->is_reversed) {
        const gw_road_style *own = &section->span->style;
        style.forward_lanes = own->backward_lanes;
        style.backward_lanes = own->forward_lanes;
        style.forward_width = own->backward_width;
        style.backward_width = own->forward_width;
        style.left_sidewalk = own->right_sidewalk;
        style.right_sidewalk = own->left_sidewalk;
    }
    return style;
}

/// Leaves at least two.
static gw_status gather_points(gw_arena *arena, const gw_section *sections, uint32_t count, knots *points) {
    gw_knot last = {0};
    for (uint32_t index = 0; index < count; index++) {
        const gw_span *span = sections[index].span;
        GW_RESERVE(arena, *points, span->count + 1);
        for (uint32_t i = 0; i < span->count; i++) {
            const gw_span_point *point = &span->points[sections[index].is_reversed ? span->count - 1 - i : i];
            gw_knot *before = points->count ? &points->items[points->count - 1] : NULL;
            last = (gw_knot){.at = point->at, .height = point->height, .section = index};
            if (!before || gw_distance(before->at, point->at) >= CLOSEST_POINTS) {
                points->items[points->count++] = last;
                continue;
            }
            before->section = index;
            before->height = span->has_heights ? point->height : before->height;
        }
    }
    points->count += points->count == 1;
    points->items[points->count - 1] = last;
    return GW_OK;
}

/// Replaces a corner by knots on a polygon around an arc, each of which turns alike.
static gw_status round_corner(gw_arena *arena, const gw_knot *corner, double half_width, knots *knots) {
    gw_point in = corner[-1].heading, turn = gw_turn(in, corner->heading);
    if (turn.x >= BEND_STEP_COSINE) {
        GW_PUSH(arena, *knots, *corner);
        return GW_OK;
    }
    double angle = gw_angle(turn), lengths[2] = {corner[-1].station, corner->station};
    uint32_t count = (uint32_t)ceil(fabs(angle) / BEND_STEP);
    gw_point half = gw_direction(fabs(angle) / 2), part = gw_direction(angle / count / 2), step = gw_rotate(part, part);
    double tangent =
        GW_MIN(half_width * GW_MIN(BEND_CUT * half.y / (1 - half.x), BEND_REACH), GW_MIN(lengths[0], lengths[1]) / 2);
    double side = 2 * tangent * half.x / half.y * fabs(part.y) / part.x, lead = tangent - side / 2;
    double first = gw_lerp(corner->height, corner[-1].height, lead / lengths[0]);
    double last = gw_lerp(corner->height, corner[1].height, lead / lengths[1]);
    gw_knot knot = {gw_step(corner->at, in, -lead), in};
    for (uint32_t i = 0; i < count; i++) {
        knot.heading = i + 1 < count ? gw_rotate(knot.heading, step) : corner->heading;
        knot.height = count > 1 ? gw_lerp(first, last, i / (count - 1.0)) : corner->height;
        knot.section = corner[i < count / 2 ? -1 : 0].section;
        GW_PUSH(arena, *knots, knot);
        knot.at = gw_step(knot.at, knot.heading, side);
    }
    return GW_OK;
}

static gw_status round_corners(gw_arena *arena, const gw_section *sections, const knots *points, knots *knots) {
    gw_knot *first = points->items, *last = first + points->count - 1;
    for (gw_knot *point = first; point < last; point++) {
        point->heading = gw_heading(point[0].at, point[1].at);
        point->station = GW_MAX(gw_distance(point[0].at, point[1].at), 1e-9); // For now, the length that follows.
    }
    last->heading = last[-1].heading;
    last->section = last[-1].section;
    GW_RESERVE(arena, *knots, 2 * (size_t)points->count);
    GW_PUSH(arena, *knots, *first);
    for (const gw_knot *point = first + 1; point < last; point++) {
        double half_width =
            GW_MIN(gw_half_width(&sections[point[-1].section].style), gw_half_width(&sections[point->section].style));
        bool is_idle = gw_same(point[-1].heading, point->heading) && point[-1].section == point->section &&
                       !sections[point->section].span->has_heights;
        if (!is_idle)
            GW_TRY(round_corner(arena, point, half_width, knots));
    }
    GW_PUSH(arena, *knots, *last);
    return GW_OK;
}

static void measure(knots *knots, gw_section *sections, uint32_t count) {
    uint32_t started = 1;
    knots->items[0].station = sections[0].start = 0;
    for (uint32_t i = 0; i < knots->count; i++) {
        gw_knot *knot = &knots->items[i];
        const gw_knot *before = knot - (i > 0);
        if (i > 0)
            knot->station = before->station + GW_MAX(gw_to_tick(gw_distance(before->at, knot->at)), 1.0 / 1024);
        knot->normal =
            gw_scale(gw_left(gw_add(before->heading, knot->heading)), 1 / (1 + gw_dot(before->heading, knot->heading)));
        for (; started < count && (started <= knot->section || i + 1 == knots->count); started++)
            sections[started - 1].end = sections[started].start = knot->station;
        sections[count - 1].end = knot->station;
    }
}

static void set_own_widths(gw_knot *knot, const gw_road_style *style) {
    knot->half_width = gw_half_width(style);
    knot->middle = (style->backward_width - style->forward_width) / 2;
    knot->half_median = style->median_width / 2;
    knot->sidewalks[0] = style->left_sidewalk;
    knot->sidewalks[1] = style->right_sidewalk;
}

/// A taper takes its length from the wider road.
static void set_widths(gw_knot *knot, const gw_section *sections, uint32_t count) {
    set_own_widths(knot, &sections[knot->section].style);
    double reach =
        GW_MAX(knot->half_width / TAPER_SLOPE, GW_MAX(knot->sidewalks[0], knot->sidewalks[1]) / SIDEWALK_SLOPE);
    for (int way = -1; way <= 1; way += 2) {
        for (int64_t i = (int64_t)knot->section + way; i >= 0 && i < count; i += way) {
            double distance = way < 0 ? knot->station - sections[i].end : sections[i].start - knot->station;
            if (distance > reach)
                break;
            gw_knot other;
            set_own_widths(&other, &sections[i].style);
            double allowed = other.half_width + TAPER_SLOPE * distance;
            if (allowed < knot->half_width) {
                double share = TAPER_SLOPE * distance / (knot->half_width - other.half_width);
                knot->middle = gw_is_two_way(&sections[i].style) ? gw_lerp(other.middle, knot->middle, share)
                                                                 : knot->middle * allowed / knot->half_width;
                knot->half_width = allowed;
            }
            knot->half_median = GW_MIN(knot->half_median, other.half_median + TAPER_SLOPE * distance);
            for (int side = 0; side < 2; side++)
                knot->sidewalks[side] =
                    GW_MIN(knot->sidewalks[side], other.sidewalks[side] + SIDEWALK_SLOPE * distance);
        }
    }
    knot->half_median = GW_MIN(knot->half_median, 0.8 * knot->half_width);
}

/// Lists the stations at which tapers reach their full width.
static gw_status find_shoulders(gw_arena *arena, const gw_section *sections, uint32_t count, gw_keyed **order,
                                double **stations, uint32_t *found) {
    GW_NEW(arena, *order, 4 * (size_t)count);
    GW_NEW(arena, *stations, 4 * (size_t)count);
    for (uint32_t i = 1; i < count; i++) {
        const gw_road_style *a = &sections[i - 1].style, *b = &sections[i].style;
        const double lengths[4] = {(gw_half_width(b) - gw_half_width(a)) / TAPER_SLOPE,
                                   (b->median_width - a->median_width) / 2 / TAPER_SLOPE,
                                   (b->left_sidewalk - a->left_sidewalk) / SIDEWALK_SLOPE,
                                   (b->right_sidewalk - a->right_sidewalk) / SIDEWALK_SLOPE};
        for (int k = 0; k < 4; k++) {
            (*stations)[*found] = sections[i].start + gw_to_tick(lengths[k]);
            (*order)[*found] = (gw_keyed){gw_double_key((*stations)[*found]), *found};
            *found += lengths[k] != 0;
        }
    }
    return gw_sort_keyed(arena, *order, *found);
}

static gw_status add_tapers(gw_arena *arena, const gw_section *sections, uint32_t count, knots *all) {
    gw_keyed *order;
    double *stations;
    uint32_t found = 0, next = 0;
    GW_TRY(find_shoulders(arena, sections, count, &order, &stations, &found));
    knots more = {0};
    for (uint32_t i = 0; i < all->count && found > 0; i++) {
        for (; next < found && stations[order[next].index] < all->items[i].station - TAPER_SLACK; next++) {
            double station = stations[order[next].index];
            if (i > 0 && station > more.items[more.count - 1].station + TAPER_SLACK)
                GW_PUSH(arena, more, gw_knot_within(&all->items[i - 1], station));
        }
        GW_PUSH(arena, more, all->items[i]);
    }
    *all = found > 0 ? more : *all;
    for (uint32_t i = 0; i < all->count; i++)
        set_widths(&all->items[i], sections, count);
    return GW_OK;
}

gw_status gw_align_link(gw_update *update, const gw_section *given, uint32_t count, gw_link **made) {
    gw_arena *work = &update->context->work;
    knots points = {0}, knots = {0};
    gw_section *sections;
    gw_link *link;
    GW_NEW_COPY(work, sections, given, count);
    for (uint32_t i = 0; i < count; i++)
        sections[i].style = style_along(&sections[i]);
    GW_TRY(gather_points(work, sections, count, &points));
    GW_TRY(round_corners(work, sections, &points, &knots));
    measure(&knots, sections, count);
    GW_TRY(add_tapers(work, sections, count, &knots));

    GW_POOL_NEW(&update->network->pool, link,
                (uint64_t)knots.count * sizeof(gw_knot) + (uint64_t)count * sizeof *sections);
    *link = (gw_link){.knot_count = knots.count,
                      .section_count = count,
                      .length = sections[count - 1].end,
                      .box = GW_EMPTY_BOX,
                      .low_layer = GW_TOP_LAYER,
                      .high_layer = -GW_TOP_LAYER};
    link->knots = memcpy(link + 1, knots.items, knots.count * sizeof(gw_knot));
    link->sections = memcpy(link->knots + knots.count, sections, count * sizeof *sections);
    for (uint32_t i = 0; i < knots.count; i++)
        link->box = gw_box_with(link->box, knots.items[i].at);
    for (uint32_t i = 0; i < count; i++) {
        sections[i].span->link = link;
        sections[i].span->section = i;
        link->has_heights |= sections[i].span->has_heights;
        link->low_layer = GW_MIN(link->low_layer, sections[i].style.layer);
        link->high_layer = GW_MAX(link->high_layer, sections[i].style.layer);
    }
    *made = link;
    return GW_OK;
}
