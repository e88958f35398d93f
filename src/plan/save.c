// A plan as bytes, in the layout that docs/formats.md gives. One walk both writes and reads each struct.
#include "base/stream.h"
#include "plan/plan.h"

#define FORMAT ((gw_saved_format){"GWPL", "floor plan", 1})

enum {
    ROOM_WORDS = 7
};

static void move_options(gw_stream *s, gw_plan_options *o) {
    double *const values[] = {&o->snap,        &o->storey_height,    &o->slab_thickness,
                              &o->chunk_size,  &o->lattice.origin.x, &o->lattice.origin.y,
                              &o->lattice.step};
    gw_move_word(s, &o->history_bytes);
    gw_move_doubles(s, values, GW_COUNT_OF(values));
}

static void move_style(gw_stream *s, gw_wall_style *style) {
    double *const values[] = {&style->thickness, &style->height, &style->sill, &style->head};
    gw_move_word(s, &style->kind);
    gw_move_word(s, &style->storey);
    gw_move_doubles(s, values, GW_COUNT_OF(values));
}

static void move_room(gw_stream *s, gw_room_slot *slot) {
    gw_move_word(s, &slot->generation);
    gw_move_long(s, &slot->signature);
    gw_move_long(s, &slot->hash);
    gw_move_long(s, &slot->since);
}

static void put_line(gw_stream *s, const void *record) {
    const gw_plan_line *line = record;
    gw_wall_style style = line->style;
    move_style(s, &style);
    gw_put_word(s, line->count);
    gw_move_longs(s, line->points, 2 * (size_t)line->count);
}

/// A room is loaded as one that is gone, and comes back with its walls. A live one is saved as having gone last.
static gw_status save(gw_context *context, const gw_plan *plan, gw_bytes *bytes) {
    GW_TRY(gw_bytes_begin(context, bytes));
    GW_NEED(context, plan);
    gw_stream s = gw_begin_saving(context, FORMAT, bytes);
    gw_plan_options options = plan->options;
    move_options(&s, &options);
    gw_put_slots(&s, &plan->lines, put_line);
    gw_put_word(&s, plan->rooms.slots.count);
    for (uint32_t i = 0; i < plan->rooms.slots.count; i++) {
        gw_room_slot slot = plan->rooms.slots.items[i];
        slot.since = slot.shape ? plan->rooms.update_count + 1 : slot.since;
        move_room(&s, &slot);
    }
    gw_end_saving(&s);
    return GW_OK;
}

gw_status gw_plan_save(gw_context *context, const gw_plan *plan, gw_bytes *bytes) {
    GW_PUBLIC(context, gw_bytes_end(bytes, save(context, plan, bytes)));
}

static gw_status read_line(gw_stream *s, void *object, uint32_t generation, uint32_t last_generation) {
    gw_plan *plan = object;
    gw_wall_style given = {sizeof given}, style = {0};
    gw_point *points;
    uint32_t count;
    void *record;
    move_style(s, &given);
    GW_TRY(gw_get_count(s, sizeof(gw_point) / GW_WORD, &count));
    GW_NEW(&s->context->work, points, count);
    gw_move_longs(s, points, 2 * (size_t)count);
    for (uint32_t i = 0; plan->lines.table.count == GW_HEIGHTS_SLOT && i < count; i++)
        GW_TRY(gw_expect_taken(s, gw_check_storey(s->context, points[i].x, points[i].y), "a storey is out of range"));
    if (plan->lines.table.count != GW_HEIGHTS_SLOT)
        GW_TRY(gw_expect_taken(s, gw_take_line(s->context, &plan->options, points, count, &given, &style),
                               "a line is out of range"));
    GW_TRY(gw_slots_restore(&plan->lines, generation, last_generation, gw_line_size(count), &record));
    gw_fill_line(record, points, count, &style);
    return GW_OK;
}

static gw_status read_rooms(gw_stream *s, gw_room_table *table) {
    uint32_t count;
    GW_TRY(gw_get_count(s, ROOM_WORDS, &count));
    GW_RESERVE(&table->arena, table->slots, count);
    while (table->slots.count < count) {
        gw_room_slot slot = {.state = GW_ROOM_IS_DORMANT};
        move_room(s, &slot);
        GW_TRY(gw_expect(s, slot.generation > 0 && slot.since < UINT64_MAX / 2, "a room's id is out of range"));
        table->update_count = GW_MAX(table->update_count, slot.since);
        table->slots.items[table->slots.count++] = slot;
    }
    return GW_OK;
}

static gw_status read_plan(gw_stream *s, gw_plan **plan) {
    gw_plan_options options = {sizeof options};
    move_options(s, &options);
    GW_TRY(gw_expect(s, true, ""));
    GW_TRY(gw_expect_taken(s, gw_create_plan(s->context, &options, plan), "an option is out of range"));
    GW_TRY(gw_get_slots(s, &(*plan)->lines, read_line, *plan));
    GW_TRY(gw_expect(s, (*plan)->lines.table.count > 0 && gw_slot_record(&(*plan)->lines, GW_HEIGHTS_SLOT),
                     "it lacks the storeys' heights"));
    GW_TRY(read_rooms(s, &(*plan)->rooms));
    return gw_expect(s, s->used == s->size, "it goes on after its last room");
}

static gw_status load(gw_context *context, const void *data, size_t size, gw_plan **plan) {
    gw_stream s;
    GW_NEED(context, plan);
    *plan = NULL;
    GW_TRY(gw_begin_loading(context, FORMAT, data, size, &s));
    gw_status status = read_plan(&s, plan);
    if (status != GW_OK) {
        gw_plan_destroy(*plan);
        *plan = NULL;
    }
    return status;
}

gw_status gw_plan_load(gw_context *context, const void *data, size_t size, gw_plan **plan) {
    GW_PUBLIC(context, load(context, data, size, plan));
}
