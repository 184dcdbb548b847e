// Chooses the enemy building that a group of soldiers should go for. Like soldiers are merged into one kind, and the
// damage that all kinds deal is worked out once for each kind of building.
#pragma once

#include "ai/thought.h"

enum {
    MAX_FORCE_KINDS = 16 // any further kinds are left out of the reckoning
};

typedef struct ForceKind {
    PlayerId maker;
    UnitTypeId type;
    uint32_t count;
} ForceKind;

typedef struct Force {
    uint8_t group;
    uint32_t size;
    Point centre; // where the member is who stands closest to the middle
    Coord speed;  // of the slowest, a tick
    uint32_t kind_count;
    ForceKind kinds[MAX_FORCE_KINDS];
} Force;

void force_add(Force *force, const World *world, Row soldier);

// Thousandths of a hit point a second that one soldier takes from that building.
int64_t targets_damage_rate(const World *world, PlayerId maker, UnitTypeId type, const Landmark *building);

// In seconds, to walk there and raze it at that summed rate, with a bias for what it is. Lower is better.
int64_t targets_cost(const Thought *thought, const Force *force, const Landmark *building, int64_t rate);

// The cheapest that can be reached and lies within `radius` of home, or NULL. A tie goes to the first.
const Landmark *targets_choose(Thought *thought, const Force *force, Coord radius);
