#include "support/towns.h"

gw_road_style random_style(void) {
    gw_road_style style = {sizeof style, random_int(0, 1) ? GW_ROAD_STREET : (uint32_t)random_int(0, GW_ROAD_CYCLEWAY)};
    style.forward_lanes = (uint32_t)random_int(0, 3);
    style.backward_lanes = (uint32_t)random_int(style.forward_lanes == 0, 2);
    style.layer = random_int(0, 4) ? 0 : random_int(-2, 2);
    style.has_markings = random_int(0, 5) > 0;
    style.has_slip_lanes = random_int(0, 5) == 0;
    style.forward_width = style.forward_lanes * (random_int(0, 1) ? 3.5 : random_real(1, 4));
    style.backward_width = style.backward_lanes * (random_int(0, 1) ? 3.5 : random_real(1, 4));
    style.median_width = random_int(0, 4) ? 0 : random_real(0.3, 5);
    style.left_sidewalk = random_int(0, 2) ? 2 : random_int(0, 8) / 2.0;
    style.right_sidewalk = random_int(0, 2) ? 2 : random_int(0, 8) / 2.0;
    return style;
}

void draw_town(int size) {
    enum {
        MOST = 8,
        BLOCK = 90
    };
    gw_point corners[MOST + 1][MOST + 1];
    gw_roads_options options = roads_defaults();
    options.drives_left = (uint32_t)random_int(0, 1);
    start_roads(&options);
    assert_in_range(size, 1, MOST);
    for (int i = 0; i < (size + 1) * (size + 1); i++) {
        int x = i % (size + 1), y = i / (size + 1);
        corners[x][y].x = BLOCK * x + random_real(-15, 15);
        corners[x][y].y = BLOCK * y + random_real(-15, 15);
    }
    for (int i = 0; i < 2 * (size + 1); i++) {
        gw_point points[MOST + 1];
        gw_road_style style = random_style();
        style.kind = GW_ROAD_STREET;
        style.layer = 0;
        style.forward_width = 3.25 * style.forward_lanes;
        style.backward_width = 3.25 * style.backward_lanes;
        for (int k = 0; k <= size; k++)
            points[k] = i % 2 ? corners[i / 2][k] : corners[k][i / 2];
        gw_road_line line = {sizeof line, (uint32_t)size + 1, (uint32_t)random_int(0, 1), .points = points};
        assert_ok(gw_roads_add(the.context, the.roads, &line, &style, NULL));
    }
    draw(7, 1, POINTS({-150, BLOCK / 2.0}, {BLOCK * size + 150, BLOCK / 2.0}));
}

/// On a coarse grid lines meet, overlap and run along the sides of chunks exactly.
static gw_point wild_point(double reach, gw_point last, int kind) {
    gw_point point = {random_real(-reach, reach), 0};
    point.y = random_real(-reach, reach);
    if (kind == 0)
        return (gw_point){16 * round(point.x / 16), 16 * round(point.y / 16)};
    return kind == 1 ? (gw_point){last.x + point.x / 16, last.y + point.y / 16} : point;
}

gw_id put_wild_line(double reach, gw_id id) {
    gw_point points[6];
    double heights[6];
    int64_t nodes[6];
    int kind = random_int(0, 3);
    gw_road_style style = random_style();
    gw_road_line line = {sizeof line, (uint32_t)random_int(2, 6), .points = points};
    line.is_smooth = random_int(0, 3) == 0;
    for (uint32_t i = 0; i < line.count; i++) {
        points[i] = wild_point(reach, i ? points[i - 1] : (gw_point){0, 0}, i == 0 && kind == 1 ? 0 : kind);
        heights[i] = random_real(0, 6);
        nodes[i] = (int64_t)(points[i].x * 1e3) * 1000003 + (int64_t)(points[i].y * 1e3);
    }
    line.heights = random_int(0, 9) == 0 ? heights : NULL;
    line.nodes = random_int(0, 4) == 0 ? nodes : NULL;
    show_points(points, line.count, false);
    assert_ok(id ? gw_roads_change(the.context, the.roads, id, &line, &style)
                 : gw_roads_add(the.context, the.roads, &line, &style, &id));
    return id;
}
