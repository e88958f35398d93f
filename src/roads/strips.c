// The surface along a link: ribs across it at each bend, taper and border, and a patch between each two. From either
// end the patches run junction, crosswalk, road, and neighbors share a rib, so they share vertices.
#include "roads/network.h"

#include <stdlib.h>

#include "base/trig.h"

/// A bend up to this angle takes one mitered rib; a sharper one is rounded in steps of it.
static const double BEND_STEP = 15 * GW_DEGREE;

/// A gentle bend this near to a junction's or crosswalk's border is straightened, so that the border lies square;
/// meters.
static const double BORDER_CLEARANCE = 1;

/// A place along the link that gets ribs.
typedef struct stop {
    gw_point at;
    double station;
    const gw_knot *knot; ///< Starts the piece that follows.
} stop;

typedef struct strip {
    gw_context *context;
    gw_arena *arena;
    const gw_network *network;
    gw_surface_plan *surface;
    uint32_t link;
    double borders[4]; ///< The stations where junction ends, crosswalk ends, crosswalk starts, and junction starts.
    GW_ARRAY(stop) stops;
} strip;

static void find_borders(strip *strip) {
    const gw_link *link = &strip->network->links.items[strip->link];
    const gw_arm *arms = &strip->network->arms.items[2 * (size_t)strip->link];
    double *borders = strip->borders, crosswalk = strip->network->options->crosswalk_length;
    borders[0] = link->is_inner ? link->length : arms[0].setback;
    borders[3] = link->is_inner ? link->length : link->length - arms[1].setback;
    borders[1] = borders[0] + (arms[0].has_crosswalk ? crosswalk : 0);
    borders[2] = borders[3] - (arms[1].has_crosswalk ? crosswalk : 0);
}

/// Whether a stop at `station` would lie in a crosswalk, or crowd a border.
static bool is_at_border(const strip *strip, double station) {
    const double *borders = strip->borders, length = strip->network->links.items[strip->link].length;
    return (borders[0] > 0 && borders[0] < length && station > borders[0] - BORDER_CLEARANCE &&
            station < borders[1] + BORDER_CLEARANCE) ||
           (borders[3] < length && station > borders[2] - BORDER_CLEARANCE && station < borders[3] + BORDER_CLEARANCE);
}

static bool can_straighten(const strip *strip, const gw_knot *knot) {
    gw_point turn = gw_turn(gw_sub(knot[0].at, knot[-1].at), gw_sub(knot[1].at, knot[0].at));
    return is_at_border(strip, knot->station) && fabs(gw_angle(turn)) < 2 * BEND_STEP &&
           knot[-1].style->layer == knot->style->layer;
}

static gw_status add_stop(strip *strip, const gw_knot *knot, double station) {
    double share = (station - knot[0].station) / (knot[1].station - knot[0].station);
    stop next = {station == knot[1].station ? knot[1].at : gw_mix(knot[0].at, knot[1].at, share), station, knot};
    if (strip->stops.count > 0 && gw_same(strip->stops.items[strip->stops.count - 1].at, next.at))
        strip->stops.count--;
    GW_PUSH(&strip->context->scratch, strip->stops, next);
    return GW_OK;
}

static double full_lift(const strip *strip, const gw_knot *knot) {
    return abs(knot->style->layer) * strip->network->options->layer_height;
}

/// Lists where a profile that rises from both ends of a piece at `slope` levels off at `top`, or else peaks.
static void find_shoulders(double from, double to, double first, double last, double top, double slope,
                           double shoulders[2]) {
    shoulders[0] = from + (top - first) / slope;
    shoulders[1] = to - (top - last) / slope;
    if (shoulders[0] > shoulders[1])
        shoulders[0] = shoulders[1] = (shoulders[0] + shoulders[1]) / 2;
}

