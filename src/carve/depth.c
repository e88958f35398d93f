// A stroke takes effect only if its core, which is narrower by twice the arc tolerance, meets something to change. So
// each one that does clears a ball that the next cannot use, rubbing one spot soon changes nothing, and neither
// vertices nor rounding errors pile up there.
// Smoothing puts back some of what was cut, so against a smooth edge the core is narrower by that much too.
#include "carve/stamp.h"

enum {
    USUAL_TILE_BYTES = 640,
    SAMPLES = 8,     ///< Points of a stroke that are tried before the kernel is asked.
    FEW_CHUNKS = 16, ///< A segment over no more than these is measured against their edges.
};

/// However coarse the smoothing, this share of a core still bites.
static const double LEAST_CORE = 0.25;

/// A segment of a stroke, with the core's radius against other edges and against smooth ones. All in steps.
typedef struct sweep {
    gw_point from, to;
    double cores[2];
} sweep;

/// Whether a point is surely one that the action would change.
static bool is_exposed(const gw_carving *carving, gw_action action, gw_point steps) {
    if (!(fabs(steps.x) < GW_LATTICE_REACH - 1 && fabs(steps.y) < GW_LATTICE_REACH - 1))
        return false;
    gw_xy point = gw_round_point(steps);
    uint32_t cell = gw_cell_at(&carving->board, point);
    return !gw_guard_of(&carving->board, cell) &&
           (gw_part_at(gw_tile_of(&carving->board, cell), point) != GW_NONE) == (action == GW_ERASE);
}

static bool meets_core(const sweep *sweep, double core, gw_point a, gw_point b) {
    gw_point from = sweep->from, to = sweep->to, along = gw_sub(to, from), run = gw_sub(b, a);
    double reach = core * core;
    return gw_square_distance_to(a, b, from) < reach ||
           (!gw_same(from, to) &&
            (gw_square_distance_to(a, b, to) < reach || gw_square_distance_to(from, to, a) < reach ||
             (gw_cross(along, gw_sub(a, from)) * gw_cross(along, gw_sub(b, from)) < 0 &&
              gw_cross(run, gw_sub(from, a)) * gw_cross(run, gw_sub(to, a)) < 0)));
}

/// A seam may lie in what smoothing put back, so it counts as smooth.
static bool bites_tile(const sweep *sweep, gw_box box, const gw_tile *tile, gw_square square) {
    for (uint32_t ring = 0; ring < tile->ring_count; ring++) {
        for (uint32_t to = tile->starts[ring], from = tile->starts[ring + 1] - 1; to < tile->starts[ring + 1];
             from = to++) {
            gw_point a = gw_xy_point(tile->points[from]), b = gw_xy_point(tile->points[to]);
            if (!gw_boxes_meet(box, gw_box_between(a, b)))
                continue;
            bool is_smooth = tile->tags[from] == GW_TAG_SMOOTH ||
                             (tile->tags[from] == GW_TAG_CUT &&
                              gw_sides_at(square, tile->points[from]) & gw_sides_at(square, tile->points[to]));
            if (meets_core(sweep, sweep->cores[is_smooth], a, b))
                return true;
        }
    }
    return false;
}

/// Looks for an edge in the core. Clears `is_known` if it passes over some, for their number or for a guard.
static bool bites_an_edge(const gw_board *board, const sweep *sweep, bool *is_known) {
    gw_box box = gw_box_grown(gw_box_between(sweep->from, sweep->to), sweep->cores[0]);
    const gw_range range = gw_range_of(board, box);
    if (gw_range_count(range) > FEW_CHUNKS) {
        *is_known = false;
        return false;
    }
    GW_FOR_RANGE (at, range) // On a large plate these are not in the cache, and can at least be awaited together.
        gw_prefetch(gw_tile_of(board, gw_find_cell(board, at)), USUAL_TILE_BYTES);
    GW_FOR_RANGE (at, range) {
        uint32_t cell = gw_find_cell(board, at);
        if (gw_guard_of(board, cell))
            *is_known = false;
        else if (gw_tile_of(board, cell) && bites_tile(sweep, box, gw_tile_of(board, cell), gw_square_of(board, at)))
            return true;
    }
    return false;
}

gw_status gw_find_bite(gw_context *context, gw_carving *carving, gw_action action, const gw_checked_lines *strokes,
                       double core, bool *bites) {
    const gw_lattice *lattice = &carving->options.lattice;
    const gw_point *points = strokes->view.points;
    sweep sweep = {.cores = {core, GW_MAX(core - carving->state.smoothing_slack, LEAST_CORE * core)}};
    bool is_short = action == GW_ERASE && strokes->point_count <= SAMPLES, is_known = is_short;
    *bites = core <= 0;
    for (uint32_t line = 0, first = 0; line < strokes->view.line_count && is_short;
         first += strokes->view.line_sizes[line++]) {
        for (uint32_t count = strokes->view.line_sizes[line], i = count > 1; i < count && !*bites; i++) {
            sweep.from = gw_in_steps(lattice, points[first + i - (i > 0)]);
            sweep.to = gw_in_steps(lattice, points[first + i]);
            *bites = bites_an_edge(&carving->board, &sweep, &is_known);
        }
    }
    for (uint32_t i = 0; i < strokes->point_count && !*bites; i += 1 + (strokes->point_count - 1) / SAMPLES)
        *bites = is_exposed(carving, action, gw_in_steps(lattice, points[i]));
    if (*bites || is_known)
        return GW_OK;
    size_t mark = context->scratch.used;
    gw_sketch brush;
    GW_TRY(gw_sketch_strokes(context, carving, &strokes->view, sweep.cores[1] * lattice->step, &brush));
    GW_TRY(gw_probe(context, carving, action, &brush, bites));
    gw_arena_rewind(&context->scratch, mark);
    return GW_OK;
}
