// Keeps fishing ships at work on known fish, and on the traps that they lay.
#pragma once

#include "ai/thought.h"

void fishing_direct(Thought *thought);

// Gives a command that lays a trap to an idle fishing ship; false if there is none. The caller pays.
bool fishing_send_builder(Thought *thought, Command command);
