// Reads small floor plans, and sums up the rooms and openings that they give.
#ifndef TEST_PLAN_FILES_H
#define TEST_PLAN_FILES_H

#include "support/meshes.h"
#include "support/samples.h"

enum {
    MOST_FOUND = 32
};

/// Lists are sorted, and end with a 0.
typedef struct survey {
    gw_plan_file_info info;
    char warnings[4096]; ///< The reader's.
    double areas[MOST_FOUND], net_areas[MOST_FOUND], courtyard_areas[MOST_FOUND];
    double doors[MOST_FOUND], windows[MOST_FOUND]; ///< Their widths.
    uint32_t gap_count;
    double wall_volume; ///< Of storey 0.
} survey;

#define OPTIONS(...) (&(gw_plan_file_options){sizeof(gw_plan_file_options), .widest_opening = 6, __VA_ARGS__})

static inline void insert_sorted(double *list, double value) {
    size_t at = 0;
    while (list[at] != 0)
        at++;
    assert_true(at + 1 < MOST_FOUND);
    for (; at > 0 && list[at - 1] > value; at--)
        list[at] = list[at - 1];
    list[at] = value;
}

static inline void survey_rooms(gw_plan *plan, survey *survey) {
    gw_id ids[MOST_FOUND];
    gw_opening openings[MOST_FOUND];
    uint32_t count = gw_plan_rooms(plan, ids, MOST_FOUND);
    for (uint32_t i = 0; i < count && i < MOST_FOUND; i++) {
        gw_room room;
        assert_ok(gw_plan_get_room(the.context, plan, ids[i], &room, sizeof room));
        insert_sorted(room.kind == GW_ROOM_INDOOR ? survey->areas : survey->courtyard_areas, room.area);
        if (room.kind == GW_ROOM_INDOOR)
            insert_sorted(survey->net_areas, room.net_area);
    }
    assert_ok(gw_plan_openings(the.context, plan, 0, openings, sizeof *openings, MOST_FOUND, &count));
    for (uint32_t i = 0; i < count && i < MOST_FOUND; i++)
        insert_sorted(openings[i].kind == GW_WALL_DOOR ? survey->doors : survey->windows, openings[i].width);
    assert_ok(gw_plan_gaps(the.context, plan, NULL, 0, 0, &survey->gap_count));
}

/// With a snap of 2 mm. Leaves the building in `the.mesh`.
static inline survey survey_file(const void *file, size_t size, const gw_plan_file_options *options) {
    survey survey = {0};
    gw_plan_options exact;
    gw_plan *plan;
    gw_plan_defaults(&exact, sizeof exact);
    exact.snap = 0.002;
    assert_ok(gw_plan_create(the.context, &exact, &plan));
    assert_ok(gw_import_plan(the.context, plan, file, size, NULL, options, &survey.info, sizeof survey.info));
    for (uint32_t i = 0; i < gw_context_warning_count(the.context); i++) {
        size_t used = strlen(survey.warnings);
        snprintf(survey.warnings + used, sizeof survey.warnings - used, "%s\n",
                 gw_context_warning(the.context, i)->message);
    }
    assert_ok(gw_plan_update(the.context, plan));
    survey_rooms(plan, &survey);
    assert_ok(gw_plan_mesh(the.context, plan, NULL, NULL, the.mesh));
    survey.wall_volume = assert_sound(GW_SURFACE_SOLID, ONLY(GW_MATERIAL_WALL), 0).volume;
    gw_plan_destroy(plan);
    return survey;
}

static inline survey survey_text(const char *text, const gw_plan_file_options *options) {
    return survey_file(TEXT(text), options);
}

/// The context keeps the error.
static inline gw_status try_plan(const char *text, const gw_plan_file_options *options) {
    gw_plan *plan;
    assert_ok(gw_plan_create(the.context, NULL, &plan));
    gw_status status = gw_import_plan(the.context, plan, TEXT(text), NULL, options, NULL, 0);
    assert_true(status == GW_OK || gw_plan_ids(plan, NULL, 0) == 0);
    gw_plan_destroy(plan);
    return status;
}

