// Arrows, stones and bolts.
#pragma once

#include "sim/state/world.h"

// How many shots one attack of the unit fires, with those that its garrison adds.
uint32_t missiles_in_volley(const World *world, Row shooter);

// Resolve phase. With NO_ROW it shoots at the spot of its order.
void missiles_launch(World *world, Row shooter, Row target);

// Move phase, once the units have moved: notes the missiles that hit or come down in this tick.
void missiles_fly(World *world, Worker *worker);

// Resolve phase: deals their damage, and removes them.
void missiles_land(World *world);
