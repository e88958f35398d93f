#include "base/number.h"
#include "support/trials.h"

static double parsed(const char *text, bool comma, size_t expected_length) {
    double value = 0;
    assert_ptr_equal(gw_parse_number(text, text + strlen(text), comma, &value), text + expected_length);
    return value;
}

TEST(exact_text_reads_back_as_the_same_double) {
    FOR_TRIALS(20000) {
        double value = ldexp(random_real(-1, 1), random_int(-80, 80));
        value = random_int(0, 1) ? value : round(value * 1000) / 1000;
        gw_number_text number = gw_exact_text(value);
        assert_true(strtod(number.text, NULL) == value);
        assert_true(parsed(number.text, false, strlen(number.text)) == value);
    }
}

TEST(text_is_as_short_as_people_write_it) {
    assert_string_equal(gw_exact_text(0.1).text, "0.1");
    assert_string_equal(gw_exact_text(-1200).text, "-1200");
    assert_string_equal(gw_exact_text(-0.0).text, "0");
    assert_string_equal(gw_rounded_text(2.0049, 2).text, "2");
    assert_string_equal(gw_rounded_text(-0.256, 2).text, "-0.26");
}

TEST(parsing_stops_where_the_number_does) {
    double value;
    assert_true(parsed("1,5", true, 3) == 1.5);
    assert_true(parsed("1,5", false, 1) == 1);
    assert_true(parsed("+.5e1m", false, 5) == 5);
    assert_true(parsed("2em", false, 1) == 2);
    assert_true(isinf(parsed("1e99999999999999999999", false, 22)));
    const char *sign = "-";
    assert_null(gw_parse_number(sign, sign + 1, false, &value));
}

RUN_TESTS(CASE(exact_text_reads_back_as_the_same_double), CASE(text_is_as_short_as_people_write_it),
          CASE(parsing_stops_where_the_number_does))
