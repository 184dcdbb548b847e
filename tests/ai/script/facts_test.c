#include "tests/ai/script/per_trial.h"

#include <criterion/criterion.h>

Test(per_facts, settings_and_stocks)
{
    TestMatch *match = scene_start(TOWN "player 1 civ=goths age=feudal food=10 wood=20 gold=30 stone=40\n");
    expect_holds(
        match,
        "(food-amount == 10) (wood-amount equal 20) (gold-amount != 31) (stone-amount >= 40) (stone-amount <= 40)");
    expect_holds(
        match, "(civ-selected gothic) (civ-selected my-civ) (players-civ 2 briton) (player-number 1) (player-human 2)");
    expect_holds(
        match,
        "(current-age == feudal-age) (starting-age == feudal-age) (map-type arabia) (map-size tiny) (game-type == 0)");
    expect_holds(match, "(victory-condition custom) (game-time == 3) (current-age-time == 3)");
    expect_fails(match, "(or (regicide-game) (or (death-match-game) (or (cheats-enabled) (game-type 7 0))))");
}

Test(per_facts, units_are_counted_by_type_line_and_class)
{
    TestMatch *match = scene_start(
        TOWN "put 1 villager 8 16 count=3\nput 1 knight 16 16 count=2\nput 1 paladin 18 18\n"
             "put 1 house 20 8\nterrain water 0 30 10 47\nput 1 galley 4 36 count=2\nput 1 fishing-ship 4 42\n");
    expect_holds(match, "(unit-type-count knight == 2) (unit-type-count knight-line == 3) (unit-type-count 912 == 3)");
    expect_holds(match, "(unit-type-count villager == 3) (unit-count == 9) (unit-type-count 30000 == 0)");
    expect_holds(match, "(population == 9) (civilian-population == 4) (military-population == 5) (soldier-count == 3)");
    expect_holds(match, "(warboat-count == 2) (defend-warboat-count == 2) (attack-warboat-count == 0)");
    expect_holds(match, "(housing-headroom == 1) (building-count == 2) (building-type-count house == 1)");
}

Test(per_facts, only_the_cc_facts_count_what_has_not_been_seen)
{
    TestMatch *match = scene_start(TOWN "put 2 knight 40 30 count=4\nput 0 gold-mine 2 40 to=2,44\n");
    expect_holds(match, "(players-unit-type-count 2 knight-line == 0) (cc-players-unit-type-count 2 knight-line == 4)");
    expect_holds(match, "(players-military-population 2 == 4) (cc-players-unit-type-count 0 66 == 5)");
}

Test(per_facts, what_can_be_made_needs_its_age_its_building_and_its_price)
{
    TestMatch *match = scene_start(TOWN "player 1 food=499 wood=24 gold=50\n");
    expect_holds(
        match,
        "(can-train villager) (can-research ri-loom) (building-available house) (not (can-afford-building house))");
    expect_fails(match, "(or (can-train militiaman) (or (unit-available knight) (building-available castle)))");
    expect_fails(match, "(or (can-research feudal-age) (or (research-completed ri-loom) (research-available 30000)))");
    (void)per_seat(match, 1, "(defrule (true) => (research ri-loom))");
    scene_run(match, 27);
    expect_holds(match, "(research-completed ri-loom) (not (research-available ri-loom)) (gold-amount == 0)");
}

Test(per_facts, relics_are_held_only_when_all_are_in_one_side_s_monasteries)
{
    const char *holders[] = {"put 1 monastery 30 10 as=shrine\nput 1 monk 26 10 as=monk\n",
                             "put 2 monastery 30 10 as=shrine\nput 2 monk 26 10 as=monk\n"};
    for (uint32_t i = 0; i < COUNT_OF(holders); i++) {
        TestMatch *match = scene_start_checked((SceneOptions){0}, TOWN "%sput 0 relic 25 10 as=relic\n", holders[i]);
        expect_fails(match, "(or (hold-relics) (enemy-captured-relics))");
        scene_command(match, "monk", (Command){.kind = COMMAND_PICK_UP, .target = scene_entity(match, "relic")});
        scene_command(match, "monk",
                      (Command){.kind = COMMAND_DEPOSIT, .target = scene_entity(match, "shrine"), .queued = true});
        match->world->players[1].computer = false;
        (void)scene_run_to_event(match, EVENT_RELIC_HOUSED);
        cr_expect_eq(per_holds(match, "(hold-relics)"), i == 0);
        cr_expect_eq(per_holds(match, "(enemy-captured-relics)"), i == 1);
    }
}

