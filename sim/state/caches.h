// Everything that is worked out from the state. world_rebuild_caches makes it all afresh, and no result may show
// whether it did.
#pragma once

#include "sim/map/survey.h"
#include "sim/path/path_map.h"
#include "sim/state/stats.h"
#include "sim/state/units.h"

typedef LIST(Entity) EntityList;

typedef struct PlayerCache {
    PlayerRules rules;
    UnitStats *stats;     // by unit type
    EntityList buildings; // foundations included, by id
    int32_t population;   // of its living units
    int32_t reserved;     // for the units that are being trained
    int32_t housing;
    int32_t stakes;     // how many of its units and buildings keep it in the game
    int32_t unit_count; // living, without buildings and livestock
    int32_t villagers, kings, wonders, predators;
    int32_t relics;   // in its monasteries; Gaia has all others
    PlayerMask eyes;  // whose sight and exploration it has: its own, and its friends' once it shares sight
    PlayerMask spied; // whose sight it has through its spies
    uint16_t *sight;  // by tile: how many of its seers see it
} PlayerCache;

enum {
    MAX_SIGHT = 31,
    GATE_PRESENT = 1 << 15
};

// How far a circle of sight stretches to each side, by its radius and the distance from its middle row.
typedef struct SightShapes {
    uint8_t half_width[MAX_SIGHT + 1][MAX_SIGHT + 1];
} SightShapes;

typedef struct Caches {
    PlayerCache players[MAX_PLAYERS];
    PathMap *paths;
    SightShapes sight_shapes;
    uint8_t *layers;     // by terrain restriction
    uint8_t *blockers;   // by tile: how many things and buildings stop walkers there
    uint8_t *cover;      // by tile: how many stop building there
    PlayerMask *gates;   // by tile: 0, or GATE_PRESENT and whom the gate there opens for
    Entity *resource_at; // by tile: the thing that can be gathered there
    Survey survey;
} Caches;

// For making a world: the caches of one with nothing on its ground, and the last touch once all is placed.
void caches_start(World *world);
void caches_settle(World *world, Worker *worker);
