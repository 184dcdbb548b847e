// What each player sees and has explored. The questions only read; anyone may ask them outside the vision phase.
#pragma once

#include "sim/state/world.h"

struct Lane;

// The players whose eyes this one sees through: itself, and its allies once it has shared sight.
static inline PlayerMask vision_eyes(const World *world, PlayerId player)
{
    return world->caches.players[player].eyes;
}

// Both are false off the map.
bool vision_sees(const World *world, PlayerId player, Tile tile);
bool vision_explored(const World *world, PlayerId player, Tile tile);

// Whether the player knows that the unit is there: it is in sight, on the player's side, or a building once seen.
bool vision_knows(const World *world, PlayerId player, Row row);

static inline int32_t vision_words_in_row(const World *world)
{
    return (world->side + 63) / 64;
}

// The player's own explored tiles of one row of the map; tile x is bit x % 64 of word x / 64.
static inline const Explored *vision_explored_row(const World *world, PlayerId player, int32_t y)
{
    return &world->explored.rows[(player * world->side + y) * vision_words_in_row(world)];
}

// The vision phase: restamps the seers that have changed, and refreshes what players remember.
void vision_update(World *world, Worker *worker);

// Notes that the unit's sight may have changed, for the next restamping. Serial, or from the job that owns the row.
void vision_note(const World *world, Row row, struct Lane *lane);

// Likewise, that it sees nothing any more.
void vision_note_gone(const World *world, Row row, struct Lane *lane);

void vision_shapes_init(SightShapes *shapes);

// Only the restamping, for changes made outside the phase.
void vision_restamp(World *world, Worker *worker);

// Serial: the players who know of a building, but cannot see it go, go on remembering it.
void vision_leave_ghost(World *world, Row row);

// Serial: works out again whose sight each player has, after research or diplomacy.
void vision_share(World *world);

// Serial: everyone learns of the building and its ground.
void vision_reveal_to_all(World *world, Row building);
