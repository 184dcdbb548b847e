// Converting and healing.
#pragma once

#include "sim/systems/actor.h"

// Decide phase, for ORDER_CONVERT and ORDER_HEAL.
void monks_convert(const Actor *actor);
void monks_heal(const Actor *actor);

// Decide phase: an idle monk starts on the closest hurt friend. False if there is none.
bool monks_find_patient(const Actor *actor);
