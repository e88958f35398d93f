#include "support/samples.h"
#include "support/shapes.h"

static gw_status try_svg(const char *body, gw_ink ink, const gw_polygons **polygons) {
    char text[2048];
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

static void assert_drawn(const drawing *drawings, size_t count) {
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

TEST(every_path_command_draws_its_area) {
    ASSERT_DRAWN(
        {"<path d='M1,1 9,1 9,6 1,6'/>", 40, {2, 2}}, {"<path d='m1 1h8v5H1V1z'/>", 40, {2, 2}},
        {"<path d='M1 1l4-0 .4e1.0L9 6l-8 0zl0-1h-1z'/>", 40.5, {0.8, 0.1}}, {"<path d='M0 0Q3 6 6 0'/>", 12, {3, 2}},
        {"<path d='M0 0q3 6 6 0t6 0T18 0'/>", 36, {9, -2}}, {"<path d='M0 0C0 5 5 5 5 0'/>", 15, {2, 3}},
        {"<path d='M0 0c0 5 5 5 5 0s5-5 5 0S15 5 15 0'/>", 45, {7, -3}},
        {"<path d='M0 0A2 2 0 0 1 4 0'/>", 2 * M_PI, {2, -1}}, {"<path d='M0 0a.1.1 0 004 0'/>", 2 * M_PI, {2, 1}},
        {"<path d='M2 0A2 2 0 1 0 0 2L0 0'/>", 3 * M_PI, {-1, -1}},
        {"<path d='M2 0A2 2 0 0 1 0 2L0 0'/>", M_PI, {1, 1}}, {"<path d='M0 0a4 1 90 0 1 0 8'/>", 2 * M_PI, {0.9, 4}},
        {"<path d='M0 0A0 1 0 0 0 4 0v4'/>", 8, {3, 1}});
}

TEST(basic_shapes_take_units_and_percentages) {
    ASSERT_DRAWN({"<rect x='1in' width='10%' height='10%'/>", 50, {97, 1}}, {BOX "rx='2'/>", 24 + 4 * M_PI, {4, 2}},
                 {BOX "rx='9' ry='9'/>", 10 * M_PI, {4, 2}}, {"<circle cx='9' r='3pt'/>", 16 * M_PI, {12, 0}},
                 {"<ellipse cy='4' rx='3' ry='2'/>", 6 * M_PI, {2.5, 4}},
                 {"<polygon points='0,0 4,0 0,4'/>", 8, {1, 1}}, {"<polyline points='0 0 4 0 0 4'/>", 8, {1, 1}},
                 {"<rect width='0' height='5'/><circle/><line x2='9'/>", 0});
}

TEST(transforms_viewports_and_use_place_their_content) {
    ASSERT_DRAWN(
        {"<g transform='translate(20) scale(2,3)'>" BOX "transform='rotate(90 8 0)'/></g>", 240, {30, -20}},
        {BOX "transform='matrix(1 0 0 -1 0 0),skewX(45)'/>", 40, {12, -4.5}},
        {BOX "style='transform: translateX(10px) rotate(0.5turn)'/>", 40, {3, -1}},
        {"<svg x='50' width='20' height='10' viewBox='0 0 5 5'>" BOX "/></svg>", 160, {70, 9}},
        {"<svg width='16' height='5' viewBox='0 0 8 5' preserveAspectRatio='none'>" BOX "/></svg>", 80, {15, 1}},
        {"<use href='#a' x='20'/><use xlink:href='#a' y='20'/><defs>" BOX "id='a'/></defs>", 80, {1, 21}},
        {"<symbol id='s' viewBox='0 0 8 5'>" BOX "/></symbol><use href='#s' width='16' height='10'/>", 160, {15, 9}},
        {"<use href='other.svg#a'/>", 0, {0, 0}, 1});
}

TEST(each_element_has_its_own_fill_rule) {
    ASSERT_DRAWN(
        {"<path d='M0 0h4v4h-4zM1 1h2v2h-2z'/>", 16, {2, 2}},
        {"<g fill-rule='evenodd'><path d='M0 0h4v4h-4zM1 1h2v2h-2z'/><path d='M0 0h1v9h-1z'/></g>", 17, {0.5, 0.5}});
}

TEST(strokes_have_their_width_joins_caps_and_dashes) {
    ASSERT_DRAWN({"<line x2='10' stroke='red' stroke-width='2'/>", 20, {5, 0.9}},
                 {"<path d='M0 0h10' stroke='red' stroke-width='2' stroke-linecap='square' transform='scale(1 -3)'/>",
                  72,
                  {-0.9, 2.9}},
                 {BOX "fill='none' stroke='#000' stroke-width='2'/>", 70 - 18, {-0.9, -0.9}},
                 {BOX "stroke='#000' stroke-width='2' stroke-miterlimit='1.2'/>", 68, {4, 2}},
                 {BOX "stroke='#000' stroke-width='2' stroke-linejoin='round'/>", 66 + M_PI, {4, 2}},
                 {"<path d='M3 3z' stroke='#000' stroke-width='2' stroke-linecap='round'/>", M_PI, {3, 3}},
                 {"<line x2='10' stroke='red' stroke-dasharray='3,1' stroke-dashoffset='1'/>", 8, {3.5, 0}});
}

TEST(what_is_hidden_is_left_out) {
    ASSERT_DRAWN({BOX "display='none'/>", 0}, {"<g style='display: none'>" BOX "display='inline'/></g>", 0},
                 {"<g visibility='hidden'>" BOX "/>" BOX "x='9' visibility='visible'/></g>", 40, {10, 1}},
                 {"<g opacity='0'>" BOX "/></g>" BOX "fill-opacity='0'/>" BOX "fill='#0000'/>", 0},
                 {"<clipPath>" BOX "/></clipPath><mask>" BOX "/></mask><pattern>" BOX "/></pattern>", 0},
                 {"<switch><foreignObject requiredExtensions='x'/>" BOX "/>" BOX "x='9'/></switch>", 40, {1, 1}},
                 {"<text>a</text><text>b</text><image/>", 0, {0, 0}, 2});
}

TEST(the_more_specific_style_wins) {
    ASSERT_DRAWN({"<style>.a,.b{fill:none} /* .b{fill:red} */</style>" BOX "class='c b' fill='red'/>", 0},
                 {"<style>#i{fill:red} rect.a{fill:none}</style>" BOX "class='a' id='i'/>", 40, {1, 1}},
                 {"<style>@media print{rect{fill:red}} *{fill:none}</style>" BOX "/>" BOX "x='9' style='fill:red'/>",
                  40,
                  {10, 1}},
                 {"<style>.a{fill:none !important}</style>" BOX "class='a' style='fill:red'/>", 0},
                 {"<style>.a rect{fill:none}.a>rect{fill:red}</style><g class='a'>" BOX "/><g>" BOX "x='9'/></g></g>",
                  40,
                  {1, 1}});
}

#define BACKDROP "<rect width='100' height='50'/>"

TEST(paint_in_the_color_of_the_paper_is_not_solid) {
    ASSERT_DRAWN({BOX "/><rect x='1' y='1' width='2' height='2' fill='#FFF'/>", 36, {5, 1}, 1},
                 {BOX "/><rect x='1' y='1' width='2' height='2' fill='white'/>", 40, {2, 2}, 0, GW_INK_ALL},
                 {BOX "fill='rgb(255, 255, 100%)'/>", 40, {1, 1}}, {BACKDROP BOX "fill='white'/>", 40, {1, 1}, 1},
                 {BACKDROP BOX "fill='#ccc'/>", 4960, {50, 1}, 0, GW_INK_DARK}, {BACKDROP, 5000, {1, 1}},
                 {"<path d='M0 0h90v40M0 0v40h90M9 9h10v10h-10z' fill='none' stroke='red' stroke-width='.01'/>",
                  3500,
                  {1, 1},
                  1});
}

TEST(outlines_are_also_lines) {
    const gw_lines *lines;
    const char *text = "<s:svg xmlns:s='http://www.w3.org/2000/svg'><s:path d='M1 2h3M0 0h1v1z'/></s:svg>";
    assert_ok(gw_import_lines(the.context, the.import, TEXT(text), &lines));
    assert_true(lines->line_count == 2 && lines->line_sizes[0] == 2 && lines->points[1].x == 4 &&
                lines->points[1].y == -2);
}

TEST(a_fault_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"<path d='M0 0L1 x'/>", "d of <path>: expected a number at \"x\""},
        {"<path d='L1 1'/>", "expected M"},
        {"<path d='M0 0h1z 4'/>", "expected a command"},
        {"<path d='M0 0h1e30v1'/>", "reaches past"},
        {"<rect width='1,5' height='2'/>", "width of <rect>: expected one length"},
        {BOX "transform='twist(3)'/>", "transform of <rect>"},
        {"<g id='a'><use href='#a'/></g>", "holds it"},
        {"<polygon points='1 2 3'/>", "points of <polygon>"},
    };
    const gw_polygons *polygons;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(try_svg(cases[i][0], GW_INK_DRAWN, &polygons), GW_BAD_INPUT, cases[i][1]);
        assert_int_equal(gw_context_error(the.context)->line, 2);
    }
    assert_refused(try_svg("<line x2='1e9' stroke='red' stroke-dasharray='1'/>", GW_INK_DRAWN, &polygons),
                   GW_OVER_LIMIT, "points");
}

