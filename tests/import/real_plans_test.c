// Floor plans that others drew, from the public data set.
#include "plan_files.h"
#include "support/data.h"

static const double INCH = 0.0254;

static size_t count_of(const double *list) {
    size_t count = 0;
    while (list[count] != 0)
        count++;
    return count;
}

static void survey_house(sample file) {
    survey found = survey_file(file.data, file.size, NULL);
    assert_near(found.info.unit, INCH, 0);
    assert_int_equal(found.info.layer_count, 1);
    assert_int_equal(found.gap_count, 0);
    assert_int_equal(count_of(found.areas), 17);
    assert_int_equal(count_of(found.windows), 8);
    assert_int_equal(count_of(found.doors), 19);
    assert_near(found.doors[18], 16 * 12 * INCH, 1e-3);
}

static void survey_ground_floor(sample file) {
    survey found = survey_file(file.data, file.size, OPTIONS(.wall_layers = "ground_floor"));
    assert_int_equal(found.info.drawing, GW_DRAWING_DOUBLE_LINES);
    assert_in_range(count_of(found.areas), 7, 12);
}

TEST(a_house_in_double_lines_gives_its_rooms_and_its_garage_door) {
    for_data_files("plans/dxf/house.dxf", survey_house);
}

TEST(a_furnished_brochure_gives_a_few_rooms) {
    for_data_files("plans/svg/plan_multi_floor.svg", survey_ground_floor);
}

RUN_DATA_TESTS(CASE(a_house_in_double_lines_gives_its_rooms_and_its_garage_door),
               CASE(a_furnished_brochure_gives_a_few_rooms))
