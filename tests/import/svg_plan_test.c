// Floor plans in SVG: heavy lines, dark fills, and groups as layers.
#include "plan_files.h"

#define SVG(attributes, body) "<svg xmlns='http://www.w3.org/2000/svg' " attributes ">" body "</svg>"
#define HEAVY_ROOM "<rect width='800' height='600' fill='none' stroke='black' stroke-width='20'/>"

/// Walls 20 thick around 760 by 560, with a doorway; a tinted floor, a table, and a letter H.
static const char FURNISHED[] =
    SVG("", "<rect width='800' height='600' fill='tan'/>"
            "<path d='M0 0H200V20H20V580H780V20H290V0H800V600H0z'/>"
            "<rect x='300' y='300' width='150' height='60' fill='none' stroke='black' stroke-width='1'/>"
            "<path d='M230 100h8v20h20v-20h8v50h-8v-22h-20v22h-8z'/>");

TEST(the_width_of_a_stroke_is_its_thickness) {
    survey found =
        survey_text(SVG("", HEAVY_ROOM "<path d='M100 100h200v90h-200z' fill='none' stroke='black'/>"), NULL);
    assert_list(found.net_areas, 1e-4, 7.8 * 5.8);
    assert_int_equal(found.info.drawing, GW_DRAWING_CENTER_LINES);
    assert_holds(found.warnings, "read in centimeters");
    assert_holds(found.warnings, "the hairlines are left out");
}

TEST(a_page_in_millimeters_is_read_at_a_common_scale) {
    survey found = survey_text(SVG("width='200mm' height='150mm' viewBox='0 0 200 150'",
                                   "<rect width='150' height='100' fill='none' stroke='black' stroke-width='2'/>"),
                               NULL);
    assert_list(found.areas, 1e-4, 150);
}

TEST(dark_fills_are_walls_and_furniture_and_letters_are_not) {
    survey found = survey_text(FURNISHED, OPTIONS(.unit = 0.01));
    assert_list(found.net_areas, 1e-4, 7.6 * 5.6);
    assert_list(found.doors, 1e-3, 0.9);
    assert_near(found.wall_volume, 2.5 * (48 - 7.6 * 5.6) - 0.9 * 0.2 * 2.1, 0.01);
}

TEST(groups_and_classes_are_layers) {
    const char *text = SVG("", "<g id='ground'>" HEAVY_ROOM "<path class='door' d='M100 0h90' stroke='red'/></g>"
                               "<g id='upper' transform='scale(0.5)'>" HEAVY_ROOM "</g>");
    assert_holds(survey_text(text, NULL).warnings, "these are read together: ground, upper");
    survey found = survey_text(text, OPTIONS(.unit = 0.01, .wall_layers = "ground"));
    assert_list(found.areas, 1e-4, 48);
    assert_list(found.doors, 1e-3, 0.9);
}

TEST(failed_allocations_add_nothing) {
    fail_each_allocation(FURNISHED);
}

RUN_TESTS(CASE(the_width_of_a_stroke_is_its_thickness), CASE(a_page_in_millimeters_is_read_at_a_common_scale),
          CASE(dark_fills_are_walls_and_furniture_and_letters_are_not), CASE(groups_and_classes_are_layers),
          CASE(failed_allocations_add_nothing))
