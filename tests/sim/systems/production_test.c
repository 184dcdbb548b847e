#include "tests/support/scene.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>

TEST_ON_BOTH_RULES(production, a_unit_takes_its_time_and_waits_for_a_house)
{
    TestMatch *match = scene_start_checked(rules, "player 1 food=500\n"
                                                  "put 1 town-center 10 10 as=hall\n"
                                                  "put 1 villager 20 20 count=4\n"
                                                  "at 0 train hall villager 2\n");
    expect_near(scene_run_to_event(match, EVENT_TRAINED), scene_rules_of(match, 1, "villager")->train_time.ms / 1000.0,
                0.05);
    scene_run(match, 60);
    cr_assert(scene_count_events(match, EVENT_HOUSED) == 1 && match->world->caches.players[1].population == 5);
    scene_command(match, "hall", (Command){.kind = COMMAND_CANCEL});
    scene_run_ticks(match, 1);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_FOOD), 450);
}

Test(production, a_gather_point_on_a_tree_sets_the_new_villager_to_work)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "player 1 wood=0\n"
                                                              "put 1 town-center 10 10 as=hall\n"
                                                              "put 0 tree 14.5 10.5 as=oak\n"
                                                              "at 0 rally hall oak\n"
                                                              "at 0 train hall villager\n");
    scene_run(match, 65);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_WOOD), 10);
}

TEST_ON_BOTH_RULES(production, loom_adds_its_hit_points_to_the_wounded)
{
    TestMatch *match = scene_start_checked(rules, "put 1 town-center 10 10 as=hall\n"
                                                  "put 1 villager 20 20 as=hand\n"
                                                  "at 0 research hall ri-loom\n");
    match->world->units.hp[scene_row(match, "hand")] = 10 * MILLI_ONE;
    expect_near(scene_run_to_event(match, EVENT_RESEARCHED), 25, 0.05);
    cr_assert_eq(scene_hp(match, "hand"), 25);
}

TEST_ON_BOTH_RULES(production, the_feudal_age_needs_two_buildings)
{
    TestMatch *match = scene_start_checked(rules, "player 1 food=500\n"
                                                  "put 1 town-center 10 10 as=hall\n"
                                                  "put 1 mill 20 20\n"
                                                  "at 0 research hall feudal-age\n"
                                                  "at 1 spawn 1 barracks 30 30\n"
                                                  "at 2 research hall feudal-age\n");
    expect_near(scene_run_to_event(match, EVENT_RESEARCHED), 2 + 130, 0.05);
    cr_assert_eq(scene_last_refusal(match), REFUSED_UNAVAILABLE);
}
