// A course is the way that leads from a node along one arm, and on straight through the next junctions, as far as a
// corner can reach. Following it past the arm's own link lets junctions that lie close together round their curbs.
#ifndef GW_COURSE_H
#define GW_COURSE_H

#include "roads/network.h"

enum {
    GW_COURSE_POINTS = 48,
    GW_COURSE_ARMS = 4,
};

/// How far from its node a corner may reach; meters.
#define GW_CORNER_REACH 45.0

typedef struct gw_course_point {
    gw_point at;
    gw_point heading; ///< Toward the next point; in the last, from the one before.
    double station, half_width;
} gw_course_point;

typedef struct gw_course {
    gw_course_point points[GW_COURSE_POINTS];
    uint32_t arms[GW_COURSE_ARMS];
    uint32_t point_count, arm_count;
} gw_course;

void gw_follow_arm(const gw_network *network, uint32_t arm, gw_course *course);

static inline double gw_course_length(const gw_course *course) {
    return course->points[course->point_count - 1].station;
}

/// The point at `station`, or at the course's end if that comes first.
gw_course_point gw_course_at(const gw_course *course, double station);

/// Makes junction of the course's first `station` meters.
void gw_set_back(gw_network *network, const gw_course *course, double station);

#endif
