#include "support/terrains.h"

static struct {
    gw_terrain_info info;
    double heights[MOST_ACROSS * MOST_ACROSS], slack;
} drawing;

gw_terrain_options terrain_defaults(void) {
    gw_terrain_options options;
    gw_terrain_defaults(&options, sizeof options);
    return options;
}

gw_terrain_info terrain_info(void) {
    gw_terrain_info info;
    gw_terrain_get_info(the.terrain, &info, sizeof info);
    return info;
}

gw_camera camera_at(double x, double y, double z) {
    gw_camera camera;
    gw_camera_defaults(&camera, sizeof camera);
    memcpy(camera.position, (double[]){x, y, z}, sizeof camera.position);
    return camera;
}

gw_terrain_detail within_meters(double max_error) {
    gw_terrain_detail detail;
    gw_terrain_detail_defaults(&detail, sizeof detail);
    detail.max_error = max_error;
    return detail;
}

gw_terrain_detail within_pixels(double pixel_error, const gw_camera *cameras, uint32_t count) {
    gw_terrain_detail detail = within_meters(0);
    detail.pixel_error = pixel_error;
    detail.cameras = cameras;
    detail.camera_count = count;
    return detail;
}

void make_terrain(gw_heightmap heightmap, const gw_terrain_options *options) {
    gw_terrain_view_destroy(the.view);
    gw_terrain_destroy(the.terrain);
    the.view = NULL;
    the.terrain = NULL;
    assert_ok(gw_terrain_create(the.context, &heightmap, options, &the.terrain));
}

static float made[MOST_ACROSS * MOST_ACROSS];

gw_heightmap hills(uint32_t columns, uint32_t rows, uint32_t seed) {
    gw_fractal_options options = {sizeof options,    seed,         .wavelength = 64, .height = 40,
                                  .roughness = 0.45, .ridges = 0.7};
    assert_ok(gw_fractal_heights(the.context, &options, columns, rows, made));
    return (gw_heightmap){sizeof(gw_heightmap), columns, rows, sizeof *made, made};
}

static uint32_t random_side(void) {
    static const int32_t sides[][2] = {{2, 20}, {60, 70}, {129, 129}, {100, 150}, {128, 135}};
    const int32_t *range = sides[random_int(0, COUNT_OF(sides) - 1)];
    return (uint32_t)random_int(range[0], range[1]);
}

void make_rough_terrain(void) {
    static uint16_t packed[MOST_ACROSS * MOST_ACROSS];
    uint32_t columns = random_side(), rows = random_side(), cliff = (uint32_t)random_int(0, 300);
    gw_heightmap heightmap = hills(columns, rows, (uint32_t)random_bits());
    gw_terrain_options options = terrain_defaults();
    options.patch_size = 16;
    options.chunk_size = 32;
    for (uint32_t i = 0; i < columns * rows; i++) {
        made[i] += (random_int(0, 3000) ? 0.0f : 9.0f) + (i % columns + i / columns / 3 > cliff ? 6.0f : 0.0f);
        packed[i] = (uint16_t)(20000 + 500 * made[i]);
    }
    if (random_int(0, 1))
        heightmap =
            (gw_heightmap){sizeof heightmap, columns, rows, sizeof *packed, packed, .scale = 0.002, .offset = -40};
    heightmap.cell_x = random_int(0, 1) ? 1 : random_real(0.7, 3);
    heightmap.cell_z = random_int(0, 1) ? heightmap.cell_x : random_real(0.7, 3);
    make_terrain(heightmap, &options);
}

void sculpt_at_random(void) {
    gw_terrain_info info = terrain_info();
    gw_terrain_brush brush = {sizeof brush, (uint32_t)random_int(GW_SCULPT_RAISE, GW_SCULPT_FILL_HOLE)};
    brush.x = random_real(info.low[0] - 2, info.high[0] + 2);
    brush.z = random_real(info.low[2] - 2, info.high[2] + 2);
    brush.radius = random_int(0, 3) ? random_real(0, 8) : random_real(8, 40);
    brush.hardness = random_int(0, 1);
    brush.amount = random_real(0, 8);
    assert_ok(gw_terrain_sculpt(the.context, the.terrain, &brush));
}

void make_view(gw_seams seams, bool morphs) {
    gw_terrain_view_options options = {sizeof options, seams, morphs, .detail_size = 4};
    gw_terrain_view_destroy(the.view);
    the.view = NULL;
    assert_ok(gw_terrain_view_create(the.context, the.terrain, &options, &the.view));
}

gw_terrain_view_info view_info(void) {
    gw_terrain_view_info info;
    gw_terrain_view_get_info(the.view, &info, sizeof info);
    return info;
}

gw_ground ground_at(const gw_terrain_view *view, double x, double z) {
    gw_ground ground;
    assert_true(gw_terrain_ground_at(the.terrain, view, x, z, &ground, sizeof ground));
    return ground;
}

