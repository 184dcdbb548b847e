// Chooses the enemy building that a group should go for. The damage that all its kinds of soldier deal is worked out
// once for each kind of building.
#pragma once

#include "ai/executor/force.h"

enum {
    SAFE_SIEGE = 40 // seconds; under arrows for longer, a group would not last
};

// Thousandths of a hit point a second that one soldier takes from that building.
int64_t targets_damage_rate(const World *world, PlayerId maker, UnitTypeId type, const KnownBuilding *building);

// In seconds, to walk there and raze it at that summed rate, with a bias for what it is. Lower is better.
int64_t targets_cost(Thought *thought, const Force *force, const KnownBuilding *building, int64_t rate);

// Whether the force can get at it, and has reason to. Farms and walls conquer nobody: but for the town's own group,
// they are left alone, unless a wall shuts the way.
bool targets_is_open(const Thought *thought, const Force *force, const KnownBuilding *building);

// Whether the force could raze the fort without its engines in that time.
bool targets_can_storm(const Thought *thought, const Force *force, const KnownBuilding *fort, int32_t seconds);

// The cheapest that is open and lies within `radius` of home, or NULL. A tie goes to the first.
const KnownBuilding *targets_choose(Thought *thought, const Force *force, Coord radius);

// The ground beside the building that is not the turf's, looked for from that place on the ring round it.
Turf targets_far_side(const Thought *thought, Turf turf, const KnownBuilding *building, uint32_t first);
