// Random sequences of edits, undos and reloads.
#include "support/carvings.h"

enum {
    MOST_EDITS = 24,
    MOST_CHUNKS = 4096,
};

typedef struct stroke {
    gw_point points[4];
    double radius; ///< 0 for a polygon.
    uint32_t count;
    bool adds;
} stroke;

/// What an engine would hold: each chunk's mesh as it was when last reported.
static struct {
    uint64_t revision;
    gw_chunk chunks[MOST_CHUNKS];
    uint64_t hashes[MOST_CHUNKS];
    uint32_t count;
} engine;

static uint64_t chunk_hash(const gw_chunk *chunk) {
    assert_ok(gw_carving_mesh(the.context, the.carving, chunk, the.mesh));
    mesh_data mesh = read_mesh();
    return hash_of(mesh.vertices, mesh.info.vertex_count * sizeof *mesh.vertices) ^
           hash_of(mesh.indices, mesh.info.index_count * sizeof *mesh.indices);
}

static void follow_changes(void) {
    static gw_chunk changed[MOST_CHUNKS];
    uint32_t count = gw_carving_chunks(the.carving, engine.revision, changed, sizeof *changed, MOST_CHUNKS);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = 0;
        while (at < engine.count && (engine.chunks[at].x != changed[i].x || engine.chunks[at].y != changed[i].y))
            at++;
        engine.count += at == engine.count;
        engine.chunks[at] = changed[i];
        engine.hashes[at] = chunk_hash(&changed[i]);
    }
    engine.revision = carving_info().revision;
}

static void assert_engine_is_current(void) {
    for (uint32_t i = 0; i < engine.count; i++)
        assert_int_equal(chunk_hash(&engine.chunks[i]), engine.hashes[i]);
}

/// With `is_awkward`, points and radii are multiples of a quarter, so that edges meet each other and the chunks'
/// borders.
static stroke random_stroke(bool is_awkward) {
    stroke made = {.count = (uint32_t)random_int(1, 4), .radius = random_real(0.05, 0.9), .adds = !random_int(0, 3)};
    double stride = random_int(0, 1) ? 0.3 : 4;
    gw_point at = {random_real(-0.5, 10.5), random_real(-0.5, 4.5)};
    for (uint32_t i = 0; i < made.count; i++) {
        made.points[i] = is_awkward ? (gw_point){round(4 * at.x) / 4, round(4 * at.y) / 4} : at;
        at = (gw_point){fmax(-2, fmin(12, at.x + random_real(-stride, stride))),
                        fmax(-2, fmin(6, at.y + random_real(-stride, stride)))};
    }
    made.radius = made.count > 2 && random_int(0, 1) ? 0 : is_awkward ? ceil(4 * made.radius) / 4 : made.radius;
    return made;
}

static gw_polygons polygon_of(const stroke *stroke) {
    return (gw_polygons){sizeof(gw_polygons), GW_FILL_EVEN_ODD, 1, 0, stroke->points, &stroke->count};
}

static void apply(const stroke *stroke) {
    gw_polygons polygon = polygon_of(stroke);
    if (stroke->radius > 0)
        (stroke->adds ? add : erase)(stroke->radius, stroke->points, stroke->count);
    else
        assert_ok(
            (stroke->adds ? gw_carving_add_polygons : gw_carving_erase_polygons)(the.context, the.carving, &polygon));
}

/// Positive inside the stroke.
static double depth_in(const stroke *stroke, gw_point point) {
    gw_polygons polygon = polygon_of(stroke);
    if (stroke->radius == 0)
        return distance_to_edges(&polygon, point) * (is_filled(&polygon, point) ? 1 : -1);
    double distance = HUGE_VAL;
    for (uint32_t i = 0; i < stroke->count; i++)
        distance = fmin(distance, distance_to_segment(stroke->points[i - (i > 0)], stroke->points[i], point));
    return stroke->radius - distance;
}

