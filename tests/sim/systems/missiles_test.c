#include "tests/support/scene.h"

#include <criterion/criterion.h>

static double damage_to_passing_rider(const char *changes)
{
    TestMatch *match = scene_start_checked((SceneOptions){0},
                                           "player 1 age=castle food=999 wood=999 gold=999\n"
                                           "put 1 watch-tower 20.5 20.5\n"
                                           "put 1 university 5.5 50.5 as=school\n"
                                           "put 2 paladin 2 27 as=rider\n"
                                           "%s\n"
                                           "at 0 stance rider no-attack\n"
                                           "at 70 move rider 40 27\n",
                                           changes);
    scene_run(match, 100);
    const double damage = scene_rules_of(match, 2, "paladin")->hp - scene_hp(match, "rider");
    scene_end(match);
    return damage;
}

Test(missiles, only_with_ballistics_do_arrows_hit_a_rider_who_crosses_their_line)
{
    cr_assert_eq(damage_to_passing_rider(""), 0);
    cr_assert_gt(damage_to_passing_rider("at 0 research school ballistics"), 5);
}

Test(missiles, a_target_that_rides_into_an_arrow_does_not_slip_through_it)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 watch-tower 20.5 20.5\n"
                                                              "put 2 paladin 34 20.5 as=rider\n"
                                                              "at 0 stance rider no-attack\n"
                                                              "at 0 move rider 23 20.5\n");
    const Missiles *missiles = &match->world->missiles;
    while (missiles->table.count == 0) {
        scene_run_ticks(match, 1);
    }
    const Tick due = missiles->land_tick[0];
    scene_run_to_event(match, EVENT_ATTACKED);
    cr_assert_lt(match->world->tick, due);
}

Test(missiles, ten_towers_do_not_all_shoot_one_dying_unit)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 watch-tower 20 16 to=20,25\n"
                                                              "put 2 militiaman 26 20.5 as=victim\n"
                                                              "at 0 stance victim no-attack\n");
    match->world->units.hp[scene_row(match, "victim")] = MILLI_ONE;
    match->world->tick = 1;
    for (Row row = 0; row < match->world->units.table.count; row++) {
        match->world->units.wake_tick[row] = 2 + row; // as towers that have been watching for a while
    }
    uint32_t most = 0;
    while (scene_count(match, "victim") > 0) {
        scene_run_ticks(match, 1);
        most = max_u32(most, match->world->missiles.table.count);
    }
    cr_assert_leq(most, 3, "%u", most);
}

TEST_ON_BOTH_RULES(missiles, a_stone_thrown_at_the_ground_hurts_friend_and_foe)
{
    TestMatch *match = scene_start_checked(rules, "put 1 mangonel 10 10 as=engine\n"
                                                  "put 1 war-elephant 16 10.5 as=friend\n"
                                                  "put 2 war-elephant 16 9.4 as=foe\n"
                                                  "put 2 war-elephant 19 10 as=far\n"
                                                  "at 0 stance friend no-attack\n"
                                                  "at 0 stance foe no-attack\n"
                                                  "at 0 stance far no-attack\n"
                                                  "at 0 attack-ground engine 16 10\n");
    scene_run_to_event(match, EVENT_IMPACT);
    const double full = scene_hp(match, "far");
    cr_assert_eq(full, scene_rules_of(match, 2, "war-elephant")->hp);
    cr_assert(scene_hp(match, "friend") < full && scene_hp(match, "friend") == scene_hp(match, "foe"));
}

TEST_ON_BOTH_RULES(missiles, only_the_heaviest_stones_fell_trees)
{
    TestMatch *match = scene_start_checked(rules, "put 1 mangonel 10 10.5 as=light\n"
                                                  "put 1 siege-onager 10 30.5 as=heavy\n"
                                                  "put 0 tree 16.5 10.5 as=spared\n"
                                                  "put 0 tree 16.5 30.5 as=felled\n"
                                                  "at 0 attack-ground light 16.5 10.5\n"
                                                  "at 0 attack-ground heavy 16.5 30.5\n");
    scene_run(match, 10);
    cr_assert(scene_count(match, "spared") == 1 && scene_count(match, "felled") == 0);
}

TEST_ON_BOTH_RULES(missiles, a_bolt_does_half_to_those_on_its_line)
{
    TestMatch *match = scene_start_checked(rules, "put 1 scorpion 10 10 as=engine\n"
                                                  "put 2 militiaman 13 10 as=between\n"
                                                  "put 2 militiaman 15 10 as=victim\n"
                                                  "at 0 stance between no-attack\n"
                                                  "at 0 stance victim no-attack\n"
                                                  "at 0 attack engine victim\n");
    scene_run_to_event(match, EVENT_ATTACKED);
    cr_assert_gt(40 - scene_hp(match, "victim"), 0);
    cr_assert_eq(2 * (40 - scene_hp(match, "between")), 40 - scene_hp(match, "victim"));
}

Test(missiles, a_tower_cannot_hit_what_is_at_its_foot)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 watch-tower 20.5 20.5 as=tower\n"
                                                              "put 2 militiaman 21.25 20.5 as=sapper\n");
    scene_run(match, 10);
    cr_assert_eq(scene_hp(match, "sapper"), 40);
    cr_assert_lt(scene_hp(match, "tower"), scene_rules_of(match, 1, "watch-tower")->hp);
}
