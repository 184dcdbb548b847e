// Adding, changing and removing units and things, with every cache kept in step. Serial only.
#pragma once

#include "sim/state/world.h"

// A unit or a building, in full health unless it is only planned. NO_ROW when the world is full.
// May move the columns in memory.
Row spawn_unit(World *world, PlayerId owner, UnitTypeId type, Point at, Status status);

// Does nothing on a tile whose resource is taken, or when the table is full.
void spawn_thing(World *world, const Placement *placement);

// Takes the row out of the table, and moves the last row into its place.
void unit_remove(World *world, Row row);

// Any change to a unit's owner, type, status or tile goes between these two.
void unit_withdraw(World *world, Row row);
void unit_enter(World *world, Row row);

void unit_move_to(World *world, Row row, Point at);

// Adds the unit to its owner's population, housing and stakes (`sign` 1), or takes it off (-1).
void unit_count(World *world, Row row, int32_t sign);

// Likewise a thing, to and from the tiles under it.
void thing_occupy(World *world, uint32_t index, int32_t sign);

// The closest point to `near` on which the walker can stand, searching up to `radius` tiles away.
bool spawn_find_ground(const World *world, Walker walker, Point near, int32_t radius, Point *found);

// A spot beside the building for someone who leaves it, on the side of `towards` if there is room.
// `turn` spreads those who leave together.
bool spawn_find_exit(const World *world, Row building, Walker walker, Point towards, uint32_t turn, Point *found);
