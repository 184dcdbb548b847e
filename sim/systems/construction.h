// Building and repairing.
#pragma once

#include "sim/systems/actor.h"

// Decide phase, for ORDER_BUILD and ORDER_REPAIR.
void construction_decide(const Actor *actor);

// Resolve phase: one worker's stroke.
void construction_build(World *world, Row builder, Row building);
void construction_repair(World *world, Row repairer, Row target);

// Serial: a unit that may not stand where it is goes to the closest spot where it may, or dies if there is none.
void construction_step_off(World *world, Row row);

// Serial: likewise everyone on the building's tiles.
void construction_clear_ground(World *world, Row building);
