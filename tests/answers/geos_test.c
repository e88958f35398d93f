// GEOS's stored overlays and buffers, in WKT. Only what has an area is compared.
#include <strings.h>

#include "support/answers.h"

typedef struct geometry {
    ring_list rings, lines; ///< A point is a line.
} geometry;

static geometry read_wkt(const char *text) {
    size_t size = strcspn(text, "<");
    geometry made = {new_rings(size), new_rings(size)};
    ring_list *target = &made.lines;
    bool has_points = false;
    for (char *at = (char *)text; *at != '<';) {
        if (strncmp(at, "POLYGON", 7) == 0 || strncmp(at, "POINT", 5) == 0 || strncmp(at, "LINE", 4) == 0) {
            target = at[2] == 'L' ? &made.rings : &made.lines;
            has_points = at[2] == 'I';
        }
        if (strchr("-0123456789", *at)) {
            double x = strtod(at, &at);
            add_point(target, x, strtod(at, &at));
        } else if (*at++ == ')' || has_points) {
            close_ring(target);
        }
    }
    return made;
}

/// Where the value of an attribute of the element at `tag` starts.
static const char *attribute(const char *tag, const char *name) {
    const char *found = strstr(tag, name);
    return found && found < strchr(tag, '>') ? found + strlen(name) + 2 : "";
}

/// GEOS takes a polygon with no area for a line. Returns the slack: GEOS's own arcs have 8 chords to a quarter circle.
static double buffer(const geometry *input, double distance) {
    gw_polygons polygons = as_polygons(&input->rings, GW_FILL_EVEN_ODD);
    gw_lines lines = as_lines(signed_area(&polygons) == 0 && input->rings.count ? &input->rings : &input->lines);
    if (lines.line_count > 0)
        assert_ok(gw_shape_stroke(the.context, the.shape, &lines, 2 * fmax(distance, 0), NULL, NULL));
    else
        assert_ok(gw_shape_offset(the.context, the.shape, &polygons, distance, NULL, NULL));
    return 0.005 * fabs(distance) + 1e-4;
}

static bool is_whole(const ring_list *rings) {
    bool whole = true;
    for (uint32_t i = 0; i < rings->point_count; i++)
        whole &= rings->points[i].x == floor(rings->points[i].x) && rings->points[i].y == floor(rings->points[i].y);
    return whole;
}

/// Returns the slack. A snap-rounded answer is matched on its own lattice, and exactly if the input lies on that; GEOS
/// finds crossings before it rounds the input, and we after.
static double overlay(const char *tag, const geometry *inputs) {
    const char *name = attribute(tag, "name");
    gw_boolean operation = name[0] == 'u'   ? GW_UNION
                           : name[0] == 'i' ? GW_INTERSECT
                           : name[0] == 'd' ? GW_SUBTRACT
                                            : GW_XOR;
    bool is_swapped = *attribute(tag, "arg1") == 'B', is_rounded = *attribute(tag, "arg3");
    gw_polygons first = as_polygons(&inputs[is_swapped].rings, GW_FILL_EVEN_ODD);
    gw_polygons second = as_polygons(&inputs[!is_swapped].rings, GW_FILL_EVEN_ODD);
    assert_ok(gw_shape_boolean(the.context, the.shape, operation, &first, &second, &(gw_lattice){.step = is_rounded}));
    return is_rounded && !(is_whole(&inputs[0].rings) && is_whole(&inputs[1].rings)) ? 0.71 : 1e-4;
}

static void check_file(sample file) {
    geometry inputs[2] = {0};
    const char *text = text_of(file);
    uint32_t checked = 0;
    for (const char *tag = text; (tag = strchr(tag + 1, '<'));) {
        if (strncmp(tag, "<!--", 4) == 0)
            tag = strstr(tag, "-->");
        if (strncmp(tag, "<a>", 3) == 0 || strncmp(tag, "<b>", 3) == 0)
            inputs[tag[1] == 'b'] = read_wkt(tag + 3);
        if (strncmp(tag, "<op ", 4) != 0)
            continue;
        bool is_buffer = strncasecmp(attribute(tag, "name"), "buffer", 6) == 0;
        double slack = is_buffer ? buffer(&inputs[0], strtod(attribute(tag, "arg2"), NULL)) : overlay(tag, inputs);
        geometry stored = read_wkt(strchr(tag, '>') + 1);
        gw_polygons answer = as_polygons(&stored.rings, GW_FILL_EVEN_ODD);
        assert_sound_shape();
        if (!matches_answer(&answer, slack))
            fail_msg("%s: area %g from %.200s", file.name, gw_shape_area(the.shape), tag);
        checked++;
    }
    assert_true(checked > 30);
}

TEST(overlays_and_buffers_agree_with_geos) {
    for_data_files("shapes/geos/*.xml", check_file);
}

RUN_DATA_TESTS(CASE(overlays_and_buffers_agree_with_geos))
