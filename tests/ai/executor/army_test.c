// Attack, defence and landings.
#include "tests/ai/executor/trial.h"

#include "ai/executor/army.h"

#define FIELD_OF_WAR "size 64\nreveal all\nput 1 town-center 8 8\n"
#define ATTACKS                                    \
    NUMBER("do-not-scale-for-difficulty-level", 1) \
    NUMBER("percent-attack-soldiers", 100) NUMBER("percent-attack-boats", 100) "(attack-now)"
#define STRAIT "terrain beach 19 0 42 63\nterrain water 20 0 41 63\n"

Test(army, attack_now_sends_its_percentage)
{
    TestMatch *match =
        per_start(FIELD_OF_WAR "player 1 difficulty=hard\nput 1 knight 14 14 count=10\nput 2 house 56 56\n",
                  SETTING(NUMBER("percent-attack-soldiers", 60) "(attack-now)"));
    scene_run(match, 2);
    cr_expect_eq(army_attacker_count(trial_think(match)), 6);
}

Test(army, standing_groups_wait_for_their_size_and_their_delay)
{
    TestMatch *match =
        per_start(FIELD_OF_WAR "player 1 difficulty=hard\nput 1 knight 14 14 count=14\nput 2 house 56 56\n",
                  SETTING(NUMBER("number-attack-groups", 5) NUMBER("minimum-attack-group-size", 5)
                              NUMBER("maximum-attack-group-size", 5) NUMBER("initial-attack-delay", 10)));
    scene_run(match, 9);
    cr_expect_eq(army_attacker_count(trial_think(match)), 0);
    scene_run(match, 6);
    cr_expect_eq(army_attacker_count(trial_think(match)), 10, "two groups of five, and four too few for a third");
}

Test(army, a_growing_town_attacks_the_buildings_that_fall_within_it)
{
    TestMatch *match =
        per_start(FIELD_OF_WAR "put 1 knight 14 14 count=8\nput 2 house 38 8 as=near\nput 2 house 56 56 as=far\n",
                  SETTING(NUMBER("maximum-town-size", 35)));
    (void)trial_run_until_gone(match, "near");
    double whole = scene_hp(match, "far");
    scene_run(match, 50);
    cr_expect_eq(scene_hp(match, "far"), whole);
}

Test(army, a_wall_is_breached_in_one_place_and_the_rest_left_standing)
{
    TestMatch *match = per_start(
        FIELD_OF_WAR
        "put 1 battering-ram 24 30 count=3\nput 2 palisade-wall 32 0 to=32,63 as=wall\nput 2 house 40 30 as=goal\n",
        SETTING(ATTACKS));
    (void)trial_run_until_gone(match, "goal");
    cr_expect_geq(scene_count(match, "wall"), 64 - 3);
}

Test(army, archers_wait_out_of_range_while_trebuchets_raze_a_castle)
{
    TestMatch *match = per_start(
        FIELD_OF_WAR
        "put 1 archer 24 24 count=12 as=escort\nput 1 trebuchet 22 22 count=4 gap=1.5\nput 2 castle 46 46 as=fort\n",
        SETTING(ATTACKS));
    (void)trial_run_until_gone(match, "fort");
    cr_expect_eq(scene_count(match, "escort"), 12);
}

// The house is within the castle's range, and tempts whoever is free to fight.
Test(army, soldiers_who_are_called_out_of_range_do_not_turn_round_at_its_edge)
{
    TestMatch *match =
        per_start(FIELD_OF_WAR "put 1 battering-ram 4 20\nput 1 knight 38 47 as=army\nput 1 archer 42 32 count=9\n"
                               "put 2 castle 48 46\nput 2 house 41 48\n",
                  SETTING(ATTACKS));
    uint32_t recalls = 0;
    uint32_t turns = 0;
    for (uint8_t before = ORDER_NONE; scene_seconds(match) < 120; scene_run_ticks(match, 1)) {
        uint8_t order = match->world->units.order[scene_row(match, "army")];
        recalls += before != ORDER_MOVE && order == ORDER_MOVE;
        turns += before == ORDER_MOVE && order == ORDER_ATTACK_MOVE;
        before = order;
    }
    cr_expect(recalls > 0 && turns == 0, "%u recalls, %u turns", recalls, turns);
}

Test(army, an_outmatched_group_goes_home)
{
    TestMatch *match = per_start(
        FIELD_OF_WAR "put 1 knight 14 14 count=3 as=few\nput 2 house 58 58\nput 2 champion 50 50 count=30 as=many\n"
                     "at 0 stance many stand-ground\n",
        SETTING(ATTACKS));
    scene_run(match, 90);
    cr_expect_eq(scene_count(match, "few"), 3);
    cr_expect_lt(trial_distance(match, "few", 8, 8), 10);
}

Test(known_faults, the_last_building_is_found_in_a_corner_that_was_explored_before)
{
    TestMatch *match = per_start(
        "size 48\nput 1 town-center 8 8\nput 1 knight 14 14 count=6\nput 2 house 46 2 as=last\n", SETTING(ATTACKS));
    (void)trial_run_until_gone(match, "last");
}

Test(ferries, an_army_crosses_in_two_trips_and_fights_on_the_far_side)
{
    TestMatch *match = per_start(FIELD_OF_WAR STRAIT "put 1 knight 10 20 count=8 as=army\nput 1 transport-ship 30 "
                                                     "20\nput 2 castle 58 60\nput 2 barracks 56.5 10.5 as=goal\n",
                                 SETTING(ATTACKS));
    cr_assert_lt(player_type(match->world, 1, scene_type(match, "transport-ship"))->garrison_capacity, 8);
    (void)trial_run_until_gone(match, "goal");
    scene_run(match, 30);
    for (uint32_t i = 0; i < 8; i++) {
        cr_expect_gt(match->world->units.at[world_row(match->world, scene_member(match, "army", i))].x, TILES(41));
    }
}

