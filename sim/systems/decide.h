// The decide phase: each unit that is awake takes the next step of its order, and beside them the computer player
// whose turn it is thinks.
#pragma once

#include "sim/state/world.h"

void decide_all(World *world, Worker *worker);
