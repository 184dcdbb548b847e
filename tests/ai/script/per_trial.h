// Small scripts for tests, compiled alone or played in a scene.
#pragma once

#include "ai/players.h"
#include "tests/support/scene.h"

#define TOWN "size 48\nput 1 town-center 12 12\nput 2 town-center 38 38\n"

// A file that a script can load, by its name with the extension.
typedef struct PerFile {
    const char *name;
    const char *text;
} PerFile;

// Zeroed, it is for the first of two Britons on a tiny Arabia, at hardest.
typedef struct PerOptions {
    const PerFile *files; // up to one with no name
    MatchSetup setup;
    int32_t side;
    const char *map;
} PerOptions;

typedef struct Compiled {
    uint32_t rules; // 0 if it was refused
    Error error;
    Error warning; // the first, or empty
} Compiled;

// The script is named main.per.
Compiled per_compile(const char *script, PerOptions options);

Text per_text(const char *script);

// Hands the seat to the script, attaching the computer players first if need be.
Ai *per_seat(TestMatch *match, PlayerId seat, const char *script);

// Starts the scene with the script in seat 1.
TestMatch *per_start(const char *scene, const char *script);

Mind *per_mind(const TestMatch *match, PlayerId seat);

// Gives seat 1 a script of that one condition, and whether it holds at the next thought.
bool per_holds(TestMatch *match, const char *condition);

#define expect_holds(match, condition) cr_expect(per_holds(match, condition), "%s", condition)
#define expect_fails(match, condition) cr_expect_not(per_holds(match, condition), "%s", condition)
