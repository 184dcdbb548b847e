// Explorers on land and at sea: who they are, the sheep that they fetch, and the blows that they run from.
#pragma once

#include "ai/thought.h"

// Picks the explorers that the strategic numbers ask for, and keeps them going.
void scouting_direct(Thought *thought);

// Sends a member that has nowhere to go on to its next point, with an order of that kind.
void scouting_keep_searching(Thought *thought, Member *member, CommandKind kind);
