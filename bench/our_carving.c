// A carving through its public API, with undo and pieces kept as in any game.
#include <math.h>

#include "engine.h"
#include "player.h"

/// The blade is this thick, is ground this wide, and has a vertex this often along both of its long edges.
static const double DEPTH = 0.1, BEVEL = 0.15, SPACING = 0.0098;

enum {
    MOST_CHUNKS = 4096 ///< That one frame changes.
};

static struct {
    scene scene;
    gw_carving *carving;
    gw_carving_info shown;
} game;

static void start_plate(const scene *scene) {
    gw_carving_options options;
    gw_carving_defaults(&options, sizeof options);
    options.chunk_size = scene->tile;
    options.arc_tolerance = 1 - cos(M_PI / (DAB_SIDES - 0.01));
    game.scene = *scene;
    gw_carving_destroy(game.carving);
    require(gw_carving_create(engine.context, scene->plate, &options, &game.carving));
    gw_carving_get_info(game.carving, &game.shown, sizeof game.shown);
}

static void erase(const gw_point *points, uint32_t count, double radius) {
    require(gw_carving_erase(engine.context, game.carving, &(gw_lines){sizeof(gw_lines), 1, points, &count}, radius));
}

static void show_changes(int is_blade) {
    static gw_chunk chunks[MOST_CHUNKS];
    uint32_t count = gw_carving_chunks(game.carving, game.shown.revision, chunks, sizeof *chunks, MOST_CHUNKS);
    require(count <= MOST_CHUNKS ? GW_OK : GW_OVER_LIMIT);
    for (uint32_t i = 0; i < count; i++) {
        require(gw_carving_mesh(engine.context, game.carving, &chunks[i], engine.mesh));
        upload_mesh(is_blade);
        if (is_blade)
            require(gw_carving_colliders(engine.context, game.carving, GW_ALL_PIECES, &chunks[i], NULL, engine.shape,
                                         engine.paths));
    }
    gw_carving_get_info(game.carving, &game.shown, sizeof game.shown);
}

static void dab(uint32_t index) {
    erase(&game.scene.finger[index], 1, game.scene.radius);
    show_changes(0);
}

static void smooth(void) {
    require(gw_carving_smooth(engine.context, game.carving, NULL, SPACING));
}

static void start_blade(const scene *scene) {
    start_plate(scene);
    gw_point corner = scene->plate->points[2];
    for (int i = 0; i < 10 * corner.x; i++) {
        for (int side = 0; side < 2; side++) {
            gw_point ends[2];
            for (int end = 0; end < 2; end++)
                ends[end] = (gw_point){(i + end) / 10.0, side * corner.y + 0.05 * sin((i + end) / 2.5)};
            erase(ends, 2, 0.2);
        }
    }
    smooth();
    gw_solid_options solid;
    gw_solid_defaults(&solid, sizeof solid);
    solid.depth = DEPTH;
    solid.bevel = BEVEL;
    require(gw_carving_set_solid(engine.context, game.carving, &solid));
    gw_carving_get_info(game.carving, &game.shown, sizeof game.shown);
}

static void grind_blade(uint32_t index) {
    erase(&game.scene.finger[index - (index > 0)], 2, game.scene.radius);
    smooth();
    show_changes(1);
}

static double area(void) {
    return game.shown.area;
}

const player OUR_DABS = {start_plate, dab, area};
const player OUR_BLADE = {start_blade, grind_blade, area};
