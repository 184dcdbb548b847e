// Whom a unit fights of its own accord, during the decide phase.
#pragma once

#include "sim/systems/actor.h"

// Carries on a fight of the actor's own choosing, or looks for one as its stance allows. False if there is none.
bool skirmish_decide(const Actor *actor);
