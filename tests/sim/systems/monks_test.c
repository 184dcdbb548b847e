#include "tests/support/scene.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>
#include <math.h>

TEST_ON_BOTH_RULES(monks, after_the_least_time_each_second_has_a_chance_of_28_in_100)
{
    enum {
        PAIRS = 400
    };
    TestMatch *match = scene_start_with(
        "size 220\nput 1 monk 110 110 count=400 gap=10 as=monks\nput 2 villager 112 110 count=400 gap=10 as=flock\n",
        rules);
    const World *world = match->world;
    for (uint32_t i = 0; i < PAIRS; i++) {
        const Entity monk = scene_member(match, "monks", i);
        command_list_add(&match->commands,
                         (Command){.kind = COMMAND_CONVERT, .player = 1, .target = scene_member(match, "flock", i)},
                         &monk, 1);
    }
    const Task *task = type_find_task(world->rules, scene_rules_of(match, 1, "monk"), TASK_CONVERT);
    scene_run(match, 0.5);
    double left = PAIRS;
    for (int32_t second = 1; second <= task->work_value2 / MILLI_ONE; second++) {
        scene_run(match, 1);
        left *= second < 4 ? 1 : second < task->work_value2 / MILLI_ONE ? 0.72 : 0;
        const double deviation = sqrt(left * (1 - left / PAIRS));
        expect_near_in(world->caches.players[2].unit_count, left, 3.5 * deviation + 0.1, second);
    }
}

TEST_ON_BOTH_RULES(monks, faith_takes_62_seconds_to_come_back)
{
    TestMatch *match = scene_start_checked(rules, "put 1 monk 10 10 as=monk\n"
                                                  "put 2 villager 13 10 as=first\n"
                                                  "put 2 villager 13 12 as=second\n"
                                                  "at 0 convert monk first\n"
                                                  "at 0 convert monk second queued\n");
    scene_run_to_event(match, EVENT_CONVERTED);
    const double gap = scene_run_to_event(match, EVENT_CONVERTED);
    cr_assert(gap > 100 / 1.6 + 4 && gap < 100 / 1.6 + 13.5, "%.1f", gap);
}

TEST_ON_BOTH_RULES(monks, some_are_immune_and_some_need_a_technology)
{
    const char *const victims[] = {"monk",       "battering-ram", "house",  "monastery",  "castle",
                                   "stone-wall", "farm",          "wonder", "town-center"};
    for (size_t i = 0; i < 2 * COUNT_OF(victims); i++) {
        const bool learned = i >= COUNT_OF(victims);
        TestMatch *match = scene_start_checked(rules,
                                               "size 32\n"
                                               "put 1 monk 2 2 as=monk\n"
                                               "put 2 %s 25 25 as=victim\n"
                                               "at 0 convert monk victim\n",
                                               victims[i % COUNT_OF(victims)]);
        match->world->players[1].resources[RESOURCE_CONVERTS_MONKS] = learned;
        match->world->players[1].resources[RESOURCE_CONVERTS_BUILDINGS] = learned;
        scene_run_ticks(match, 1);
        cr_expect_eq(scene_last_refusal(match) == ACCEPTED, learned && i % COUNT_OF(victims) < 3, "%zu", i);
        scene_end(match);
    }
}

TEST_ON_BOTH_RULES(monks, an_idle_monk_heals_two_points_a_second)
{
    TestMatch *match = scene_start_checked(rules, "put 1 monk 10 10\n"
                                                  "put 1 knight 12 10 as=patient\n");
    match->world->units.hp[scene_row(match, "patient")] = 10 * MILLI_ONE;
    scene_run(match, 20.2);
    expect_near(scene_hp(match, "patient"), 50, 1.1);
}
