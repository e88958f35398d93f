#include "roads/course.h"

/// A road goes on through a junction if it turns by less than 30 degrees.
static const double ONWARD_COSINE = 0.866;

/// Points nearer than this are passed over, so that the points at hand cover the reach; meters.
static const double SPACING = GW_CORNER_REACH / (GW_COURSE_POINTS - 2 * GW_COURSE_ARMS);

static void add_point(gw_course *course, gw_point at, double station, double half_width) {
    gw_course_point *last = &course->points[course->point_count - 1];
    if (gw_same(last->at, at) || station <= last->station)
        return;
    last->heading = gw_heading(last->at, at);
    course->points[course->point_count++] = (gw_course_point){at, last->heading, station, half_width};
}

/// Returns whether it got to the end of the arm's link.
static bool follow_link(const gw_network *network, uint32_t arm, double start, gw_course *course) {
    const gw_link *link = gw_link_of(network, arm);
    for (uint32_t i = 1; i < link->knot_count; i++) {
        const gw_knot *knot = gw_arm_knot(network, arm, i), *before = gw_arm_knot(network, arm, i - 1);
        double station = start + (arm & 1 ? link->length - knot->station : knot->station);
        if (station >= GW_CORNER_REACH) {
            double back = station - GW_CORNER_REACH;
            double half_width = gw_half_width_at(GW_MIN(knot, before), knot->station + (arm & 1 ? back : -back));
            add_point(course, gw_step(knot->at, gw_heading(knot->at, before->at), back), GW_CORNER_REACH, half_width);
            return false;
        }
        if (course->point_count == 1 || i + 1 == link->knot_count || station >= gw_course_length(course) + SPACING)
            add_point(course, knot->at, station, knot->half_width);
    }
    return true;
}

static uint32_t onward_arm(const gw_network *network, uint32_t arrival) {
    uint32_t node = network->arms.items[arrival].node, best = GW_NONE;
    gw_point heading = gw_scale(gw_arm_heading(network, arrival), -1);
    double straightest = ONWARD_COSINE;
    for (uint32_t i = network->arms_at.first[node]; i < network->arms_at.first[node + 1]; i++) {
        double cosine = gw_dot(heading, gw_arm_heading(network, network->arms_at.members[i]));
        if (cosine > straightest) {
            straightest = cosine;
            best = network->arms_at.members[i];
        }
    }
    return best;
}

void gw_follow_arm(const gw_network *network, uint32_t arm, gw_course *course) {
    const gw_knot *first = gw_arm_knot(network, arm, 0);
    course->points[0] = (gw_course_point){first->at, gw_arm_heading(network, arm), 0, first->half_width};
    course->point_count = 1;
    course->arm_count = 0;
    for (double start = 0; arm != GW_NONE && course->arm_count < GW_COURSE_ARMS; arm = onward_arm(network, arm ^ 1)) {
        course->arms[course->arm_count++] = arm;
        if (!follow_link(network, arm, start, course))
            return;
        start += gw_link_of(network, arm)->length;
    }
}

gw_course_point gw_course_at(const gw_course *course, double station) {
    for (const gw_course_point *from = course->points; from + 1 < course->points + course->point_count; from++) {
        if (station <= from[1].station) {
            double share = (station - from->station) / (from[1].station - from->station);
            return (gw_course_point){gw_mix(from->at, from[1].at, share), from->heading, station,
                                     from->half_width + share * (from[1].half_width - from->half_width)};
        }
    }
    return course->points[course->point_count - 1];
}

void gw_set_back(gw_network *network, const gw_course *course, double station) {
    for (uint32_t i = 0; i < course->arm_count && station > 0; i++) {
        gw_arm *arm = &network->arms.items[course->arms[i]];
        arm->setback = GW_MAX(arm->setback, station);
        station -= gw_link_of(network, course->arms[i])->length;
    }
}
