#include "support/shapes.h"

TEST(a_line_is_shared_out_in_its_own_order_and_direction) {
    gw_paths *paths;
    const gw_lines *zigzag = line(POINTS({9, 1}, {2, 1}, {2, 4}, {-3, 4}));
    assert_ok(gw_paths_create(the.context, &paths));
    const gw_lines *kept = gw_paths_lines(paths);
    assert_ok(gw_paths_clip(the.context, paths, zigzag, rectangle(0, 0, 4, 4), GW_KEEP_INSIDE, NULL));
    assert_true(kept->line_count == 1 && kept->line_sizes[0] == 4);
    assert_memory_equal(kept->points, ((gw_point[]){{4, 1}, {2, 1}, {2, 4}, {0, 4}}), 4 * sizeof(gw_point));
    assert_ok(gw_paths_clip(the.context, paths, zigzag, rectangle(0, 0, 4, 4), GW_KEEP_OUTSIDE, NULL));
    assert_int_equal(kept->line_count, 2);
    assert_memory_equal(kept->points, ((gw_point[]){{9, 1}, {4, 1}, {0, 4}, {-3, 4}}), 4 * sizeof(gw_point));
    gw_paths_destroy(paths);
}

TEST(lines_that_cross_each_other_gain_no_point_and_keep_their_tags) {
    gw_paths *paths;
    gw_lines cross = {sizeof cross, 2, (gw_point[]){{1, 1}, {3, 3}, {1, 3}, {3, 1}}, (uint32_t[]){2, 2},
                      (uint32_t[]){7, 8}};
    assert_ok(gw_paths_create(the.context, &paths));
    assert_ok(gw_paths_clip(the.context, paths, &cross, rectangle(0, 0, 4, 4), GW_KEEP_INSIDE, NULL));
    assert_memory_equal(gw_paths_lines(paths)->points, cross.points, 4 * sizeof(gw_point));
    assert_memory_equal(gw_paths_lines(paths)->tags, cross.tags, 2 * sizeof(uint32_t));
    gw_paths_destroy(paths);
}

/// Also asserts that each segment's middle is on the side that was asked for.
static double kept_length(const gw_lines *lines, const gw_polygons *polygons, gw_keep keep) {
    double length = 0;
    const gw_point *points = lines->points;
    for (uint32_t index = 0; index < lines->line_count; points += lines->line_sizes[index++]) {
        for (uint32_t i = 1; i < lines->line_sizes[index]; i++) {
            gw_point middle = {(points[i - 1].x + points[i].x) / 2, (points[i - 1].y + points[i].y) / 2};
            length += hypot(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
            if (polygons && distance_to_edges(polygons, middle) > 1e-4)
                assert_int_equal(is_filled(polygons, middle), keep == GW_KEEP_INSIDE);
        }
    }
    return length;
}

TEST(a_long_line_along_a_slanted_edge_is_inside_there) {
    gw_paths *paths;
    assert_ok(gw_paths_create(the.context, &paths));
    for (int run = 3; run < 12; run++) {
        const gw_polygons *triangle = polygon(POINTS({0, 0}, {run, 1}, {0, 1}));
        assert_ok(gw_paths_clip(the.context, paths, line(POINTS({-5 * run, -5}, {7 * run, 7})), triangle,
                                GW_KEEP_INSIDE, NULL));
        assert_near(kept_length(gw_paths_lines(paths), triangle, GW_KEEP_INSIDE), hypot(run, 1), 1e-9);
    }
    assert_ok(gw_paths_clip(the.context, paths, line(POINTS({-1e9, 5.3}, {1e9, 5.3})), rectangle(0, 0, 10, 10),
                            GW_KEEP_OUTSIDE, NULL));
    assert_int_equal(count_warnings(GW_CODE_COARSE), 1);
    gw_paths_destroy(paths);
}

TEST(inside_and_outside_add_up_to_the_whole) {
    gw_paths *paths;
    assert_ok(gw_paths_create(the.context, &paths));
    FOR_TRIALS(2000) {
        figure rings = {0}, lines = {0};
        add_awkward_rings(&rings, random_int(2, 8));
        add_awkward_rings(&lines, random_int(2, 8));
        const gw_polygons *polygons = view_of(&rings, (gw_fill_rule)random_int(0, 3));
        double sum = 0;
        for (gw_keep keep = GW_KEEP_INSIDE; keep <= GW_KEEP_OUTSIDE; keep++) {
            assert_ok(gw_paths_clip(the.context, paths, lines_of(&lines), polygons, keep, NULL));
            sum += kept_length(gw_paths_lines(paths), polygons, keep);
        }
        assert_near(sum, kept_length(lines_of(&lines), NULL, GW_KEEP_INSIDE), 1e-3);
    }
    gw_paths_destroy(paths);
}

RUN_TESTS(CASE(a_line_is_shared_out_in_its_own_order_and_direction),
          CASE(lines_that_cross_each_other_gain_no_point_and_keep_their_tags),
          CASE(a_long_line_along_a_slanted_edge_is_inside_there), CASE(inside_and_outside_add_up_to_the_whole))
