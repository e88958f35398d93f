#include "support/carvings.h"

gw_carving_options carving_defaults(void) {
    gw_carving_options options;
    gw_carving_defaults(&options, sizeof options);
    return options;
}

gw_solid_options solid_of(double depth, double bevel, gw_sharp sharp) {
    gw_solid_options solid;
    gw_solid_defaults(&solid, sizeof solid);
    solid.depth = depth;
    solid.bevel = bevel;
    solid.sharp = sharp;
    return solid;
}

void make_plate(const gw_carving_options *options) {
    gw_carving_destroy(the.carving);
    assert_ok(gw_carving_create(the.context, rectangle(0, 0, 10, 4), options, &the.carving));
}

void set_solid(double depth, double bevel, gw_sharp sharp) {
    gw_solid_options solid = solid_of(depth, bevel, sharp);
    assert_ok(gw_carving_set_solid(the.context, the.carving, &solid));
}

const gw_carving_change *erase(double radius, const gw_point *points, uint32_t count) {
    show_points(points, count, false);
    assert_ok(gw_carving_erase(the.context, the.carving, &(gw_lines){sizeof(gw_lines), 1, points, &count}, radius));
    return gw_carving_last_change(the.carving);
}

const gw_carving_change *add(double radius, const gw_point *points, uint32_t count) {
    assert_ok(gw_carving_add(the.context, the.carving, &(gw_lines){sizeof(gw_lines), 1, points, &count}, radius));
    return gw_carving_last_change(the.carving);
}

void smooth(double error, double spacing) {
    gw_fit_options options;
    gw_fit_defaults(&options, sizeof options);
    options.error = error;
    assert_ok(gw_carving_smooth(the.context, the.carving, &options, spacing));
}

gw_carving_info carving_info(void) {
    gw_carving_info info;
    gw_carving_get_info(the.carving, &info, sizeof info);
    return info;
}

gw_carving_piece piece_at(double x, double y) {
    gw_carving_piece piece;
    assert_ok(gw_carving_get_piece(the.context, the.carving, gw_carving_piece_at(the.carving, &(gw_point){x, y}),
                                   &piece, sizeof piece));
    return piece;
}

const gw_polygons *carved_outline(void) {
    assert_ok(gw_carving_shape(the.context, the.carving, GW_ALL_PIECES, NULL, the.shape));
    return gw_shape_polygons(the.shape);
}

uint64_t saved_hash(void) {
    assert_ok(gw_carving_save(the.context, the.carving, the.bytes));
    return hash_of(gw_bytes_data(the.bytes), gw_bytes_size(the.bytes));
}

void reload(void) {
    gw_carving_destroy(the.carving);
    assert_ok(gw_carving_load(the.context, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes), &the.carving));
}

gw_soundness assert_sound_carving(void) {
    gw_solid_options solid;
    gw_carving_get_solid(the.carving, &solid, sizeof solid);
    assert_ok(gw_carving_mesh(the.context, the.carving, NULL, the.mesh));
    return assert_sound(solid.depth > 0 ? GW_SURFACE_SOLID : GW_SURFACE_SHEET, ALL_MATERIALS, 0);
}

static double distance_to_sharp(const gw_polygons *rings, uint32_t tag, gw_point point) {
    double distance = HUGE_VAL;
    for (uint32_t ring = 0, first = 0; ring < rings->ring_count; first += rings->ring_sizes[ring++]) {
        for (uint32_t i = 0, count = rings->ring_sizes[ring]; i < count; i++) {
            if (tag == 0 || rings->tags[first + i] == tag)
                distance = fmin(distance, distance_to_segment(rings->points[first + i],
                                                              rings->points[first + (i + 1) % count], point));
        }
    }
    return distance;
}

/// Rounding leaves triangles a step wide along some edges. They may stand at any slope.
static bool is_sliver(const mesh_data *mesh, uint32_t first) {
    gw_point at[3];
    for (uint32_t i = 0; i < 3; i++)
        at[i] = (gw_point){(double)mesh->vertices[mesh->indices[first + i]].position[0],
                           (double)mesh->vertices[mesh->indices[first + i]].position[2]};
    return fabs(ring_area(at, 3)) <
           4e-6 * (hypot(at[1].x - at[0].x, at[1].y - at[0].y) + hypot(at[2].x - at[0].x, at[2].y - at[0].y));
}

void assert_beveled(const gw_polygons *rings, uint32_t tag, double depth, double bevel, double tolerance) {
    static const double weights[][3] = {{1.0 / 3, 1.0 / 3, 1.0 / 3}, {0.5, 0.5, 0}, {0, 0.5, 0.5}, {0.5, 0, 0.5}};
    mesh_data mesh = read_mesh();
    for (uint32_t i = 0; i < mesh.info.index_count; i += 3) {
        for (size_t k = 0;
             k < COUNT_OF(weights) && mesh.vertices[mesh.indices[i]].normal[1] > 0 && !is_sliver(&mesh, i); k++) {
            double at[3] = {mesh.info.origin[0], mesh.info.origin[1], mesh.info.origin[2]};
            for (uint32_t n = 0; n < 9; n++)
                at[n % 3] += weights[k][n / 3] * (double)mesh.vertices[mesh.indices[i + n / 3]].position[n % 3];
            double share = fmin(1, distance_to_sharp(rings, tag, (gw_point){at[0], -at[2]}) / bevel);
            if (fabs(2 * at[1] / depth - 1 - share) > tolerance)
                fail_msg("at (%.9g, %.9g) the thickness is %g of the depth, not %g", at[0], -at[2],
                         2 * at[1] / depth - 1, share);
        }
    }
}

double material_area(gw_material material) {
    mesh_data mesh = read_mesh();
    double area = 0;
    for (uint32_t index = 0; index < mesh.info.part_count; index++) {
        const gw_mesh_part *part = gw_mesh_get_part(the.mesh, index);
        for (uint32_t i = part->first_index; i < part->first_index + part->index_count && part->material == material;
             i += 3) {
            double legs[2][3];
            for (uint32_t n = 0; n < 6; n++)
                legs[n / 3][n % 3] = (double)mesh.vertices[mesh.indices[i + 1 + n / 3]].position[n % 3] -
                                     (double)mesh.vertices[mesh.indices[i]].position[n % 3];
            area += hypot(hypot(legs[0][1] * legs[1][2] - legs[0][2] * legs[1][1],
                                legs[0][2] * legs[1][0] - legs[0][0] * legs[1][2]),
                          legs[0][0] * legs[1][1] - legs[0][1] * legs[1][0]) /
                    2;
        }
    }
    return area;
}
