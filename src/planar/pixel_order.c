// Puts hot pixels in sweep order. They are dealt into as many strips as there are pixels, which the search's own order
// makes kind to the cache, and insertion does the rest.
#include "base/sort.h"
#include "planar/hot_pixels.h"

enum {
    CROWD = 48 ///< A strip with more than this, in more than one column, gets a sort of its own.
};

static void insert_in_order(gw_xy *points, gw_hits *hits, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        gw_hot_pixel pixel = {points[i], hits[i]};
        uint32_t at = i;
        if (gw_xy_key(points[i - 1]) < gw_xy_key(pixel.center))
            continue;
        for (; at > 0 && gw_xy_key(points[at - 1]) > gw_xy_key(pixel.center); at--) {
            points[at] = points[at - 1];
            hits[at] = hits[at - 1];
        }
        points[at] = pixel.center;
        hits[at] = pixel.hits;
    }
}

static gw_status sort_crowd(gw_arena *arena, gw_xy *points, gw_hits *hits, uint32_t count) {
    uint32_t same = 1;
    while (same < count && points[same].x == points[0].x)
        same++;
    if (same == count)
        return GW_OK;
    size_t mark = arena->used;
    gw_keyed *order;
    gw_hot_pixel *given;
    GW_NEW(arena, order, count);
    GW_NEW(arena, given, count);
    for (uint32_t i = 0; i < count; i++) {
        given[i] = (gw_hot_pixel){points[i], hits[i]};
        order[i] = (gw_keyed){(uint64_t)(points[i].x + GW_LATTICE_REACH), i};
    }
    GW_TRY(gw_sort_keyed(arena, order, count));
    for (uint32_t i = 0; i < count; i++) {
        points[i] = given[order[i].index].center;
        hits[i] = given[order[i].index].hits;
    }
    gw_arena_rewind(arena, mark);
    return GW_OK;
}

gw_status gw_order_pixels(gw_arena *arena, const gw_hot_pixels *hot, gw_xy *points, gw_hits *hits) {
    const gw_hot_pixel *pixels = hot->pixels.items;
    const uint32_t count = hot->pixels.count, west = (uint32_t)hot->west;
    if (count == 0)
        return GW_OK;
    size_t mark = arena->used;
    uint64_t scale = ((uint64_t)count << 32) / ((uint32_t)hot->east - west + 1);
    uint32_t *starts;
    gw_index_array crowds = {0};
    GW_NEW_FILLED(arena, starts, count, 0);
    for (uint32_t i = 0; i < count; i++)
        starts[((uint32_t)pixels[i].center.x - west) * scale >> 32]++;
    for (uint32_t strip = 0, start = 0; strip < count; strip++) {
        uint32_t size = starts[strip];
        if (size > CROWD) {
            GW_PUSH(arena, crowds, start);
            GW_PUSH(arena, crowds, size);
        }
        starts[strip] = start;
        start += size;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = starts[((uint32_t)pixels[i].center.x - west) * scale >> 32]++;
        points[place] = pixels[i].center;
        hits[place] = pixels[i].hits;
    }
    for (uint32_t i = 0; i < crowds.count; i += 2)
        GW_TRY(sort_crowd(arena, points + crowds.items[i], hits + crowds.items[i], crowds.items[i + 1]));
    insert_in_order(points, hits, count);
    gw_arena_rewind(arena, mark);
    return GW_OK;
}
