#include "support/figures.h"
#include "support/grids.h"

/// Each three points are a triangle's X and Z.
static gw_status try_grid(const gw_grid_options *options, double slope, const gw_point *points, uint32_t count) {
    double positions[12][3];
    uint16_t indices[12];
    for (uint32_t i = 0; i < count; i++) {
        memcpy(positions[i], (double[]){points[i].x, points[i].x * slope, points[i].y}, sizeof *positions);
        indices[i] = (uint16_t)i;
    }
    gw_triangles navmesh = {sizeof navmesh, count, count / 3, 0, sizeof(double), sizeof *indices, positions, indices};
    gw_grid_destroy(the.grid);
    return gw_grid_create(the.context, &navmesh, NULL, options, &the.grid);
}

static double side(gw_point a, gw_point b, gw_point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// How many of the points lie strictly outside the triangle's worst edge, or with `or_on` also on it.
static int most_outside(const gw_point *triangle, const gw_point *points, int count, bool or_on) {
    int most = 0;
    for (int edge = 0; edge < 3; edge++) {
        int outside = 0;
        for (int i = 0; i < count; i++) {
            double inward = side(triangle[edge], triangle[(edge + 1) % 3], points[i]) * ring_area(triangle, 3);
            outside += inward < 0 || (or_on && inward == 0);
        }
        most = outside > most ? outside : most;
    }
    return most;
}

static bool should_be_walkable(const gw_point *triangle, gw_coverage coverage, double x, double z) {
    const gw_point corners[] = {{x, z}, {x + 1, z}, {x + 1, z + 1}, {x, z + 1}}, center = {x + 0.5, z + 0.5};
    if (coverage != GW_COVERAGE_TOUCH)
        return coverage == GW_COVERAGE_CENTER ? !most_outside(triangle, &center, 1, false)
                                              : !most_outside(triangle, corners, 4, false);
    int sides = 0;
    for (int i = 0; i < 3; i++)
        sides |= (triangle[i].x > x) | (triangle[i].x < x + 1) << 1 | (triangle[i].y > z) << 2 |
                 (triangle[i].y < z + 1) << 3;
    return sides == 15 && most_outside(triangle, corners, 4, true) < 4;
}

TEST(each_rule_is_exact_on_a_triangle_cut_in_two) {
    FOR_TRIALS(3000) {
        gw_point at[3];
        for (int i = 0; i < 3; i++)
            at[i] = (gw_point){random_int(-14, 14) / 2.0, random_int(-14, 14) / 2.0};
        show_points(at, 3, true);
        if (ring_area(at, 3) == 0)
            continue;
        gw_point middle = {(at[0].x + at[1].x) / 2, (at[0].y + at[1].y) / 2};
        gw_grid_options options = {sizeof options, (uint32_t)random_int(0, 2), 70, 9, .cell = 1, -64, -4, 0.4, 90};
        assert_ok(try_grid(&options, random_int(0, 1) * 0.1, POINTS(at[0], middle, at[2], at[1], middle, at[2])));
        for (int32_t row = 0; row < 9; row++) {
            for (int32_t column = 0; column < 70; column++)
                assert_int_equal(gw_grid_walkable(the.grid, 0, &(gw_cell){column, row}),
                                 should_be_walkable(at, options.coverage, column - 64, row - 4));
        }
    }
}

TEST(the_origin_stays_at_zero_unless_the_mesh_reaches_below) {
    assert_ok(try_grid(NULL, 0, POINTS({2, -2.5}, {6, 1}, {2, 1})));
    gw_grid_info layout = grid_info();
    assert_true(layout.origin_x == 0 && layout.origin_z == -3 && layout.columns == 6 && layout.rows == 4);
    assert_int_equal(count_warnings(GW_CODE_ORIGIN), 1);
    assert_int_equal(gw_grid_walkable(the.grid, 0, &(gw_cell){-1, 3}), 0);
}

TEST(decimal_cells_end_where_they_were_meant_to) {
    gw_grid_options options = grid_defaults();
    options.cell = 0.1;
    for (options.coverage = GW_COVERAGE_TOUCH; options.coverage <= GW_COVERAGE_INSIDE; options.coverage++) {
        assert_ok(
            try_grid(&options, 0, POINTS({0.3, 0.3}, {0.7, 0.3}, {0.7, 1.1}, {0.3, 0.3}, {0.7, 1.1}, {0.3, 1.1})));
        assert_int_equal(grid_info().walkable_count, 4 * 8);
    }
}

TEST(a_vast_mesh_is_refused_or_cropped_with_a_warning) {
    gw_grid_options options = grid_defaults();
    assert_refused(try_grid(&options, 0, POINTS({0, 0}, {9e9, 0}, {0, 9e9})), GW_OVER_LIMIT, "larger cell");
    options.columns = options.rows = 5;
    assert_ok(try_grid(&options, 0, POINTS({0, 0}, {9e9, 0}, {0, 9e9})));
    assert_int_equal(count_warnings(GW_CODE_CROPPED), 2);
    assert_int_equal(grid_info().walkable_count, 25);
}

RUN_TESTS(CASE(each_rule_is_exact_on_a_triangle_cut_in_two),
          CASE(the_origin_stays_at_zero_unless_the_mesh_reaches_below),
          CASE(decimal_cells_end_where_they_were_meant_to), CASE(a_vast_mesh_is_refused_or_cropped_with_a_warning))
