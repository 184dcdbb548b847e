// Keeps the texts that scripts were compiled from in the state, so that a save can compile them again. Seats that
// share a text share its bytes. For ai.c.
#pragma once

#include "ai/state.h"

// Compiles the script of the seat that the terms are for. On success its texts replace those that the seat had.
bool script_files_compile(AiState *state, Program *program, const Text *script, FileSource loads,
                          const MatchTerms *terms, Warnings *warnings, Error *error);

// Compiles it from the kept texts.
bool script_files_recompile(AiState *state, Program *program, const MatchTerms *terms, Error *error);
