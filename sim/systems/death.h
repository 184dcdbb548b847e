// Dying. A unit is marked first and removed later, so rows stay put while a phase applies its intents. Serial only.
#pragma once

#include "sim/state/world.h"

// Sets its hit points to 0. Marking twice is harmless.
void death_mark(World *world, Row row);

// Marks it, and gives back the price of the part of a building that has not been built.
void death_cancel(World *world, Row row);

// Removes the marked units, or leaves their carcasses.
void death_reap(World *world);
