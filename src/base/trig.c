// Taylor series on a reduced range, good to a few units in the last place.
#include "base/trig.h"

// A quarter turn in two parts. The first has 33 bits, so its multiples are exact (Cody and Waite).
static const double QUARTER_HIGH = 0x1.921fb544p+0;
static const double QUARTER_LOW = 0x1.0b4611a626331p-34;

gw_point gw_direction(double angle) {
    double quarters = floor(angle * (2 / GW_PI) + 0.5);
    double rest = (angle - quarters * QUARTER_HIGH) - quarters * QUARTER_LOW, square = rest * rest;
    double cosine = 1, sine = 1;
    for (int n = 16; n > 0; n -= 2) {
        cosine = 1 - cosine * square * (1.0 / (n * (n - 1)));
        sine = 1 - sine * square * (1.0 / (n * (n + 1)));
    }
    sine *= rest;
    gw_point turned[4] = {{cosine, sine}, {-sine, cosine}, {-cosine, -sine}, {sine, -cosine}};
    return turned[(uint64_t)(int64_t)quarters & 3];
}

/// For a ratio from 0 to 1. Halving the angle twice brings it under 0.2, where twelve terms are enough.
static double arctangent(double ratio) {
    ratio /= 1 + sqrt(1 + ratio * ratio);
    ratio /= 1 + sqrt(1 + ratio * ratio);
    double sum = 0;
    for (int n = 23; n > 0; n -= 2)
        sum = 1.0 / n - ratio * ratio * sum;
    return 4 * ratio * sum;
}

double gw_angle(gw_point direction) {
    double x = fabs(direction.x), y = fabs(direction.y);
    if (x == 0 && y == 0)
        return 0;
    double angle = y <= x ? arctangent(y / x) : GW_PI / 2 - arctangent(x / y);
    if (direction.x < 0)
        angle = GW_PI - angle;
    return direction.y < 0 ? -angle : angle;
}
