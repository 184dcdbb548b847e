// Units inside buildings.
#pragma once

#include "sim/systems/actor.h"

// Decide phase: for ORDER_GARRISON, and for a unit that is inside.
void garrison_approach(const Actor *actor);
void garrison_rest(const Actor *actor);

// Serial.
void garrison_enter(World *world, Row unit, Row host);

// Serial: lets everyone out. Those with no room outside stay in, or die if `forced`. Returns how many came out.
uint32_t garrison_eject(World *world, Row host, bool forced);

// Serial: takes a unit that is dying inside off its host's count.
void garrison_forget(World *world, Row unit);
