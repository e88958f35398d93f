#include "base/context.h"
#include "base/sort.h"
#include "support/trials.h"

static bool has_lower_key(const void *a, const void *b, const void *user) {
    (void)user;
    return ((const gw_keyed *)a)->key < ((const gw_keyed *)b)->key;
}

static int compare_key_then_index(const void *first, const void *second) {
    const gw_keyed *a = first, *b = second;
    return a->key != b->key ? (a->key < b->key ? -1 : 1) : (int)a->index - (int)b->index;
}

TEST(every_sort_is_stable_and_agrees_with_qsort) {
    enum {
        MOST = 700
    };
    static gw_keyed expected[MOST], radix[MOST], merged[MOST];
    FOR_TRIALS(300) {
        uint32_t count = (uint32_t)random_int(0, MOST);
        uint64_t mask = random_bits() >> random_int(0, 63);
        for (uint32_t i = 0; i < count; i++) {
            uint64_t key = random_bits() & mask;
            expected[i] = radix[i] = merged[i] = (gw_keyed){key, i};
        }
        qsort(expected, count, sizeof *expected, compare_key_then_index);
        assert_ok(gw_sort_keyed(&the.context->work, radix, count));
        assert_ok(gw_sort(&the.context->work, merged, count, sizeof *merged, has_lower_key, NULL));
        for (uint32_t i = 0; i < count; i++) {
            assert_int_equal(radix[i].index, expected[i].index);
            assert_int_equal(merged[i].index, expected[i].index);
        }
    }
}

TEST(keys_of_doubles_sort_as_the_doubles_do) {
    const double rising[] = {-HUGE_VAL, -2, -1e-300, 0, 1e-300, 1, 1e300};
    for (size_t i = 1; i < COUNT_OF(rising); i++)
        assert_true(gw_double_key(rising[i - 1]) < gw_double_key(rising[i]));
    assert_true(gw_double_key(-0.0) == gw_double_key(0.0));
}

RUN_TESTS(CASE(every_sort_is_stable_and_agrees_with_qsort), CASE(keys_of_doubles_sort_as_the_doubles_do))
