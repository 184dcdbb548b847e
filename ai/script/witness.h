// Carries out actions while telling a log of them. For the evaluator.
#pragma once

#include "ai/log.h"
#include "ai/script/program.h"

typedef struct Thought Thought;

typedef struct Witness {
    AiLog log;
    Thought *thought;
    const Program *program;
    const Rule *rule; // the one that is firing, or NULL
} Witness;

// For the kinds that have no details.
void witness_tell(const Witness *witness, AiNoteKind kind);

// In place of action_perform.
void witness_perform(const Witness *witness, const Node *action, PlayerMask players);
