// Gates. The rules have an arch, open and shut, and its two posts as separate types; in a match a gate is one building
// of the shut arch's type, four tiles long, whose middle tiles let its owner's allies through.
#pragma once

#include "sim/state/world.h"

enum {
    GATE_DIRECTIONS = 4 // along x, along y, and the two diagonals
};

// The type that stands in the world for a placed one. For most that is the type itself; for a gate's post, NO_ID.
UnitTypeId gates_standing_form(const World *world, PlayerId player, UnitTypeId type);

// The gate like `gate` that lies in that direction, from 1; with 0, the one that fits the player's walls near `at`.
UnitTypeId gates_turn(const World *world, PlayerId player, UnitTypeId gate, int32_t direction, Point at);

bool gates_stand_on(const World *world, Tile tile);
bool gates_overlap_another(const World *world, const UnitStats *stats, Point centre);

// Whether it lets a friend through just now. This is only for show: walkers never wait for it.
bool gates_look_open(const World *world, Row gate);

// Serial. Whoever is in the arch and may no longer be there steps out.
void gates_lock(World *world, Row gate, bool locked);
void gates_follow_diplomacy(World *world, PlayerId owner);
