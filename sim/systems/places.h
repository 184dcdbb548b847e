// Places round a target, for those who have to touch it: workers, and soldiers in a melee. It only reads.
#pragma once

#include "sim/systems/actor.h"

// The closest spot on the goal's edge where nobody is at work and the actor could stand. False if all are taken.
bool places_find(const Actor *actor, const Goal *goal, Point *place);
