// What each action of the language does. One that cannot be carried out does nothing. For the evaluator.
#pragma once

#include "ai/thought.h"

// `players` are those whom its player argument stands for.
void action_perform(Thought *thought, const Node *action, PlayerMask players);