Test(ferries, unexplored_land_is_searched_once_its_coast_has_been_seen)
{
    TestMatch *match = per_start(
        "size 64\nreveal normal\nput 1 town-center 8 8\n" STRAIT
        "put 1 knight 10 20 count=5\nput 1 transport-ship 30 20\nput 1 galley 30 30\nput 2 house 62 30 as=goal\n",
        SETTING(NUMBER("number-boat-explore-groups", 1) NUMBER("percent-attack-soldiers", 100)
                    NUMBER("percent-attack-boats", 0) "(attack-now)"));
    (void)trial_run_until_gone(match, "goal");
}

Test(fleets, warships_sink_ships_and_shell_only_what_stands_by_the_water)
{
    TestMatch *match =
        per_start(FIELD_OF_WAR STRAIT
                  "put 1 cannon-galleon 26 8 count=4 gap=2\nput 1 galleon 30 14 count=4 gap=2\n"
                  "put 2 dock 41.5 50.5 as=dock\nput 2 fishing-ship 36 46 as=boat\nput 2 house 62 20 as=inland\n",
                  SETTING(ATTACKS));
    double whole = scene_hp(match, "inland");
    (void)trial_run_until_gone(match, "dock");
    (void)trial_run_until_gone(match, "boat");
    cr_expect_eq(scene_hp(match, "inland"), whole);
}

Test(defence, villagers_shelter_from_a_raid_and_come_out_when_soldiers_have_ended_it)
{
    TestMatch *match = per_start(
        FIELD_OF_WAR
        "put 1 villager 13 8 count=4 as=folk\nput 1 knight 4 26 count=6\nput 2 archer 19 8 count=2 as=raiders\n"
        "at 0 attack raiders folk\n",
        SETTING(""));
    scene_run(match, 9);
    cr_expect_eq(trial_think(match)->census.workers.count, 0);
    (void)trial_run_until_gone(match, "raiders");
    scene_run(match, 3);
    cr_expect_eq(trial_think(match)->census.workers.count, 4);
}

Test(defence, soldiers_march_to_an_ally_s_aid_and_return)
{
    TestMatch *match = per_start(
        FIELD_OF_WAR
        "player 1 team=1\nplayer 2 team=1\nput 1 knight 14 14 count=6 as=help\nput 2 barracks 50.5 10.5 as=victim\n"
        "put 3 militiaman 54 10 count=3 as=raiders\nat 0 attack raiders victim\n",
        SETTING(""));
    cr_expect_lt(trial_run_until_gone(match, "raiders"), 60, "40 tiles take a knight 30 seconds");
    scene_run(match, 45);
    cr_expect_lt(trial_distance(match, "help", 8, 8), 10);
}

Test(posts, a_defence_group_guards_the_site_with_the_highest_priority)
{
    TestMatch *match =
        per_start(FIELD_OF_WAR "put 1 mill 40 8\nput 1 knight 14 14 count=2 as=guards\nput 1 knight 14 18 as=spare\n",
                  SETTING(NUMBER("number-defend-groups", 1) NUMBER("maximum-defend-group-size", 2)
                              NUMBER("forage-defend-priority", 9)));
    scene_run(match, 30);
    cr_expect_lt(trial_distance(match, "guards", 40, 8), 4);
    cr_expect_lt(trial_distance(match, "spare", 14, 18), 0.1);
}

Test(posts, sentries_stand_at_their_distance)
{
    TestMatch *match = per_start("size 64\nput 1 town-center 32 32\nput 1 knight 36 32 as=sentry\n",
                                 SETTING(NUMBER("task-ungrouped-soldiers", 1) NUMBER("sentry-distance", 20)
                                             NUMBER("sentry-distance-variation", 0)));
    scene_run(match, 30);
    expect_near(trial_distance(match, "sentry", 32, 32), 20, 1);
}

// Where seat 1's people are after a while, given what else is on the map.
static uint64_t whereabouts(const char *scene)
{
    TestMatch *match =
        per_start(scene, SETTING(NUMBER("gold-gatherer-percentage", 100) NUMBER("number-explore-groups", 1) ATTACKS));
    scene_run(match, 12);
    const Census *census = &trial_think(match)->census;
    uint64_t hash = 0;
    for (uint32_t i = 0; i < census->roster.count; i++) {
        Point at = census->roster.items[i].list->items[census->roster.items[i].index].at;
        hash = random_mix(hash ^ (uint64_t)at.x << 32U ^ (uint64_t)at.y);
    }
    scene_end(match);
    return hash;
}

#define FOGGY                                                                                                        \
    "size 96\nput 1 town-center 8 8\nput 1 villager 12 12 count=3\nput 1 knight 14 14 count=5\nput 1 scout-cavalry " \
    "12 5\n"
#define BEYOND "put 2 castle 60 60\nput 2 knight 50 60 count=4\nput 0 gold-mine 8.5 60.5\n"

Test(fog, what_a_seat_has_not_seen_changes_none_of_its_orders)
{
    cr_expect_eq(whereabouts(FOGGY "reveal normal\n"), whereabouts(FOGGY BEYOND "reveal normal\n"));
    cr_expect_neq(whereabouts(FOGGY "reveal all\n"), whereabouts(FOGGY BEYOND "reveal all\n"));
}