const float *heights_now(void) {
    static float heights[MOST_ACROSS * MOST_ACROSS];
    gw_terrain_info info = terrain_info();
    assert_ok(
        gw_terrain_get_heights(the.context, the.terrain, &(gw_terrain_area){0, 0, info.columns, info.rows}, heights));
    return heights;
}

void begin_drawing(void) {
    drawing.info = terrain_info();
    drawing.slack = 1e-6 * fmax(drawing.info.high[1], -drawing.info.low[1]);
    for (uint32_t i = 0; i < drawing.info.columns * drawing.info.rows; i++)
        drawing.heights[i] = (double)NAN;
}

void draw_triangle(const float *a, const float *b, const float *c) {
    const float *corners[3] = {a, b, c};
    long x[3], z[3], low[2] = {MOST_ACROSS, MOST_ACROSS}, high[2] = {0, 0};
    for (int i = 0; i < 3; i++) {
        x[i] = lround((double)corners[i][0] / drawing.info.cell_x);
        z[i] = lround((double)corners[i][2] / drawing.info.cell_z);
        low[0] = x[i] < low[0] ? x[i] : low[0];
        low[1] = z[i] < low[1] ? z[i] : low[1];
        high[0] = x[i] > high[0] ? x[i] : high[0];
        high[1] = z[i] > high[1] ? z[i] : high[1];
    }
    long area = (x[2] - x[0]) * (z[1] - z[0]) - (z[2] - z[0]) * (x[1] - x[0]);
    assert_true(area > 0);
    for (long row = low[1]; row <= high[1]; row++) {
        for (long column = low[0]; column <= high[0]; column++) {
            double height = 0, *known = &drawing.heights[row * drawing.info.columns + column];
            for (int i = 0; i < 3; i++) {
                int p = (i + 2) % 3, q = (i + 1) % 3;
                long weight = (x[p] - column) * (z[q] - row) - (z[p] - row) * (x[q] - column);
                height += weight < 0 ? (double)NAN : (double)weight * (double)corners[i][1] / (double)area;
            }
            if (fabs(height - *known) > drawing.slack)
                fail_msg("a crack of %g at column %ld, row %ld", height - *known, column, row);
            *known = isnan(height) ? *known : height;
        }
    }
}

void draw_mesh(void) {
    mesh_data mesh = read_mesh();
    begin_drawing();
    for (uint32_t i = 0; i < mesh.info.index_count; i += 3)
        draw_triangle(mesh.vertices[mesh.indices[i]].position, mesh.vertices[mesh.indices[i + 1]].position,
                      mesh.vertices[mesh.indices[i + 2]].position);
}

double drawn_height(uint32_t column, uint32_t row) {
    return drawing.heights[row * drawing.info.columns + column];
}

/// How tall a pixel is at a place, or infinity if the camera does not see it. Its up must be Y.
static double pixel_at(const gw_camera *camera, double x, double y, double z) {
    const double *ahead = camera->forward, tangent = tan(camera->field_of_view * M_PI / 360);
    x -= camera->position[0];
    y -= camera->position[1];
    z -= camera->position[2];
    double level = sqrt(ahead[0] * ahead[0] + ahead[2] * ahead[2]), length = sqrt(level * level + ahead[1] * ahead[1]);
    if (length > 0) {
        double onward = (x * ahead[0] + z * ahead[2]) / level, aside = (x * ahead[2] - z * ahead[0]) / level;
        double depth = (onward * level + y * ahead[1]) / length, above = (y * level - onward * ahead[1]) / length;
        if (fabs(above) > depth * tangent || fabs(aside) > depth * tangent * camera->aspect ||
            (camera->far_distance > 0 && depth > camera->far_distance))
            return HUGE_VAL;
    }
    return sqrt(x * x + y * y + z * z) * 2 * tangent / camera->screen_height;
}

static bool has_ground(double x, double z) {
    for (int i = 0; i < 4; i++) {
        if (gw_terrain_ground_at(the.terrain, NULL, x + (i & 1 ? 0.01 : -0.01), z + (i & 2 ? 0.01 : -0.01), NULL, 0))
            return true;
    }
    return false;
}

double assert_within_bound(const gw_terrain_detail *detail) {
    const float *heights = heights_now();
    double worst = 0;
    for (uint32_t i = 0; i < drawing.info.columns * drawing.info.rows; i++) {
        uint32_t column = i % drawing.info.columns, row = i / drawing.info.columns;
        double x = column * drawing.info.cell_x, z = row * drawing.info.cell_z,
               pixel = detail->camera_count ? HUGE_VAL : 0;
        for (uint32_t k = 0; k < detail->camera_count; k++)
            pixel = fmin(pixel, pixel_at(&detail->cameras[k], x, (double)heights[i], z));
        double error = fabs(drawing.heights[i] - (double)heights[i]) - drawing.slack;
        if (pixel == HUGE_VAL)
            continue;
        if (!(error <= fmax(detail->max_error, detail->pixel_error * pixel)) && has_ground(x, z))
            fail_msg("column %u, row %u is off by %g, where a pixel is %g", column, row, error, pixel);
        worst = fmax(worst, error);
    }
    return worst;
}
