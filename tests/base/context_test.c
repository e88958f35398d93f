#include "support/figures.h"

TEST(an_error_lasts_until_the_next_call) {
    assert_refused(gw_shape_fill(the.context, the.shape, NULL, NULL), GW_INVALID_ARGUMENT, "polygons is null");
    assert_string_equal(gw_code_name(gw_context_error(the.context)->code), "argument");
    assert_ok(gw_shape_fill(the.context, the.shape, rectangle(0, 0, 1, 1), NULL));
    assert_null(gw_context_error(the.context));
}

TEST(a_struct_from_an_older_header_gets_defaults_for_the_rest) {
    gw_solid_options options;
    memset(&options, 0xFF, sizeof options);
    gw_solid_defaults(&options, offsetof(gw_solid_options, crease_angle));
    assert_true(isnan(options.crease_angle));
    assert_ok(gw_shape_mesh(the.context, the.shape, &options, the.mesh));
}

TEST(a_struct_without_its_size_is_refused) {
    assert_refused(gw_shape_mesh(the.context, the.shape, &(gw_solid_options){0}, the.mesh), GW_INVALID_ARGUMENT,
                   "size field of gw_solid_options");
}

TEST(canceling_leaves_the_old_result) {
    assert_ok(gw_shape_fill(the.context, the.shape, rectangle(0, 0, 2, 3), NULL));
    the.cancel = 1;
    assert_refused(gw_shape_fill(the.context, the.shape, rectangle(0, 0, 1, 1), NULL), GW_CANCELED, "canceled");
    assert_near(gw_shape_area(the.shape), 6, 0);
}

RUN_TESTS(CASE(an_error_lasts_until_the_next_call), CASE(a_struct_from_an_older_header_gets_defaults_for_the_rest),
          CASE(a_struct_without_its_size_is_refused), CASE(canceling_leaves_the_old_result))
