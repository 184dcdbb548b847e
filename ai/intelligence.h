// What a seat knows of the other players, worked out when a thought first asks. Only the `exact` figures, which the
// language grants to scripts, look through the fog. For ai/ alone.
#pragma once

#include "ai/census.h"

// An enemy building as the seat remembers it.
typedef struct KnownBuilding {
    Entity entity; // NO_ENTITY for one that is gone, unseen
    UnitTypeId type;
    PlayerId maker, owner;
    Point at;
} KnownBuilding;

typedef LIST(KnownBuilding) KnownBuildings;

typedef struct Intelligence {
    bool has_exact, has_things, has_buildings;
    Tally exact[MAX_PLAYERS];
    Tally seen[MAX_PLAYERS];
    int64_t scores[MAX_PLAYERS]; // negative until asked for
    KnownBuildings buildings;
    KnownBuildings forts; // those of them that always shoot: towers and Castles
    uint32_t *counts;     // by player, then type; all zero between uses
    LIST(Sighting) sightings;
} Intelligence;

void intelligence_forget(Intelligence *intelligence);
void intelligence_free(Intelligence *intelligence);

// Foundations included; Gaia's counts its trees, mines and fish too.
const Tally *intelligence_exact(Thought *thought, PlayerId player);

int64_t intelligence_score(Thought *thought, PlayerId player);

// Adds what is in sight to the seat's sightings, and fills Intelligence.seen from them.
void intelligence_observe(Thought *thought);

// By owner, then id; those that are gone come last.
const KnownBuildings *intelligence_buildings(Thought *thought);

// The closest enemy building, or NULL.
const KnownBuilding *intelligence_closest_building(Thought *thought, Point to);

// Of the known forts that have the point within their range, the largest and then the closest; or NULL.
const KnownBuilding *intelligence_fort_over(Thought *thought, Point at);

// How far from its centre a building's arrows reach, by the figures that it had before any research.
Coord intelligence_range(const World *world, const KnownBuilding *building);

// Where attacks are expected from: the closest enemy building, or else the middle of the map.
Point intelligence_front(Thought *thought);

// The enemy units in sight round a point.
typedef struct Foes {
    uint32_t count;
    uint32_t soldiers;
    int64_t strength; // of the soldiers
    Entity closest;   // a king if there is one, or else a soldier
    Point at;         // of that one
} Foes;

// Either the ships, or all the rest.
Foes intelligence_foes(const Thought *thought, Point centre, int32_t tiles, bool afloat);

// What a soldier is worth in a fight between units: its price, less its wounds. Rams and trebuchets are worth nothing.
int64_t intelligence_strength(const World *world, Row soldier);
