// The rim is where material meets air: every edge of a tile but the stretches that a neighbor's material hides.
#include "carve/carving.h"
#include "solid/plate.h"

static gw_xy point_on_side(gw_xy on_it, uint32_t side, int32_t at) {
    return side & 1 ? (gw_xy){on_it.x, at} : (gw_xy){at, on_it.y};
}

static inline void put_point(gw_loops *loops, gw_xy point, uint32_t tag) {
    loops->points.items[loops->points.count++] = point;
    loops->tags.items[loops->tags.count++] = tag;
}

/// Appends an edge along the border, without its last point.
static void trace_border(const gw_tile *neighbor, uint32_t side, gw_xy from, gw_xy to, uint32_t tag, gw_loops *loops) {
    const gw_mark *marks = neighbor->marks + neighbor->first_mark[side ^ 2];
    uint32_t count = neighbor->first_mark[(side ^ 2) + 1] - neighbor->first_mark[side ^ 2], passed = 0;
    int32_t start = gw_along_side(side, from), end = gw_along_side(side, to);
    bool rises = start < end;
    while (passed < count && marks[passed].at < start + rises)
        passed++;
    for (;;) {
        put_point(loops, point_on_side(from, side, start),
                  passed > 0 && marks[passed - 1].part != GW_NONE ? GW_TAG_SEAM : tag);
        if (rises ? passed == count || marks[passed].at >= end : passed == 0 || marks[passed - 1].at <= end)
            return;
        start = rises ? marks[passed++].at : marks[--passed].at;
    }
}

gw_status gw_trace_part(gw_arena *arena, const gw_board *board, uint32_t cell, uint32_t part, gw_loops *loops) {
    const gw_board_cell *own = &board->cells.items[cell];
    const gw_tile *tile = gw_tile_of(board, cell), *neighbors[GW_SIDE_COUNT];
    gw_square square = gw_square_of(board, own->at);
    uint32_t first = part == GW_NONE ? 0 : gw_first_ring(tile, part),
             end = part == GW_NONE ? tile->ring_count : tile->parts[part].ring_end;
    size_t room = tile->starts[end] - tile->starts[first];
    for (uint32_t side = 0; side < GW_SIDE_COUNT; side++) {
        neighbors[side] = own->uneven_sides >> side & 1 ? gw_tile_of(board, own->neighbors[side]) : NULL;
        room +=
            neighbors[side] ? neighbors[side]->first_mark[(side ^ 2) + 1] - neighbors[side]->first_mark[side ^ 2] : 0;
    }
    GW_RESERVE(arena, loops->points, room);
    GW_RESERVE(arena, loops->tags, room);
    GW_RESERVE(arena, loops->sizes, end - first);
    for (uint32_t ring = first; ring < end; ring++) {
        uint32_t start = tile->starts[ring], stop = tile->starts[ring + 1], before = loops->points.count;
        for (uint32_t i = start; i < stop; i++) {
            gw_xy from = tile->points[i], to = tile->points[i + 1 < stop ? i + 1 : start];
            uint32_t sides = gw_sides_at(square, from),
                     tag = tile->tags[i] == GW_TAG_SMOOTH ? GW_TAG_CUT : tile->tags[i];
            sides = sides ? sides & gw_sides_at(square, to) : 0;
            if (sides && neighbors[gw_lowest_bit(sides)])
                trace_border(neighbors[gw_lowest_bit(sides)], gw_lowest_bit(sides), from, to, tag, loops);
            else
                put_point(loops, from, sides & ~(uint32_t)own->uneven_sides ? GW_TAG_SEAM : tag);
        }
        loops->sizes.items[loops->sizes.count++] = loops->points.count - before;
    }
    return GW_OK;
}

typedef struct gatherer {
    gw_context *context;
    gw_sharpness sharpness;
    double bevel;
    gw_box box;
    gw_rim *rim;
} gatherer;

static double extra_at(const gw_grinding *grinding, gw_square square, gw_point point) {
    gw_point place =
        gw_scale(gw_sub(point, gw_xy_point(square.low)), (double)GW_GRIND_SPANS / (square.high.x - square.low.x));
    int column = GW_CLAMP((int)place.x, 0, GW_GRIND_SPANS - 1), row = GW_CLAMP((int)place.y, 0, GW_GRIND_SPANS - 1);
    double rows[2];
    for (int i = 0; i < 2; i++) {
        const float *pair = &grinding->extra[row + i][column];
        rows[i] = (double)pair[0] + (double)(pair[1] - pair[0]) * (place.x - column);
    }
    return rows[0] + (rows[1] - rows[0]) * (place.y - row);
}

