// Where buildings go on the grid of tiles. Any thread.
#pragma once

#include "sim/snapshot/snapshot.h"

// The centre closest to `at` that puts the figure on whole tiles.
Point sites_snap(Figure figure, Point at);

// The centres of squares of `side` tiles that stand round a rectangle, in order, like the sails of a windmill. Those
// of one tile leave no gap. Gives their number, at most MAX_SITES.
uint32_t sites_ring(TileRect inner, int32_t side, Point *sites);
