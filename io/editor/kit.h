// What the editor knows of each kind of object: how it looks, the ground that it takes and where it can stand. The
// answers come from an empty match between the scene's seats, so they are the ones that the real match will give.
// Any thread that may act as a worker, on its own kit.
#pragma once

#include "jobs/jobs.h"
#include "sim/scenario/scene.h"
#include "sim/snapshot/snapshot.h"

typedef struct Kit {
    const Rules *rules;
    Worker *worker;
    World *world;
    uint32_t revision; // changes whenever the answers may have
} Kit;

typedef enum Shelf {
    SHELF_UNITS,
    SHELF_BUILDINGS,
    SHELF_NATURE, // animals, relics, and what can be gathered
    SHELF_SCENERY,
    SHELF_COUNT // what is not offered: missiles, and parts of gates
} Shelf;

// Brings it up to date with the seats' civilisations and ages. The caller has set `rules` and `worker`.
void kit_follow(Kit *kit, const MatchSetup *setup);
void kit_free(Kit *kit);

// Zeroed for what the match would leave out, such as a gate's post.
Figure kit_figure(const Kit *kit, PlayerId owner, UnitTypeId type);

Shelf kit_shelf(const Kit *kit, UnitTypeId type);

// Whether it is what another turns into by itself: a villager at some job, a building in a later age, or remains.
bool kit_is_other_form(const Kit *kit, UnitTypeId type);

// Where the match would put it.
Point kit_snap(const Kit *kit, const Placement *placement);

// The tiles under it, which may lie off the map; a slanting gate covers only some of them.
TileRect kit_tiles(const Kit *kit, const Placement *placement);
bool kit_covers(const Kit *kit, const Placement *placement, Tile tile);

bool kit_stands_on(const Kit *kit, const Placement *placement, uint8_t terrain);

// How many may be garrisoned in it.
uint32_t kit_capacity(const Kit *kit, const Placement *placement);

// By an eighth for a unit, and to its next direction for a gate. The rest look the same from every side.
void kit_turn(const Kit *kit, Placement *placement);

// Whether it keeps to whole tiles, and has them to itself.
static inline bool figure_takes_ground(Figure figure)
{
    return (figure.traits & (TRAIT_BUILDING | TRAIT_BLOCKS)) != 0;
}
