// Where a building may stand. Everything here only reads, and only what a computer player may.
#pragma once

#include "sim/state/world.h"

// The centre closest to `at` that puts the footprint on whole tiles.
Point placement_snap(const UnitStats *stats, Point at);

// The tiles under something with that centre. They may lie off the map.
TileRect placement_tiles(const UnitStats *stats, Point centre);

// ACCEPTED, or why the player cannot lay that foundation at a snapped centre. Price and age are not considered.
Refusal placement_check(const World *world, PlayerId player, UnitTypeId type, Point centre);
