// The edges of a polygon on their way in, at unit speed, and the queue of what will happen to them.
#ifndef GW_WAVEFRONT_H
#define GW_WAVEFRONT_H

#include "solid/skeleton.h"

/// Where two edges meet. It starts a stretch of `out`, which ends at `next`.
typedef struct gw_joint {
    gw_point start, velocity;
    double birth;
    uint32_t node;    ///< Where it started.
    uint32_t in, out; ///< Edges.
    uint32_t previous, next;
    uint32_t sibling; ///< An older joint with the same `out`, or GW_NONE.
    bool is_reflex;   ///< Only the polygon's own corners can be.
    bool is_gone;
} gw_joint;

/// The stretch from `joint` to `other` shrinks to nothing; or, in a split, `joint` meets the line of the edge `other`.
typedef struct gw_event {
    double time;
    uint32_t joint, other;
    bool is_split;
} gw_event;

typedef struct gw_wavefront {
    gw_arena *arena;
    gw_skeleton *skeleton;
    GW_ARRAY(gw_joint) joints;
    uint32_t *newest;          ///< For each edge, the head of its list of siblings.
    GW_ARRAY(gw_event) events; ///< A binary heap.
    double now;
    double slack; ///< Far above rounding errors, and far below the nudge.
    bool is_astray;
} gw_wavefront;

static inline gw_point gw_joint_at(const gw_joint *joint, double time) {
    return gw_step(joint->start, joint->velocity, time - joint->birth);
}

gw_status gw_queue_event(gw_wavefront *front, gw_event event);

/// Takes the earliest event, unless there is none by `until`.
bool gw_take_event(gw_wavefront *front, double until, gw_event *event);

/// Queues every split that may happen after `since` and by `until`. `may_split` is false once none ever can.
gw_status gw_foresee_splits(gw_wavefront *front, double since, double until, bool *may_split);

#endif
