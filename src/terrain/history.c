// Undo. A record holds the samples or the holes that an edit replaced, and undo and redo both swap them with the
// terrain's.
#include "terrain/terrain.h"

struct gw_stroke_record {
    gw_rect rect;
    bool is_holes, starts_step;
    uint8_t bytes[]; ///< A cell takes one.
};

static uint64_t record_size(const gw_terrain *terrain, gw_rect rect, bool is_holes) {
    return sizeof(gw_stroke_record) + (uint64_t)gw_rect_size(rect) * (is_holes ? 1 : gw_sample_size(terrain));
}

static void forget(gw_terrain *terrain, gw_stroke_record *record) {
    terrain->history.bytes -= record_size(terrain, record->rect, record->is_holes);
    gw_pool_release(&terrain->history.pool, record);
}

/// Unless it `swaps`, the terrain stays as it is.
static void exchange(gw_terrain *terrain, gw_stroke_record *record, bool swaps) {
    gw_rect rect = record->rect;
    size_t size = (size_t)gw_rect_side(rect, 0) * (record->is_holes ? 1 : gw_sample_size(terrain));
    uint8_t *kept = record->bytes;
    for (int32_t row = rect.low[1]; row <= rect.high[1]; row++, kept += size) {
        uint8_t *samples =
            (uint8_t *)terrain->samples + (size_t)gw_sample_index(terrain, rect.low[0], row) * gw_sample_size(terrain);
        for (size_t i = 0; i < size && record->is_holes; i++) {
            bool was_hole = gw_is_hole(terrain, rect.low[0] + (int32_t)i, row);
            gw_set_hole(terrain, rect.low[0] + (int32_t)i, row, swaps ? kept[i] : was_hole);
            kept[i] = was_hole;
        }
        for (size_t i = 0; i < size && !record->is_holes; i++) {
            uint8_t was = samples[i];
            samples[i] = swaps ? kept[i] : was;
            kept[i] = was;
        }
    }
}

static void forget_old_steps(gw_terrain *terrain) {
    gw_terrain_history *history = &terrain->history;
    gw_stroke_record **records = history->records.items;
    uint32_t gone = 0;
    for (; history->undo_steps > 1 && history->bytes > terrain->options.history_bytes; history->undo_steps--) {
        do
            forget(terrain, records[gone++]);
        while (!records[gone]->starts_step);
    }
    history->done = history->records.count -= gone;
    if (gone > 0)
        memmove(records, records + gone, history->done * GW_ITEM_SIZE(records));
}

gw_status gw_record_stroke(gw_terrain *terrain, gw_rect rect, bool is_holes) {
    gw_terrain_history *history = &terrain->history;
    GW_TRY(is_holes ? gw_allow_holes(terrain) : GW_OK);
    if (terrain->options.history_bytes == 0)
        return GW_OK;
    GW_RESERVE(&history->arena, history->records, 1);
    gw_stroke_record *record = gw_pool_allocate(&history->pool, record_size(terrain, rect, is_holes));
    if (!record)
        return GW_OUT_OF_MEMORY;
    record->rect = rect;
    record->is_holes = is_holes;
    record->starts_step = !history->is_in_step;
    exchange(terrain, record, false);
    while (history->records.count > history->done)
        forget(terrain, history->records.items[--history->records.count]);
    history->records.items[history->records.count++] = record;
    history->bytes += record_size(terrain, rect, is_holes);
    history->undo_steps += record->starts_step;
    history->redo_steps = 0;
    history->is_in_step = history->group_depth > 0;
    forget_old_steps(terrain);
    return GW_OK;
}

void gw_finish_stroke(gw_terrain *terrain, gw_rect rect) {
    terrain->revision++;
    gw_measure_again(terrain, rect);
}

void gw_terrain_begin_group(gw_terrain *terrain) {
    if (terrain)
        terrain->history.group_depth++;
}

void gw_terrain_end_group(gw_terrain *terrain) {
    if (!terrain)
        return;
    terrain->history.group_depth -= terrain->history.group_depth > 0;
    terrain->history.is_in_step &= terrain->history.group_depth > 0;
}

/// After the records from `first` up to `end` were swapped. The many dabs of a stroke are measured a few at a time.
static void finish_step(gw_terrain *terrain, uint32_t first, uint32_t end) {
    gw_stroke_record *const *records = terrain->history.records.items;
    terrain->history.is_in_step = false;
    terrain->revision++;
    while (first < end) {
        gw_rect dirty = records[first]->rect;
        uint64_t sum = gw_rect_size(dirty);
        for (first++; first < end; first++) {
            sum += gw_rect_size(records[first]->rect);
            if (gw_rect_size(gw_rect_around(dirty, records[first]->rect)) > sum)
                break;
            dirty = gw_rect_around(dirty, records[first]->rect);
        }
        gw_measure_again(terrain, dirty);
    }
}

uint32_t gw_terrain_undo(gw_terrain *terrain) {
    if (!terrain || terrain->history.undo_steps == 0)
        return 0;
    gw_terrain_history *history = &terrain->history;
    uint32_t end = history->done;
    do
        exchange(terrain, history->records.items[--history->done], true);
    while (!history->records.items[history->done]->starts_step);
    history->undo_steps--;
    history->redo_steps++;
    finish_step(terrain, history->done, end);
    return 1;
}

uint32_t gw_terrain_redo(gw_terrain *terrain) {
    if (!terrain || terrain->history.redo_steps == 0)
        return 0;
    gw_terrain_history *history = &terrain->history;
    uint32_t first = history->done;
    do
        exchange(terrain, history->records.items[history->done++], true);
    while (history->done < history->records.count && !history->records.items[history->done]->starts_step);
    history->redo_steps--;
    history->undo_steps++;
    finish_step(terrain, first, history->done);
    return 1;
}
