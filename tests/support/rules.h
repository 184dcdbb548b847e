// Rules for tests, and one player's way through the technologies with no match round it. Whatever goes wrong fails
// the running test.
#pragma once

#include "sim/rules/player_rules.h"

// The built-in pack with `changes` laid over it as a mod's would be, in a file named changes.txt.
Rules *test_rules(const char *changes);
Rules *test_try_rules(const char *changes, Error *error);

// "aok", "aoc1.0c" or "hd". Skips the test where the file is missing.
Rules *test_dat(const char *edition);

typedef struct TestPlayer {
    const Rules *rules;
    PlayerRules own;
    int64_t resources[MAX_RESOURCES];
    bool done[MAX_TECHS];
} TestPlayer;

// In the Dark Age, with its own team bonus. The caller ends it with test_player_end.
TestPlayer *test_player_start(const Rules *rules, const char *civ);
void test_player_end(TestPlayer *player);

bool test_player_can_research(const TestPlayer *player, TechId tech);

// Completes the technology whether it is open or not, and then all that follow by themselves.
void test_player_complete(TestPlayer *player, TechId tech);
void test_player_research(TestPlayer *player, const char *tech);

// Grants what every building that the player may place would grant.
void test_player_build_everything(TestPlayer *player);

const UnitType *test_player_unit(const TestPlayer *player, const char *name);

// The amount of one class in a unit's attacks or armours, or of one resource in a cost; `absent` if there is none.
int32_t test_class_amount(const ClassAmount *amounts, uint32_t count, int32_t armour_class, int32_t absent);
int32_t test_cost(const Cost *costs, int32_t resource);