TEST(any_damage_gives_a_sound_shape_or_an_error) {
    static const char whole[] =
        "<style>g>.a{stroke:red;fill:#123}</style><g id='g' transform='rotate(9 1 2)'><path class='a' "
        "d='M1 2c1 2 3 4 5 0s1 1 2 2a3 4 5 10-6 7q1 1 2 0t3 3z' stroke-dasharray='4 1'/></g>"
        "<svg viewBox='0 0 90 90'><use href='#g' x='4'/><rect width='3%' height='2' rx='1'/></svg>";
    FOR_TRIALS(3000) {
        char text[sizeof whole];
        const gw_polygons *polygons;
        memcpy(text, whole, sizeof text);
        for (int32_t changes = random_int(1, 3); changes > 0; changes--)
            text[random_bits() % (sizeof text - 1)] = whole[random_bits() % (sizeof text - 1)];
        if (try_svg(text, GW_INK_DRAWN, &polygons) != GW_OK) {
            assert_true(gw_context_error(the.context)->line > 0);
            continue;
        }
        assert_ok(gw_shape_fill(the.context, the.shape, polygons, NULL));
        assert_sound_shape();
    }
}

RUN_TESTS(CASE(every_path_command_draws_its_area), CASE(basic_shapes_take_units_and_percentages),
          CASE(transforms_viewports_and_use_place_their_content), CASE(each_element_has_its_own_fill_rule),
          CASE(strokes_have_their_width_joins_caps_and_dashes), CASE(what_is_hidden_is_left_out),
          CASE(the_more_specific_style_wins), CASE(paint_in_the_color_of_the_paper_is_not_solid),
          CASE(outlines_are_also_lines), CASE(a_fault_is_named_with_its_line),
          CASE(any_damage_gives_a_sound_shape_or_an_error))
