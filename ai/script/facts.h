// What each fact of the language measures. Asking changes nothing that lasts. For the evaluator.
#pragma once

#include "ai/thought.h"

// The value that the fact compares, or 1 and 0 for one that is simply true or false. `player` is whom its player
// argument stands for.
int64_t fact_measure(Thought *thought, const Node *fact, PlayerId player);
