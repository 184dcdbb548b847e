// Where a building may stand. Everything here only reads, and only what a computer player may.
#pragma once

#include "sim/state/world.h"

// The centre closest to `at` that puts the footprint on whole tiles.
Point placement_snap(const UnitStats *stats, Point at);

// The tiles under something with that centre. They may lie off the map.
TileRect placement_tiles(const UnitStats *stats, Point centre);

// ACCEPTED, or why the player cannot lay that foundation at a snapped centre. Price and age are not considered.
Refusal placement_check(const World *world, PlayerId player, UnitTypeId type, Point centre);

// The same for the ground and what is built on it alone, whoever has seen it or stands there.
Refusal placement_check_ground(const World *world, PlayerId player, UnitTypeId type, Point centre);

// Whether something whose tiles are `rect` stands on that tile. A slanting gate leaves most of its rectangle free.
static inline bool placement_covers(const UnitStats *stats, TileRect rect, Tile tile)
{
    return rect_holds(rect, tile) &&
           (stats->slant == 0 || tile.x - rect.x0 == (stats->slant > 0 ? tile.y - rect.y0 : rect.y1 - tile.y));
}

// Whether something of that kind and centre would share a tile with the building.
bool placement_overlaps(const World *world, const UnitStats *stats, Point centre, Row building);

// Whether nothing stands on the tile, or only a wall of the player's where it wants a gate.
bool placement_tile_is_free(const World *world, PlayerId player, const UnitStats *stats, Tile tile);

// The player's begun or finished wall on the tile, or NO_ROW.
Row placement_wall_on(const World *world, PlayerId player, Tile tile);
