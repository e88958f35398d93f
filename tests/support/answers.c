#include "support/answers.h"

ring_list new_rings(size_t text_size) {
    return (ring_list){lasting(text_size / 4 + 1, sizeof(gw_point)), lasting(text_size / 4 + 1, sizeof(uint32_t))};
}

void add_point(ring_list *rings, double x, double y) {
    rings->points[rings->point_count++] = (gw_point){x, y};
    rings->open_size++;
}

void close_ring(ring_list *rings) {
    if (rings->open_size > 0)
        rings->sizes[rings->count++] = rings->open_size;
    rings->open_size = 0;
}

gw_polygons as_polygons(const ring_list *rings, gw_fill_rule rule) {
    return (gw_polygons){sizeof(gw_polygons), rule, rings->count, 0, rings->points, rings->sizes};
}

gw_lines as_lines(const ring_list *rings) {
    return (gw_lines){sizeof(gw_lines), rings->count, rings->points, rings->sizes};
}

const char *text_of(sample file) {
    return memcpy(lasting(file.size + 1, 1), file.data, file.size);
}

/// Widens the box to the polygons, and returns their perimeter.
static double measure(const gw_polygons *polygons, gw_point *low, gw_point *high) {
    double length = 0;
    const gw_point *ring = polygons->points;
    for (uint32_t index = 0; index < polygons->ring_count; ring += polygons->ring_sizes[index++]) {
        for (uint32_t i = 0, count = polygons->ring_sizes[index]; i < count; i++) {
            length += hypot(ring[i].x - ring[(i + 1) % count].x, ring[i].y - ring[(i + 1) % count].y);
            *low = (gw_point){fmin(low->x, ring[i].x), fmin(low->y, ring[i].y)};
            *high = (gw_point){fmax(high->x, ring[i].x), fmax(high->y, ring[i].y)};
        }
    }
    return length;
}

bool matches_answer(const gw_polygons *answer, double slack) {
    const gw_polygons *found = gw_shape_polygons(the.shape);
    gw_point low = {HUGE_VAL, HUGE_VAL}, high = {-HUGE_VAL, -HUGE_VAL};
    double perimeter = fmax(measure(found, &low, &high), measure(answer, &low, &high));
    for (int i = 0; i < 300 && perimeter > 0; i++) {
        gw_point point = {low.x + (high.x - low.x) * (i + 0.5) / 300, low.y + (high.y - low.y) * fmod(i * 0.618034, 1)};
        if (is_filled(found, point) != is_filled(answer, point) &&
            fmin(distance_to_edges(found, point), distance_to_edges(answer, point)) > slack)
            return false;
    }
    gw_shape *stored;
    assert_ok(gw_shape_create(the.context, &stored));
    assert_ok(gw_shape_fill(the.context, stored, answer, NULL));
    double area = gw_shape_area(stored);
    gw_shape_destroy(stored);
    return fabs(area - gw_shape_area(the.shape)) <= slack * perimeter;
}
