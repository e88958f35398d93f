// Random networks are sound, and edits give what a full build gives.
#include "support/towns.h"

enum {
    MOST_ROADS = 64,
    MOST_CHUNKS = 4096,
};

static void start_random_roads(void) {
    gw_roads_options options = roads_defaults();
    options.drives_left = (uint32_t)random_int(0, 1);
    options.marking_lift = random_int(0, 3) ? options.marking_lift : 0;
    options.chunk_size = 16 << random_int(1, 3);
    options.curb_radius = random_int(0, 3) ? options.curb_radius : random_int(0, 10);
    start_roads(&options);
}

TEST(a_tangle_of_lines_is_paved_soundly) {
    FOR_TRIALS(120) {
        start_random_roads();
        double reach = random_int(0, 1) ? 40 : 150;
        for (int count = random_int(1, 7); count > 0; count--)
            put_wild_line(reach, 0);
        pave();
        assert_ok(gw_roads_lanes(the.context, the.roads, the.lanes));
        assert_ok(gw_roads_blocks(the.context, the.roads, NULL, the.shape));
    }
}

TEST(a_tangle_of_streets_is_paved_along_each) {
    FOR_TRIALS_AND(100, 1632) {
        figure lines = {0};
        start_roads(NULL);
        add_awkward_rings(&lines, random_int(0, 1) ? 15 : 150);
        const gw_point *points = lines.points;
        for (uint32_t i = 0; i < lines.ring_count; points += lines.ring_sizes[i++])
            draw(random_real(3, 12), 0, points, lines.ring_sizes[i]);
        pave();
        for (uint32_t i = 1; i < lines.ring_sizes[0]; i++) {
            gw_point a = lines.points[i - 1], b = lines.points[i];
            if (hypot(b.x - a.x, b.y - a.y) > 50)
                assert_true(CARRIAGEWAY >> (paving_at((gw_point){(a.x + b.x) / 2, (a.y + b.y) / 2}, 0, NULL) & 31) & 1);
        }
    }
}

TEST(junction_polygons_are_what_the_mesh_shows) {
    FOR_TRIALS(30) {
        start_roads(NULL);
        for (int count = random_int(2, 6); count > 0; count--)
            put_wild_line(80, 0);
        pave();
        double area = 0;
        for (uint32_t i = 0; i < roads_info().junction_count; i++) {
            assert_ok(gw_roads_junction_shape(the.context, the.roads, i, the.shape));
            area += gw_shape_area(the.shape);
        }
        for (int32_t layer = -2; layer <= 2; layer++)
            area -= top_area(ONLY(GW_MATERIAL_JUNCTION), layer);
        assert_near(area, 0, 1e-6);
    }
}

static void edit_at_random(double reach) {
    gw_id ids[MOST_ROADS];
    uint32_t count = gw_roads_ids(the.roads, ids, MOST_ROADS);
    gw_id id = count > 0 ? ids[random_int(0, (int32_t)(count < MOST_ROADS ? count : MOST_ROADS) - 1)] : 0;
    gw_road_line line = {0};
    gw_road_style style = random_style();
    int kind = id ? random_int(0, 7) : 0;
    if (id)
        assert_ok(gw_roads_get(the.context, the.roads, id, &line, sizeof line, NULL, 0));
    if (kind <= 1) {
        put_wild_line(reach, kind ? id : 0);
    } else if (kind == 2) {
        assert_ok(gw_roads_remove(the.context, the.roads, id));
    } else if (kind == 3) {
        assert_ok(gw_roads_change(the.context, the.roads, id, NULL, &style));
    } else if (kind == 4) {
        gw_roads_undo(the.roads);
    } else if (kind == 5 && hypot(line.points[1].x - line.points[0].x, line.points[1].y - line.points[0].y) > 5) {
        assert_ok(gw_roads_split(the.context, the.roads, id, random_real(0.1, 5), NULL));
    } else {
        uint32_t index = (uint32_t)random_int(0, (int32_t)line.count - 1);
        gw_point to = {line.points[index].x + random_real(-8, 8), line.points[index].y};
        assert_ok(gw_roads_move_point(the.context, the.roads, id, index, &to));
    }
}

