// What a finished layout holds, for those who write scripts and compare seats. Any thread.
#pragma once

#include "sim/map/layout.h"
#include "sim/rules/rules.h"

typedef enum Bounty {
    BOUNTY_FORAGE,
    BOUNTY_HERD,
    BOUNTY_HUNT,
    BOUNTY_FISH,
    BOUNTY_TREES,
    BOUNTY_GOLD,
    BOUNTY_STONE,
    BOUNTY_COUNT,
    BOUNTY_NONE = BOUNTY_COUNT
} Bounty;

extern const char *const BOUNTY_NAMES[BOUNTY_COUNT];

enum {
    HOME_TILES = 40
};

// What lies within HOME_TILES of a seat's start, and nearer to it than to any other.
typedef struct SeatBounty {
    int32_t count[BOUNTY_COUNT];
    int32_t nearest[BOUNTY_COUNT]; // in tiles; 0 where the count is
} SeatBounty;

typedef struct Appraisal {
    uint32_t seat_count;
    SeatBounty seats[MAX_PLAYERS];
} Appraisal;

Appraisal appraise_layout(const MapLayout *layout, const Rules *rules, uint32_t seat_count);

// Gaia's version of a placed type, or failing that the first civilisation's that has it.
const UnitType *appraise_type(const Rules *rules, UnitTypeId id);

Bounty appraise_bounty(const UnitType *type);

// Of the ground, the placements and the starts; the same on every machine.
uint64_t appraise_hash(const MapLayout *layout);
