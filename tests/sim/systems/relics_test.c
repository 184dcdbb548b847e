#include "tests/support/scene.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>

#define PILGRIMAGE                                                                                                  \
    "put 1 monastery 10.5 10.5 as=shrine\nput 1 monk 14 10 as=monk\nput 0 relic 20 10 as=relic\nat 0 pick-up monk " \
    "relic\n"

TEST_ON_BOTH_RULES(relics, a_housed_relic_yields_half_a_gold_a_second_until_the_monastery_falls)
{
    TestMatch *match = scene_start_checked(rules, PILGRIMAGE "at 0 deposit monk shrine queued\n");
    scene_run_to_event(match, EVENT_RELIC_HOUSED);
    cr_assert_eq(scene_count_type(match, 1, "monk"), 1);
    scene_run(match, 100);
    expect_near(scene_stock(match, 1, RESOURCE_GOLD), 100 + 50, 0.1);
    scene_command(match, "shrine", (Command){.kind = COMMAND_DELETE});
    scene_run(match, 10);
    expect_near(scene_stock(match, 1, RESOURCE_GOLD), 100 + 50, 0.1);
    cr_assert_eq(match->world->units.status[scene_row(match, "relic")], STATUS_ACTIVE);
    cr_assert_eq(match->world->units.owner[scene_row(match, "relic")], GAIA);
}

Test(relics, its_bearer_cannot_convert_and_drops_it_where_it_dies)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, PILGRIMAGE "put 2 villager 50 50 as=heathen\n"
                                                                         "at 0 move monk 20 20 queued\n"
                                                                         "at 12 convert monk heathen\n"
                                                                         "at 40 delete monk\n");
    scene_run(match, 41);
    cr_assert_eq(scene_last_refusal(match), REFUSED_UNABLE);
    expect_near(scene_y(match, "relic"), 20, 0.2);
    cr_assert_eq(match->world->units.status[scene_row(match, "relic")], STATUS_ACTIVE);
}

Test(relics, one_that_sinks_with_its_bearer_washes_ashore)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, PILGRIMAGE "terrain water 0 15 63 63\n"
                                                                         "put 1 transport-ship 20 15.6 as=ship\n"
                                                                         "at 0 garrison monk ship queued\n"
                                                                         "at 30 move ship 30 40\n"
                                                                         "at 60 delete ship\n");
    scene_run(match, 61);
    cr_assert_eq(scene_count(match, "monk"), 0);
    expect_near(scene_y(match, "relic"), 14.5, 0.5);
    expect_near(scene_x(match, "relic"), 30, 1);
}
