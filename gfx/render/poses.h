// Which animation shows what something is doing, and how far along it is. Any thread.
#pragma once

#include "gfx/art/art.h"
#include "sim/snapshot/snapshot.h"

// The moment being drawn: `blend` of the way from the tick before `tick` to it. It passes 1 once the match is over,
// so that the last to fall reach the ground.
typedef struct Moment {
    Tick tick;
    float blend;
} Moment;

// In milliseconds of game time; never negative.
float moment_since(Moment moment, Tick tick);

// From 0 to 1 through a cycle of that length, which each `stagger` is in a different part of. Exact however long the
// match has run.
float moment_cycle(Moment moment, uint32_t period_ms, uint32_t stagger);

bool unit_is_walking(const UnitView *unit);

Pose pose_of_unit(const UnitView *unit, const LookInfo *look, Moment moment);
Pose pose_of_thing(const ThingView *thing, const LookInfo *look, Moment moment);
Pose pose_of_remains(Entity entity, Angle facing, const LookInfo *look, float age_ms);
