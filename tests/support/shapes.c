#include "support/shapes.h"

int32_t fill_awkward_shape(void) {
    const int32_t reaches[] = {3, 8, 30, 1000};
    int32_t reach = reaches[random_bits() % COUNT_OF(reaches)];
    figure rings = {0};
    add_awkward_rings(&rings, reach);
    if (random_int(0, 1))
        add_rectangle(&rings, -reach, -reach, reach, reach);
    gw_lattice lattice = {.step = random_int(0, 1) ? 1 : 0x1p-12};
    assert_ok(gw_shape_fill(the.context, the.shape, view_of(&rings, (gw_fill_rule)random_int(0, 1)), &lattice));
    return reach;
}

void assert_sound_shape(void) {
    const gw_polygons *polygons = gw_shape_polygons(the.shape);
    const gw_point *points = polygons->points;
    for (uint32_t polygon = 0, ring = 0; polygon < polygons->polygon_count; polygon++) {
        for (uint32_t i = 0; i < polygons->polygon_sizes[polygon]; i++, points += polygons->ring_sizes[ring++])
            assert_true(ring_area(points, polygons->ring_sizes[ring]) * (i ? -1 : 1) > 0);
    }
    double area = gw_shape_area(the.shape);
    assert_near(signed_area(polygons), area, 1e-12 * area);
    assert_ok(gw_shape_mesh(the.context, the.shape, NULL, the.mesh));
    assert_near(assert_sound(GW_SURFACE_SHEET, ALL_MATERIALS, 0).area, area, 1e-12 * area);
}

uint32_t piece_count(void) {
    return gw_shape_polygons(the.shape)->polygon_count;
}

uint32_t point_count(const gw_polygons *polygons) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < polygons->ring_count; i++)
        count += polygons->ring_sizes[i];
    return count;
}

const gw_polygons *copy_of_shape(void) {
    static gw_point points[1 << 14];
    static uint32_t ring_sizes[COUNT_OF(points)];
    static gw_polygons copy;
    const gw_polygons *polygons = gw_shape_polygons(the.shape);
    assert_true(point_count(polygons) <= COUNT_OF(points));
    memcpy(points, polygons->points, point_count(polygons) * sizeof *points);
    memcpy(ring_sizes, polygons->ring_sizes, polygons->ring_count * sizeof *ring_sizes);
    copy = (gw_polygons){sizeof copy, GW_FILL_NON_ZERO, polygons->ring_count, 0, points, ring_sizes};
    return &copy;
}

const gw_lines *lines_of(const figure *figure) {
    static gw_lines lines;
    lines = (gw_lines){sizeof lines, figure->ring_count, figure->points, figure->ring_sizes};
    return &lines;
}

const gw_lines *line(const gw_point *points, uint32_t count) {
    figure *made = lasting(1, sizeof *made);
    add_ring(made, points, count);
    return memcpy(lasting(1, sizeof(gw_lines)), lines_of(made), sizeof(gw_lines));
}
