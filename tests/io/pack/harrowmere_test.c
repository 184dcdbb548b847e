// Our own campaign: each chapter is won by doing what it asks, and none by doing nothing.
#include "sim/setup_names.h"
#include "tests/io/pack/walkthrough.h"
#include "tests/support/data.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum {
    CHAPTERS = 5,
    IDLE_SECONDS = 30 * 60
};

static void begin_chapter(Walk *walk, int32_t chapter, const char *dat, Difficulty difficulty)
{
    char name[32];
    (void)snprintf(name, sizeof name, "harrowmere:%d", chapter);
    walk_begin(walk, name, dat, difficulty);
}

static void play_ashes(Walk *walk)
{
    walk_give(walk, "wren", (Command){.kind = COMMAND_SELECT});
    walk_await(walk, "select");
    walk_go(walk, "wren", 24, 16);
    walk_await(walk, "ride");
    walk_go(walk, "wren", 41, 12);
    walk_await(walk, "muster");
    walk_fight(walk, "army", 42, 25, "wolves-seen");
    walk_destroy(walk, "army", "wolves");
    walk_go(walk, "wren", 40, 27);
    walk_fight(walk, "army", 24, 39, "rescue");
    walk_give(walk, "army", (Command){.kind = COMMAND_ATTACK_MOVE, .at = tile_centre(tile_make(50, 52))});
    walk_go(walk, "wren", 26, 38);
    walk_wait(walk, 70);
    walk_go(walk, "wren", 53, 53);
    walk_go(walk, "captives", 53, 53);
}

static void play_a_roof_before_winter(Walk *walk)
{
    walk_click(walk, "founders", "oak-tree");
    walk_go(walk, "wren", 17, 45);
    walk_await(walk, "wood");
    walk_build(walk, "founders", "house", 26, 26);
    walk_build(walk, "founders", "house", 29, 25);
    walk_click(walk, "founders", "berries");
    walk_train(walk, "hall", "villager", 5);
    walk_await(walk, "villagers");
    walk_click(walk, "villager", "oak-tree");
    walk_build(walk, "founders", "lumber-camp", 23, 31);
    walk_build(walk, "founders", "mill", 37, 30);
    walk_await(walk, "prowlers");
    walk_give(walk, "hall", (Command){.kind = COMMAND_BELL, .subject = 1});
    walk_await(walk, "all-clear");
    walk_give(walk, "hall", (Command){.kind = COMMAND_BELL, .subject = 0});
    walk_wait(walk, 5);
    walk_build(walk, "founders", "farm", 33, 29);
    walk_build(walk, "founders", "farm", 30, 33);
    walk_build(walk, "founders", "farm", 33, 32);
    walk_click(walk, "villager", "berries");
    walk_research(walk, "hall", "feudal-age");
}

static void play_hold_the_ford(Walk *walk)
{
    const Command rally = {.kind = COMMAND_RALLY, .at = tile_centre(tile_make(29, 34))};
    walk_give(walk, "barracks", rally);
    walk_train(walk, "barracks", "spearman", 6);
    walk_build(walk, "builders", "archery-range", 22, 40);
    walk_give(walk, "archery-range", rally);
    walk_train(walk, "archery-range", "archer", 6);
    walk_build(walk, "builders", "watch-tower", 31, 31);
    walk_research(walk, "smithy", "ri-fletching");
    walk_build(walk, "builders", "house", 16, 44);
    walk_build(walk, "builders", "house", 22, 25);
    walk_click(walk, "builders", "gold");
    walk_fight(walk, "army", 30, 34, "horse");
    walk_train(walk, "archery-range", "archer", 4);
    walk_train(walk, "barracks", "militiaman", 3);
    walk_fight(walk, "army", 30, 34, "foot");
    walk_train(walk, "archery-range", "skirmisher", 5);
    walk_train(walk, "barracks", "militiaman", 3);
    walk_fight(walk, "army", 30, 34, "host");
    walk_train(walk, "barracks", "militiaman", 6);
    walk_wait(walk, 130);
    walk_give(walk, "army", (Command){.kind = COMMAND_ATTACK_MOVE, .at = tile_centre(tile_make(60, 30))});
    walk_wait(walk, 80);
    walk_destroy(walk, "army", "camp");
}

static void ferry(Walk *walk, const char *who, int32_t x, int32_t y)
{
    walk_click(walk, who, "transport-ship");
    walk_wait(walk, 40);
    walk_give(walk, "transport-ship", (Command){.kind = COMMAND_UNLOAD, .at = tile_centre(tile_make(x, y))});
    walk_wait(walk, 45);
}

