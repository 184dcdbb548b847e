// What is inside something else: units in buildings and ships, and relics in monasteries and the arms of monks.
#pragma once

#include "sim/systems/actor.h"

// Decide phase: for ORDER_GARRISON, and for a unit that is inside.
void garrison_approach(const Actor *actor);
void garrison_rest(const Actor *actor);

// Serial.
void garrison_enter(World *world, Row unit, Row host);

// Serial: puts it inside with no questions asked.
void garrison_put(World *world, Row unit, Row host);

// Serial, while regions are fresh: an idle transport sails to the shore that is closest to the passenger.
void garrison_call_ship(World *world, Row ship, Row passenger);

// Goes through those inside by id, from `*id` at 0. NO_ROW after the last.
Row garrison_next_inside(const World *world, Row host, uint32_t *id);

// Serial: lets one out, to take up its queued orders or go to the rally point. `turn` spreads those who leave together.
// False if there is no room outside.
bool garrison_release(World *world, Row host, Row unit, uint32_t turn);

// Serial: lets everyone out. Those with no room outside stay in, or die if `forced`, as all do in a ship.
// Returns how many came out.
uint32_t garrison_eject(World *world, Row host, bool forced);

// Serial: takes a unit that is dying inside off its host's count.
void garrison_forget(World *world, Row unit);
