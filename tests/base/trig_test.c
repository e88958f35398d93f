#include "base/trig.h"
#include "support/trials.h"

TEST(directions_and_angles_agree_with_the_c_library) {
    FOR_TRIALS(20000) {
        double angle = random_real(-1000, 1000);
        gw_point direction = gw_direction(angle);
        assert_near(direction.x, cos(angle), 1e-15);
        assert_near(direction.y, sin(angle), 1e-15);
        assert_near(gw_angle(direction), atan2(direction.y, direction.x), 2e-15);
    }
}

RUN_TESTS(CASE(directions_and_angles_agree_with_the_c_library))
