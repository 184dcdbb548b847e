#include "tests/support/scene.h"

#include "tests/support/near.h"
#include "tests/support/rules.h"
#include <criterion/criterion.h>

static int32_t armour_of(const UnitType *type, int32_t armour_class)
{
    return test_class_amount(type->armours, type->armour_count, armour_class, type->base_armour);
}

static int32_t damage_by_the_book(const UnitType *attacker, const UnitType *victim)
{
    int32_t damage = 0;
    for (uint32_t i = 0; i < attacker->attack_count; i++) {
        damage += max_i32(attacker->attacks[i].amount - armour_of(victim, attacker->attacks[i].armour_class), 0);
    }
    return max_i32(damage, 1);
}

// Counts the ticks in which the victim, who is held still, loses hit points.
static int32_t blows_to_kill(TestMatch *match)
{
    int32_t blows = 0;
    for (double hp = scene_hp(match, "victim"); scene_seconds(match) < SCENE_PATIENCE_SECONDS;) {
        scene_run_ticks(match, 1);
        if (scene_count(match, "victim") == 0) {
            return blows + 1;
        }
        blows += scene_hp(match, "victim") < hp;
        hp = scene_hp(match, "victim");
    }
    return -1;
}

#define DUEL                                                                                                   \
    "size 24\nplayer 1 civ=byzantines\nplayer 2 civ=turks\nput 1 %s 9.5 10.5 as=attacker\nput 2 %s 12.5 10.5 " \
    "as=victim\nat 0 stance victim no-attack\nat 0 attack attacker victim\n"

TEST_ON_BOTH_RULES(combat, twenty_pairs_take_the_blows_that_their_figures_give)
{
    const char *const pairs[][2] = {{"militiaman", "militiaman"},   {"militiaman", "knight"},
                                    {"spearman", "knight"},         {"pikeman", "war-elephant"},
                                    {"pikeman", "camel"},           {"camel", "paladin"},
                                    {"knight", "archer"},           {"knight", "teutonic-knight"},
                                    {"champion", "huskarl"},        {"samurai", "woad-raider"},
                                    {"cataphract", "champion"},     {"huskarl", "crossbowman"},
                                    {"scout-cavalry", "monk"},      {"long-swordsman", "battering-ram"},
                                    {"battering-ram", "house"},     {"archer", "skirmisher"},
                                    {"skirmisher", "archer"},       {"arbalest", "battering-ram"},
                                    {"throwing-axeman", "pikeman"}, {"paladin", "barracks"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        TestMatch *match = scene_start_checked(rules, DUEL, pairs[i][0], pairs[i][1]);
        // A miss would not count as a blow, but it might graze.
        match->world->caches.players[1].rules.units[scene_type(match, pairs[i][0])].accuracy = 100;
        const UnitType *victim = scene_rules_of(match, 2, pairs[i][1]);
        const int32_t damage = damage_by_the_book(scene_rules_of(match, 1, pairs[i][0]), victim);
        const int32_t expected = (victim->hp + damage - 1) / damage;
        cr_expect_eq(blows_to_kill(match), expected, "%s against %s", pairs[i][0], pairs[i][1]);
        scene_end(match);
    }
}

static bool victim_is_hurt(const TestMatch *match)
{
    const Row row = scene_row(match, "victim");
    return match->world->units.hp[row] < unit_full_hp(match->world, row);
}

TEST_ON_BOTH_RULES(combat, a_hill_adds_a_quarter_and_a_hollow_takes_one)
{
    const char *const grounds[] = {"", "hill 1 0 0 10 23", "hill 1 11 0 23 23"};
    const double factors[] = {1, 1.25, 0.75};
    for (size_t i = 0; i < COUNT_OF(grounds); i++) {
        TestMatch *match = scene_start_checked(rules, DUEL "%s\n", "throwing-axeman", "militiaman", grounds[i]);
        scene_run_until(match, victim_is_hurt);
        expect_near(40 - scene_hp(match, "victim"), 7 * factors[i], 0.001);
        scene_end(match);
    }
}

TEST_ON_BOTH_RULES(combat, blows_come_a_reload_apart)
{
    TestMatch *match = scene_start_checked(rules, DUEL, "knight", "house");
    scene_run_until(match, victim_is_hurt);
    scene_run(match, 1.8 * 20 + 0.9);
    const int32_t damage = damage_by_the_book(scene_rules_of(match, 1, "knight"), scene_rules_of(match, 2, "house"));
    cr_assert_eq(scene_hp(match, "victim"), scene_rules_of(match, 2, "house")->hp - 21 * damage);
}

Test(combat, each_stance_goes_as_far_as_it_should)
{
    const struct {
        const char *stance;
        double least, most; // where the guard is when the chase is over
    } cases[] = {
        {"aggressive", 25, 64}, {"defensive", 9.4, 10.6}, {"stand-ground", 9.9, 10.1}, {"no-attack", 9.9, 10.1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestMatch *match = scene_start_checked((SceneOptions){0},
                                               "put 1 militiaman 10 10 as=guard\n"
                                               "put 2 militiaman 13 10 as=bait\n"
                                               "at 0 stance guard %s\n"
                                               "at 0 stance bait no-attack\n"
                                               "at 1 move bait 60 10\n",
                                               cases[i].stance);
        scene_run(match, 40);
        cr_expect(scene_x(match, "guard") > cases[i].least && scene_x(match, "guard") < cases[i].most, "%s",
                  cases[i].stance);
        scene_end(match);
    }
}

Test(combat, an_idle_soldier_helps_a_friend_who_is_shot_from_afar)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 militiaman 10 10 as=helper\n"
                                                              "put 1 war-elephant 12 10 as=friend\n"
                                                              "put 2 arbalest 17.5 10 as=sniper\n"
                                                              "at 0 stance friend no-attack\n");
    scene_run(match, 8);
    cr_assert_gt(scene_x(match, "helper"), 13);
}

