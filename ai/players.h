// What stands behind the Ai of ai/ai.h. For ai.c and the tests.
#pragma once

#include "ai/ai.h"
#include "ai/thought.h"

struct Ai {
    World *world;
    AiState state;
    Evaluator evaluators[MAX_PLAYERS];
    _Atomic(AiScript *) swaps[MAX_PLAYERS]; // what each seat is to change over to, or NULL
    Thought thought;                        // no two seats think at once
};
