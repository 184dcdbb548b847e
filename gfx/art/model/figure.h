// Runs a part of a script, a few statements at a time, to get its solids. For gfx/art/ alone.
#pragma once

#include "gfx/art/model/script.h"

enum {
    MAX_FIGURE_DEPTH = 64, // blocks and parts, one inside another
    MAX_FIGURE_STATEMENTS = 200000
};

// A block being run.
typedef struct Scope {
    uint32_t first, next, end;
    Transform space;
    Vec size; // what the innermost `fit` asked for
    Finish finish, first_finish;
    int32_t repeats; // still to come
    Vec offset;      // between repeats, with these two
    float yaw;
    Vec stretch;
} Scope;

typedef struct Figure {
    const Script *script;
    Vec channels[MAX_CHANNELS];
    uint32_t parts[MAX_SLOTS]; // the statement that defines each slot's part, plus one
    uint32_t dyes[MAX_SLOTS];  // the statement that last dyed each slot
    Random random;
    Scope scopes[MAX_FIGURE_DEPTH];
    uint32_t depth;
    uint32_t statements_run;
    Solids solids;
    const char *fault; // the limit that stopped it early, or NULL
    uint32_t fault_statement;
} Figure;

// Does a `set`, `dye` or `hold`.
void figure_bind(Figure *figure, uint32_t statement);

// Starts on the part that `definition` defines. Fill `script`, `random` and the channels of a zeroed figure first.
void figure_begin(Figure *figure, uint32_t definition, Transform space);

// Takes its work, in nanoseconds or so, from `budget` and stops when that is spent. True when the solids are complete.
bool figure_run(Figure *figure, int64_t *budget);