Test(per_facts, stances_are_told_apart_by_who_holds_them)
{
    TestMatch *match = scene_start(TOWN);
    match->world->setup.free_diplomacy = true;
    (void)per_seat(match, 1, "(defrule (stance-toward any-enemy enemy) => (set-stance this-any-enemy neutral))");
    scene_run(match, 1);
    expect_holds(match, "(stance-toward 2 neutral) (players-stance 2 enemy) (player-in-game any-neutral)");
    scene_command(match, NULL, (Command){.kind = COMMAND_DIPLOMACY, .player = 2, .other = 1, .subject = REGARD_ALLY});
    expect_holds(match, "(players-stance 2 ally) (not (player-valid any-ally))");
}

Test(per_facts, the_market_quotes_its_prices_with_the_fee)
{
    TestMatch *match = scene_start(TOWN "player 1 age=feudal wood=100 gold=129\nput 1 market 20 20\n");
    expect_holds(match, "(commodity-buying-price wood == 130) (commodity-selling-price wood == 70)");
    expect_holds(match, "(can-sell-commodity wood) (not (can-buy-commodity wood))");
}

Test(per_facts, a_wall_is_asked_about_only_once_it_is_planned)
{
    TestMatch *match =
        per_start("size 80\nput 1 town-center 40 40\nput 1 villager 36 36\nplayer 1 age=feudal stone=30\n",
                  "(defrule (can-build-wall 1 stone-wall-line) (game-time == 0) => (set-goal 1 1))"
                  "(defrule (true) => (enable-wall-placement 1))"
                  "(defrule (can-build-wall 1 stone-wall-line) (not (can-afford-complete-wall 1 stone-wall-line))"
                  "         (wall-completed-percentage 1 == 0) (wall-invisible-percentage 1 == 0) (gate-count 1 == 0)"
                  "         (not (can-build-gate 1)) => (set-goal 2 1))");
    scene_run(match, 2);
    cr_expect(per_mind(match, 1)->goals[1] == -1 && per_mind(match, 1)->goals[2] == 1);
}

Test(per_facts, tribute_is_counted_by_sender_and_resource_and_its_memory_can_be_cleared)
{
    TestMatch *match =
        per_start(TOWN "player 1 team=1\nplayer 2 team=1 wood=900\nplayer 3 team=1\nput 2 market 30 30\n",
                  "(defrule (players-tribute-memory any-ally wood == 100) => (clear-tribute-memory this-any-ally wood))"
                  "(defrule (players-tribute 2 wood == 130) (players-tribute-memory 2 wood == 30)"
                  "         (players-tribute 2 gold == 0) (players-tribute 3 wood == 0) => (set-goal 1 1))");
    const int32_t amounts[] = {100, 30};
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        scene_command(
            match, NULL,
            (Command){
                .kind = COMMAND_TRIBUTE, .player = 2, .other = 1, .subject = RESOURCE_WOOD, .amount = amounts[i]});
        scene_run(match, 2);
    }
    cr_expect_eq(per_mind(match, 1)->goals[1], 1);
}

Test(per_facts, only_resigning_counts_as_resigned)
{
    TestMatch *match = scene_start(TOWN "victory conquest\nplayer 3\nput 4 town-center 12 38\n");
    scene_command(match, NULL, (Command){.kind = COMMAND_RESIGN, .player = 2});
    scene_run(match, 1);
    expect_holds(
        match,
        "(player-resigned 2) (not (player-in-game 3)) (not (player-resigned 3)) (player-valid 2) (player-in-game 4)");
}
