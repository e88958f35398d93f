// The creases of a bevel are the Voronoi diagram of its sharp edges, cut off at the bevel's width.
//
// Each site, an edge or a vertex, finds its own cell. A disc that touches the site can grow until it touches something
// else, or reaches the width. Along an edge, that radius is a lower envelope of lines and parabolas. Round a vertex, so
// is -(1 + u^2) / radius, where u is the tangent of half the angle. A site works in a frame of its own, in which x runs
// along it and y into its cell.
#include "base/sort.h"
#include "planar/envelope.h"
#include "solid/bevel.h"

/// Edges that head the same way to within this, as 1 - cosine, have no crease between them.
static const double PARALLEL = 1e-14;

/// Among this many edges, a site that is this many times shorter than its bevel is wide looks at its neighbors first.
enum {
    MANY_EDGES = 1000,
    SHORT_EDGE = 64,
};

typedef struct site {
    gw_point origin;
    gw_point axis; ///< The x of its frame, as long as `length`. Not made a unit, so that its own ends get a y of 0.
    double length;
    double widths[2];
    uint32_t edge;
    bool is_vertex;
} site;

typedef struct creaser {
    gw_context *context;
    const gw_bevel *bevel;
    gw_box box;
    gw_creases *creases;
    gw_envelope envelope;
    gw_index_array near;

    site site;
    gw_point centers[2]; ///< Every disc that is still possible lies within `reach` of the segment between these.
    double reach;
    gw_point flanks[2][2]; ///< In the frame: where the first disc touches, and its center; and the last.
    double radius;
} creaser;

static gw_point into_frame(const site *site, gw_point point) {
    return gw_scale(gw_turn(site->axis, gw_sub(point, site->origin)), 1 / site->length);
}

static gw_point out_of_frame(const site *site, gw_point point) {
    return gw_step(site->origin, gw_rotate(point, site->axis), 1 / site->length);
}

static gw_point direction_of(double u) {
    return gw_scale((gw_point){2 * u, 1 - u * u}, 1 / (1 + u * u));
}

static double radius_at(const site *site, const gw_quadratic *arc, double x) {
    double value = gw_quadratic_at(arc, x), widest = GW_MAX(site->widths[0], site->widths[1]);
    double radius = !site->is_vertex ? value : value < 0 ? -(1 + x * x) / value : widest;
    return GW_CLAMP(radius, 0, widest);
}

static gw_point center_in_frame(const site *site, double x, double radius) {
    return site->is_vertex ? gw_scale(direction_of(x), radius) : (gw_point){x, radius};
}

/// Between the ends of an arc the radius is less than at one of them.
static void bound_discs(creaser *c) {
    const gw_quadratic *arcs = c->envelope.arcs.items;
    uint32_t count = c->envelope.arcs.count;
    double radius = 0;
    for (uint32_t i = 0; i < count; i++)
        radius = GW_MAX(
            radius, GW_MAX(radius_at(&c->site, &arcs[i], arcs[i].start), radius_at(&c->site, &arcs[i], arcs[i].end)));
    for (int end = 0; end < 2; end++) {
        double x = end ? arcs[count - 1].end : arcs[0].start;
        c->flanks[end][0] = center_in_frame(&c->site, x, 0);
        c->flanks[end][1] = center_in_frame(&c->site, x, radius);
        c->centers[end] = out_of_frame(&c->site, c->flanks[end][1]);
    }
    c->radius = radius;
    double sag =
        c->site.is_vertex ? radius - gw_distance(c->site.origin, gw_mix(c->centers[0], c->centers[1], 0.5)) : 0;
    c->reach = radius + sag + 1;
}

static gw_status block_by_point(creaser *c, gw_point q, uint32_t owner, bool *is_lowered) {
    double square = gw_dot(q, q);
    if (c->site.is_vertex ? square == 0 : q.y <= 0)
        return GW_OK;
    double scale = c->site.is_vertex ? 2 / square : 0.5 / q.y;
    gw_quadratic f = c->site.is_vertex ? (gw_quadratic){q.y * scale, -2 * q.x * scale, -q.y * scale}
                                       : (gw_quadratic){scale, -2 * q.x * scale, square * scale};
    return gw_envelope_lower(&c->envelope, &(gw_quadratic){f.a, f.b, f.c, -HUGE_VAL, HUGE_VAL, owner}, is_lowered);
}

