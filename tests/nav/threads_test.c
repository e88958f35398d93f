#include <pthread.h>

#include "support/grids.h"

enum {
    THREADS = 4,
    QUERIES = 200,
};

typedef struct asker {
    pthread_t thread;
    gw_search *search;
    double lengths[QUERIES];
} asker;

static gw_search_request requests[QUERIES];

static void *ask(void *user) {
    asker *own = user;
    for (int i = 0; i < QUERIES; i++) {
        gw_search_result result;
        gw_search_run(own->search, the.grid, &requests[i], 0);
        gw_search_get_result(own->search, &result, sizeof result);
        own->lengths[i] = result.length;
    }
    return NULL;
}

TEST(threads_that_share_a_grid_get_the_paths_of_one_alone) {
    FOR_TRIALS(4) {
        asker askers[THREADS];
        lay_random_grid(random_int(0, 1));
        for (uint32_t i = 0; i < QUERIES; i++)
            requests[i] = (gw_search_request){sizeof *requests, 0, random_cell(0), random_cell(0), i % 2, i / 2 % 2};
        for (int i = 0; i < THREADS; i++) {
            assert_ok(gw_search_create(the.context, 1 << 16, &askers[i].search));
            assert_int_equal(pthread_create(&askers[i].thread, NULL, ask, &askers[i]), 0);
        }
        for (int i = 0; i < THREADS; i++) {
            assert_int_equal(pthread_join(askers[i].thread, NULL), 0);
            gw_search_destroy(askers[i].search);
        }
        for (int i = 0; i < QUERIES * THREADS; i++)
            assert_near(askers[i % THREADS].lengths[i / THREADS], search_for(requests[i / THREADS], 0).length, 0);
    }
}

RUN_TESTS(CASE(threads_that_share_a_grid_get_the_paths_of_one_alone))
