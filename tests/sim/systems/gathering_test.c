#include "tests/support/scene.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>

static double load_of(const TestMatch *match)
{
    return match->world->units.load[scene_row(match, "hand")] / 1000.0;
}

static bool has_one(const TestMatch *match)
{
    return load_of(match) >= 1;
}

static bool has_nine(const TestMatch *match)
{
    return load_of(match) >= 9;
}

TEST_ON_BOTH_RULES(gathering, each_job_gathers_at_its_rate)
{
    const struct {
        const char *worker, *source;
        double rate;
    } jobs[] = {{"villager 10 12", "forage-bush 11.5 12.5", 0.31},
                {"villager 10 12", "sheep 11 12", 0.33},
                {"villager 10 12", "deer 11 12", 0.41},
                {"villager 10 12", "tree 11.5 12.5", 0.39},
                {"villager 10 12", "gold-mine 11.5 12.5", 0.38},
                {"villager 10 12", "stone-mine 11.5 12.5", 0.36},
                {"villager 29 12", "shore-fish 30.5 12.5", 0.43},
                {"fishing-ship 35 12", "shore-fish 33.5 12.5", 0.28},
                {"fishing-ship 35 12", "salmon 37 12", 0.28 * 1.75}};
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        TestMatch *match = scene_start_checked(rules,
                                               "size 40\n"
                                               "player 1 civ=byzantines\n"
                                               "terrain water 30 0 39 39\n"
                                               "put 1 %s as=hand\n"
                                               "put 0 %s as=source\n"
                                               "at 0 gather hand source\n",
                                               jobs[i].worker, jobs[i].source);
        scene_run_until(match, has_one);
        expect_near_in(scene_run_until(match, has_nine), 8 / jobs[i].rate, 0.05, i);
        scene_end(match);
    }
}

TEST_ON_BOTH_RULES(gathering, a_farmer_brings_in_a_third_a_second_and_lays_the_farm_again)
{
    TestMatch *match = scene_start_checked(rules, "size 24\n"
                                                  "player 1 civ=byzantines food=0 wood=70\n"
                                                  "put 1 town-center 10 10\n"
                                                  "put 1 farm 13.5 10.5 as=field\n"
                                                  "put 1 villager 13 10 as=hand\n"
                                                  "at 0 gather hand field\n"
                                                  "at 0 reseed 1\n");
    expect_near(175 / scene_run_to_event(match, EVENT_FARM_SPENT), 0.33, 0.04);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_WOOD), 10);
    scene_run_to_event(match, EVENT_FARM_SPENT);
    scene_run(match, 20);
    cr_assert_eq(scene_count_type(match, 1, "farm"), 0);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_FOOD), 2 * 175);
}

TEST_ON_BOTH_RULES(gathering, a_fishing_ship_builds_a_trap_and_fishes_it)
{
    TestMatch *match = scene_start_checked(rules, "size 24\n"
                                                  "player 1 age=feudal food=0\n"
                                                  "terrain water 0 10 23 23\n"
                                                  "terrain beach 0 9 23 9\n"
                                                  "put 1 dock 10.5 11.5\n"
                                                  "put 1 fishing-ship 14 14 as=hand\n"
                                                  "at 0 build hand fish-trap 13.5 15.5\n");
    scene_run_to_event(match, EVENT_BUILT);
    cr_assert_eq(match->world->units.load[scene_find_type(match, 1, "fish-trap")], 700 * MILLI_ONE);
    scene_run_until(match, has_one);
    expect_near(scene_run_until(match, has_nine), 8 / (0.28 * 0.75), 0.3);
    scene_run(match, 40);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_FOOD), 15);
}

TEST_ON_BOTH_RULES(gathering, a_carcass_rots_and_a_boar_fights_back)
{
    TestMatch *match = scene_start_checked(rules, "size 32\n"
                                                  "put 1 sheep 5 5 as=lamb\n"
                                                  "put 1 villager 20 20 as=hand\n"
                                                  "put 0 boar 23 20 as=boar\n"
                                                  "at 0 delete lamb\n"
                                                  "at 0 gather hand boar\n");
    scene_run(match, 40);
    const Units *units = &match->world->units;
    const Row carcass = units->status[0] == STATUS_CARCASS ? 0 : 1;
    expect_near(units->load[carcass] / 1000.0, 100 - 0.25 * 40, 0.5);
    cr_assert_eq(scene_count(match, "hand"), 0);
}

TEST_ON_BOTH_RULES(gathering, a_sheep_goes_to_whoever_is_beside_it_unless_it_is_watched)
{
    TestMatch *match = scene_start_checked(rules, "size 48\n"
                                                  "put 1 sheep 10 10\n"
                                                  "put 1 villager 10 11\n"
                                                  "put 2 scout-cavalry 11.5 10 as=thief\n"
                                                  "put 1 sheep 30 30\n"
                                                  "put 2 villager 31 30\n"
                                                  "at 0 stance thief no-attack\n");
    scene_run(match, 2);
    cr_assert_eq(scene_count_type(match, 1, "sheep"), 1);
    cr_assert_eq(scene_count_type(match, 2, "sheep"), 1);
}

Test(gathering, thirty_villagers_at_one_camp_each_deliver_every_ninety_seconds)
{
    TestMatch *match = scene_start("size 48\n"
                                   "put 0 tree 20 24 to=34,34 as=woods\n"
                                   "put 0 tree 20 14 to=34,23\n"
                                   "put 1 lumber-camp 17 24\n"
                                   "put 1 villager 13 24 count=30 as=crew\n"
                                   "at 0 gather crew woods\n");
    const Units *units = &match->world->units;
    double delivered[64] = {0};
    Milli loads[64] = {0};
    double longest = 0;
    while (scene_seconds(match) < 20 * 60) {
        scene_run_ticks(match, 16);
        for (Row row = 0; row < units->table.count; row++) {
            const uint32_t id = entity_id(units->id[row]);
            delivered[id] = units->load[row] < loads[id] || !unit_has(match->world, row, TRAIT_WORKER)
                                ? scene_seconds(match)
                                : delivered[id];
            loads[id] = units->load[row];
            longest = scene_seconds(match) - delivered[id] > longest ? scene_seconds(match) - delivered[id] : longest;
        }
    }
    cr_assert_lt(longest, 90, "%.0f s", longest);
}

Test(gathering, whenever_the_camp_falls_the_load_reaches_the_next)
{
    // Walking there, felling, chopping, carrying, and on the way back.
    const double seconds[] = {1, 4.5, 15, 32, 37};
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        TestMatch *match = scene_start_checked((SceneOptions){0},
                                               "size 32\n"
                                               "player 1 wood=0\n"
                                               "put 0 tree 20.5 10.5 as=oak\n"
                                               "put 1 lumber-camp 15 10 as=camp\n"
                                               "put 1 lumber-camp 20 20\n"
                                               "put 1 villager 17 10 as=hand\n"
                                               "at 0 gather hand oak\n"
                                               "at %.1f delete camp\n",
                                               seconds[i]);
        scene_run(match, seconds[i]);
        const double before = scene_stock(match, 1, RESOURCE_WOOD);
        scene_run(match, 48);
        cr_expect_eq(scene_stock(match, 1, RESOURCE_WOOD), before + 10, "at %.0f s", seconds[i]);
        scene_end(match);
    }
}
