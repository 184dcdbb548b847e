// Answers attacks on the seat's own: workers fight back or take shelter, and free soldiers come to their aid.
#pragma once

#include "ai/thought.h"

void defence_protect_workers(Thought *thought);

// True when there was nothing on land to answer.
bool defence_respond(Thought *thought);
