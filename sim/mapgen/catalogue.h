// What a script's terrain and object ids become under the rules in use, which may lack some. For sim/mapgen/,
// and for the editor, which paints by the same kinds of ground.
#pragma once

#include "sim/mapgen/recipe.h"

// The ids to which the language itself gives a meaning.
enum {
    TERRAIN_GRASS = 0,
    TERRAIN_BEACH = 2,
    TERRAIN_LEAVES = 5,
    TERRAIN_DIRT = 6,
    TERRAIN_UNDER_CLIFF = 16,
    TERRAIN_ICY_BEACH = 37,
    OBJECT_VILLAGER = 83,
    OBJECT_TOWN_CENTER = 109,
    OBJECT_CLIFF = 264,
    OBJECT_VILLAGER_FEMALE = 293,
    OBJECT_OAK = 349,
    OBJECT_SCOUT = 448,
    OBJECT_EAGLE_WARRIOR = 751,
    OBJECT_MAP_REVEALER = 837,
    OBJECT_IDS = 4096
};

typedef enum GroundKind {
    GROUND_LAND,
    GROUND_SNOW,
    GROUND_FOREST,
    GROUND_SHORE, // dry, but never turned into beach
    GROUND_SHALLOWS,
    GROUND_WATER,
    GROUND_BARE_WATER // makes no beach
} GroundKind;

typedef struct Catalogue {
    const Rules *rules;
    const MatchSetup *setup;
    // By the script's terrain id:
    uint8_t terrain[TERRAIN_IDS]; // the rules' id
    uint8_t kind[TERRAIN_IDS];    // a GroundKind
    bool known[TERRAIN_IDS];      // false if neither it nor a stand-in exists, so that grass takes its place
    UnitTypeId object_stand_in[OBJECT_IDS];
} Catalogue;

void catalogue_init(Catalogue *catalogue, const Rules *rules, const MatchSetup *setup, const Recipe *recipe);

// From the owner's civilisation, or else from Gaia's; NULL if neither has it.
const UnitType *catalogue_type(const Catalogue *catalogue, int32_t id, PlayerId owner);

// The object itself, or else its first stand-in that exists, or NO_ID.
UnitTypeId catalogue_object(const Catalogue *catalogue, int32_t id, PlayerId owner);

// How many villagers the seat's civilisation starts with.
int32_t catalogue_starting_villagers(const Catalogue *catalogue, PlayerId seat);

// Fills `allowed`, by the script's terrain id, with where the type may be put. NULL stands for a villager.
void catalogue_footing(const Catalogue *catalogue, const UnitType *type, bool *allowed);

// By one of the original's terrain ids; land for any other.
GroundKind catalogue_classic_kind(uint32_t terrain);

static inline bool ground_is_wet(GroundKind kind)
{
    return kind >= GROUND_SHALLOWS;
}
