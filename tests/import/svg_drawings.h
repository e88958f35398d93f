// Reads small drawings on a page of 100 by 50, and judges each by its area, one point inside it and its warnings.
#ifndef TEST_SVG_DRAWINGS_H
#define TEST_SVG_DRAWINGS_H

#include "support/samples.h"
#include "support/shapes.h"

static inline gw_status try_svg(const char *body, gw_ink ink, const gw_polygons **polygons) {
    char text[16384];
    snprintf(text, sizeof text, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 50'>\n%s</svg>", body);
    gw_outline_options options = {sizeof options, GW_FILL_AS_IN_FILE, ink};
    return gw_import_polygons(the.context, the.import, TEXT(text), &options, polygons);
}

typedef struct drawing {
    const char *body;
    double area;
    gw_point inside; ///< In the SVG's own coordinates.
    uint32_t warnings;
    gw_ink ink;
} drawing;

static inline void assert_drawn(const drawing *drawings, size_t count) {
    for (const drawing *next = drawings; next < drawings + count; next++) {
        const gw_polygons *polygons;
        assert_ok(try_svg(next->body, next->ink, &polygons));
        if (fabs(signed_area(polygons) - next->area) > 0.004 * next->area ||
            gw_context_warning_count(the.context) != next->warnings ||
            (next->area > 0 && !is_filled(polygons, (gw_point){next->inside.x, -next->inside.y})))
            fail_msg("area %g and %u warnings from %s", signed_area(polygons), gw_context_warning_count(the.context),
                     next->body);
    }
}

#define ASSERT_DRAWN(...) assert_drawn((drawing[]){__VA_ARGS__}, COUNT_OF(((drawing[]){__VA_ARGS__})))
#define BOX "<rect width='8' height='5' "
#define BACKDROP "<rect width='100' height='50'/>"

/// A square of side 2 inside BOX.
#define SPOT "<rect x='1' y='1' width='2' height='2' "

#endif
