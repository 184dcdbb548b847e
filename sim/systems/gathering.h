// Gathering: walk to the source, fill up, deliver, return.
#pragma once

#include "sim/systems/actor.h"

// Decide phase, for ORDER_GATHER and ORDER_DELIVER.
void gathering_decide(const Actor *actor);
void gathering_decide_delivery(const Actor *actor);

// Decide phase: takes the load to the closest drop site, or gives the order up if there is none.
void gathering_deliver_load(const Actor *actor);

// Resolve phase. A first stroke on a standing tree fells it instead.
void gathering_take(World *world, Row worker, Entity source);
void gathering_bank(World *world, Row worker);

// Takes up to `amount` from a thing, farm or carcass, which goes when it is empty. Returns what was there to take.
Milli gathering_deplete(World *world, const Subject *source, Milli amount);
