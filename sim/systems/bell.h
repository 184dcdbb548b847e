// The town bell: it sends villagers to shelter, and later back to what they were doing. Serial only.
#pragma once

#include "sim/state/world.h"

// A building has one if villagers both deliver to it and shelter in it.
bool bell_hangs_in(const World *world, Row building);

void bell_ring(World *world, Row building);
void bell_sound_all_clear(World *world, Row building);
