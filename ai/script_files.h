// Keeps the texts that scripts were compiled from in the state, so that a save can compile them again. Seats that
// share a text share its bytes. For ai.c.
#pragma once

#include "ai/ai.h"
#include "ai/state.h"

struct AiScript {
    PlayerId seat;
    Program program;
    LIST(Text) texts; // the script and then all that it loaded, by the names that it gave them
};

// Compiles the script of the seat that the terms are for. It touches no state, so any thread may. NULL on failure.
AiScript *script_files_compile(const Text *script, FileSource loads, const MatchTerms *terms, Warnings *warnings,
                               Error *error);

// Puts the script's texts in the place of those that its seat had.
void script_files_keep(AiState *state, const AiScript *script);

// Compiles a seat's script from the kept texts.
bool script_files_recompile(const AiState *state, Program *program, const MatchTerms *terms, Error *error);
