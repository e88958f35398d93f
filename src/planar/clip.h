// Cuts rings down to a box before they are snapped, so that a lattice need only hold the result.
#ifndef GW_CLIP_H
#define GW_CLIP_H

#include "base/arena.h"
#include "base/vector.h"

/// A ring in doubles. `tags` holds one for each point's outgoing edge; if it is null, every edge has `tag`.
typedef struct gw_ring {
    const gw_point *points;
    const uint32_t *tags;
    uint32_t count;
    uint32_t tag;
} gw_ring;

/// Replaces `ring` by one that stays in `box` and winds around each point inside it as before.
gw_status gw_clip_ring(gw_arena *arena, gw_box box, gw_ring *ring);

/// Shortens a segment to what lies in `box`. False if nothing does.
bool gw_clip_segment(gw_box box, gw_point ends[2]);

#endif
