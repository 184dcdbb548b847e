// What the systems need of each unit type in every tick, in ticks and coordinates and in one cache line. A cache of
// the player's rules.
#pragma once

#include "sim/rules/player_rules.h"

// For sets of unit classes.
#define CLASS_BIT(name) (UINT64_C(1) << CLASS_##name)

typedef enum Trait {
    TRAIT_BUILDING = 1 << 0,
    TRAIT_MOBILE = 1 << 1,
    TRAIT_BLOCKS = 1 << 2,       // a building or thing whose tiles cannot be walked on
    TRAIT_ARMED = 1 << 3,        // can be told to attack
    TRAIT_PICKS_FIGHTS = 1 << 4, // and does so unasked
    TRAIT_SHOOTS = 1 << 5,
    TRAIT_WORKER = 1 << 6, // gathers, as this type or another of its task group
    TRAIT_BUILDER = 1 << 7,
    TRAIT_SOLDIER = 1 << 8, // counts as military population
    TRAIT_ANIMAL = 1 << 9,
    TRAIT_GRAZES = 1 << 10,
    TRAIT_PROWLS = 1 << 11,
    TRAIT_HERDABLE = 1 << 12,
    TRAIT_FARM = 1 << 13,
    TRAIT_CONVERTS = 1 << 14,
    TRAIT_HEALS = 1 << 15,
    TRAIT_DROP_SITE = 1 << 16,
    TRAIT_KEEPS_IN_GAME = 1 << 17, // its owner is not conquered while it lasts
    TRAIT_RAZES = 1 << 18,         // picks fights with buildings alone
    TRAIT_MARKET = 1 << 19,
    TRAIT_THING = 1 << 20,   // only stands, so it lives in the table of things
    TRAIT_UNPACKS = 1 << 21, // has to become its `transform_unit` to shoot
    TRAIT_PACKS = 1 << 22,   // and this, to move
    TRAIT_GATE = 1 << 23,
    TRAIT_RELIC = 1 << 24,
    TRAIT_TRADES = 1 << 25,
    TRAIT_FERRIES = 1 << 26,
    TRAIT_EXPLODES = 1 << 27, // its first blow is its last
    TRAIT_WONDER = 1 << 28,
    TRAIT_BOMBARDS = 1 << 29, // can attack the ground
    TRAIT_REGENERATES = 1 << 30
} Trait;

typedef struct UnitStats {
    uint32_t traits;
    Coord speed; // a tick
    Point half;  // of its box
    Coord reach; // of its weapon, edge to edge
    Coord min_reach;
    Coord search; // how far it looks for a fight, edge to edge
    Tick reload;
    Tick attack_delay;
    UnitTypeId next_in_group; // a ring of the types that it can turn into for a job
    UnitTypeId other_form;    // a monk with its relic, or without; else NO_ID
    int16_t population;       // the room that it takes
    int16_t housing;          // and gives, once finished
    uint8_t footprint[2];     // in tiles
    int8_t slant;             // a gate on a diagonal covers only that: 1 if y grows with x, -1 if it falls
    uint8_t turn_ticks;       // for an eighth of a turn, before it can shoot
    uint8_t body_radius;      // for keeping apart, in 256ths of a tile; 0 for what has no body
    uint8_t sight;            // in tiles
    uint8_t layer;            // of the path map
    uint8_t combat_level;
    uint8_t unit_class;
} UnitStats;

static inline bool stats_are_of_ship(const UnitStats *stats)
{
    const uint64_t ships = CLASS_BIT(WARSHIP) | CLASS_BIT(TRANSPORT) | CLASS_BIT(FISHING_SHIP) | CLASS_BIT(TRADE_SHIP);
    return ((ships >> stats->unit_class) & 1U) != 0;
}

// Whether it may ask the path map for a way. One that cannot move yet may, as an effect can give it a speed.
static inline bool stats_seek_paths(const UnitStats *stats)
{
    return (stats->traits & TRAIT_BUILDING) == 0 ||
           (stats->traits & (TRAIT_WORKER | TRAIT_BUILDER | TRAIT_FERRIES)) != 0;
}

// Ships and siege engines, which are repaired rather than healed.
static inline bool stats_are_of_machine(const UnitStats *stats)
{
    const uint64_t engines =
        CLASS_BIT(SIEGE) | CLASS_BIT(SCORPION) | CLASS_BIT(PACKED_SIEGE) | CLASS_BIT(UNPACKED_SIEGE);
    return ((engines >> stats->unit_class) & 1U) != 0 || stats_are_of_ship(stats);
}

// Fills `stats`, one for each unit type. `layers` holds the path layer of each restriction.
void stats_derive(UnitStats *stats, const Rules *rules, uint32_t civ, const PlayerRules *player, const uint8_t *layers);

// The type's first task with that action, or NULL.
const Task *type_find_task(const Rules *rules, const UnitType *type, TaskAction action);

// The storage that can be gathered from the type, or NULL.
const Storage *type_held_storage(const UnitType *type);
