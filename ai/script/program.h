// A compiled script: every name resolved, and each rule a run of nodes in prefix order. It is made again from the
// script's text when a save is loaded, so nothing here is a stored format.
#pragma once

#include "ai/script/terms.h"
#include "ai/script/vocabulary.h"
#include "core/source.h"

enum {
    MAX_RULES = 10000,
    MAX_RULE_NODES = 32, // facts, operators and actions
    MAX_CONSTANTS = 32768,
    MAX_LOAD_DEPTH = 10,
    MAX_LOADS = 1000,
    MAX_SCRIPT_BYTES = MAX_TEXT_BYTES, // of all that is loaded
    MAX_ARGUMENTS = 4,
    GOAL_LIMIT = 513, // goals and timers count from 1
    TIMER_LIMIT = 51,
    SHARED_GOAL_LIMIT = 257,
    TAUNT_LIMIT = 256
};

// An operator's operands follow it. Goals, timers, strategic numbers, stocks and comparisons are within their limits.
typedef struct Node {
    uint8_t keyword;
    uint8_t size;       // of its subtree, itself included
    uint8_t comparison; // the place of that argument, which the next one is compared by; MAX_ARGUMENTS for none
    bool names_player;  // in its first argument
    int32_t arguments[MAX_ARGUMENTS]; // a string is the taunt that it starts with, or 0
    uint32_t text;                    // in Program.texts: its string, or the name of the goal or number that it sets
} Node;

typedef struct Rule {
    uint32_t first_condition;
    uint32_t first_action;
    uint32_t end;
    uint32_t file; // in Program.texts
    uint32_t line;
} Rule;

typedef struct Program {
    LIST(Node) nodes;
    LIST(Rule) rules;
    LIST(char) texts; // for the log, each ending in a NUL; the first is empty, and the second the script's name
    bool uses[KEYWORD_COUNT];
} Program;

// Fills `program`, or leaves it empty and fills `error`. The same terms and texts give the same program.
bool program_compile(Program *program, const Text *script, FileSource loads, const MatchTerms *terms,
                     Warnings *warnings, Error *error);

// Gives the text's place in Program.texts.
uint32_t program_add_text(Program *program, Word text);

static inline const char *program_name(const Program *program)
{
    return &program->texts.items[1];
}

void program_free(Program *program);
