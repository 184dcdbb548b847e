// Free places from which to work on a target or to fight it. It only reads.
#pragma once

#include "sim/systems/actor.h"

// The closest spot where nobody is at work and the actor could stand: on the goal's edge, or for a long reach anywhere
// in range within a few tiles of the actor. False if all are taken.
bool places_find(const Actor *actor, const Goal *goal, Point *place);
