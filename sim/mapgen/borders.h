// The part of the map that a land's borders allow. For sim/mapgen/.
#pragma once

#include "sim/mapgen/draft.h"

// Never empty: borders that cross meet in the middle.
TileRect borders_of(const Draft *draft, const Item *land);

// How many tiles beyond the borders a tile lies; 0 or less inside them. Corners are cut off, except where a side is
// the map's edge, so that a river or coast reaches that edge at its full width.
int32_t borders_overshoot(const Draft *draft, TileRect borders, Tile tile);
