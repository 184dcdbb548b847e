// Turns a script's words into commands, obeying its names, conditions, random blocks and includes on the way. Like
// the original it skips what it does not know, but says so. For sim/mapgen/.
#pragma once

#include "core/random.h"
#include "sim/mapgen/keywords.h"
#include "sim/mapgen/lexer.h"
#include "sim/mapgen/mapgen.h"
#include "sim/mapgen/names.h"

enum {
    PERCENT = 100,
    MAX_ARGUMENTS = 4,
    MAX_NESTING = 200,
    MAX_SCRIPT_NUMBER = 9999999
};

typedef struct ScriptCommand {
    Keyword keyword;
    bool complete; // false if an argument was missing or unknown
    int32_t values[MAX_ARGUMENTS];
    Word first_word; // the first argument as written
    Place place;
} ScriptCommand;

typedef enum BranchState {
    BRANCH_WAITING, // none of the block's branches has been taken yet
    BRANCH_TAKEN,
    BRANCH_DONE
} BranchState;

typedef struct Branch {
    BranchState state;
    int32_t draw; // what is left of a random block's
} Branch;

typedef struct Branches {
    Branch open[MAX_NESTING];
    uint32_t depth;
} Branches;

typedef struct Reader {
    const MapRequest *request;
    Lexer lexer;
    NameTable names;
    // Apart, so that a surplus closer of one kind never ends a block of the other.
    Branches conditions, chances;
    Random random;
    uint32_t complaints;
    bool failed;
    Error *error;
} Reader;

// A request with no setup reads every branch, for checking a script.
bool rms_reader_start(Reader *reader, const MapRequest *request, Warnings *warnings, Error *error);
void rms_reader_free(Reader *reader);

// False at the end, and when `failed` is set.
bool rms_reader_next(Reader *reader, ScriptCommand *command);

// Where the next warning goes: NULL once there have been too many to be worth wording.
Warnings *rms_reader_complain(Reader *reader);
