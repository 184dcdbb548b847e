// Shares the workers among the four stocks by the gatherer percentages, and picks each one's source.
#pragma once

#include "ai/thought.h"

// How many thousandths of a worker each stock lacks; negative where it has too many.
void gatherers_shortfalls(const Thought *thought, int32_t shortfalls[STOCK_COUNT]);

// Puts the worker in the squad, for a command to gather from the target.
void gatherers_enlist(Thought *thought, Member *worker, Resource stock, Entity target, Point at);

void gatherers_direct(Thought *thought);
