// The slopes of a bevel. At a vertex, triangles share a normal if they fall the same way in the plan, to within the
// crease angle. Their angle in space would not do: on a thin blade even the ridge is nearly flat.
#include "base/space.h"
#include "base/trig.h"
#include "solid/plate.h"

/// Rounding decides the tilt of a triangle that is narrower than this, so it borrows its neighbors' normals; steps.
static const double SLIVER = 16;

typedef struct facet {
    gw_vector normal;
    gw_point fall;
    bool is_sliver;
} facet;

/// Facets that share a mesh vertex. Its normal lies midway between the two that fall farthest apart, which does not
/// depend on how they are cut into triangles.
typedef struct fan {
    uint32_t vertex, next;
    gw_point fall; ///< Of the first.
    gw_vector normals[2];
    double sines[2];
} fan;

typedef struct shader {
    gw_arena *arena;
    const gw_map *map;
    const gw_levels *levels;
    double crease_cosine;
    uint32_t *first_fan; ///< By vertex.
    GW_ARRAY(fan) fans;
} shader;

static facet facet_of(const shader *s, const uint32_t corners[3]) {
    gw_vector at[3];
    for (int i = 0; i < 3; i++) {
        gw_xy point = s->map->graph.points[corners[i]];
        at[i] = (gw_vector){point.x, point.y, (double)s->levels[corners[i]].top / s->map->lattice.step};
    }
    gw_vector one = gw_sub3(at[1], at[0]), other = gw_sub3(at[2], at[0]), normal = gw_cross3(one, other);
    double size = GW_MAX(fabs(one.x) + fabs(one.y), fabs(other.x) + fabs(other.y));
    return (facet){gw_unit3(normal, (gw_vector){0, 0, 1}), gw_unit((gw_point){normal.x, normal.y}),
                   normal.z < SLIVER * size || (normal.x == 0 && normal.y == 0)};
}

static gw_status join_fan(shader *s, uint32_t vertex, const facet *facet, uint32_t *joined) {
    double best = facet->is_sliver ? -2 : s->crease_cosine;
    *joined = GW_NONE;
    for (uint32_t i = s->first_fan[vertex]; i != GW_NONE; i = s->fans.items[i].next) {
        double cosine = gw_dot(s->fans.items[i].fall, facet->fall);
        *joined = cosine > best ? i : *joined;
        best = GW_MAX(best, cosine);
    }
    if (*joined == GW_NONE) {
        GW_PUSH(s->arena, s->fans, (fan){vertex, s->first_fan[vertex], facet->fall, {facet->normal, facet->normal}});
        *joined = s->first_fan[vertex] = s->fans.count - 1;
    } else if (!facet->is_sliver) {
        fan *fan = &s->fans.items[*joined];
        double sine = gw_cross(fan->fall, facet->fall);
        if (fabs(sine) > fan->sines[sine > 0]) {
            fan->sines[sine > 0] = fabs(sine);
            fan->normals[sine > 0] = facet->normal;
        }
    }
    return GW_OK;
}

/// Each fan becomes a vertex above, and then one below.
static gw_status add_vertices(const shader *s, gw_mesh *mesh) {
    gw_point uv_origin = gw_uv_origin(&s->map->lattice);
    GW_RESERVE(&mesh->arena, mesh->vertices, 2 * (size_t)s->fans.count);
    for (uint32_t i = 0; i < s->fans.count; i++) {
        const fan *fan = &s->fans.items[i];
        gw_point at = gw_scale(gw_xy_point(s->map->graph.points[fan->vertex]), s->map->lattice.step),
                 uv = gw_add(uv_origin, at);
        gw_vertex vertex = {{(float)at.x, (float)at.y, s->levels[fan->vertex].top}, {0}, {(float)uv.x, (float)uv.y}};
        gw_store_vector(vertex.normal, gw_unit3(gw_step3(fan->normals[0], fan->normals[1], 1), fan->normals[0]));
        mesh->vertices.items[mesh->vertices.count++] = vertex;
        vertex.position[2] = s->levels[fan->vertex].bottom;
        vertex.normal[2] = 0 - vertex.normal[2];
        mesh->vertices.items[mesh->vertices.count++] = vertex;
    }
    return GW_OK;
}

gw_status gw_raise_slopes(gw_context *context, const gw_plate *plate, const gw_sheet *sheet, uint32_t label,
                          const gw_levels *levels, gw_mesh *mesh) {
    gw_arena *work = &context->work;
    size_t mark = work->used;
    const uint32_t *members = sheet->by_label.members + sheet->by_label.first[label];
    uint32_t count = sheet->by_label.first[label + 1] - sheet->by_label.first[label], base = mesh->vertices.count;
    shader s = {work, sheet->map, levels, gw_direction(plate->options->crease_angle * GW_DEGREE).x};
    facet *facets;
    GW_NEW(work, facets, count);
    GW_NEW_FILLED(work, s.first_fan, sheet->map->graph.vertex_count, 0xFF);
    GW_RESERVE(work, s.fans, count);
    GW_RESERVE(&mesh->arena, mesh->indices, 6 * (size_t)count);
    for (uint32_t i = 0; i < count; i++)
        facets[i] = facet_of(&s, sheet->triangulation.triangles[members[i]].corners);
    for (int slivers = 0; slivers < 2; slivers++) {
        for (uint32_t i = 0; i < count; i++) {
            uint32_t fans[3];
            if (facets[i].is_sliver != slivers)
                continue;
            for (int corner = 0; corner < 3; corner++)
                GW_TRY(join_fan(&s, sheet->triangulation.triangles[members[i]].corners[corner], &facets[i],
                                &fans[corner]));
            gw_mesh_add_triangle(mesh, base + 2 * fans[0], base + 2 * fans[1], base + 2 * fans[2]);
            gw_mesh_add_triangle(mesh, base + 2 * fans[0] + 1, base + 2 * fans[2] + 1, base + 2 * fans[1] + 1);
        }
    }
    GW_TRY(add_vertices(&s, mesh));
    gw_arena_rewind(work, mark);
    return GW_OK;
}
