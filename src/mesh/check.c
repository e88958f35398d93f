// The soundness check's common stages: weld, drop empty triangles, and find the edges that have no twin.
#include "mesh/check.h"

#include "base/arguments.h"
#include "base/exact.h"
#include "base/number.h"
#include "base/sort.h"

gw_status gw_note_fault(gw_checker *checker, uint32_t *counter, gw_vector at, const char *fault) {
    (*counter)++;
    checker->found.faults++;
    if (checker->context->axes == GW_AXES_UNITY)
        at.z = 0 - at.z;
    gw_point place = gw_ground_of(at);
    return gw_warn(checker->context, GW_CODE_UNSOUND, (gw_place){.at = &place}, "%s at (%s, %s, %s)", fault,
                   gw_rounded_text(at.x, 6).text, gw_rounded_text(at.y, 6).text, gw_rounded_text(at.z, 6).text);
}

static void turn_to_gltf_axes(gw_soup *soup) {
    for (uint32_t i = 0; i < soup->point_count; i++)
        soup->points[i].z = 0 - soup->points[i].z;
    for (uint32_t *corners = soup->corners; corners < soup->corners + 3 * (size_t)soup->triangle_count; corners += 3) {
        uint32_t second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
}

static gw_status find_borders(gw_checker *checker) {
    gw_arena *work = &checker->context->work;
    size_t mark = work->used, count = 3 * (size_t)checker->soup.triangle_count;
    gw_keyed *edges;
    GW_NEW(work, edges, count);
    for (size_t i = 0; i < count; i++) {
        uint64_t from = checker->soup.corners[i], to = checker->soup.corners[i % 3 == 2 ? i - 2 : i + 1];
        edges[i] = (gw_keyed){GW_MIN(from, to) << 32 | GW_MAX(from, to), (uint32_t)((from < to) + 2 * (from > to))};
    }
    GW_TRY(gw_sort_keyed(work, edges, count));
    for (size_t i = 0; i < count;) {
        uint64_t key = edges[i].key;
        int64_t uses[3] = {0};
        for (; i < count && edges[i].key == key; i++)
            uses[edges[i].index]++;
        gw_border rising = {(uint32_t)(key >> 32), (uint32_t)key}, falling = {rising.to, rising.from};
        for (int64_t surplus = uses[1] - uses[2]; surplus != 0; surplus += surplus > 0 ? -1 : 1)
            GW_PUSH(&checker->context->scratch, checker->borders, surplus > 0 ? rising : falling);
    }
    checker->found.border_edges = checker->borders.count;
    gw_arena_rewind(work, mark);
    return GW_OK;
}

static bool is_empty(gw_vector a, gw_vector b, gw_vector c) {
    return gw_exact_side((gw_point){a.x, a.z}, (gw_point){b.x, b.z}, (gw_point){c.x, c.z}) == 0 &&
           gw_exact_side((gw_point){a.x, a.y}, (gw_point){b.x, b.y}, (gw_point){c.x, c.y}) == 0 &&
           gw_exact_side((gw_point){a.y, a.z}, (gw_point){b.y, b.z}, (gw_point){c.y, c.z}) == 0;
}

static gw_status drop_empty_triangles(gw_checker *checker) {
    gw_soup *soup = &checker->soup;
    size_t kept = 0;
    for (uint32_t i = 0; i < soup->triangle_count; i++) {
        gw_vector a = gw_soup_corner(soup, i, 0), b = gw_soup_corner(soup, i, 1), c = gw_soup_corner(soup, i, 2);
        gw_vector normal = gw_cross3(gw_sub3(b, a), gw_sub3(c, a));
        checker->found.area += sqrt(gw_dot3(normal, normal)) / 2;
        if (is_empty(a, b, c))
            GW_TRY(gw_note_fault(checker, &checker->found.empty_triangles, a, "a triangle has no area"));
        else
            memmove(soup->corners + 3 * kept++, soup->corners + 3 * (size_t)i, 3 * sizeof *soup->corners);
    }
    soup->triangle_count = (uint32_t)kept;
    return GW_OK;
}

static gw_status check_mesh(gw_context *context, const gw_triangles *mesh, gw_surface surface, gw_soundness *soundness,
                            size_t size) {
    gw_checker checker = {.context = context};
    GW_NEED(context, soundness);
    GW_TRY(gw_check_range(context, "surface", surface, GW_SURFACE_SHEET, GW_SURFACE_SOLID));
    GW_TRY(gw_take_triangles(context, mesh, &checker.soup));
    if (context->axes == GW_AXES_UNITY)
        turn_to_gltf_axes(&checker.soup);
    GW_TRY(gw_weld(context, &checker.soup));
    GW_TRY(find_borders(&checker));
    GW_TRY(drop_empty_triangles(&checker));
    GW_TRY(surface == GW_SURFACE_SHEET ? gw_check_sheet(&checker) : gw_check_solid(&checker));
    gw_give_struct(soundness, size, &checker.found, sizeof checker.found);
    return GW_OK;
}

gw_status gw_check_mesh(gw_context *context, const gw_triangles *mesh, gw_surface surface, gw_soundness *soundness,
                        size_t size) {
    GW_PUBLIC(context, check_mesh(context, mesh, surface, soundness, size));
}