static uint64_t hash_all(const gw_roads *roads) {
    assert_ok(gw_roads_mesh(the.context, roads, NULL, the.mesh));
    assert_ok(gw_roads_lanes(the.context, roads, the.lanes));
    assert_ok(gw_export_lanes_geojson(the.context, the.lanes, NULL, the.bytes));
    return mesh_hash() ^ hash_of(gw_bytes_data(the.bytes), gw_bytes_size(the.bytes));
}

static void assert_same_as_full_build(void) {
    gw_roads *anew;
    assert_ok(gw_roads_save(the.context, the.roads, the.bytes));
    assert_ok(gw_roads_load(the.context, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes), &anew));
    assert_ok(gw_roads_update(the.context, anew));
    uint64_t expected = hash_all(anew);
    gw_roads_destroy(anew);
    assert_int_equal(hash_all(the.roads), expected);
}

/// What a host has uploaded.
typedef struct uploads {
    gw_chunk chunks[MOST_CHUNKS];
    uint64_t hashes[MOST_CHUNKS], revision;
    uint32_t count;
} uploads;

static uint64_t hash_chunk(const gw_chunk *chunk) {
    assert_ok(gw_roads_mesh(the.context, the.roads, chunk, the.mesh));
    return mesh_hash();
}

static void upload_changes(uploads *uploads) {
    static gw_chunk changed[MOST_CHUNKS];
    uint32_t count = gw_roads_chunks(the.roads, uploads->revision, changed, sizeof *changed, MOST_CHUNKS);
    for (const gw_chunk *chunk = changed; chunk < changed + count; chunk++) {
        uint32_t place = 0;
        while (place < uploads->count && (uploads->chunks[place].x != chunk->x || uploads->chunks[place].y != chunk->y))
            place++;
        assert_in_range(place, 0, MOST_CHUNKS - 1);
        uploads->count += place == uploads->count;
        uploads->chunks[place] = *chunk;
        uploads->hashes[place] = hash_chunk(chunk);
    }
    uploads->revision = roads_info().revision;
}

TEST(edits_give_the_bytes_of_a_full_build_and_list_every_chunk_that_changed) {
    static uploads uploads;
    FOR_TRIALS(16) {
        bool is_town = random_int(0, 2) == 0;
        uploads.count = 0;
        uploads.revision = 0;
        if (is_town)
            draw_town(2);
        else
            start_random_roads();
        for (int step = 0; step < 12; step++) {
            for (int count = step == 0 && !is_town ? 8 : random_int(1, 2); count > 0; count--)
                step == 0 ? (void)put_wild_line(100, 0) : edit_at_random(100);
            assert_ok(gw_roads_update(the.context, the.roads));
            upload_changes(&uploads);
            assert_same_as_full_build();
        }
        for (uint32_t i = 0; i < uploads.count; i++)
            assert_int_equal(hash_chunk(&uploads.chunks[i]), uploads.hashes[i]);
    }
}

TEST(the_order_of_the_lines_does_not_matter) {
    FOR_TRIALS(30) {
        gw_id ids[8];
        gw_roads *other;
        start_roads(NULL);
        assert_ok(gw_roads_create(the.context, NULL, &other));
        for (size_t i = 0; i < COUNT_OF(ids); i++)
            ids[i] = put_wild_line(60, 0);
        for (size_t i = COUNT_OF(ids); i-- > 0;) {
            gw_road_line line;
            gw_road_style style;
            assert_ok(gw_roads_get(the.context, the.roads, ids[i], &line, sizeof line, &style, sizeof style));
            assert_ok(gw_roads_add(the.context, other, &line, &style, NULL));
        }
        assert_ok(gw_roads_update(the.context, other));
        assert_ok(gw_roads_mesh(the.context, other, NULL, the.mesh));
        gw_roads_destroy(other);
        uint64_t expected = mesh_hash();
        assert_ok(gw_roads_update(the.context, the.roads));
        assert_ok(gw_roads_mesh(the.context, the.roads, NULL, the.mesh));
        assert_int_equal(mesh_hash(), expected);
    }
}

RUN_TESTS(CASE(a_tangle_of_lines_is_paved_soundly), CASE(a_tangle_of_streets_is_paved_along_each),
          CASE(junction_polygons_are_what_the_mesh_shows),
          CASE(edits_give_the_bytes_of_a_full_build_and_list_every_chunk_that_changed),
          CASE(the_order_of_the_lines_does_not_matter))
