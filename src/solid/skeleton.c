// Follows the wavefront from event to event (Aichholzer, Aurenhammer, Alberts and Gärtner, "A novel type of skeleton
// for polygons"). Each corner is first nudged by a hash of its place, so that no two events coincide and no two edges
// are parallel: there are then just two kinds of event, and no special case. Splits are looked for in spans of time
// that double, each among the stretches that pass nearby.
#include "base/hash.h"
#include "solid/wavefront.h"

/// Shares of the polygon's size. The nudge grows with each attempt, and its square stays above the rounding errors.
static const double FIRST_NUDGE = 0x1p-25, SLACK = 0x1p-44;

/// The most that a corner is nudged along either axis, in the lattice's steps.
static const double WIDEST_NUDGE = 0.25;

static gw_point nudged(gw_point point, uint32_t attempt, double nudge) {
    uint64_t hash = gw_hash_point(attempt, point);
    return gw_step(point, (gw_point){(double)(hash >> 32) - 0x1p31, (double)(uint32_t)hash - 0x1p31}, nudge * 0x1p-31);
}

/// Each formula keeps its precision where the other loses it. An edge that doubles back closes like a zip.
static gw_point velocity_between(gw_point in, gw_point out, bool is_reflex) {
    const double least_sine = 0x1p-60;
    if (gw_dot(in, out) > 0)
        return gw_scale(gw_left(gw_add(in, out)), 1 / (1 + gw_dot(in, out)));
    return gw_scale(gw_sub(out, in), (is_reflex ? -1 : 1) / fmax(fabs(gw_cross(in, out)), least_sine));
}

/// Queues the end of the stretch that starts at a joint, if it shrinks.
static gw_status foresee_collapse(gw_wavefront *front, uint32_t index) {
    const gw_joint *first = &front->joints.items[index], *last = &front->joints.items[first->next];
    gw_point along = front->skeleton->slopes[first->out].along;
    double length = gw_dot(gw_sub(gw_joint_at(last, front->now), gw_joint_at(first, front->now)), along);
    double speed = gw_dot(gw_sub(first->velocity, last->velocity), along);
    return speed > 0 ? gw_queue_event(front, (gw_event){front->now + length / speed, index, first->next}) : GW_OK;
}

/// Adds a joint at the newest node, between two that stay.
static gw_status add_joint(gw_wavefront *front, uint32_t previous, uint32_t next) {
    const gw_skeleton *skeleton = front->skeleton;
    uint32_t index = front->joints.count, node = skeleton->nodes.count - 1;
    uint32_t in = front->joints.items[previous].out, out = front->joints.items[next].in;
    gw_point velocity = velocity_between(skeleton->slopes[in].along, skeleton->slopes[out].along, false);
    GW_PUSH(front->arena, front->joints,
            (gw_joint){skeleton->nodes.items[node], velocity, front->now, node, in, out, previous, next,
                       front->newest[out]});
    front->newest[out] = front->joints.items[previous].next = front->joints.items[next].previous = index;
    GW_TRY(foresee_collapse(front, previous));
    return foresee_collapse(front, index);
}

/// Ends a joint's path at the newest node.
static gw_status end_joint(gw_wavefront *front, uint32_t index) {
    gw_skeleton *skeleton = front->skeleton;
    gw_joint *joint = &front->joints.items[index];
    uint32_t node = skeleton->nodes.count - 1;
    gw_point at = skeleton->nodes.items[node];
    double step = gw_slope_run(skeleton->slopes[joint->in], at) - gw_slope_run(skeleton->slopes[joint->out], at);
    front->is_astray |= !(fabs(step) <= skeleton->nudge);
    joint->is_gone = true;
    GW_PUSH(front->arena, skeleton->arcs, (gw_arc){joint->node, node, joint->in, joint->out});
    return GW_OK;
}

/// Closes the gap between two joints at the newest node. If they are one, its loop has shrunk to nothing.
static gw_status close_gap(gw_wavefront *front, uint32_t previous, uint32_t next) {
    return previous == next ? end_joint(front, next) : add_joint(front, previous, next);
}

static gw_status collapse(gw_wavefront *front, gw_event event) {
    gw_joint first = front->joints.items[event.joint], last = front->joints.items[event.other];
    if (first.next != event.other)
        return GW_OK;
    bool is_first_slower = gw_dot(first.velocity, first.velocity) < gw_dot(last.velocity, last.velocity);
    front->now = GW_MAX(front->now, event.time);
    GW_PUSH(front->arena, front->skeleton->nodes, gw_joint_at(is_first_slower ? &first : &last, front->now));
    GW_TRY(end_joint(front, event.joint));
    GW_TRY(end_joint(front, event.other));
    return close_gap(front, first.previous, last.next);
}