/// Compares with the exact boolean of the plate and all strokes, wherever that is beyond doubt: the stated distance is
/// twice the arc tolerance and 8 steps.
static void assert_as_stroked(const stroke *strokes, uint32_t count, const gw_polygons *outline, gw_point point) {
    double slack = 8 * carving_info().lattice.step,
           inside = fmin(fmin(point.x, 10 - point.x), fmin(point.y, 4 - point.y));
    bool may_be_in = inside > -slack, may_be_out = inside < slack;
    for (uint32_t i = 0; i < count; i++) {
        double depth = depth_in(&strokes[i], point);
        if (depth > 2 * 0.0025 * strokes[i].radius + slack)
            may_be_in = may_be_out = false;
        if (depth > -slack)
            *(strokes[i].adds ? &may_be_in : &may_be_out) = true;
    }
    assert_true(is_filled(outline, point) ? may_be_in : may_be_out);
}

static void assert_pieces_are_the_polygons(void) {
    gw_carving_piece pieces[200];
    uint32_t count = gw_carving_pieces(the.carving, NULL, pieces, sizeof *pieces, COUNT_OF(pieces));
    assert_int_equal(count, carving_info().piece_count);
    assert_int_equal(count, carved_outline()->polygon_count);
    for (uint32_t i = 0; i < count; i++) {
        assert_ok(gw_carving_shape(the.context, the.carving, pieces[i].id, NULL, the.shape));
        assert_int_equal(piece_count(), 1);
        assert_near(signed_area(gw_shape_polygons(the.shape)), pieces[i].area, 1e-5);
    }
}

static double perimeter(const gw_polygons *polygons) {
    double length = 0;
    for (uint32_t ring = 0, first = 0; ring < polygons->ring_count; first += polygons->ring_sizes[ring++]) {
        for (uint32_t i = 0, count = polygons->ring_sizes[ring]; i < count; i++) {
            gw_point from = polygons->points[first + i], to = polygons->points[first + (i + 1) % count];
            length += hypot(to.x - from.x, to.y - from.y);
        }
    }
    return length;
}

static void start(gw_carving_options options) {
    options.chunk_size = ldexp(1, random_int(-1, 4));
    make_plate(&options);
    engine.revision = engine.count = 0;
}

TEST(any_sequence_stays_closed_and_near_the_one_shot_boolean) {
    FOR_TRIALS_AND(150, 2530) { // An edit shortens a neighbor's wall along a seam.
        stroke strokes[MOST_EDITS];
        uint64_t hashes[MOST_EDITS + 1];
        uint32_t done = 0, depth = (uint32_t)random_int(0, 1);
        bool is_awkward = !random_int(0, 2);
        start(carving_defaults());
        set_solid(depth, 0, GW_SHARP_CUT);
        hashes[0] = saved_hash();
        for (int turn = 0; turn < MOST_EDITS; turn++) {
            int choice = random_int(0, 9);
            gw_carving_info before = carving_info();
            if (choice == 0) {
                assert_engine_is_current();
                reload();
                engine.revision = 0;
                assert_engine_is_current();
            } else if (choice <= 2) {
                done -= done > 0 && gw_carving_undo(the.carving);
            } else if (choice == 3) {
                done += gw_carving_redo(the.carving);
            } else {
                stroke next = random_stroke(is_awkward);
                apply(&next);
                assert_near(before.area - carving_info().area, gw_carving_last_change(the.carving)->removed_area,
                            1e-12);
                if (carving_info().revision == before.revision)
                    continue;
                strokes[done++] = next;
                hashes[done] = saved_hash();
            }
            assert_int_equal(saved_hash(), hashes[done]);
            follow_changes();
        }
        assert_engine_is_current();
        if (!is_awkward)
            assert_pieces_are_the_polygons();
        const gw_polygons *outline = carved_outline();
        gw_soundness soundness = assert_sound_carving();
        assert_near(depth ? soundness.volume : soundness.area, carving_info().area, 1e-9);
        assert_near(material_area(GW_MATERIAL_SIDE), depth * perimeter(outline), is_awkward ? 1 : 1e-4);
        for (uint32_t i = 0; i < 300; i++) {
            gw_point near = outline->points[(uint32_t)random_int(0, (int32_t)point_count(outline) - 1)];
            double away = pow(10, random_real(-4, 0));
            assert_as_stroked(strokes, done, outline,
                              (gw_point){near.x + random_real(-away, away), near.y + random_real(-away, away)});
        }
    }
}

