#include "tests/support/scene.h"

#include "sim/systems/gates.h"
#include "tests/support/near.h"
#include <criterion/criterion.h>
#include <stdio.h>

#define WALLED "size 32\nplayer 1 team=1 age=feudal\nplayer 2 team=1\nplayer 3\nput 1 stone-wall 16 0 to=16,31\n"

// The seconds that a walk of twelve tiles through the wall takes, or 0 if it never gets there.
static double cross(SceneOptions rules, int32_t seat, const char *more)
{
    TestMatch *match = scene_start_checked(rules,
                                           WALLED "put 1 88 16.5 16 as=gate\n"
                                                  "put %d villager 10.5 16 as=walker\n"
                                                  "%s\n"
                                                  "at 1 move walker 22.5 16\n",
                                           seat, more);
    while (scene_x(match, "walker") < 22.3 && scene_seconds(match) < 25) {
        scene_run_ticks(match, 1);
    }
    const double seconds = scene_x(match, "walker") > 17 ? scene_seconds(match) - 1 : 0;
    scene_end(match);
    return seconds;
}

TEST_ON_BOTH_RULES(gates, friends_pass_without_stopping_and_nobody_passes_a_locked_one)
{
    const char *const held_open = "put 1 villager 17.8 15.2";
    for (int32_t seat = 1; seat <= 3; seat++) {
        const double expected = seat < 3 ? 11.8 / 0.8 : 0;
        expect_near_in(cross(rules, seat, ""), expected, 0.3, seat);
        expect_near_in(cross(rules, seat, held_open), expected, 0.3, seat);
        cr_expect_eq(cross(rules, seat, "at 0 lock gate"), 0, "seat %d, locked", seat);
    }
    cr_expect_gt(cross(rules, 1, "at 0 lock gate\nat 0.5 lock gate off"), 0);
    cr_expect_eq(cross(rules, 2, "at 0 diplomacy 1 2 neutral"), 0);
}

Test(gates, locking_one_puts_out_whoever_is_in_the_arch)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, WALLED "put 1 88 16.5 16 as=gate\n"
                                                                     "put 1 knight 16.5 15.5 as=rider\n"
                                                                     "at 1 lock gate\n");
    cr_assert(gates_look_open(match->world, scene_row(match, "gate")));
    scene_run(match, 2);
    cr_assert(scene_x(match, "rider") < 16 || scene_x(match, "rider") >= 17);
    cr_assert(!gates_look_open(match->world, scene_row(match, "gate")));
}

TEST_ON_BOTH_RULES(gates, a_new_gate_follows_the_wall_and_takes_its_place)
{
    const struct {
        int32_t x, y; // the wall runs from 16, 16 this way and the other
    } ways[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char walls[2048] = "";
        for (int32_t k = -16, length = 0; k <= 16; k++) {
            length += snprintf(walls + length, sizeof walls - (size_t)length, "put 1 stone-wall %d %d\n",
                               16 + k * ways[i].x, 16 + k * ways[i].y);
        }
        TestMatch *match =
            scene_start_checked(rules,
                                "size 33\n"
                                "player 1 age=feudal\n"
                                "%s\n"
                                "put 1 villager %d %d count=3 as=crew\n"
                                "at 0 build crew gate 16.6 16.6\n"
                                "at 0 move crew %d %d queued\n",
                                walls, 16 - 4 * ways[i].y, 16 + 4 * ways[i].x, 16 + 5 * ways[i].y, 16 - 5 * ways[i].x);
        scene_run_to_event(match, EVENT_BUILT);
        cr_expect_eq(scene_count_type(match, 1, "stone-wall"), 33 - 4, "way %zu", i);
        scene_run(match, 20);
        expect_near_in(scene_x(match, "crew"), 16 + 5 * ways[i].y, 1, i);
        expect_near_in(scene_y(match, "crew"), 16 - 5 * ways[i].x, 1, i);
        scene_end(match);
    }
}