static inline void check_list(const double *found, const double *expected, size_t count, double share, const char *file,
                              int line) {
    for (size_t i = 0; i < count; i++)
        check_near(found[i], expected[i], share * expected[i], file, line);
    check_near(found[count], 0, 0, file, line);
}

/// The list holds just these values, each within a share of itself.
#define assert_list(list, share, ...)                                                                                  \
    check_list(list, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})), share, __FILE__,        \
               __LINE__)
#define assert_none(list) assert_near((list)[0], 0, 0)

/// A DXF from its codes and values with spaces between, and the entities' section opened and closed around `entities`.
static inline const char *dxf_with(const char *sections, const char *entities) {
    size_t size = strlen(sections) + strlen(entities) + 64, used = 0;
    char *text = lasting(size, 1);
    snprintf(text, size, "%s 0 SECTION 2 ENTITIES %s 0 ENDSEC 0 EOF ", sections, entities);
    for (const char *at = text; *at; at++) {
        if (*at != ' ' || (used > 0 && text[used - 1] != '\n'))
            text[used++] = (char)(*at == ' ' ? '\n' : *at);
    }
    text[used] = '\0';
    return text;
}

#define HEADER(unit) " 0 SECTION 2 HEADER 9 $INSUNITS 70 " #unit " 0 ENDSEC "
#define BLOCKS(blocks) " 0 SECTION 2 BLOCKS " blocks " 0 ENDSEC "
#define BLOCK(name, entities) " 0 BLOCK 2 " name " " entities " 0 ENDBLK "
#define AT(x, y) " 10 " #x " 20 " #y " "
#define LINE(layer, x, y, to_x, to_y) " 0 LINE 8 " layer AT(x, y) " 11 " #to_x " 21 " #to_y " "
#define RING(layer) " 0 LWPOLYLINE 8 " layer " 70 1 "
#define CORNERS(west, south, east, north) AT(west, south) AT(east, south) AT(east, north) AT(west, north)
#define BOX(layer, west, south, east, north) RING(layer) CORNERS(west, south, east, north)

/// In meters.
static inline const char *dxf(const char *entities) {
    return dxf_with(HEADER(6), entities);
}

/// Each run must say that memory ran out and add nothing, or give all the lines.
static inline void fail_each_allocation(const char *text) {
    uint32_t line_count = 0, refusals = 0;
    for (size_t failing = 0, count = 0; failing <= count; failing++) {
        gw_plan *plan;
        use_axes(GW_AXES_GLTF);
        the.failing_allocation = 0;
        assert_ok(gw_plan_create(the.context, NULL, &plan));
        size_t before = the.allocations;
        the.failing_allocation = failing > 0 ? before + failing : 0;
        gw_status status = gw_import_plan(the.context, plan, TEXT(text), NULL, NULL, NULL, 0);
        if (failing == 0) {
            count = the.allocations - before;
            line_count = gw_plan_ids(plan, NULL, 0);
        }
        if (status != GW_OK) {
            gw_storey storey;
            refusals++;
            assert_refused(status, GW_OUT_OF_MEMORY, "not enough memory");
            assert_int_equal(gw_plan_ids(plan, NULL, 0) + gw_plan_undo(plan), 0);
            assert_ok(gw_plan_update(the.context, plan));
            gw_plan_get_storey(plan, 0, &storey, sizeof storey);
            assert_near(storey.height, 2.5, 1e-3);
            assert_ok(gw_import_plan(the.context, plan, TEXT(text), NULL, NULL, NULL, 0));
        }
        assert_int_equal(gw_plan_ids(plan, NULL, 0), line_count);
        gw_plan_destroy(plan);
    }
    assert_true(line_count > 0 && refusals > line_count);
}

#endif
