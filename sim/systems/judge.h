// The judge phase: who is out, and whether the match is over. It runs once all of the tick's deaths are in, so two
// sides that fall in one tick draw.
#pragma once

#include "sim/state/world.h"

void judge_match(World *world, Worker *worker);

// Serial: puts the player out, and marks everything that it owns to die.
void judge_resign(World *world, PlayerId seat);

// Serial: the seat is out of the match, and what it owns stays where it is.
void judge_defeat(World *world, PlayerId seat);
