// A group's members, summed up for one thought. Like soldiers are merged into one kind. For the executor.
#pragma once

#include "ai/executor/turf.h"
#include "ai/thought.h"

enum {
    MAX_FORCE_KINDS = 32 // any further kinds are left out of the reckoning
};

typedef struct ForceKind {
    PlayerId maker;
    UnitTypeId type;
    uint32_t count;
} ForceKind;

typedef struct Force {
    uint8_t group;
    Members *among; // the seat's soldiers, or its warships
    uint32_t size;
    Point centre;     // where the member is who stands closest to the middle
    Turf turf;        // that member's
    Coord speed;      // of the slowest, a tick
    Coord reach;      // of the longest weapon
    uint32_t engines; // rams and trebuchets
    uint32_t kind_count;
    ForceKind kinds[MAX_FORCE_KINDS];
} Force;

Force force_of(Thought *thought, uint32_t group);

// Goes through the members, from `*cursor` at 0. NULL after the last.
Member *force_next(const Force *force, uint32_t *cursor);

// Of the members within `radius` of the centre; see intelligence_strength.
int64_t force_strength(const Thought *thought, const Force *force, Coord radius);
