// Landings. A group with nothing left to do on its own land books a passage; transports fetch it from the shore, sail
// together, and put it down short of its goal.
#pragma once

#include "ai/executor/force.h"

// Makes the group GROUP_SHIPPING, if a transport could take it to a known enemy or to land that is worth searching.
void ferries_book(Thought *thought, const Force *force);

// Whether the group has a booking that still holds. One that has lapsed makes it GROUP_SEARCHING again.
bool ferries_serve(const Thought *thought, Group *group);

// Brings the members who have no transport yet down to the shore.
void ferries_gather(Thought *thought, const Force *force);

void ferries_direct(Thought *thought);

// How many passengers a transport has.
uint32_t ferries_aboard(const World *world, const Member *ferry);
