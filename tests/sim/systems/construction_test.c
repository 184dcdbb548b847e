#include "tests/support/scene.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>
#include <stdio.h>

static bool house_is_begun(const TestMatch *match)
{
    const Row house = scene_find_type(match, 1, "house");
    return house != NO_ROW && match->world->units.status[house] == STATUS_RISING;
}

TEST_ON_BOTH_RULES(construction, n_builders_take_three_times_the_build_time_over_n_plus_two)
{
    const char *const places[] = {"8.7 9.5", "8.7 10.5", "11.3 9.5", "11.3 10.5", "10 8.7"};
    char crew[256] = "";
    for (size_t i = 0, length = 0; i < COUNT_OF(places); i++) {
        length += (size_t)snprintf(crew + length, sizeof crew - length, "put 1 villager %s as=crew\n", places[i]);
        TestMatch *match = scene_start_checked(rules, "size 20\n%sat 0 build crew house 10 10\n", crew);
        scene_run_until(match, house_is_begun);
        expect_near_in(scene_run_to_event(match, EVENT_BUILT), 3 * 25.0 / (double)(i + 3), 0.15, i);
        scene_end(match);
    }
}

Test(construction, of_two_overlapping_plans_in_one_tick_one_stands_and_the_other_costs_nothing)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "size 32\n"
                                                              "put 1 villager 8 10 as=a\n"
                                                              "put 1 villager 8 12 as=b\n"
                                                              "put 2 villager 16 10 as=c\n"
                                                              "at 0 build a house 10 10\n"
                                                              "at 0 build b house 11 10\n"
                                                              "at 0 build c house 11 11\n");
    scene_run(match, 40);
    cr_assert_eq(scene_count_type(match, 1, "house"), 1);
    cr_assert_eq(scene_count_type(match, 2, "house"), 0);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_WOOD), 200 - scene_rules_of(match, 1, "house")->costs[0].amount);
    cr_assert_eq(scene_stock(match, 2, RESOURCE_WOOD), 200);
}

TEST_ON_BOTH_RULES(construction, repair_mends_at_its_rate_for_half_the_price)
{
    TestMatch *match = scene_start_checked(rules, "size 20\n"
                                                  "put 1 barracks 10.5 10.5 as=hall\n"
                                                  "put 1 villager 8.7 10 as=crew\n"
                                                  "put 1 villager 8.7 11 as=crew\n"
                                                  "at 0.1 repair crew hall\n");
    match->world->units.hp[scene_row(match, "hall")] = 600 * MILLI_ONE;
    scene_run(match, 20.1);
    expect_near(scene_hp(match, "hall"), 600 + 20 * 12.5 * 3 / 2, 6);
    scene_run(match, 20);
    cr_assert_eq(scene_hp(match, "hall"), 1200);
    expect_near(scene_stock(match, 1, RESOURCE_WOOD), 200 - 175.0 / 2 / 2, 1);
}

TEST_ON_BOTH_RULES(construction, a_dragged_wall_skips_what_is_in_the_way_and_ends_with_the_money)
{
    TestMatch *match = scene_start_checked(rules, "size 32\n"
                                                  "player 1 age=feudal stone=52\n"
                                                  "put 0 tree 8.5 10.5\n"
                                                  "put 1 villager 4 8 count=2 as=crew\n"
                                                  "at 0 wall crew stone-wall 5 10 25 10\n");
    scene_run(match, 120);
    cr_assert_eq(scene_count_type(match, 1, "stone-wall"), 10);
    cr_assert_eq(scene_count_events(match, EVENT_BUILT), 10);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_STONE), 2);
}

Test(construction, deleting_a_half_built_house_gives_half_back)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "size 20\n"
                                                              "put 1 villager 8.7 10 as=crew\n"
                                                              "at 0 build crew house 10 10\n");
    scene_run(match, 12.6);
    const Entity house = match->world->units.id[scene_find_type(match, 1, "house")];
    command_list_add(&match->commands, (Command){.kind = COMMAND_DELETE, .player = 1}, &house, 1);
    scene_run_ticks(match, 1);
    expect_near(scene_stock(match, 1, RESOURCE_WOOD), 200 - 30 / 2.0, 1.1);
}

TEST_ON_BOTH_RULES(construction, a_player_with_no_town_center_may_build_one_in_the_dark_age_but_no_second)
{
    TestMatch *match = scene_start_checked(rules, "size 32\n"
                                                  "put 1 villager 7 10 as=a\n"
                                                  "put 1 villager 17 20 as=b\n"
                                                  "at 1 build a town-center 10 10\n"
                                                  "at 2 build b town-center 20 20\n"
                                                  "at 120 build b town-center 20 20\n");
    match->world->players[1].resources[RESOURCE_WOOD] = 1000 * MILLI_ONE;
    match->world->players[1].resources[RESOURCE_STONE] = 1000 * MILLI_ONE;
    scene_run(match, 125);
    cr_assert_eq(scene_count_type(match, 1, "town-center"), 1);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_WOOD), 1000 - 137); // the Britons pay half
    scene_end(match);
}
