// Schneider's method ("An algorithm for automatically fitting digitized curves"): least squares for two handles, Newton
// steps for the parameters, and a split at the worst point. It differs in what it accepts. The parameters never run
// backward, and the error counts the curve's bulge between them, so it bounds the distance both ways. And a curve must
// advance along its chord, so it cannot loop.
#include "planar/curve.h"

enum {
    NEWTON_STEPS = 4,
    LONG_SPAN = 64, ///< A span with more points is not split in its outer eighths, so that a fit costs n log n.
};

/// Newton steps are not worth trying on a curve that misses by more than this many errors.
static const double HOPELESS = 4;

typedef struct fitter {
    gw_context *context;
    gw_arena *arena;
    const gw_trace *trace;
    double *shares; ///< The parameter of each point on the curve at hand.
    gw_cubics *cubics;
} fitter;

/// Both headings point forward along the trace.
typedef struct span {
    uint32_t first, last;
    gw_point headings[2];
} span;

/// A curve is worked on relative to its start, where its numbers are small.
static gw_point offset_of(const fitter *fitter, const span *span, uint32_t index) {
    return gw_sub(fitter->trace->points[index].at, fitter->trace->points[span->first].at);
}

/// Handles that would pass each other along the chord are shortened.
static gw_cubic with_handles(const span *span, gw_point chord, double start, double end) {
    double reach = start * gw_dot(span->headings[0], chord) + end * gw_dot(span->headings[1], chord);
    double scale = reach > gw_dot(chord, chord) ? gw_dot(chord, chord) / reach : 1;
    return (gw_cubic){
        {{0, 0}, gw_scale(span->headings[0], start * scale), gw_step(chord, span->headings[1], -end * scale), chord}};
}

static gw_cubic solve_handles(const fitter *fitter, const span *span) {
    gw_point chord = offset_of(fitter, span, span->last);
    double first_square = 0, both = 0, second_square = 0, first_pull = 0, second_pull = 0;
    for (uint32_t i = span->first + 1; i < span->last; i++) {
        double t = fitter->shares[i], first = 3 * (1 - t) * (1 - t) * t, second = 3 * (1 - t) * t * t;
        gw_point rest = gw_step(offset_of(fitter, span, i), chord, -(second + t * t * t));
        first_square += first * first;
        both -= first * second;
        second_square += second * second;
        first_pull += first * gw_dot(span->headings[0], rest);
        second_pull -= second * gw_dot(span->headings[1], rest);
    }
    both *= gw_dot(span->headings[0], span->headings[1]);
    double determinant = first_square * second_square - both * both, usual = gw_length(chord) / 3;
    if (determinant > 1e-9 * first_square * second_square) {
        double start = (first_pull * second_square - second_pull * both) / determinant;
        double end = (second_pull * first_square - first_pull * both) / determinant;
        if (start > usual / 100 && end > usual / 100)
            return with_handles(span, chord, start, end);
    }
    return with_handles(span, chord, usual, usual);
}

/// How far the curve misses, as a share of what is allowed.
static double measure_miss(const fitter *fitter, const span *span, const gw_cubic *cubic, uint32_t *worst) {
    const double *shares = fitter->shares;
    double bend = gw_cubic_bend(cubic) / 8, most = 0;
    *worst = span->first + (span->last - span->first) / 2;
    for (uint32_t i = span->first + 1; i < span->last; i++) {
        double step = GW_MAX(shares[i] - shares[i - 1], shares[i + 1] - shares[i]);
        double miss = (gw_distance(gw_cubic_at(cubic, shares[i]), offset_of(fitter, span, i)) + bend * step * step) /
                      fitter->trace->points[i].error;
        *worst = miss > most ? i : *worst;
        most = GW_MAX(most, miss);
    }
    return most;
}

static void improve_shares(const fitter *fitter, const span *span, const gw_cubic *cubic) {
    gw_point legs[3];
    for (int i = 0; i < 3; i++)
        legs[i] = gw_scale(gw_sub(cubic->at[i + 1], cubic->at[i]), 3);
    for (uint32_t i = span->first + 1; i < span->last; i++) {
        double t = fitter->shares[i];
        gw_point early = gw_mix(legs[0], legs[1], t), late = gw_mix(legs[1], legs[2], t),
                 speed = gw_mix(early, late, t);
        gw_point away = gw_sub(gw_cubic_at(cubic, t), offset_of(fitter, span, i));
        double slope = gw_dot(speed, speed) + 2 * gw_dot(away, gw_sub(late, early));
        t -= slope > 0 ? gw_dot(away, speed) / slope : 0;
        fitter->shares[i] = GW_CLAMP(t, fitter->shares[i - 1], 1);
    }
}

