// Trigonometry from the four basic operations, so that it gives the same bits everywhere; libm's does not.
#ifndef GW_TRIG_H
#define GW_TRIG_H

#include "base/base.h"

#define GW_PI 3.14159265358979323846
#define GW_DEGREE (GW_PI / 180)

/// The cosine and sine of `angle`, in radians within +-1e6, as x and y.
gw_point gw_direction(double angle);

/// The angle of `direction`, from -pi to pi; 0 for the zero vector.
double gw_angle(gw_point direction);

#endif
