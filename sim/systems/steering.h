// How bodies keep apart and crowds flow. It only reads.
#pragma once

#include "core/prefetch.h"
#include "sim/state/world.h"

// The step that the unit takes, given its heading and the bodies that it touches. Never longer than its speed.
Step steering_step(const World *world, Row row);

// Nobody makes way for an enemy. Animals do for anyone.
static inline bool steering_stands_firm(const World *world, Row idler, Row walker)
{
    const Units *units = &world->units;
    return !players_allied(world, units->owner[idler], units->owner[walker]) && !unit_has(world, idler, TRAIT_ANIMAL);
}

// Asks for the memory that steering_step will find its neighbours by.
static inline void steering_prefetch(const World *world, Row row)
{
    const Point at = world->units.at[row];
    const int32_t x = coord_tile(at.x);
    prefetch(survey_heads(&world->caches.survey, max_i32(coord_tile(at.y - COORD_HALF), 0)) + x);
    prefetch(survey_heads(&world->caches.survey, min_i32(coord_tile(at.y + COORD_HALF), world->side - 1)) + x);
}