static gw_status accept(const fitter *fitter, const span *span, gw_cubic cubic) {
    const gw_trace_point *first = &fitter->trace->points[span->first], *last = &fitter->trace->points[span->last];
    GW_PUSH(fitter->arena, *fitter->cubics,
            (gw_cubic){{first->at, gw_add(first->at, cubic.at[1]), gw_add(first->at, cubic.at[2]), last->at},
                       span->first,
                       span->last,
                       0,
                       last->is_corner || span->last == fitter->trace->count - 1});
    return GW_OK;
}

/// Along one edge, handles no longer than the error keep the curve within it.
static gw_status bridge_edge(const fitter *fitter, const span *span) {
    gw_point chord = offset_of(fitter, span, span->last);
    double error = GW_MIN(fitter->trace->points[span->first].error, fitter->trace->points[span->last].error);
    double handle = GW_MIN(gw_length(chord) / 3, error);
    return accept(fitter, span, with_handles(span, chord, handle, handle));
}

static double arm_at(const gw_trace *trace, uint32_t index, double room) {
    return GW_MIN(GW_ARM_LENGTH * trace->points[index].error, room);
}

/// The heading over arms behind and ahead, unless that runs against an edge which it must serve. So a span of one edge
/// always advances.
static gw_point heading_at(const gw_trace *trace, uint32_t index, double before, double after) {
    const gw_trace_point *points = trace->points;
    gw_point heading = gw_trace_heading(trace, index, before, after);
    gw_point in = gw_heading(points[index > 0 ? index - 1 : trace->count - 2].at, points[index].at);
    gw_point out = gw_heading(points[index].at, points[index + 1 < trace->count ? index + 1 : 1].at);
    in = before > 0 ? in : out;
    out = after > 0 ? out : in;
    if (gw_dot(heading, in) > 0 && gw_dot(heading, out) > 0)
        return heading;
    gw_point across = gw_left(gw_sub(in, out));
    return gw_unit(gw_dot(in, out) > 0 ? gw_add(in, out) : gw_scale(across, gw_cross(in, out) < 0 ? -1 : 1));
}

static gw_status fit_span(const fitter *fitter, span whole) {
    const gw_trace_point *points = fitter->trace->points;
    uint32_t count = whole.last - whole.first, worst = 0;
    double start = points[whole.first].station, end = points[whole.last].station;
    if (count == 1)
        return bridge_edge(fitter, &whole);
    if (count > LONG_SPAN)
        GW_TRY(gw_poll(fitter->context));
    for (uint32_t i = whole.first; i <= whole.last; i++)
        fitter->shares[i] = end > start ? (points[i].station - start) / (end - start) : 0.5;
    gw_point chord = offset_of(fitter, &whole, whole.last);
    bool advances =
        gw_dot(chord, chord) > 0 && gw_dot(whole.headings[0], chord) >= 0 && gw_dot(whole.headings[1], chord) >= 0;
    for (int step = 0;; step++) {
        gw_cubic cubic = solve_handles(fitter, &whole);
        double miss = measure_miss(fitter, &whole, &cubic, &worst);
        if (miss <= 1 && advances)
            return accept(fitter, &whole, cubic);
        if (!advances || miss > HOPELESS || step == NEWTON_STEPS)
            break;
        improve_shares(fitter, &whole, &cubic);
    }
    if (count > LONG_SPAN)
        worst = GW_CLAMP(worst, whole.first + count / 8, whole.last - count / 8);
    double arm = arm_at(fitter->trace, worst, GW_MIN(points[worst].station - start, end - points[worst].station));
    gw_point heading = heading_at(fitter->trace, worst, arm, arm);
    GW_TRY(fit_span(fitter, (span){whole.first, worst, {whole.headings[0], heading}}));
    return fit_span(fitter, (span){worst, whole.last, {heading, whole.headings[1]}});
}

/// The heading at an end of a run, which at a corner only the run's own side decides.
static gw_point end_heading(const gw_trace *trace, uint32_t index, uint32_t other) {
    const gw_trace_point *points = trace->points;
    if (!points[index].is_corner && points[index].is_knot)
        return gw_heading(points[index - 1].at, points[index + 1].at);
    if (!points[index].is_corner) {
        double arm = arm_at(trace, 0, points[trace->count - 1].station / 8);
        return heading_at(trace, 0, arm, arm);
    }
    double arm = arm_at(trace, index, fabs(points[other].station - points[index].station) / 3);
    return heading_at(trace, index, other < index ? arm : 0, other < index ? 0 : arm);
}

gw_status gw_fit_cubics(gw_context *context, gw_arena *arena, const gw_trace *trace, gw_cubics *cubics) {
    size_t mark = context->work.used;
    fitter fitter = {context, arena, trace, NULL, cubics};
    GW_NEW(&context->work, fitter.shares, trace->count);
    cubics->count = 0;
    for (uint32_t first = 0, last = 1; last < trace->count; last++) {
        if (trace->points[last].is_corner || trace->points[last].is_knot || last == trace->count - 1) {
            GW_TRY(fit_span(&fitter,
                            (span){first, last, {end_heading(trace, first, last), end_heading(trace, last, first)}}));
            first = last;
        }
    }
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