/// The discs touch the left of the segment from `p` to `q`.
static gw_status block_edge_by_side(creaser *c, gw_point p, gw_point q, uint32_t owner, bool *is_lowered) {
    gw_point normal = gw_left(gw_heading(p, q));
    double closing = normal.y > 0 ? normal.x * normal.x / (1 + normal.y) : 1 - normal.y;
    if (closing < PARALLEL)
        return GW_OK;
    gw_point low = p.y < q.y ? p : q, high = p.y < q.y ? q : p;
    low = low.y < 0 ? (gw_point){gw_mix(low, high, low.y / (low.y - high.y)).x, 0} : low;
    double slope = normal.x / closing, one = low.x + low.y * slope, other = high.x + high.y * slope;
    gw_quadratic f = {0, slope, low.y / closing - slope * one, GW_MIN(one, other), GW_MAX(one, other), owner};
    return gw_envelope_lower(&c->envelope, &f, is_lowered);
}

/// The u, held within +-1, of the disc that touches a line at `q`. The line has `normal`, and is `distance` away.
static double touching_at(gw_point q, gw_point normal, double distance) {
    double radius = gw_dot(q, q) / (2 * distance);
    gw_point center = gw_step(q, normal, radius);
    return center.y > 0 ? center.x / (radius + center.y) : copysign(1, center.x);
}

static gw_status block_vertex_by_side(creaser *c, gw_point p, gw_point q, uint32_t owner, bool *is_lowered) {
    gw_point along = gw_heading(p, q), normal = gw_left(along);
    double distance = gw_cross(p, q) / gw_distance(p, q);
    if (!(distance > 0))
        return GW_OK;
    double one = touching_at(q, normal, distance), other = touching_at(p, normal, distance);
    const double cuts[] = {-1, GW_MIN(one, other), GW_MAX(one, other), 1};
    gw_quadratic f = {-(1 + normal.y) / distance, 2 * normal.x / distance, (normal.y - 1) / distance, .owner = owner};
    for (int i = 0; i < 3; i++) { // The discs that touch lie between the cuts or, if they pass behind, outside them.
        f.start = cuts[i];
        f.end = cuts[i + 1];
        gw_point middle = direction_of((f.start + f.end) / 2);
        double closing = 1 - gw_dot(normal, middle), foot = distance * gw_dot(along, middle);
        if (f.start < f.end && foot >= closing * gw_dot(along, p) && foot <= closing * gw_dot(along, q) && closing > 0)
            GW_TRY(gw_envelope_lower(&c->envelope, &f, is_lowered));
    }
    return GW_OK;
}

/// An edge that lies off to one flank can only meet the discs if it meets the first or the last. Most neighbors along a
/// curve do not.
static bool is_off_flank(const creaser *c, const gw_point ends[2]) {
    bool is_beside = false, is_clear = true;
    for (int flank = 0; flank < 2; flank++) {
        gw_point foot = c->flanks[flank][0], out = gw_scale(gw_sub(c->flanks[flank][1], foot), flank ? -1 : 1);
        is_beside |= gw_cross(out, gw_sub(ends[0], foot)) >= 0 && gw_cross(out, gw_sub(ends[1], foot)) >= 0;
    }
    for (int flank = 0; flank < 2 && is_beside && is_clear; flank++)
        is_clear =
            gw_square_distance_to(ends[0], ends[1], c->flanks[flank][1]) >= (1 - PARALLEL) * c->radius * c->radius;
    return is_beside && is_clear;
}

static gw_status block_by_edge(creaser *c, uint32_t index) {
    enum {
        FEW_ARCS = 32
    };
    const gw_rim_edge *edge = &c->bevel->sharp.items[index];
    const gw_point ends[2] = {into_frame(&c->site, edge->ends[0]), into_frame(&c->site, edge->ends[1])};
    bool is_lowered = false;
    if ((!c->site.is_vertex && ends[0].y <= 0 && ends[1].y <= 0) || is_off_flank(c, ends))
        return GW_OK;
    for (uint32_t end = 0; end < 2; end++) {
        GW_TRY((c->site.is_vertex ? block_vertex_by_side : block_edge_by_side)(
            c, ends[end], ends[!end], GW_EDGE_PARTS * index + GW_SIDE, &is_lowered));
    }
    for (uint32_t end = 0; end < 2; end++)
        GW_TRY(block_by_point(c, ends[end], GW_EDGE_PARTS * index + end, &is_lowered));
    if (is_lowered && c->envelope.arcs.count <= FEW_ARCS)
        bound_discs(c);
    return GW_OK;
}