/// Adds the stops inside the piece that starts at `knot`.
static gw_status add_inner_stops(strip *strip, const gw_knot *knot) {
    enum {
        BORDERS = 4,
        STATIONS = 8
    };
    double stations[STATIONS];
    memcpy(stations, strip->borders, sizeof strip->borders);
    find_shoulders(knot[0].station, knot[1].station, knot[0].half_width, knot[1].half_width, knot->style->width / 2,
                   GW_TAPER_SLOPE, stations + BORDERS);
    find_shoulders(gw_ramp_station(strip->network, strip->link, knot[0].station),
                   gw_ramp_station(strip->network, strip->link, knot[1].station), knot[0].lift, knot[1].lift,
                   full_lift(strip, knot), GW_RAMP_SLOPE, stations + BORDERS + 2);
    for (int i = BORDERS; i < STATIONS; i++) {
        if (is_at_border(strip, stations[i]) || stations[i] < knot[0].station + BORDER_CLEARANCE ||
            stations[i] > knot[1].station - BORDER_CLEARANCE)
            stations[i] = -1;
    }
    for (double done = knot[0].station;;) {
        double next = HUGE_VAL;
        for (int i = 0; i < STATIONS; i++)
            next = stations[i] > done ? GW_MIN(next, stations[i]) : next;
        if (next > knot[1].station)
            return GW_OK;
        GW_TRY(add_stop(strip, knot, next));
        done = next;
    }
}

/// Whether a knot lies on a straight and level stretch, where it needs no rib.
static bool is_idle(const strip *strip, const gw_knot *knot) {
    bool idle = knot->style->layer != 0 && knot[-1].style == knot->style &&
                fabs(gw_cross(gw_heading(knot[-1].at, knot->at), gw_heading(knot->at, knot[1].at))) < 1e-9 &&
                gw_dot(gw_sub(knot->at, knot[-1].at), gw_sub(knot[1].at, knot->at)) > 0;
    for (int i = -1; i <= 1; i++)
        idle &= knot[i].lift == full_lift(strip, knot) && knot[i].half_width == knot->style->width / 2;
    return idle;
}

static gw_status find_stops(strip *strip) {
    const gw_link *link = &strip->network->links.items[strip->link];
    const gw_knot *last = &link->knots[link->knot_count - 1];
    strip->stops.count = 0;
    for (const gw_knot *knot = link->knots; knot < last; knot++) {
        if (knot == link->knots || !(can_straighten(strip, knot) || is_idle(strip, knot)))
            GW_TRY(add_stop(strip, knot, knot->station));
        GW_TRY(add_inner_stops(strip, knot));
    }
    return add_stop(strip, last - 1, last->station);
}

static double height_at(const strip *strip, const stop *stop) {
    const gw_knot *knot = stop->knot;
    double station = gw_ramp_station(strip->network, strip->link, stop->station);
    double after =
        knot[0].lift + GW_RAMP_SLOPE * (station - gw_ramp_station(strip->network, strip->link, knot[0].station));
    double before =
        knot[1].lift + GW_RAMP_SLOPE * (gw_ramp_station(strip->network, strip->link, knot[1].station) - station);
    double lift = GW_MIN(GW_MIN(after, before), full_lift(strip, knot));
    return knot->style->layer < 0 ? 0 - lift : lift;
}

/// Adds the patch between two ribs, as part of the piece that follows `stop`.
static gw_status add_patch(strip *strip, const stop *stop, const gw_rib *from, const gw_rib *to) {
    gw_surface_plan *surface = strip->surface;
    const gw_arm *arms = &strip->network->arms.items[2 * (size_t)strip->link];
    double middle = (stop[0].station + stop[1].station) / 2;
    bool is_bend = from->station == to->station;
    uint32_t node = arms[middle > strip->borders[1]].node;
    gw_patch patch = {surface->points.count, 4, GW_MATERIAL_JUNCTION, 0, node};
    if (middle > strip->borders[0] && middle < strip->borders[3]) {
        bool is_crosswalk = middle < strip->borders[1] || middle > strip->borders[2];
        bool is_whole =
            !is_bend && stop[1].station - stop[0].station > 0.99 * strip->network->options->crosswalk_length;
        patch.material = is_crosswalk && is_whole ? GW_MATERIAL_CROSSWALK : GW_MATERIAL_ROAD;
        patch.layer = stop->knot->style->layer;
        patch.owner = surface->slabs.count;
        uint32_t junction = patch.material == GW_MATERIAL_CROSSWALK ? strip->network->junction_of[node] : GW_NONE;
        GW_PUSH(strip->arena, surface->slabs, (gw_slab){{*from, *to}, junction});
    }
    const gw_point corners[4] = {from->right, to->right, to->left, from->left};
    for (int i = 0; i < 4; i++)
        GW_PUSH(&strip->context->scratch, surface->points, corners[i]);
    GW_PUSH(&strip->context->scratch, surface->patches, patch);
    return GW_OK;
}

