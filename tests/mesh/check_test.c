// The check must see each kind of fault, since every other test trusts it.
#include "base/space.h"
#include "support/trials.h"

typedef struct model {
    gw_vector points[128];
    uint32_t indices[128], count;
} model;

static void add_triangle(model *model, gw_vector a, gw_vector b, gw_vector c) {
    const gw_vector corners[] = {a, b, c};
    for (int i = 0; i < 3; i++, model->count++) {
        model->points[model->count] = corners[i];
        model->indices[model->count] = model->count;
    }
}

/// In the plan, at height 0.
static void add_flat(model *model, double ax, double ay, double bx, double by, double cx, double cy) {
    add_triangle(model, (gw_vector){ax, 0, -ay}, (gw_vector){bx, 0, -by}, (gw_vector){cx, 0, -cy});
}

/// A negative size turns it inside out.
static void add_tetrahedron(model *model, gw_vector corner, double size) {
    gw_vector x = corner, y = corner, z = corner;
    x.x += size;
    y.y += size;
    z.z += size;
    add_triangle(model, x, y, z);
    add_triangle(model, corner, y, x);
    add_triangle(model, corner, z, y);
    add_triangle(model, corner, x, z);
}

static gw_status try_check(const model *model, gw_surface surface, gw_soundness *soundness) {
    gw_triangles triangles = {sizeof triangles, model->count, model->count / 3, 0, 8, 4, model->points, model->indices};
    return gw_check_mesh(the.context, &triangles, surface, soundness, sizeof *soundness);
}

static gw_soundness check(const model *model, gw_surface surface) {
    gw_soundness soundness;
    assert_ok(try_check(model, surface, &soundness));
    assert_int_equal(count_warnings(GW_CODE_UNSOUND), soundness.faults);
    return soundness;
}

static model square(void) {
    model model = {0};
    add_flat(&model, 0, 0, 4, 0, 4, 4);
    add_flat(&model, 0, 0, 4, 4, 0, 4);
    return model;
}

TEST(a_square_is_a_sound_sheet_but_no_solid) {
    model model = square();
    gw_soundness sheet = check(&model, GW_SURFACE_SHEET);
    assert_true(sheet.faults == 0 && sheet.border_edges == 4 && sheet.area == 16);
    assert_int_equal(check(&model, GW_SURFACE_SOLID).cracks, 4);
}

TEST(flipped_and_empty_triangles_are_found) {
    model model = square();
    add_flat(&model, 9, 0, 9, 1, 10, 0);
    add_flat(&model, 20, 0, 21, 1, 22, 2);
    gw_soundness sheet = check(&model, GW_SURFACE_SHEET);
    assert_true(sheet.flipped == 1 && sheet.empty_triangles == 1);
}

TEST(a_t_junction_is_found_at_its_place) {
    model model = square();
    add_flat(&model, 4, 0, 6, 1, 4, 1);
    assert_int_equal(check(&model, GW_SURFACE_SHEET).t_junctions, 1);
    const gw_diagnostic *warning = gw_context_warning(the.context, 0);
    assert_true(warning->at.x == 4 && warning->at.y == -1);
}

TEST(a_step_in_height_is_a_crack) {
    model model = square();
    model.points[3].y = 0.01;
    assert_int_equal(check(&model, GW_SURFACE_SHEET).cracks, 1);
}

TEST(overlaps_are_found_whether_or_not_edges_cross) {
    model crossing = square(), inside = square(), doubled = square();
    add_flat(&crossing, 3, 1, 6, 1, 6, 2);
    add_flat(&inside, 2, 1, 3, 1, 3, 2);
    add_flat(&doubled, 0, 0, 4, 0, 4, 4);
    assert_true(check(&crossing, GW_SURFACE_SHEET).overlaps > 0);
    assert_true(check(&inside, GW_SURFACE_SHEET).overlaps > 0);
    assert_true(check(&doubled, GW_SURFACE_SHEET).overlaps > 0);
}

TEST(a_shell_must_face_away_from_its_material) {
    model hollow = {0}, nested = {0}, inverted = {0};
    add_tetrahedron(&hollow, (gw_vector){0, 0, 0}, 12);
    nested = hollow;
    add_tetrahedron(&hollow, (gw_vector){2, 2, 2}, -1);
    add_tetrahedron(&nested, (gw_vector){2, 2, 2}, 1);
    add_tetrahedron(&inverted, (gw_vector){0, 0, 0}, -1);
    assert_int_equal(check(&hollow, GW_SURFACE_SOLID).faults, 0);
    assert_near(check(&hollow, GW_SURFACE_SOLID).volume, (12 * 12 * 12 - 1) / 6.0, 1e-12);
    assert_int_equal(check(&nested, GW_SURFACE_SOLID).overlaps, 1);
    assert_int_equal(check(&inverted, GW_SURFACE_SOLID).flipped, 1);
}

static bool edge_pierces(gw_vector from, gw_vector to, const gw_vector *corners) {
    gw_vector normal = gw_cross3(gw_sub3(corners[1], corners[0]), gw_sub3(corners[2], corners[0]));
    double before = gw_dot3(normal, gw_sub3(from, corners[0])), after = gw_dot3(normal, gw_sub3(to, corners[0]));
    gw_vector hit = gw_step3(from, gw_sub3(to, from), before / (before - after));
    bool is_inside = before * after < 0;
    for (int i = 0; i < 3; i++)
        is_inside &= gw_dot3(normal, gw_cross3(gw_sub3(corners[i], hit), gw_sub3(corners[(i + 1) % 3], hit))) > 0;
    return is_inside;
}

TEST(two_triangles_overlap_just_when_an_edge_pierces_the_other) {
    FOR_TRIALS(5000) {
        model pair = {.indices = {0, 1, 2, 3, 4, 5}, .count = 6};
        for (int i = 0; i < 6; i++)
            pair.points[i] = (gw_vector){random_real(0, 1), random_real(0, 1), random_real(0, 1)};
        bool pierces = false;
        for (int i = 0; i < 6; i++)
            pierces |=
                edge_pierces(pair.points[i], pair.points[i / 3 * 3 + (i + 1) % 3], pair.points + (i < 3 ? 3 : 0));
        assert_int_equal(check(&pair, GW_SURFACE_SOLID).overlaps, pierces);
    }
}

TEST(an_index_out_of_range_is_refused) {
    model model = square();
    model.indices[4] = 6;
    assert_refused(try_check(&model, GW_SURFACE_SHEET, &(gw_soundness){0}), GW_BAD_INPUT, "triangle 1");
}

RUN_TESTS(CASE(a_square_is_a_sound_sheet_but_no_solid), CASE(flipped_and_empty_triangles_are_found),
          CASE(a_t_junction_is_found_at_its_place), CASE(a_step_in_height_is_a_crack),
          CASE(overlaps_are_found_whether_or_not_edges_cross), CASE(a_shell_must_face_away_from_its_material),
          CASE(two_triangles_overlap_just_when_an_edge_pierces_the_other), CASE(an_index_out_of_range_is_refused))
