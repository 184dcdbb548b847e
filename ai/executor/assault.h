// A group's fight at its target. Engines go for the building. The others fight whoever is near and then join them,
// but stay out of the range of a fort that they could not storm. For army.c.
#pragma once

#include "ai/executor/force.h"

// False when it has waited long enough for engines, and had better go home.
bool assault_direct(Thought *thought, const Force *force, const KnownBuilding *target, const Foes *foes);
