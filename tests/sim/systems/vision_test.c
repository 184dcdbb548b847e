#include "tests/support/scene.h"

#include "sim/systems/vision.h"
#include <criterion/criterion.h>

static bool sees(const TestMatch *match, PlayerId player, const char *label)
{
    return vision_knows(match->world, player, scene_row(match, label));
}

Test(vision, a_still_world_stamps_nothing)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 villager 10 10 count=20\n"
                                                              "put 2 castle 40 40\n");
    scene_run(match, 1);
    for (uint32_t i = 0; i < 100; i++) {
        scene_run_ticks(match, 1);
        cr_assert_eq(match->world->cost.restamps, 0);
    }
}

TEST_ON_BOTH_RULES(vision, cartography_shares_sight_while_the_alliance_is_mutual)
{
    TestMatch *match = scene_start_checked(rules, "reveal normal\n"
                                                  "player 1 team=1 age=feudal food=999 gold=999\n"
                                                  "player 2 team=1\n"
                                                  "put 1 market 5 5 as=market\n"
                                                  "put 2 villager 50 50\n"
                                                  "put 3 villager 52 50 as=foe\n"
                                                  "at 0 research market cartography\n");
    scene_run(match, 1);
    cr_assert(!sees(match, 1, "foe") && vision_explored(match->world, 1, tile_make(50, 50)));
    scene_run_to_event(match, EVENT_RESEARCHED);
    cr_assert(sees(match, 1, "foe"));
    scene_command(match, NULL,
                  (Command){.kind = COMMAND_DIPLOMACY, .player = 2, .other = 1, .subject = REGARD_NEUTRAL});
    scene_run_ticks(match, 1);
    cr_assert(!sees(match, 1, "foe"));
}

#define SPYING                                                                                                         \
    "player 1 age=imperial gold=1000\nput 1 castle 5 5 as=castle\nput 2 villager 50 50 count=3 as=foe\nput 2 king 55 " \
    "55 as=king\nat 0 research castle 408\n"

TEST_ON_BOTH_RULES(vision, spies_cost_200_a_villager_and_show_what_the_enemy_sees)
{
    TestMatch *match = scene_start_checked(rules, SPYING);
    scene_run_to_event(match, EVENT_RESEARCHED);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_GOLD), 1000 - 3 * 200);
    cr_assert(sees(match, 1, "foe"));
}

Test(vision, treason_shows_the_kings_for_ten_seconds_each_time)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, SPYING "mode regicide\nat 20 research castle 408\n");
    for (int32_t time = 1; time <= 2; time++) {
        scene_run_to_event(match, EVENT_RESEARCHED);
        cr_assert_eq(scene_stock(match, 1, RESOURCE_GOLD), 1000 - 400 * time);
        scene_run(match, 9.9);
        cr_assert(sees(match, 1, "king") && !sees(match, 1, "foe"));
        scene_run(match, 0.2);
        cr_assert(!sees(match, 1, "king"));
    }
}

Test(vision, a_building_that_falls_unseen_is_remembered_until_its_ground_is_seen)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 scout-cavalry 28 30 as=scout\n"
                                                              "put 2 house 32 30 as=house\n"
                                                              "at 0 stance scout no-attack\n"
                                                              "at 1 move scout 10 30\n"
                                                              "at 20 delete house\n"
                                                              "at 25 move scout 29 30\n");
    scene_run(match, 19);
    cr_assert(sees(match, 1, "house"));
    scene_run(match, 5);
    cr_assert_eq(match->world->ghosts.table.count, 1);
    scene_run(match, 20);
    cr_assert_eq(match->world->ghosts.table.count, 0);
}

Test(vision, a_wonder_is_known_to_all_from_its_first_blow)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "reveal normal\n"
                                                              "player 1 age=imperial wood=1000 gold=1000 stone=1000\n"
                                                              "put 1 villager 7.5 10 as=hand\n"
                                                              "put 2 house 60 60\n"
                                                              "at 0 build hand wonder 10.5 10.5\n");
    scene_run_to_event(match, EVENT_WONDER_BEGUN);
    cr_assert(vision_knows(match->world, 2, scene_find_type(match, 1, "wonder")));
    cr_assert(vision_explored(match->world, 2, tile_make(10, 10)));
}
