// Lays the foundations that a script asks for, and keeps builders on every one until it is finished.
#pragma once

#include "ai/thought.h"

// Does nothing when the building cannot be paid for or placed, or enough of its kind are under way. `type` may be
// NO_ID.
void builders_start(Thought *thought, UnitTypeId type, bool forward);

// Gives a command that lays foundations to the worker who loses least by going. `stock` is whose gatherers suit best,
// or NO_ID. False if nobody is free; the caller pays.
bool builders_send(Thought *thought, Command command, int32_t stock);

// Sends one more worker to build or mend it; false if nobody is free.
bool builders_add(Thought *thought, const Building *building);

void builders_staff(Thought *thought);
