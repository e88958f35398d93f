#include "planar/lattice.h"
#include "support/trials.h"

TEST(the_finest_lattice_holds_its_box_and_wastes_little) {
    FOR_TRIALS(5000) {
        double size = ldexp(random_real(0.5, 1), random_int(-20, 30));
        gw_point low = {random_real(-1000, 1000) * size, random_real(-3, 3) * size};
        gw_box box = {low, {low.x + size, low.y + size / 3}};
        gw_lattice lattice = gw_finest_lattice(box), taken;
        assert_ok(gw_choose_lattice(the.context, &lattice, box, &taken));
        assert_true(lattice.step * 2 * GW_LATTICE_REACH < 2.001 * size);
    }
}

TEST(a_box_around_zero_keeps_zero_as_its_origin) {
    gw_lattice lattice = gw_finest_lattice((gw_box){{-100, -3}, {90, 60}});
    assert_true(lattice.origin.x == 0 && lattice.origin.y == 0 && lattice.step == 0x1p-16);
}

TEST(an_unusable_lattice_is_refused) {
    gw_lattice taken;
    gw_box box = {{0, 0}, {9e6, 1}};
    assert_refused(gw_choose_lattice(the.context, &(gw_lattice){.step = 3}, box, &taken), GW_INVALID_ARGUMENT,
                   "power of two");
    assert_refused(gw_choose_lattice(the.context, &(gw_lattice){{1, 0}, 2}, box, &taken), GW_INVALID_ARGUMENT,
                   "multiple");
    assert_refused(gw_choose_lattice(the.context, &(gw_lattice){.step = 1}, box, &taken), GW_BAD_INPUT, "(9000000, 1)");
}

RUN_TESTS(CASE(the_finest_lattice_holds_its_box_and_wastes_little), CASE(a_box_around_zero_keeps_zero_as_its_origin),
          CASE(an_unusable_lattice_is_refused))
