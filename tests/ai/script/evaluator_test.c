#include "tests/ai/script/per_trial.h"

#include <criterion/criterion.h>
#include <stdio.h>

#define FOUR_SEATS TOWN "player 1 team=1\nplayer 2 team=1\nplayer 3 age=castle\nplayer 4 age=feudal\n"

Test(per_evaluator, operators_follow_their_truth_tables)
{
    // A bit for each of: false false, false true, true false, true true.
    const struct {
        const char *name;
        uint32_t table;
    } operators[] = {{"and", 8}, {"or", 14}, {"nand", 7}, {"nor", 1}, {"xor", 6}, {"xnor", 9}};
    TestMatch *match = scene_start(TOWN);
    for (uint32_t i = 0; i < 4 * COUNT_OF(operators); i++) {
        char condition[64];
        (void)snprintf(condition, sizeof condition, "(%s (%s) (not (%s)))", operators[i / 4].name,
                       i % 4 / 2 != 0 ? "true" : "false", i % 2 != 0 ? "false" : "true");
        cr_expect_eq(per_holds(match, condition), (operators[i / 4].table >> i % 4 & 1) != 0, "%s", condition);
    }
}

Test(per_evaluator, rules_fire_in_order_and_see_what_those_above_did)
{
    TestMatch *match = per_start(TOWN, "(defrule (goal 1 5) => (set-goal 2 1))"
                                       "(defrule (true) => (disable-self) (set-goal 1 5) (set-doctrine 3))"
                                       "(defrule (goal 1 5) (doctrine 3) => (set-goal 3 1) (set-goal 1 6))");
    scene_run(match, 3);
    const int32_t *goals = per_mind(match, 1)->goals;
    cr_expect(goals[1] == 6 && goals[2] == -1 && goals[3] == 1);
}

static bool has_set_goal(const TestMatch *match)
{
    return per_mind(match, 1)->goals[1] == 1;
}

Test(per_evaluator, a_timer_runs_out_after_its_seconds_and_stays_so_until_disabled)
{
    TestMatch *match = per_start(TOWN, "(defrule (true) => (enable-timer 3 7) (enable-timer 4 2) (disable-self))"
                                       "(defrule (game-time == 1) => (disable-timer 4))"
                                       "(defrule (timer-triggered 3) => (set-goal 1 1))"
                                       "(defrule (timer-triggered 4) => (set-goal 2 1))"
                                       "(defrule (timer-triggered 3) (game-time == 9) => (set-goal 3 1))");
    cr_expect_float_eq(scene_run_until(match, has_set_goal), 7, 0.3);
    scene_run(match, 3);
    cr_expect(per_mind(match, 1)->goals[2] == -1 && per_mind(match, 1)->goals[3] == 1);
}

Test(per_evaluator, a_random_number_runs_from_one_to_its_bound)
{
    TestMatch *match = per_start(TOWN, "(defrule (true) => (generate-random-number 3))");
    uint32_t seen = 0;
    for (uint32_t second = 0; second < 40; second++) {
        scene_run(match, 1);
        seen |= 1U << per_mind(match, 1)->random_number;
    }
    cr_expect_eq(seen, 2 + 4 + 8);
}

Test(per_evaluator, wildcards_ask_of_any_or_of_every_such_player)
{
    TestMatch *match = scene_start(FOUR_SEATS);
    (void)per_seat(match, 4, "(defrule (false) => (resign))");
    expect_holds(match, "(players-current-age any-enemy == castle-age) (players-current-age any-enemy == feudal-age)");
    expect_fails(match, "(players-current-age every-enemy == castle-age)");
    expect_holds(match, "(players-current-age every-enemy > dark-age) (players-current-age every-ally == dark-age)");
    expect_holds(
        match,
        "(players-current-age any-computer-enemy == feudal-age) (players-current-age any-human-enemy == castle-age)");
    expect_fails(match, "(player-valid any-computer-ally)");
    expect_fails(match, "(player-valid any-neutral)");
    expect_holds(match, "(players-score every-neutral < 0)");
    expect_fails(match, "(player-valid 5)");
    expect_holds(match, "(players-current-age any-enemy == feudal-age) (player-computer this-any-enemy)");
    expect_fails(match, "(player-valid this-any-enemy)");
}