static gw_status block_by_run(creaser *c, int level, uint32_t first) {
    const gw_box_tree *tree = &c->bevel->sharp_tree;
    for (uint32_t i = first, end = GW_MIN(first + GW_BOX_TREE_RUN, tree->counts[level]); i < end; i++) {
        gw_box box = tree->levels[level][i];
        double reach = c->reach + gw_distance(box.low, box.high) / 2;
        if (gw_square_distance_to(c->centers[0], c->centers[1], gw_mix(box.low, box.high, 0.5)) < reach * reach)
            GW_TRY(level > 0 ? block_by_run(c, level - 1, i * GW_BOX_TREE_RUN) : block_by_edge(c, tree->items[i]));
    }
    return GW_OK;
}

/// A cell that cannot reach the box does not matter, and is not found.
static gw_status find_cell(creaser *c, gw_quadratic ceiling, bool *matters) {
    GW_TRY(gw_envelope_begin(&c->envelope, ceiling));
    bound_discs(c);
    gw_box cell = gw_box_with(gw_box_between(c->centers[0], c->centers[1]), c->site.origin);
    cell = c->site.is_vertex ? gw_box_grown(cell, c->reach - c->radius)
                             : gw_box_with(cell, gw_add(c->site.origin, c->site.axis));
    *matters = gw_boxes_meet(c->box, cell);
    if (!*matters)
        return GW_OK;
    if (c->bevel->sharp.count > MANY_EDGES &&
        c->radius > SHORT_EDGE * c->site.length) { // Its neighbors usually block the most, and so prune the rest.
        gw_box near = gw_box_grown((gw_box){c->site.origin, c->site.origin}, c->radius / SHORT_EDGE);
        GW_TRY(gw_box_tree_query(&c->context->work, &c->bevel->sharp_tree, near, &c->near));
        for (uint32_t i = 0; i < c->near.count; i++)
            GW_TRY(block_by_edge(c, c->near.items[i]));
    }
    return block_by_run(c, c->bevel->sharp_tree.level_count - 1, 0);
}

static gw_status add_crease(creaser *c, gw_point from, gw_point to) {
    if (gw_boxes_meet(c->box, gw_box_between(from, to)))
        GW_PUSH(&c->context->scratch, *c->creases, (gw_crease){{from, to}});
    return GW_OK;
}

/// Two cells share each border, and one draws it: a vertex before an edge, and else the earlier. But a border beyond
/// the other's width is not the other's.
static bool draws(const creaser *c, const gw_quadratic *arc) {
    if (arc->owner == GW_NONE)
        return true;
    const site *site = &c->site;
    const gw_rim_edge *other = &c->bevel->sharp.items[arc->owner / GW_EDGE_PARTS];
    uint32_t part = arc->owner % GW_EDGE_PARTS;
    if (GW_MAX(radius_at(site, arc, arc->start), radius_at(site, arc, arc->end)) > gw_widest(other) + 1)
        return true;
    if (part == GW_SIDE || !site->is_vertex)
        return site->is_vertex || (part == GW_SIDE && site->edge < arc->owner / GW_EDGE_PARTS);
    gw_point at = other->ends[part];
    return site->origin.x != at.x ? site->origin.x < at.x : site->origin.y < at.y;
}

static gw_point border_at(const creaser *c, const gw_quadratic *arc, double x) {
    return out_of_frame(&c->site, center_in_frame(&c->site, x, radius_at(&c->site, arc, x)));
}

static gw_status crease_side(creaser *c, uint32_t index, int first) {
    const gw_rim_edge *edge = &c->bevel->sharp.items[index];
    gw_point axis = gw_sub(edge->ends[!first], edge->ends[first]);
    double length = gw_length(axis), width = edge->widths[first];
    c->site = (site){edge->ends[first], axis, length, {width, edge->widths[!first]}, index, false};
    bool matters;
    GW_TRY(
        find_cell(c, (gw_quadratic){0, (edge->widths[!first] - width) / length, width, 0, length, GW_NONE}, &matters));
    if (!matters)
        return GW_OK;
    const gw_quadratic *arcs = c->envelope.arcs.items, *last = &arcs[c->envelope.arcs.count - 1];
    GW_TRY(add_crease(c, edge->ends[first], border_at(c, arcs, 0)));
    GW_TRY(add_crease(c, edge->ends[!first], border_at(c, last, length)));
    for (const gw_quadratic *arc = arcs; arc <= last; arc++) {
        if (draws(c, arc))
            GW_TRY(add_crease(c, border_at(c, arc, arc->start), border_at(c, arc, arc->end)));
    }
    return GW_OK;
}

