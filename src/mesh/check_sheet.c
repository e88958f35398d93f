// Where all triangles face up, the number of them over a point is the winding number of the border edges around it. So
// the border alone tells of overlaps, and of cracks and T-junctions too, since those leave edges without twins.
#include "mesh/check.h"

#include "base/exact.h"
#include "planar/arrangement.h"
#include "planar/box_tree.h"

static gw_status check_facing(gw_checker *checker) {
    const gw_soup *soup = &checker->soup;
    for (uint32_t i = 0; i < soup->triangle_count; i++) {
        if (gw_exact_side(gw_seen_from_above(gw_soup_corner(soup, i, 0)),
                          gw_seen_from_above(gw_soup_corner(soup, i, 1)),
                          gw_seen_from_above(gw_soup_corner(soup, i, 2))) <= 0)
            GW_TRY(gw_note_fault(checker, &checker->found.flipped, gw_triangle_center(soup, i),
                                 "a triangle does not face up"));
    }
    return GW_OK;
}

/// Judges border `index` against another one. A vertex is judged as the start of the other.
static gw_status check_border_pair(gw_checker *checker, uint32_t index, uint32_t other) {
    const gw_vector *points = checker->soup.points;
    gw_border first = checker->borders.items[index], second = checker->borders.items[other];
    gw_point a = gw_seen_from_above(points[first.from]), b = gw_seen_from_above(points[first.to]);
    gw_point c = gw_seen_from_above(points[second.from]), d = gw_seen_from_above(points[second.to]);
    int c_side = gw_exact_side(a, b, c);
    if (c_side == 0 && gw_box_holds(gw_box_between(a, b), c) && !gw_same(c, a) && !gw_same(c, b))
        return gw_note_fault(checker, &checker->found.t_junctions, points[second.from], "a vertex lies inside an edge");
    if (other <= index)
        return GW_OK;
    if (gw_same(a, d) && gw_same(b, c))
        return gw_note_fault(checker, &checker->found.cracks, points[first.from],
                             "the two sides of an edge differ in height");
    if (c_side * gw_exact_side(a, b, d) < 0 && gw_exact_side(c, d, a) * gw_exact_side(c, d, b) < 0)
        return gw_note_fault(checker, &checker->found.overlaps, points[first.from],
                             "an edge that crosses another starts");
    return GW_OK;
}

static gw_status check_borders(gw_checker *checker, gw_box *whole) {
    gw_arena *work = &checker->context->work;
    size_t mark = work->used;
    gw_box *boxes;
    GW_NEW(work, boxes, checker->borders.count);
    for (uint32_t i = 0; i < checker->borders.count; i++) {
        boxes[i] = gw_box_between(gw_seen_from_above(checker->soup.points[checker->borders.items[i].from]),
                                  gw_seen_from_above(checker->soup.points[checker->borders.items[i].to]));
        *whole = gw_box_union(*whole, boxes[i]);
    }
    gw_box_tree tree;
    gw_index_array near = {0};
    GW_TRY(gw_box_tree_build(work, boxes, checker->borders.count, &tree));
    for (uint32_t i = 0; i < checker->borders.count; i++) {
        GW_TRY(gw_poll(checker->context));
        GW_TRY(gw_box_tree_query(work, &tree, boxes[i], &near));
        for (uint32_t k = 0; k < near.count; k++)
            GW_TRY(check_border_pair(checker, i, near.items[k]));
    }
    gw_arena_rewind(work, mark);
    return GW_OK;
}

/// Finds ground that is covered twice although no borders cross, as when one patch lies wholly over another.
static gw_status check_winding(gw_checker *checker, gw_box whole) {
    gw_context *context = checker->context;
    gw_sketch sketch = {.lattice = gw_finest_lattice(whole)};
    for (uint32_t i = 0; i < checker->borders.count; i++) {
        gw_point ends[2] = {gw_seen_from_above(checker->soup.points[checker->borders.items[i].from]),
                            gw_seen_from_above(checker->soup.points[checker->borders.items[i].to])};
        GW_TRY(gw_sketch_line(context, &sketch, ends, 2, i));
    }
    gw_arrangement arrangement;
    GW_TRY(gw_arrange(context, &sketch, &arrangement));
    const gw_graph *graph = &arrangement.graph;
    int32_t *windings;
    GW_NEW_FILLED(&context->scratch, windings, graph->face_count, 0);
    for (uint32_t face = 1; face < graph->face_count; face++) {
        uint32_t edge = graph->face_entry[face];
        windings[face] = windings[graph->edges[edge].below];
        for (uint32_t i = arrangement.first_source[edge]; i < arrangement.first_source[edge + 1]; i++)
            windings[face] += arrangement.sources[i] & 1 ? -1 : 1;
        if (windings[face] > 1) {
            gw_point at = gw_lattice_point(&sketch.lattice, graph->points[graph->edges[edge].from]);
            double height = checker->soup.points[checker->borders.items[gw_edge_tag(&arrangement, edge)].from].y;
            GW_TRY(gw_note_fault(checker, &checker->found.overlaps, (gw_vector){at.x, height, 0 - at.y},
                                 "triangles cover the same ground"));
        }
    }
    return GW_OK;
}

gw_status gw_check_sheet(gw_checker *checker) {
    gw_box whole = GW_EMPTY_BOX;
    GW_TRY(check_facing(checker));
    GW_TRY(check_borders(checker, &whole));
    return checker->found.overlaps ? GW_OK : check_winding(checker, whole);
}
