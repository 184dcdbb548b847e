// Building and repairing.
#pragma once

#include "sim/systems/actor.h"

// Decide phase, for ORDER_BUILD and ORDER_REPAIR.
void construction_decide(const Actor *actor);

// Resolve phase: one worker's stroke.
void construction_build(World *world, Row builder, Row building);
void construction_repair(World *world, Row repairer, Row target);