/// The joint that starts the stretch of `edge` that holds `point`, or GW_NONE. Takes those that are gone off the list.
static uint32_t find_stretch(gw_wavefront *front, uint32_t edge, gw_point point, double time) {
    gw_joint *joints = front->joints.items;
    gw_point along = front->skeleton->slopes[edge].along;
    for (uint32_t *link = &front->newest[edge]; *link != GW_NONE;) {
        gw_joint *first = &joints[*link];
        if (first->is_gone) {
            *link = first->sibling;
            continue;
        }
        if (gw_dot(gw_sub(point, gw_joint_at(first, time)), along) >= -front->slack &&
            gw_dot(gw_sub(gw_joint_at(&joints[first->next], time), point), along) >= -front->slack)
            return *link;
        link = &first->sibling;
    }
    return GW_NONE;
}

static gw_status split(gw_wavefront *front, gw_event event) {
    gw_joint reflex = front->joints.items[event.joint];
    gw_point hit = gw_joint_at(&reflex, event.time);
    uint32_t first = find_stretch(front, event.other, hit, event.time);
    if (first == GW_NONE)
        return GW_OK;
    uint32_t last = front->joints.items[first].next;
    if (first == reflex.next || last == reflex.previous) // The stretch between them collapses at the same time.
        return GW_OK;
    front->now = GW_MAX(front->now, event.time);
    GW_PUSH(front->arena, front->skeleton->nodes, hit);
    GW_TRY(end_joint(front, event.joint));
    GW_TRY(add_joint(front, reflex.previous, last));
    return add_joint(front, first, reflex.next);
}

static gw_status advance(gw_wavefront *front, double until) {
    gw_event event;
    while (gw_take_event(front, until, &event)) {
        if (!front->joints.items[event.joint].is_gone)
            GW_TRY(event.is_split ? split(front, event) : collapse(front, event));
    }
    return GW_OK;
}

static gw_status nudge_edges(gw_arena *arena, gw_skeleton *skeleton, uint32_t attempt) {
    gw_corners corners = skeleton->corners;
    GW_NEW(arena, skeleton->slopes, corners.count);
    GW_RESERVE(arena, skeleton->nodes, 2 * (size_t)corners.count);
    GW_RESERVE(arena, skeleton->arcs, 3 * (size_t)corners.count);
    skeleton->nodes.count = skeleton->arcs.count = corners.count;
    for (uint32_t i = 0; i < corners.count; i++) {
        skeleton->nodes.items[i] = corners.points[i];
        skeleton->arcs.items[i] = (gw_arc){i, corners.next[i], i, GW_NONE};
        skeleton->slopes[i].start = nudged(corners.points[i], attempt, skeleton->nudge);
    }
    for (uint32_t i = 0; i < corners.count; i++)
        skeleton->slopes[i].along = gw_heading(skeleton->slopes[i].start, skeleton->slopes[corners.next[i]].start);
    return GW_OK;
}

static gw_status start_front(gw_wavefront *front) {
    const gw_slope *slopes = front->skeleton->slopes;
    gw_corners corners = front->skeleton->corners;
    GW_NEW(front->arena, front->newest, corners.count);
    GW_RESERVE(front->arena, front->joints, 3 * (size_t)corners.count);
    GW_RESERVE(front->arena, front->events, 2 * (size_t)corners.count);
    front->joints.count = corners.count;
    for (uint32_t in = 0; in < corners.count; in++) {
        uint32_t out = corners.next[in];
        bool is_reflex = gw_cross(slopes[in].along, slopes[out].along) < 0;
        gw_point velocity = velocity_between(slopes[in].along, slopes[out].along, is_reflex);
        front->joints.items[out] =
            (gw_joint){slopes[out].start, velocity, 0, out, in, out, in, corners.next[out], GW_NONE, is_reflex};
        front->newest[out] = out;
    }
    for (uint32_t i = 0; i < corners.count; i++)
        GW_TRY(foresee_collapse(front, i));
    return GW_OK;
}

static double mean_edge(gw_corners corners) {
    double sum = 0;
    for (uint32_t i = 0; i < corners.count; i++)
        sum += gw_distance(corners.points[i], corners.points[corners.next[i]]);
    return sum / corners.count;
}

gw_status gw_find_skeleton(gw_context *context, gw_arena *arena, gw_corners corners, uint32_t attempt,
                           gw_skeleton *skeleton, bool *is_found) {
    double size = gw_box_longer_side(gw_box_around(corners.points, corners.count));
    *skeleton = (gw_skeleton){corners, .nudge = fmin(ldexp(size * FIRST_NUDGE, 2 * (int)attempt), WIDEST_NUDGE)};
    gw_wavefront front = {arena, skeleton, .slack = size * SLACK};
    GW_TRY(nudge_edges(arena, skeleton, attempt));
    GW_TRY(start_front(&front));
    bool may_split = true;
    double since = 0, until = mean_edge(corners);
    while (may_split && since < size) {
        GW_TRY(gw_poll(context));
        GW_TRY(gw_foresee_splits(&front, since, until, &may_split));
        GW_TRY(advance(&front, may_split ? until : size));
        since = until;
        until *= 2;
    }
    *is_found = !front.is_astray && skeleton->arcs.count == corners.count + front.joints.count;
    return GW_OK;
}