Test(per_evaluator, a_taunt_reaches_those_it_is_sent_to_and_stays_until_acknowledged)
{
    TestMatch *match =
        per_start(FOUR_SEATS, "(defrule (true) => (taunt 31) (chat-to-player every-enemy \"12 Yield!\") (disable-self))"
                              "(defrule (taunt-detected 2 1) => (set-goal 1 1))");
    const char *listener =
        "(defrule (taunt-detected any-ally 31) => (chat-to-player this-any-ally \"1\") (set-goal 1 31)"
        "                                         (acknowledge-taunt this-any-ally 31))"
        "(defrule (taunt-detected any-enemy 12) => (set-goal 1 12))";
    (void)per_seat(match, 2, listener);
    (void)per_seat(match, 3, listener);
    scene_run(match, 2);
    cr_expect(per_mind(match, 1)->goals[1] == 1 && per_mind(match, 2)->goals[1] == 31 &&
              per_mind(match, 3)->goals[1] == 12);
    cr_expect(per_mind(match, 2)->taunts[31] == 0 && per_mind(match, 3)->taunts[12] == player_bit(1));
}

Test(per_evaluator, shared_goals_are_common_even_to_enemies)
{
    TestMatch *match = per_start(TOWN, "(defrule (shared-goal 9 4) => (set-goal 1 1))");
    (void)per_seat(match, 2, "(defrule (shared-goal 9 -1) => (set-shared-goal 9 4))");
    cr_expect_float_eq(scene_run_until(match, has_set_goal), 1, 0.3);
}

Test(per_evaluator, an_order_counts_at_once_so_that_rules_share_a_cap)
{
    TestMatch *match = per_start(TOWN "put 1 town-center 20 12\nput 1 town-center 28 12\n",
                                 "(defrule (unit-type-count-total villager < 2) => (train villager))"
                                 "(defrule (unit-type-count-total villager < 2) => (train villager))"
                                 "(defrule (unit-type-count-total villager < 2) => (train villager))");
    scene_run(match, 3);
    cr_expect_eq(scene_stock(match, 1, RESOURCE_FOOD), 200 - 2 * 50);
}

Test(per_evaluator, escrow_takes_its_share_of_income_and_is_spent_only_once_released)
{
    TestMatch *match = per_start(TOWN "player 1 food=0\n",
                                 "(defrule (true) => (set-escrow-percentage food 40) (disable-self))"
                                 "(defrule (escrow-amount food == 24) (food-amount == 60) (not (can-train villager))"
                                 "         (can-train-with-escrow villager) => (train villager) (set-goal 1 1))"
                                 "(defrule (game-time == 4) => (release-escrow food) (train villager))");
    scene_run(match, 1);
    match->world->players[1].gathered[RESOURCE_FOOD] += 60 * MILLI_ONE;
    match->world->players[1].resources[RESOURCE_FOOD] += 60 * MILLI_ONE;
    scene_run(match, 2);
    cr_expect(has_set_goal(match) && scene_stock(match, 1, RESOURCE_FOOD) == 60);
    scene_run(match, 2);
    cr_expect_eq(scene_stock(match, 1, RESOURCE_FOOD), 10);
}

Test(per_evaluator, what_can_never_change_is_not_asked_again)
{
    TestMatch *match = per_start(TOWN, "(defrule (civ-selected gothic) (food-amount > 0) => (resign))"
                                       "(defrule (game-time < 2) (food-amount < 0) => (resign))"
                                       "(defrule (difficulty >= hardest) (food-amount < 0) => (resign))");
    scene_run(match, 4);
    const Work *work = &ai_of(match->world)->thought.work;
    const Work before = *work;
    scene_run(match, 5);
    cr_expect_eq(work->facts - before.facts, work->thoughts - before.thoughts);
}
