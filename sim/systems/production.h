// Buildings' queues of units and technologies, and their rally points. Serial only.
#pragma once

#include "sim/state/world.h"

// The building's workshop, which is made if it has none. May move the others in memory.
Workshop *production_open(World *world, Row building);

// Refunds the queue and frees the workshop, if there is one.
void production_close(World *world, Row building);

// Pays for the unit or technology and queues it, or says why not.
Refusal production_enqueue(World *world, Row building, bool is_tech, int16_t subject);

// Refunds one entry of the queue. False if there is none at that place.
bool production_cancel(World *world, Row building, int32_t place);

// Resolve phase: one tick of work on the first entry of every queue.
void production_advance(World *world);

// The side of the building that units come out on.
Point production_door(const World *world, Row building);

void production_send_to_rally(World *world, Row building, Row unit);

// Works out again how much population room the queues have taken.
void production_recount(World *world);
