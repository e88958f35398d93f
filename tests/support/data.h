// The public data set, which lies in ../shared/data beside the checkout if it is there at all.
#ifndef TEST_DATA_H
#define TEST_DATA_H

#include "support/samples.h"

/// As RUN_TESTS, but exits with the code for "skipped" if there is no data.
#define RUN_DATA_TESTS(...)                                                                                            \
    int main(void) {                                                                                                   \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                               \
        return has_data() ? cmocka_run_group_tests(tests, NULL, NULL) : 77;                                            \
    }

bool has_data(void);

/// Visits each file that a shell pattern matches, of which there must be some.
void for_data_files(const char *pattern, void (*visit)(sample file));

#endif
