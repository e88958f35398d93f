// A player is one way to run a game's frames. Only `frame` is timed.
#ifndef BENCH_PLAYER_H
#define BENCH_PLAYER_H

#include <groundwork/groundwork.h>

/// The corners of a dab.
#define DAB_SIDES 24

typedef struct scene {
    const gw_polygons *plate; ///< A rectangle from (0, 0).
    const gw_point *finger;   ///< Where it is in each frame.
    double radius;
    double tile; ///< The side of a tile or a chunk.
} scene;

typedef struct player {
    /// Starts again with the whole plate.
    void (*start)(const scene *scene);
    void (*frame)(uint32_t index);
    double (*area)(void);
} player;

GW_API const player OUR_DABS, OUR_BLADE, CLIPPER_DABS;

#endif