static gw_status add_edge(const gatherer *g, gw_rim_edge edge) {
    bool is_sharp = gw_widest(&edge) >= GW_NARROWEST_BEVEL;
    for (int end = 0; end < 2; end++)
        edge.widths[end] = is_sharp ? GW_MAX(edge.widths[end], GW_NARROWEST_BEVEL) : 0;
    if (gw_boxes_meet(g->box, gw_rim_box(&edge, 0)))
        GW_PUSH(&g->context->scratch, *g->rim, edge);
    return GW_OK;
}

/// Cuts a sharp edge into lengths over which the grinding is linear, or nearly.
static gw_status add_ground_edge(const gatherer *g, const gw_grinding *grinding, gw_square square, gw_point from,
                                 gw_point to) {
    int count = (int)ceil(gw_distance(from, to) * GW_GRIND_SPANS / (square.high.x - square.low.x));
    double width = g->bevel + extra_at(grinding, square, from);
    gw_rim_edge edge = {{from, from}, {width, width}};
    for (int i = 1; i <= count; i++) {
        gw_point at = i < count ? gw_mix(from, to, (double)i / count) : to;
        width = g->bevel + extra_at(grinding, square, at);
        if (i > 1 && (width != edge.widths[0] || width != edge.widths[1])) {
            GW_TRY(add_edge(g, edge));
            edge = (gw_rim_edge){{edge.ends[1]}, {edge.widths[1]}};
        }
        edge.ends[1] = at;
        edge.widths[1] = width;
    }
    return add_edge(g, edge);
}

static gw_status gather_cell(const gatherer *g, const gw_board *board, uint32_t cell) {
    gw_arena *work = &g->context->work;
    size_t mark = work->used;
    const gw_grinding *grinding = board->cells.items[cell].layers[GW_GRIND_LAYER];
    gw_loops loops = {0};
    GW_TRY(gw_trace_part(work, board, cell, GW_NONE, &loops));
    for (uint32_t ring = 0, first = 0; ring < loops.sizes.count; first += loops.sizes.items[ring++]) {
        for (uint32_t end = first + loops.sizes.items[ring], i = end - 1, next = first; next < end; i = next++) {
            if (loops.tags.items[i] == GW_TAG_SEAM)
                continue;
            gw_xy from = loops.points.items[i], to = loops.points.items[next];
            bool is_sharp = gw_is_sharp(&g->sharpness, from, to, loops.tags.items[i] == GW_TAG_CUT);
            double width = is_sharp ? g->bevel : 0;
            if (is_sharp && grinding)
                GW_TRY(add_ground_edge(g, grinding, gw_square_of(board, board->cells.items[cell].at), gw_xy_point(from),
                                       gw_xy_point(to)));
            else
                GW_TRY(add_edge(g, (gw_rim_edge){{gw_xy_point(from), gw_xy_point(to)}, {width, width}}));
        }
    }
    gw_arena_rewind(work, mark);
    return GW_OK;
}

static gatherer gatherer_for(gw_context *context, const gw_carving *carving, gw_box box, gw_rim *rim) {
    return (gatherer){context, gw_sharpness_of(&carving->state.solid),
                      carving->state.solid.bevel / gw_carving_step(carving), box, rim};
}

double gw_reach_at(const gw_carving *carving, gw_box box) {
    const gw_board *board = &carving->board;
    double bevel = carving->state.solid.bevel / gw_carving_step(carving), reach = bevel;
    const gw_range range =
        carving->state.widest_extra > 0 ? gw_range_near(board, box, gw_bevel_reach(carving)) : GW_EMPTY_RANGE;
    GW_FOR_RANGE (at, range) {
        uint32_t cell = gw_find_cell(board, at);
        const gw_grinding *grinding = gw_tile_of(board, cell) || gw_old_tile(carving, cell)
                                          ? board->cells.items[cell].layers[GW_GRIND_LAYER]
                                          : NULL;
        double width = grinding ? bevel + (double)grinding->widest + 1 : 0;
        if (width > reach &&
            gw_boxes_meet(box, gw_box_grown(gw_square_box(gw_square_of(board, at)), width + GW_RIM_MARGIN)))
            reach = width;
    }
    return reach;
}

gw_status gw_cell_rim(gw_context *context, const gw_carving *carving, uint32_t cell, gw_rim *rim) {
    const gatherer g = gatherer_for(context, carving, gw_lattice_box(&GW_UNIT_LATTICE), rim);
    return gather_cell(&g, &carving->board, cell);
}

gw_status gw_gather_rim(gw_context *context, const gw_carving *carving, gw_box box, double reach, gw_rim *rim) {
    const gw_board *board = &carving->board;
    const gatherer g = gatherer_for(context, carving, gw_box_grown(box, reach), rim);
    const gw_range range = gw_range_near(board, box, reach);
    GW_FOR_RANGE (at, range) {
        uint32_t cell = gw_find_cell(board, at);
        if (gw_tile_of(board, cell))
            GW_TRY(gather_cell(&g, board, cell));
    }
    return GW_OK;
}
