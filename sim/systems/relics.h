// Relics. One is a unit of Gaia's that lies on the ground or is inside a monk; in a monastery it is that player's.
#pragma once

#include "sim/systems/actor.h"

// Decide phase, for ORDER_PICK_UP and ORDER_DEPOSIT.
void relics_decide(const Actor *actor);

// Resolve phase: the monk has come to the relic, or to the monastery.
void relics_hand_over(World *world, Row monk, Row target);

// Resolve phase.
void relics_yield_gold(World *world);
