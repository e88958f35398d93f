// Polylines: the light kind, whose vertices are groups, and the old kind, whose vertices are records. A stroke has one
// width, so another starts wherever the width changes.
#include "base/trig.h"
#include "import/dxf.h"

enum {
    ELEVATION = 38,
    START_WIDTH = 40,
    END_WIDTH = 41,
    BULGE = 42,
    CONSTANT_WIDTH = 43,
};

enum {
    IS_CLOSED = 1,
    IS_IN_SPACE = 8,
    IS_CONTROL_POINT = 16, ///< Of a vertex: it shapes a spline, and is not on it.
};

/// An arc that bulges less is straight, and its center too far off to compute with.
static const double LEAST_BULGE = 1e-6;

/// With the edge that leaves it.
typedef struct vertex {
    gw_point at;
    double widths[2];
    double bulge; ///< The tangent of a quarter of the edge's turn to the left.
} vertex;

typedef GW_ARRAY(vertex) vertex_array;

static gw_status read_groups(gw_arena *arena, const gw_dxf_group *entity, vertex_array *vertices) {
    double width = gw_dxf_number(entity, CONSTANT_WIDTH, 0);
    for (const gw_dxf_group *group = entity + 1; group->code != GW_DXF_TYPE; group++) {
        if (group->code == GW_DXF_X)
            GW_PUSH(arena, *vertices, (vertex){{group->number, 0}, {width, width}});
        if (vertices->count == 0)
            continue;
        vertex *last = &vertices->items[vertices->count - 1];
        if (group->code == GW_DXF_Y)
            last->at.y = group->number;
        else if (group->code == BULGE)
            last->bulge = group->number;
        else if ((group->code == START_WIDTH || group->code == END_WIDTH) && width == 0)
            last->widths[group->code - START_WIDTH] = group->number;
    }
    return GW_OK;
}

static gw_status read_records(const gw_dxf *dxf, const gw_dxf_group *entity, vertex_array *vertices) {
    double start = gw_dxf_number(entity, START_WIDTH, 0), end = gw_dxf_number(entity, END_WIDTH, 0);
    for (const gw_dxf_group *record = gw_dxf_next(entity); gw_dxf_is(record, "VERTEX"); record = gw_dxf_next(record)) {
        GW_TRY(gw_dxf_check(dxf, record));
        if (!(gw_dxf_whole(record, GW_DXF_FLAGS) & IS_CONTROL_POINT))
            GW_PUSH(&dxf->context->work, *vertices,
                    (vertex){gw_dxf_point(record, GW_DXF_X),
                             {gw_dxf_number(record, START_WIDTH, start), gw_dxf_number(record, END_WIDTH, end)},
                             gw_dxf_number(record, BULGE, 0)});
    }
    return GW_OK;
}

static gw_status draw_edge(gw_dxf_pen *pen, const vertex *from, gw_point to) {
    double width = fabs(from->widths[0] + from->widths[1]) / 2 * sqrt(fabs(gw_cross(pen->map.x_axis, pen->map.y_axis)));
    if (width != pen->stroke.width)
        GW_TRY(gw_dxf_lift(pen));
    pen->stroke.width = width;
    GW_TRY(gw_dxf_line_to(pen, from->at));
    if (fabs(from->bulge) > LEAST_BULGE) {
        gw_point center =
            gw_step(gw_mix(from->at, to, 0.5), gw_left(gw_sub(to, from->at)), (1 / from->bulge - from->bulge) / 4);
        double radius = gw_distance(center, to);
        GW_TRY(gw_dxf_arc(pen, (gw_affine){{radius, 0}, {0, radius}, center}, gw_angle(gw_sub(from->at, center)),
                          4 * gw_angle((gw_point){1, from->bulge})));
    }
    return gw_dxf_line_to(pen, to);
}

static gw_status draw_edges(gw_dxf_pen *pen, const vertex_array *vertices, bool is_closed) {
    for (uint32_t i = 0; i + !is_closed < vertices->count; i++)
        GW_TRY(draw_edge(pen, &vertices->items[i], vertices->items[(i + 1) % vertices->count].at));
    return GW_OK;
}

gw_status gw_dxf_draw_ring(gw_dxf_pen *pen, const gw_dxf_group *record) {
    vertex_array vertices = {0};
    GW_TRY(read_groups(&pen->dxf->context->work, record, &vertices));
    return draw_edges(pen, &vertices, true);
}

gw_status gw_dxf_draw_polyline(gw_dxf_pen *pen, const gw_dxf_group *entity) {
    gw_arena *work = &pen->dxf->context->work;
    size_t mark = work->used;
    vertex_array vertices = {0};
    bool is_light = gw_dxf_is(entity, "LWPOLYLINE");
    uint32_t flags = gw_dxf_whole(entity, GW_DXF_FLAGS);
    GW_TRY(is_light ? read_groups(work, entity, &vertices) : read_records(pen->dxf, entity, &vertices));
    if (is_light || !(flags & IS_IN_SPACE))
        pen->map =
            gw_affine_after(pen->map, gw_dxf_plane(entity, gw_dxf_number(entity, is_light ? ELEVATION : GW_DXF_Z, 0)));
    GW_TRY(draw_edges(pen, &vertices, flags & IS_CLOSED));
    gw_arena_rewind(work, mark);
    return GW_OK;
}