static void play_gull_rock(Walk *walk)
{
    walk_build(walk, "builders", "dock", 28, 40);
    walk_click(walk, "builders", "gold");
    walk_train(walk, "dock", "fishing-ship", 2);
    walk_await(walk, "fishing");
    walk_click(walk, "fishing-ship", "shoals");
    walk_train(walk, "dock", "galley", 6);
    walk_await_count(walk, "galley", 6);
    walk_fight(walk, "galley", 45, 37, "blockade");
    walk_train(walk, "dock", "transport-ship", 1);
    walk_await_count(walk, "transport-ship", 1);
    for (int32_t trip = 0; trip < 2; trip++) {
        walk_go(walk, "transport-ship", 27, 45);
        walk_wait(walk, 30);
        ferry(walk, trip == 0 ? "man-at-arms" : "archer", 52, 37);
    }
    walk_fight(walk, "army", 63, 34, "rescue");
    ferry(walk, "abbot", 26, 44);
    walk_go(walk, "abbot", 16, 40);
}

static void play_blackscar(Walk *walk)
{
    walk_research(walk, "smithy", "ri-forging");
    walk_train(walk, "stable", "knight", 6);
    walk_build(walk, "builders", "siege-workshop", 62, 54);
    walk_click(walk, "builders", "gold");
    walk_train(walk, "siege-workshop", "battering-ram", 5);
    walk_train(walk, "stable", "knight", 4);
    walk_train(walk, "barracks", "militiaman", 6);
    walk_await_count(walk, "battering-ram", 5);
    walk_await(walk, "raid");
    walk_give(walk, "army", (Command){.kind = COMMAND_ATTACK_MOVE, .at = tile_centre(tile_make(44, 40))});
    walk_wait(walk, 90);
    walk_destroy(walk, "battering-ram", "gate");
    walk_go(walk, "battering-ram", 44, 28);
    walk_destroy(walk, "army", "garrison");
    walk_destroy(walk, "army", "corvin");
    walk_destroy(walk, "army", "veterans");
    walk_destroy(walk, "battering-ram", "keep");
    walk_await(walk, "castle");
    walk_give(walk, "army", (Command){.kind = COMMAND_ATTACK_MOVE, .at = tile_centre(tile_make(22, 24))});
    walk_train(walk, "abbey", "monk", 1);
    walk_wait(walk, 60);
    walk_click(walk, "monk", "casket");
    walk_await_count(walk, "monk-with-relic", 1);
    walk_click(walk, "monk-with-relic", "abbey");
}

static void win(int32_t chapter, const char *dat, Difficulty difficulty)
{
    static void (*const PLAYS[CHAPTERS])(Walk *) = {play_ashes, play_a_roof_before_winter, play_hold_the_ford,
                                                    play_gull_rock, play_blackscar};
    Walk walk;
    begin_chapter(&walk, chapter, dat, difficulty);
    PLAYS[chapter - 1](&walk);
    walk_wait(&walk, 400);
    cr_expect(walk.match.world->players[1].winner, "chapter %d is not won on %s after %.0f s", chapter,
              setting_name(SETTING_DIFFICULTY, (uint8_t)difficulty), scene_seconds(&walk.match));
    walk_end(&walk);
}

static void win_all(const char *dat, Difficulty difficulty)
{
    for (int32_t chapter = 1; chapter <= CHAPTERS; chapter++) {
        win(chapter, dat, difficulty);
    }
}

Test(harrowmere, each_chapter_starts_with_no_warning_and_has_its_words)
{
    for (int32_t chapter = 1; chapter <= CHAPTERS; chapter++) {
        Walk walk;
        begin_chapter(&walk, chapter, NULL, DIFFICULTY_MODERATE);
        const Briefing *briefing = &walk.match.world->plot.head.rows->briefing;
        cr_expect_eq(briefing->chapter, (uint32_t)chapter);
        for (Message message = MESSAGE_INSTRUCTIONS; message <= MESSAGE_DEFEAT; message++) {
            cr_expect_neq(briefing->messages[message], 0);
        }
        walk_end(&walk);
    }
}

Test(long_harrowmere, each_chapter_can_be_won)
{
    win_all(NULL, DIFFICULTY_MODERATE);
}

Test(long_harrowmere, each_chapter_can_be_won_on_hard)
{
    win_all(NULL, DIFFICULTY_HARD);
}

Test(long_harrowmere, each_chapter_can_be_won_by_the_rules_of_the_age_of_kings)
{
    win_all(test_data("genie/dat/aok.dat").text, DIFFICULTY_EASY);
}

Test(long_harrowmere, each_chapter_can_be_won_by_the_rules_of_the_conquerors)
{
    win_all(test_data("genie/dat/aoc1.0c.dat").text, DIFFICULTY_EASY);
}

Test(long_harrowmere, doing_nothing_wins_no_chapter_even_at_the_easiest)
{
    for (int32_t chapter = 1; chapter <= CHAPTERS; chapter++) {
        Walk walk;
        begin_chapter(&walk, chapter, NULL, DIFFICULTY_EASIEST);
        walk_wait(&walk, IDLE_SECONDS);
        cr_expect_not(walk.match.world->players[1].winner, "chapter %d won itself", chapter);
        walk_end(&walk);
    }
}
