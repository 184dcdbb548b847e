// Matches for tests, started from the text of a scene (docs/scenes.md). Whatever goes wrong fails the running test.
#pragma once

#include "sim/state/world.h"

enum {
    SCENE_PATIENCE_SECONDS = 600
};

typedef struct TestMatch {
    World *world;
    Rules *rules;
    Jobs *jobs;
    Worker *worker;
    EventList events;       // of every tick so far
    CommandList commands;   // for the next tick
    bool checks_invariants; // after every tick; set it when the scene is small
    struct TestMatch *older;
} TestMatch;

typedef struct SceneOptions {
    uint32_t threads;         // 0 means 1
    uint64_t chaos_seed;      // see JobsOptions
    bool original_rules;      // aok.dat in place of the pack; skips the test where that is missing
    const char *rule_changes; // laid over the pack as a mod's are, or NULL
} SceneOptions;

// On the built-in pack, with one thread.
TestMatch *scene_start(const char *text);
TestMatch *scene_start_with(const char *text, SceneOptions options);

// Needed only by a test that starts many: the rest end with their test.
void scene_end(TestMatch *match);

void scene_run(TestMatch *match, double seconds);
void scene_run_ticks(TestMatch *match, Tick ticks);

typedef bool (*SceneCondition)(const TestMatch *match);

// Gives the game seconds that it took. Fails after SCENE_PATIENCE_SECONDS.
double scene_run_until(TestMatch *match, SceneCondition condition);

// Queues a command for the next tick, naming the living units with that label (NULL for none). With `player` 0 it
// comes from their owner.
void scene_command(TestMatch *match, const char *label, Command command);

// Game seconds since the start.
double scene_seconds(const TestMatch *match);
uint64_t scene_hash(const TestMatch *match);

// How many units with the label are alive, or things with it are not exhausted.
uint32_t scene_count(const TestMatch *match, const char *label);

// The one of those with the lowest id, or the one that many places after it; NO_ENTITY if there is none.
Entity scene_entity(const TestMatch *match, const char *label);
Entity scene_member(const TestMatch *match, const char *label, uint32_t place);

// The row of the first living unit with the label, which must exist; then its place in tiles and its hit points.
Row scene_row(const TestMatch *match, const char *label);
double scene_x(const TestMatch *match, const char *label);
double scene_y(const TestMatch *match, const char *label);
double scene_hp(const TestMatch *match, const char *label);

// By the names that scenes use.
UnitTypeId scene_type(const TestMatch *match, const char *name);
TechId scene_tech(const TestMatch *match, const char *name);

// For what has no label, such as a new building: a player's living units of a type, foundations included.
uint32_t scene_count_type(const TestMatch *match, PlayerId owner, const char *name);
Row scene_find_type(const TestMatch *match, PlayerId owner, const char *name); // the lowest id's, or NO_ROW

double scene_stock(const TestMatch *match, PlayerId player, Resource resource);

uint32_t scene_count_events(const TestMatch *match, EventKind kind);

// Why the latest refused command was refused, or ACCEPTED if none was.
Refusal scene_last_refusal(const TestMatch *match);

// Starts a scene that is written like a format for printf, and checks the invariants after each of its ticks.
TestMatch *scene_start_checked(SceneOptions options, const char *format, ...) PRINTF_LIKE(2, 3);

// Runs until the next event of that kind, and gives the game seconds that it took.
double scene_run_to_event(TestMatch *match, EventKind kind);

// The rules that a player has just now for a type.
const UnitType *scene_rules_of(const TestMatch *match, PlayerId player, const char *name);

// Two tests with one body, which gets `rules` to start its scenes with: those of the pack, and the original's.
#define TEST_ON_BOTH_RULES(suite, name)                         \
    static void suite##_##name(SceneOptions rules);             \
    Test(suite, name)                                           \
    {                                                           \
        suite##_##name((SceneOptions){0});                      \
    }                                                           \
    Test(suite##_original, name)                                \
    {                                                           \
        suite##_##name((SceneOptions){.original_rules = true}); \
    }                                                           \
    static void suite##_##name(SceneOptions rules)
