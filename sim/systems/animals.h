// What animals do when left to themselves, during the decide phase.
#pragma once

#include "sim/systems/actor.h"

// For a living animal with no order: grazing, fleeing, hunting, hitting back.
void animals_decide(const Actor *actor);

// Livestock goes over to whoever is near when its owner is not.
void animals_check_herder(const Actor *actor);

void animals_decay(const Actor *actor);

enum {
    HERD_CHECK_TICKS = 8
};
