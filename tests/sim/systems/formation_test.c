#include "tests/sim/systems/march.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>
#include <math.h>

Test(formation, turning_about_makes_nobody_walk_much_further_than_the_group)
{
    TestMatch *match = scene_start("size 48\nput 1 militiaman 12 24 count=40 as=army\nat 0 move army 30 24\n");
    cr_assert_lt(march_watch(match, 60).miss, 0.5);
    scene_command(match, "army", (Command){.kind = COMMAND_MOVE, .at = {20 * COORD_ONE, 24 * COORD_ONE}});
    const March back = march_watch(match, 60);
    cr_assert_lt(back.miss, 0.5);
    cr_assert(back.furthest > 10 && back.furthest < 1.3 * 10, "%.1f", back.furthest);
}

// Eight each of knights, militia, archers and monks march east.
static TestMatch *march_in(const char *formation)
{
    TestMatch *match = scene_start_checked(
        (SceneOptions){0},
        "put 1 monk 14 30 count=8 as=army\nput 1 archer 11 32 count=8 as=army\nput 1 militiaman 11 28 count=8 as=army\n"
        "put 1 knight 8 30 count=8 as=army\nat 0 formation army %s\nat 0 move army 45 30\n",
        formation);
    cr_assert_lt(march_watch(match, 90).miss, 0.6);
    return match;
}

typedef struct Spread {
    double x;            // the mean
    double closest;      // of any two
    double off_axis;     // the least distance from the line of march
    double nearest_ring; // and from the destination, along the further axis
    double furthest_ring;
} Spread;

static Spread spread_of(const TestMatch *match, const char *name)
{
    const Units *units = &match->world->units;
    Spread spread = {.closest = 99, .off_axis = 99, .nearest_ring = 99};
    for (Row row = 0; row < units->table.count; row++) {
        if (units->type[row] != scene_type(match, name)) {
            continue;
        }
        const double y = (double)units->at[row].y / COORD_ONE;
        const double ring = fmax(fabs((double)units->at[row].x / COORD_ONE - 45), fabs(y - 30));
        spread.x += (double)units->at[row].x / COORD_ONE / 8;
        spread.off_axis = fmin(spread.off_axis, fabs(y - 30));
        spread.nearest_ring = fmin(spread.nearest_ring, ring);
        spread.furthest_ring = fmax(spread.furthest_ring, ring);
        for (Row other = 0; other < row; other++) {
            spread.closest = fmin(spread.closest, tiles_between(units->at[row], units->at[other]));
        }
    }
    return spread;
}

Test(formation, a_line_has_cavalry_ahead_and_monks_behind)
{
    const TestMatch *match = march_in("line");
    const char *const ranks[] = {"knight", "militiaman", "archer", "monk"};
    for (size_t i = 1; i < COUNT_OF(ranks); i++) {
        expect_near_in(spread_of(match, ranks[i - 1]).x - spread_of(match, ranks[i]).x, 0.7, 0.2, i);
    }
}

Test(formation, staggered_doubles_the_spacing_and_flank_leaves_a_gap)
{
    cr_expect_gt(spread_of(march_in("staggered"), "archer").closest, 1.1);
    cr_expect_gt(spread_of(march_in("flank"), "archer").off_axis, 2);
}

Test(formation, a_box_has_its_fighters_outside)
{
    const TestMatch *match = march_in("box");
    cr_expect_lt(spread_of(match, "monk").furthest_ring, 1.4);
    cr_expect_gt(spread_of(match, "knight").nearest_ring, 1.4);
    cr_expect_gt(spread_of(match, "knight").closest, 0.4);
}

Test(formation, soldiers_keep_to_the_slowest_pace_and_villagers_do_not)
{
    TestMatch *match = scene_start("put 1 knight 5 20 as=army\nput 1 battering-ram 5 22 as=army\nput 1 villager 5 26 "
                                   "as=army\nat 0 move army 55 22\n");
    scene_run(match, 40);
    const double speeds[] = {0.5, 0.5, 0.8};
    for (uint32_t i = 0; i < COUNT_OF(speeds); i++) {
        const Point at = match->world->units.at[world_row(match->world, scene_member(match, "army", i))];
        expect_near_in((double)at.x / COORD_ONE, 5 + 40 * speeds[i], 0.7, i);
    }
}
