// Runs a compiled script: one pass down its rules in each thought.
//
// A fact that can never change again is latched, and a rule that can never fire again is dropped from the pass. That
// is a cache: facts have no effects, so forgetting it changes no result.
#pragma once

#include "ai/log.h"
#include "ai/script/program.h"

typedef struct Thought Thought;

typedef struct Evaluator {
    Program program;
    uint8_t *latches;    // a Verdict for each node, or 0
    LIST(uint32_t) live; // the rules that may still fire, in order
    AiLog log;
    bool is_new; // the log has still to be told that the program was swapped
} Evaluator;

// Takes the program over, in place of any earlier one.
void evaluator_adopt(Evaluator *evaluator, const Program *program);

void evaluator_forget_latches(Evaluator *evaluator);

void evaluator_run(Evaluator *evaluator, Thought *thought);

void evaluator_free(Evaluator *evaluator);
