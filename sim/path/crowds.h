// What standing bodies add to the cost of a short route. For sim/path/ only.
#pragma once

#include "sim/path/bit_rows.h"
#include "sim/path/route.h"

enum {
    COST_PER_BODY = 2 * COST_STRAIGHT,
    MAX_PRICED_BODIES = 2
};

// The price of stepping onto a tile of the map.
static inline uint32_t crowd_cost(const Crowds *crowds, Tile tile)
{
    if (crowds->standing == NULL) {
        return 0;
    }
    return min_u32(crowds->standing(crowds->context, tile), MAX_PRICED_BODIES) * COST_PER_BODY;
}

// The price of the tiles that a clear line crosses between its first and its last.
uint32_t crowd_cost_along(const Crowds *crowds, Point from, Point to);

// Whether the tile is in or beside a crowd that covers more than BIG_CROWD_TILES.
bool crowd_is_big(const Crowds *crowds, const BitRows *open, Tile tile);