/// Draws the border of a vertex's cell with a corner on each ray, and those rays.
static gw_status crease_cone(creaser *c) {
    double rays[GW_RAY_COUNT];
    uint32_t ray_count = 0, next = 0, first = 0;
    gw_point frame[GW_RAY_COUNT];
    for (uint32_t i = 0; i < GW_RAY_COUNT; i++) {
        frame[i] = gw_turn(c->site.axis, c->bevel->rays[GW_RAY_COUNT - 1 - i]);
        first = frame[i].x < frame[first].x ? i : first;
    }
    for (uint32_t i = 0; i <= GW_RAY_COUNT / 2; i++) {
        gw_point ray = frame[(first + i) % GW_RAY_COUNT];
        if (ray.y > 0)
            rays[ray_count++] = ray.x / (1 + ray.y);
    }
    for (const gw_quadratic *arc = c->envelope.arcs.items, *end = arc + c->envelope.arcs.count; arc < end; arc++) {
        bool is_drawn = draws(c, arc);
        gw_point before = border_at(c, arc, arc->start);
        for (; next < ray_count && rays[next] < arc->end; next++) {
            if (rays[next] < arc->start)
                continue;
            gw_point at = border_at(c, arc, rays[next]);
            GW_TRY(add_crease(c, c->site.origin, at));
            if (is_drawn)
                GW_TRY(add_crease(c, before, at));
            before = at;
        }
        if (is_drawn)
            GW_TRY(add_crease(c, before, border_at(c, arc, arc->end)));
    }
    return GW_OK;
}

/// Behind a sharp edge is air, so what lies there matters only if a blunt edge is near.
static gw_status is_near_blunt(creaser *c, gw_box box, bool *is_near) {
    GW_TRY(gw_box_tree_query(&c->context->work, &c->bevel->blunt_tree, box, &c->near));
    *is_near = c->near.count > 0;
    return GW_OK;
}

/// `ends` are twice an edge, plus which end of it lies at the vertex. Its cell is the wedge that leads away from all.
static gw_status crease_vertex(creaser *c, const gw_keyed *ends, uint32_t count) {
    const gw_rim_edge *edges = c->bevel->sharp.items, *edge = &edges[ends[0].index / 2];
    uint32_t end = ends[0].index % 2;
    gw_point origin = edge->ends[end], axis = gw_left(gw_heading(origin, edge->ends[!end]));
    double low = -1, high = 1, width = edge->widths[end];
    for (uint32_t i = 1; i < count; i++) {
        gw_point along = gw_turn(axis, gw_heading(origin, edges[ends[i].index / 2].ends[!(ends[i].index % 2)]));
        high = along.x >= 0 ? GW_MIN(high, -along.y / (1 + along.x)) : high;
        low = along.x < 0 ? GW_MAX(low, along.y / (1 - along.x)) : low;
    }
    gw_box reached = gw_box_grown((gw_box){origin, origin}, width);
    bool matters = count != 2 || (end == 0 ? high == 1 : low == -1);
    if ((high - low) * width < 0.5 || !gw_boxes_meet(c->box, reached))
        return GW_OK;
    if (!matters)
        GW_TRY(is_near_blunt(c, reached, &matters));
    if (!matters)
        return GW_OK;
    c->site = (site){origin, axis, 1, {width, width}, GW_NONE, true};
    GW_TRY(find_cell(c, (gw_quadratic){-1 / width, 0, -1 / width, low, high, GW_NONE}, &matters));
    return matters ? crease_cone(c) : GW_OK;
}

static gw_status crease_vertices(creaser *c) {
    const gw_rim *sharp = &c->bevel->sharp;
    uint32_t count = 2 * sharp->count;
    gw_keyed *ends;
    GW_NEW(&c->context->work, ends, count);
    for (uint32_t i = 0; i < count; i++)
        ends[i] = (gw_keyed){gw_xy_key(gw_round_point(sharp->items[i / 2].ends[i % 2])), i};
    GW_TRY(gw_sort_keyed(&c->context->work, ends, count));
    for (uint32_t first = 0, end = 1; end <= count; end++) {
        if (end == count || ends[end].key != ends[first].key) {
            GW_TRY(crease_vertex(c, ends + first, end - first));
            first = end;
        }
    }
    return GW_OK;
}

gw_status gw_find_creases(gw_context *context, const gw_bevel *bevel, gw_box box, gw_creases *creases) {
    size_t mark = context->work.used;
    creaser c = {context, bevel, box, creases, {.arena = &context->work}};
    for (uint32_t i = 0; i < bevel->sharp.count; i++) {
        const gw_rim_edge *edge = &bevel->sharp.items[i];
        bool has_back;
        GW_TRY(gw_poll(context));
        GW_TRY(is_near_blunt(&c, gw_rim_box(edge, gw_widest(edge)), &has_back));
        for (int first = 0; first <= has_back; first++)
            GW_TRY(crease_side(&c, i, first));
    }
    GW_TRY(crease_vertices(&c));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
