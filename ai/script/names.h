// The names that the language predefines. They stand for the ids of the original's data, whichever rules are loaded,
// so a script compiles the same on all of them. Any thread.
#pragma once

#include "core/words.h"
#include "sim/rules/ids.h"

// Values that the language gives a meaning.
enum {
    FIRST_CLASS_ID = 900, // plus a UnitClass
    VILLAGER_ID = 83,     // stands for every job and either sex
    AGE_TECH_BASE = 100,  // plus an age
    MAP_TYPE_SCENARIO = -1,
    MAP_TYPE_CUSTOM = 44,
    SCRIPT_STANCE_ALLY = 0,
    SCRIPT_STANCE_NEUTRAL = 1,
    SCRIPT_STANCE_ENEMY = 3,
    FIRST_ANY_PLAYER = -101, // and downwards, ANY_PLAYER_COUNT of them
    ANY_PLAYER_COUNT = 11,
    FIRST_EVERY_PLAYER = -201, // and downwards
    EVERY_PLAYER_COUNT = 5,
    FIRST_THIS_PLAYER = 101, // and upwards, one for each any-
    MAX_LINE_MEMBERS = 5
};

typedef enum Comparison {
    COMPARE_LESS,
    COMPARE_LESS_OR_EQUAL,
    COMPARE_GREATER,
    COMPARE_GREATER_OR_EQUAL,
    COMPARE_EQUAL,
    COMPARE_NOT_EQUAL,
    COMPARE_NEVER, // what any other number means
    COMPARISON_COUNT
} Comparison;

// A unit and its upgrades.
typedef struct Line {
    const char *name;
    int16_t id;
    UnitTypeId members[MAX_LINE_MEMBERS]; // 0 after the last
} Line;

// The line with that (negative) id, or NULL.
const Line *line_find(int32_t id);

// The line that the type is a member of, or NULL.
const Line *line_of(int32_t type);

// The civilisation's and the map type's names, or NULL.
const char *civ_script_name(uint32_t civ);
const char *map_type_name(int32_t map_type);

// Takes any letter case, and '_' or ' ' for '-'. An unknown name is a custom map, and NULL a scenario.
int32_t map_type_find(const char *name);

typedef void (*NameVisitor)(void *context, const char *name, int32_t value);

// Visits every predefined name, with the values that the `my-` names have for that seat and civilisation.
void names_visit(uint32_t seat, uint32_t civ, NameVisitor visit, void *context);