Test(combat, a_neutral_is_left_alone_until_it_strikes)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 knight 10 10 as=a\n"
                                                              "put 2 militiaman 12 10 as=b\n"
                                                              "at 0 diplomacy 1 2 neutral\n"
                                                              "at 0 diplomacy 2 1 neutral\n"
                                                              "at 10 attack b a\n");
    scene_run(match, 10);
    cr_assert_eq(scene_hp(match, "b"), 40);
    scene_run(match, 15);
    cr_assert_eq(scene_count(match, "b"), 0);
}

Test(combat, a_guard_keeps_up_and_falls_on_whoever_hits_its_charge)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 monk 10 10 as=charge\n"
                                                              "put 1 knight 8 10 as=guard\n"
                                                              "put 1 spearman 8 12 as=page\n"
                                                              "put 2 archer 34 13 as=foe\n"
                                                              "at 0 guard guard charge\n"
                                                              "at 0 follow page charge\n"
                                                              "at 0 move charge 30 10\n");
    scene_run(match, 20);
    expect_near(scene_x(match, "guard"), scene_x(match, "charge") - 2.3, 1);
    expect_near(scene_x(match, "page"), scene_x(match, "charge") - 2.3, 1);
    scene_run(match, 25);
    cr_assert_eq(scene_count(match, "foe"), 0);
    cr_assert_eq(match->world->units.order[scene_row(match, "guard")], ORDER_GUARD);
}

TEST_ON_BOTH_RULES(combat, a_trebuchet_in_a_crowd_at_full_range_unpacks_once_and_fires)
{
    TestMatch *match = scene_start_checked(rules, "put 1 trebuchet 10 20 as=engine\n"
                                                  "put 1 militiaman 11 20 count=49 gap=0.5 as=crowd\n"
                                                  "put 2 castle 30 20 as=victim\n"
                                                  "at 0 attack engine victim\n"
                                                  "at 0 stance crowd no-attack\n"
                                                  "at 0 patrol crowd 13 22\n");
    const Units *units = &match->world->units;
    uint32_t changes = 0;
    for (UnitTypeId type = units->type[scene_row(match, "engine")]; scene_seconds(match) < 70;) {
        scene_run_ticks(match, 8);
        changes += units->type[scene_row(match, "engine")] != type;
        type = units->type[scene_row(match, "engine")];
    }
    cr_assert_eq(changes, 1);
    cr_assert(victim_is_hurt(match));
}

Test(combat, unpacking_takes_eleven_seconds_and_stop_calls_it_off)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 trebuchet 10 20 as=engine\n"
                                                              "at 0 unpack engine\n"
                                                              "at 5 stop engine\n"
                                                              "at 10 unpack engine\n");
    scene_run(match, 20.9);
    cr_assert(unit_has(match->world, scene_row(match, "engine"), TRAIT_MOBILE));
    scene_run(match, 0.3);
    cr_assert(!unit_has(match->world, scene_row(match, "engine"), TRAIT_MOBILE));
}

TEST_ON_BOTH_RULES(combat, a_demolition_ship_dies_in_its_blast_and_spares_its_friends)
{
    TestMatch *match = scene_start_checked(rules, "size 24\n"
                                                  "terrain water 0 0 23 23\n"
                                                  "put 1 demolition-ship 5 10 as=bomb\n"
                                                  "put 1 fishing-ship 11 11.5 as=friend\n"
                                                  "put 2 fishing-ship 12 10 count=2 gap=1 as=victim\n"
                                                  "at 0 attack bomb victim\n");
    scene_run(match, 8);
    cr_assert_eq(scene_count(match, "bomb") + scene_count(match, "victim"), 0);
    cr_assert_eq(scene_hp(match, "friend"), 60);
}

TEST_ON_BOTH_RULES(combat, a_berserk_heals_a_point_every_three_seconds)
{
    TestMatch *match = scene_start_checked(rules, "put 1 berserk 10 10 as=a\n");
    match->world->units.hp[scene_row(match, "a")] = 10 * MILLI_ONE;
    scene_run(match, 29.5);
    cr_assert_eq(scene_hp(match, "a"), 10 + 10);
}

Test(combat, attackers_find_places_all_round_a_building)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 militiaman 10 20 count=24 as=army\n"
                                                              "put 2 monastery 20.5 20.5 as=victim\n"
                                                              "at 0 attack army victim\n");
    scene_run(match, 40);
    uint32_t striking = 0;
    for (Row row = 0; row < match->world->units.table.count; row++) {
        striking += match->world->units.action[row] == ACTION_ATTACK;
    }
    cr_assert_eq(striking, 24, "%u", striking);
}

Test(combat, a_tower_that_is_told_to_shoot_at_its_own_foot_gives_up)
{
    TestMatch *match = scene_start("size 16\nterrain beach 0 0 3 3\nterrain shallows 0 5 3 7\n"
                                   "put 1 watch-tower 8.5 8.5 as=tower\nput 2 house 10 9 as=house\n"
                                   "at 0 attack tower house\n");
    scene_run(match, 1);
    cr_expect_eq(scene_count_events(match, EVENT_UNREACHABLE), 1);
}
