// How bodies keep apart and crowds flow. It only reads.
#pragma once

#include "sim/state/world.h"

// The step that the unit takes, given its heading and the bodies that it touches. Never longer than its speed.
Step steering_step(const World *world, Row row);

// Nobody makes way for an enemy. Animals do for anyone.
static inline bool steering_stands_firm(const World *world, Row idler, Row walker)
{
    const Units *units = &world->units;
    return !players_allied(world, units->owner[idler], units->owner[walker]) && !unit_has(world, idler, TRAIT_ANIMAL);
}
