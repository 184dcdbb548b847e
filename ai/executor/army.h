// Attacks. Free soldiers are formed into groups by attack-now, by sn-number-attack-groups, or because enemy buildings
// stand in the town. A group searches until it knows a target, musters short of it, and then assaults one building
// after another, turning on any enemy unit that comes near.
#pragma once

#include "ai/thought.h"

void army_direct(Thought *thought);

// The soldiers in groups, but for the town's.
uint32_t army_attacker_count(const Thought *thought);

// Puts the soldier in the squad for an attack-move to the point, unless it is on its way there already.
void army_engage(Thought *thought, Member *soldier, Entity target, Point at);
