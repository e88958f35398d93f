#include "support/figures.h"

void add_ring(figure *figure, const gw_point *points, uint32_t count) {
    assert_true(figure->point_count + count <= COUNT_OF(figure->points));
    assert_true(figure->ring_count < COUNT_OF(figure->ring_sizes));
    for (uint32_t i = 0; i < count; i++, figure->point_count++) {
        figure->points[figure->point_count] = points[i];
        figure->tags[figure->point_count] = figure->point_count;
    }
    figure->ring_sizes[figure->ring_count++] = count;
    show_points(points, count, true);
}

void add_rectangle(figure *figure, double west, double south, double east, double north) {
    add_ring(figure, POINTS({west, south}, {east, south}, {east, north}, {west, north}));
}

void add_awkward_rings(figure *figure, int32_t reach) {
    for (int32_t rings = random_int(1, 3); rings > 0; rings--) {
        gw_point ring[16];
        uint32_t count = (uint32_t)random_int(3, COUNT_OF(ring));
        for (uint32_t i = 0; i < count; i++) {
            ring[i].x = random_int(-reach, reach);
            ring[i].y = random_int(-reach, reach);
            if (i == 0)
                continue;
            gw_point earlier = ring[random_int(0, (int32_t)i - 1)], last = ring[i - 1];
            const gw_point choices[] = {
                ring[i],
                ring[i],
                {last.x, ring[i].y},
                {ring[i].x, last.y},
                earlier,
                {floor((earlier.x + last.x) / 2), floor((earlier.y + last.y) / 2)},
                {fmin(earlier.x + 1, reach), earlier.y},
                figure->point_count ? figure->points[random_bits() % figure->point_count] : ring[i],
            };
            ring[i] = choices[random_bits() % COUNT_OF(choices)];
        }
        add_ring(figure, ring, count);
    }
}

const gw_polygons *view_of(figure *figure, gw_fill_rule rule) {
    figure->view = (gw_polygons){.size = sizeof(gw_polygons),
                                 .fill_rule = rule,
                                 .ring_count = figure->ring_count,
                                 .points = figure->points,
                                 .ring_sizes = figure->ring_sizes,
                                 .tags = figure->tags};
    return &figure->view;
}

const gw_polygons *polygon(const gw_point *points, uint32_t count) {
    figure *made = lasting(1, sizeof *made);
    add_ring(made, points, count);
    return view_of(made, GW_FILL_NON_ZERO);
}

const gw_polygons *rectangle(double west, double south, double east, double north) {
    figure *made = lasting(1, sizeof *made);
    add_rectangle(made, west, south, east, north);
    return view_of(made, GW_FILL_EVEN_ODD);
}

bool is_filled(const gw_polygons *polygons, gw_point point) {
    int winding = 0;
    const gw_point *ring = polygons->points;
    for (uint32_t index = 0; index < polygons->ring_count; ring += polygons->ring_sizes[index++]) {
        for (uint32_t i = 0, count = polygons->ring_sizes[index]; i < count; i++) {
            gw_point a = ring[i], b = ring[(i + 1) % count];
            if ((a.y <= point.y) != (b.y <= point.y) && a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) > point.x)
                winding += b.y > a.y ? 1 : -1;
        }
    }
    const bool by_rule[] = {winding % 2 != 0, winding != 0, winding > 0, winding < 0};
    return by_rule[polygons->fill_rule];
}

bool is_in_result(gw_boolean operation, const gw_polygons *subject, const gw_polygons *clip, gw_point point) {
    bool a = is_filled(subject, point), b = is_filled(clip, point);
    const bool by_operation[] = {a || b, a && b, a && !b, a != b};
    return by_operation[operation];
}

double distance_to_segment(gw_point a, gw_point b, gw_point point) {
    double dx = b.x - a.x, dy = b.y - a.y, square = dx * dx + dy * dy;
    double share = square > 0 ? fmax(0, fmin(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / square)) : 0;
    return hypot(a.x + share * dx - point.x, a.y + share * dy - point.y);
}

double distance_to_edges(const gw_polygons *polygons, gw_point point) {
    double least = HUGE_VAL;
    const gw_point *ring = polygons->points;
    for (uint32_t index = 0; index < polygons->ring_count; ring += polygons->ring_sizes[index++]) {
        for (uint32_t i = 0, count = polygons->ring_sizes[index]; i < count; i++)
            least = fmin(least, distance_to_segment(ring[i], ring[(i + 1) % count], point));
    }
    return least;
}

double ring_area(const gw_point *points, uint32_t count) {
    double sum = 0;
    for (uint32_t i = 2; i < count; i++)
        sum += (points[i - 1].x - points[0].x) * (points[i].y - points[0].y) -
               (points[i - 1].y - points[0].y) * (points[i].x - points[0].x);
    return sum / 2;
}

double signed_area(const gw_polygons *polygons) {
    double sum = 0;
    const gw_point *ring = polygons->points;
    for (uint32_t index = 0; index < polygons->ring_count; ring += polygons->ring_sizes[index++])
        sum += ring_area(ring, polygons->ring_sizes[index]);
    return sum;
}
