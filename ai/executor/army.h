// Leads the groups, on land and at sea. A group searches until it knows a target, musters short of it, and then
// assaults one building after another, turning on any enemy unit that comes near. One that is outmatched goes home,
// and one whose enemy lies overseas waits for transports.
#pragma once

#include "ai/executor/force.h"

void army_direct(Thought *thought);

// The soldiers in groups on land, but for the town's.
uint32_t army_attacker_count(const Thought *thought);

// Puts the soldier in the squad for an attack-move to the point, unless it is on its way there already.
void army_engage(Thought *thought, Member *soldier, Entity target, Point at);

// Gives how many are within `radius` of the point already, and sends the rest there.
uint32_t army_advance(Thought *thought, const Force *force, Point to, Coord radius);
