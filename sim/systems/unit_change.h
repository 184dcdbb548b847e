// A unit becomes another's, or something else. Serial only.
#pragma once

#include "sim/state/world.h"

// Turns the unit into another type of its owner's, keeping its share of hit points.
void unit_change_type(World *world, Row row, UnitTypeId type);

// The unit drops its orders and its queue, and goes on using its maker's rules. Passengers go with it.
void unit_change_owner(World *world, Row row, PlayerId owner);
