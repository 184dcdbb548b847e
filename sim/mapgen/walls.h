// Rings of wall round a player's origin. For sim/mapgen/.
#pragma once

#include "sim/mapgen/groups.h"

// With a gate in each side.
void walls_place_ring(Draft *draft, const GroupRule *rule, Tile origin);
