#include "solid/bevel.h"

#include "base/sort.h"
#include "base/trig.h"

/// Snap rounding leaves an edge's vertices nearer to it than this.
static const double ON_THE_EDGE = 0.75;

/// The chords of a cone's shoulder stay above this height, and count as full.
static const double NEARLY_FULL = 0.995;

static bool comes_before(const void *first, const void *second, const void *user) {
    const gw_rim_edge *a = first, *b = second;
    (void)user;
    int end = gw_same(a->ends[0], b->ends[0]);
    return a->ends[end].x != b->ends[end].x ? a->ends[end].x < b->ends[end].x : a->ends[end].y < b->ends[end].y;
}

static gw_status index_edges(gw_context *context, gw_rim *edges, gw_box_tree *tree) {
    size_t mark = context->work.used;
    gw_box *boxes;
    GW_TRY(gw_sort(&context->work, edges->items, edges->count, sizeof *edges->items, comes_before, NULL));
    GW_NEW(&context->work, boxes, edges->count);
    for (uint32_t i = 0; i < edges->count; i++)
        boxes[i] = gw_box_between(edges->items[i].ends[0], edges->items[i].ends[1]);
    GW_TRY(gw_box_tree_build(&context->scratch, boxes, edges->count, tree));
    gw_arena_rewind(&context->work, mark);
    return GW_OK;
}

gw_status gw_prepare_bevel(gw_context *context, const gw_rim *rim, gw_box box, gw_bevel *bevel) {
    *bevel = (gw_bevel){.rays = {{1, 0}}};
    for (uint32_t i = 0; i < rim->count; i++) {
        double width = gw_widest(&rim->items[i]);
        if (width > 0 && gw_boxes_meet(box, gw_rim_box(&rim->items[i], width))) {
            GW_PUSH(&context->scratch, bevel->sharp, rim->items[i]);
            bevel->widest = GW_MAX(bevel->widest, width);
        }
    }
    if (bevel->sharp.count == 0)
        return GW_OK;
    for (uint32_t i = 0; i < rim->count; i++) {
        if (gw_widest(&rim->items[i]) == 0 && gw_boxes_meet(box, gw_rim_box(&rim->items[i], bevel->widest)))
            GW_PUSH(&context->scratch, bevel->blunt, rim->items[i]);
    }
    gw_point turn = gw_direction(2 * GW_PI / GW_RAY_COUNT);
    for (int i = 1; i < GW_RAY_COUNT; i++)
        bevel->rays[i] =
            i < GW_RAY_COUNT / 4 ? gw_rotate(bevel->rays[i - 1], turn) : gw_left(bevel->rays[i - GW_RAY_COUNT / 4]);
    GW_TRY(index_edges(context, &bevel->sharp, &bevel->sharp_tree));
    return index_edges(context, &bevel->blunt, &bevel->blunt_tree);
}

typedef struct sounding {
    const gw_bevel *bevel;
    gw_point at;
    double height;
    double reach; ///< No edge this far away can lower the height.
} sounding;

static void try_edge(sounding *sounding, const gw_rim_edge *edge) {
    double share = gw_nearest_share(edge->ends[0], edge->ends[1], sounding->at);
    gw_point away = gw_sub(sounding->at, gw_mix(edge->ends[0], edge->ends[1], share));
    if (gw_dot(away, away) >= sounding->reach * sounding->reach)
        return;
    double distance = gw_length(away), width = edge->widths[0] + (edge->widths[1] - edge->widths[0]) * share;
    if (distance + 1 >= NEARLY_FULL * width)
        return;
    sounding->height = distance < ON_THE_EDGE ? 0 : GW_MIN(sounding->height, distance / width);
    sounding->reach =
        distance < ON_THE_EDGE ? 0 : GW_MIN(sounding->reach, sounding->height * sounding->bevel->widest + 1);
}

static void try_run(sounding *sounding, int level, uint32_t first) {
    const gw_box_tree *tree = &sounding->bevel->sharp_tree;
    for (uint32_t i = first, end = GW_MIN(first + GW_BOX_TREE_RUN, tree->counts[level]); i < end; i++) {
        if (gw_box_square_distance(tree->levels[level][i], sounding->at) >= sounding->reach * sounding->reach)
            continue;
        if (level > 0)
            try_run(sounding, level - 1, i * GW_BOX_TREE_RUN);
        else
            try_edge(sounding, &sounding->bevel->sharp.items[tree->items[i]]);
    }
}

double gw_bevel_height(const gw_bevel *bevel, gw_xy point) {
    sounding sounding = {bevel, gw_xy_point(point), 1, NEARLY_FULL * bevel->widest};
    if (bevel->sharp.count > 0)
        try_run(&sounding, bevel->sharp_tree.level_count - 1, 0);
    return sounding.height;
}
