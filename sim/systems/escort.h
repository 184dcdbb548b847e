// Guarding and following: keeping close to another unit or building.
#pragma once

#include "sim/systems/actor.h"

// Decide phase, for ORDER_GUARD and ORDER_FOLLOW.
void escort_decide(const Actor *actor);
