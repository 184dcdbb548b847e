#include "tests/sim/systems/march.h"

#include <criterion/criterion.h>

Test(formation, turning_about_makes_nobody_walk_much_further_than_the_group)
{
    TestMatch *match = scene_start("size 48\nput 1 militiaman 12 24 count=40 as=army\nat 0 move army 30 24\n");
    cr_assert_lt(march_watch(match, 60).miss, 0.5);
    scene_command(match, "army", (Command){.kind = COMMAND_MOVE, .at = {20 * COORD_ONE, 24 * COORD_ONE}});
    const March back = march_watch(match, 60);
    cr_assert_lt(back.miss, 0.5);
    cr_assert(back.furthest > 10 && back.furthest < 1.3 * 10, "%.1f", back.furthest);
}
