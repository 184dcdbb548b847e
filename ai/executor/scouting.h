// Exploring. The map is a grid of points, each handed out once a round: first those that are unexplored, round home
// and then where enemies are likely to live; in later rounds all that are out of sight, until nothing stays hidden.
#pragma once

#include "ai/thought.h"

// Picks the explorers that the strategic numbers ask for, and keeps them going.
void scouting_direct(Thought *thought);

// Sends a member that has nowhere to go on to its next point, with an order of that kind.
void scouting_keep_searching(Thought *thought, Member *member, CommandKind kind);