/// The ribs at one stop: `steps` + 1 of them, turning from `spoke` by `turn` each time.
typedef struct bend {
    gw_rib rib;
    gw_point center, spoke, turn;
    gw_point pivot; ///< The inner side's miter, if it has room for one.
    int pivot_side; ///< 1 for left, -1 for right, 0 if the ribs turn about the center.
    int steps;
} bend;

static bend bend_at(const strip *strip, uint32_t index) {
    const stop *here = &strip->stops.items[index];
    gw_point in = index > 0 ? gw_sub(here->at, here[-1].at) : gw_sub(here[1].at, here->at);
    gw_point out = index + 1 < strip->stops.count ? gw_sub(here[1].at, here->at) : in;
    double half_width = gw_half_width_at(here->knot, here->station), angle = gw_angle(gw_turn(in, out));
    gw_point spoke = gw_scale(gw_left(gw_unit(in)), half_width), half_turn = gw_direction(angle / 2);
    gw_point miter = gw_scale(gw_rotate(spoke, half_turn), 1 / GW_MAX(half_turn.x, 0.01));
    bend bend = {.rib = {.station = here->station, .half_width = half_width, .height = height_at(strip, here)},
                 .center = here->at,
                 .spoke = miter};
    if (fabs(angle) <= BEND_STEP)
        return bend;
    bend.spoke = spoke;
    bend.steps = (int)ceil(fabs(angle) / BEND_STEP);
    bend.turn = gw_direction(angle / bend.steps);
    if (half_width * fabs(half_turn.y) <= half_turn.x * GW_MIN(gw_length(in), gw_length(out)) / 2) {
        bend.pivot_side = angle > 0 ? 1 : -1;
        bend.pivot = gw_step(here->at, miter, bend.pivot_side);
    }
    return bend;
}

static gw_rib next_rib(bend *bend) {
    bend->rib.left = bend->pivot_side > 0 ? bend->pivot : gw_add(bend->center, bend->spoke);
    bend->rib.right = bend->pivot_side < 0 ? bend->pivot : gw_sub(bend->center, bend->spoke);
    bend->spoke = gw_rotate(bend->spoke, bend->turn);
    return bend->rib;
}

static gw_status lay_strip(strip *strip) {
    find_borders(strip);
    GW_TRY(find_stops(strip));
    if (strip->stops.count < 2)
        return GW_OK;
    bend start = bend_at(strip, 0);
    gw_rib first = next_rib(&start), from = first;
    for (uint32_t i = 1; i < strip->stops.count; i++) {
        bend bend = bend_at(strip, i);
        for (int step = 0; step <= bend.steps; step++) {
            gw_rib to = next_rib(&bend);
            if (i + 1 == strip->stops.count && strip->network->links.items[strip->link].is_loop) {
                to.left = first.left;
                to.right = first.right;
            }
            GW_TRY(add_patch(strip, &strip->stops.items[step ? i : i - 1], &from, &to));
            from = to;
        }
    }
    return GW_OK;
}

gw_status gw_lay_strips(gw_context *context, gw_arena *arena, const gw_network *network, gw_surface_plan *surface) {
    strip strip = {.context = context, .arena = arena, .network = network, .surface = surface};
    GW_TRY(gw_poll(context));
    for (; strip.link < network->links.count; strip.link++)
        GW_TRY(lay_strip(&strip));
    return GW_OK;
}