static void edit_at_random(bool is_awkward) {
    stroke next = random_stroke(is_awkward);
    gw_polygons region = polygon_of(&next);
    gw_id piece = gw_carving_piece_at(the.carving, next.points);
    int choice = random_int(0, 13);
    if (choice == 0)
        smooth(random_real(0.005, 0.2), random_int(0, 1) * random_real(0.05, 0.5));
    else if (choice == 1)
        set_solid(0.5, random_int(0, 3) * (is_awkward ? 0.25 : random_real(0, 0.3)), (gw_sharp)random_int(0, 2));
    else if (choice == 2)
        assert_ok(
            gw_carving_grind(the.context, the.carving, next.points, random_real(0.5, 2), random_real(0, 0.5), 0.6));
    else if (choice == 3)
        assert_ok(gw_carving_protect(the.context, the.carving, &region));
    else if (choice == 4 && piece && carving_info().piece_count > 1)
        assert_ok(gw_carving_detach(the.context, the.carving, piece, NULL));
    else if (choice == 5)
        (random_int(0, 2) ? gw_carving_undo : gw_carving_redo)(the.carving);
    else if (choice == 6)
        (random_int(0, 2) ? gw_carving_begin_group : gw_carving_end_group)(the.carving);
    else
        apply(&next);
}

TEST(blades_stay_closed_under_every_kind_of_edit_on_any_lattice) {
    FOR_TRIALS(150) {
        gw_carving_options options = carving_defaults();
        bool is_awkward = random_int(0, 1);
        options.lattice.step = random_int(0, 1) ? 0 : ldexp(1, random_int(-10, -3));
        options.crumb_area = random_int(0, 1) * 0.05;
        options.arc_tolerance = 0.02;
        start(options);
        set_solid(0.5, random_real(0, 0.6), (gw_sharp)random_int(0, 2));
        saved_hash();
        reload();
        for (int turn = 0; turn < 12; turn++) {
            edit_at_random(is_awkward);
            follow_changes();
        }
        assert_engine_is_current();
        assert_sound_carving();
        uint64_t hash = saved_hash();
        reload();
        assert_int_equal(saved_hash(), hash);
        assert_engine_is_current();
    }
}

TEST(a_reloaded_carving_goes_on_exactly_as_the_first) {
    FOR_TRIALS(100) {
        stroke strokes[12];
        gw_carving_options options = carving_defaults();
        options.crumb_area = 0.05;
        uint64_t hashes[2];
        for (size_t i = 0; i < COUNT_OF(strokes); i++)
            strokes[i] = random_stroke(i % 2);
        for (int reloads = 0; reloads < 2; reloads++) {
            make_plate(&options);
            for (size_t i = 0; i < COUNT_OF(strokes); i++) {
                apply(&strokes[i]);
                if (i % 4 == 3)
                    smooth(0.05, 0);
                hashes[reloads] = saved_hash();
                if (reloads && i % 3 == 0)
                    reload();
            }
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
}

RUN_TESTS(CASE(any_sequence_stays_closed_and_near_the_one_shot_boolean),
          CASE(blades_stay_closed_under_every_kind_of_edit_on_any_lattice),
          CASE(a_reloaded_carving_goes_on_exactly_as_the_first))
