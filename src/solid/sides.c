// The sides of a plate. U is plan x or y, whichever a side runs more along, so no edit elsewhere moves its texture.
#include "base/sort.h"
#include "base/trig.h"
#include "solid/plate.h"

/// A vertical run of mesh vertices, bottom to top.
typedef struct post {
    gw_xy at;
    gw_point normal, u_axis;
    uint32_t first, count;
} post;

typedef struct walker {
    const gw_plate *plate;
    const gw_bevel *bevel;
    const gw_relief *relief;
    gw_mesh *mesh;
    double crease_cosine;
    gw_keyed *by_end[2]; ///< The sides, in the order of either end.
} walker;

static gw_point run_of(const gw_side *side) {
    return gw_sub(gw_xy_point(side->ends[1]), gw_xy_point(side->ends[0]));
}

/// The run of the one side that has its `end` at a point, or zero. On a chunk's border, both chunks ask the rim.
static gw_point run_at(const walker *w, gw_xy point, int end) {
    const gw_plate *plate = w->plate;
    gw_point run = {0, 0};
    if (plate->is_chunk && !gw_box_holds(gw_box_grown(plate->box, -1), gw_xy_point(point))) {
        for (uint32_t i = 0, found = 0; i < plate->rim.count; i++) {
            const gw_point *ends = plate->rim.items[i].ends;
            if (gw_same(ends[end], gw_xy_point(point)))
                run = found++ ? (gw_point){0, 0} : gw_sub(ends[1], ends[0]);
        }
        return run;
    }
    const gw_keyed *order = w->by_end[end];
    uint32_t count = w->relief->sides.count, at = gw_find_keyed(order, count, gw_xy_key(point));
    bool is_sole =
        at < count && order[at].key == gw_xy_key(point) && (at + 1 == count || order[at + 1].key != order[at].key);
    return is_sole ? run_of(&w->relief->sides.items[order[at].index]) : run;
}

/// The longer side weighs more, so a straight one looks flat.
static gw_point normal_at(const walker *w, const gw_side *side, int end) {
    gw_point in = run_at(w, side->ends[end], 1), out = run_at(w, side->ends[end], 0);
    bool is_smooth = gw_dot(in, out) > w->crease_cosine * gw_length(in) * gw_length(out);
    gw_point along = gw_unit(is_smooth ? gw_add(in, out) : run_of(side));
    return (gw_point){along.y, 0 - along.x};
}

static gw_status add_post(const walker *w, gw_levels levels, post *post) {
    const gw_lattice *lattice = &w->plate->lattice;
    gw_point at = gw_scale(gw_xy_point(post->at), lattice->step);
    float u = (float)gw_dot(gw_add(gw_uv_origin(lattice), at), post->u_axis);
    const float heights[] = {levels.bottom, w->plate->has_ring ? gw_plate_depth(w->plate) / 2 : levels.top, levels.top};
    post->first = w->mesh->vertices.count;
    for (int i = 0; i < 3; i++) {
        if (i == 0 || heights[i] > heights[i - 1])
            GW_PUSH(&w->mesh->arena, w->mesh->vertices,
                    (gw_vertex){{(float)at.x, (float)at.y, heights[i]},
                                {(float)post->normal.x, (float)post->normal.y, 0},
                                {u, heights[i]}});
    }
    post->count = w->mesh->vertices.count - post->first;
    return GW_OK;
}

/// Climbs both posts in turn, so that the ring is an edge.
static gw_status span_posts(gw_mesh *mesh, const post *left, const post *right) {
    GW_RESERVE(&mesh->arena, mesh->indices, 3 * ((size_t)left->count + right->count));
    for (uint32_t level = 1, a = left->first, b = right->first; level < GW_MAX(left->count, right->count); level++) {
        if (level < right->count) {
            gw_mesh_add_triangle(mesh, a, b, b + 1);
            b++;
        }
        if (level < left->count) {
            gw_mesh_add_triangle(mesh, a, b, a + 1);
            a++;
        }
    }
    return GW_OK;
}

/// `latest` is the post that was added last, which the side shares if it can.
static gw_status raise_side(const walker *w, const gw_side *side, post *latest) {
    const gw_levels levels[2] = {gw_levels_at(w->plate, w->bevel, side->ends[0]),
                                 gw_levels_at(w->plate, w->bevel, side->ends[1])};
    if (levels[0].bottom == levels[0].top && levels[1].bottom == levels[1].top)
        return GW_OK;
    gw_point run = run_of(side);
    gw_point u_axis =
        fabs(run.x) >= fabs(run.y) ? (gw_point){copysign(1, run.x), 0} : (gw_point){0, copysign(1, run.y)};
    post left = {side->ends[0], normal_at(w, side, 0), u_axis};
    if (gw_xy_same(latest->at, left.at) && gw_same(latest->normal, left.normal) && gw_same(latest->u_axis, u_axis))
        left = *latest;
    else
        GW_TRY(add_post(w, levels[0], &left));
    *latest = (post){side->ends[1], normal_at(w, side, 1), u_axis};
    GW_TRY(add_post(w, levels[1], latest));
    return span_posts(w->mesh, &left, latest);
}

gw_status gw_raise_sides(gw_context *context, const gw_plate *plate, const gw_bevel *bevel, const gw_relief *relief,
                         gw_mesh *mesh) {
    size_t mark = context->work.used;
    uint32_t count = relief->sides.count;
    walker w = {plate, bevel, relief, mesh, gw_direction(plate->options->crease_angle * GW_DEGREE).x};
    for (int end = 0; end < 2; end++) {
        GW_NEW(&context->work, w.by_end[end], count);
        for (uint32_t i = 0; i < count; i++)
            w.by_end[end][i] = (gw_keyed){gw_xy_key(relief->sides.items[i].ends[end]), i};
        GW_TRY(gw_sort_keyed(&context->work, w.by_end[end], count));
    }
    post latest = {0};
    for (uint32_t i = 0; i < count; i++)
        GW_TRY(raise_side(&w, &relief->sides.items[i], &latest));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}
