// When the woods at home run low, villagers are shipped to other land that has some, and cut wood and mine there.
// A seat has one colony at a time. For the executor.
#pragma once

#include "ai/thought.h"

// Lays camps in the colony, and puts its villagers to work. It goes before the script, which would spend the wood.
void colony_work(Thought *thought);

// Chooses the land, and brings villagers there. It goes before ferries_direct, which takes every idle transport.
void colony_supply(Thought *thought);
