// The tiles of a dragged wall. The interface previews the same line that the simulation lays.
#pragma once

#include "core/fixed.h"

enum {
    MAX_WALL_TILES = 128
};

// Fills `sites` with the centres of a straight line of tiles that touch at least by their corners, and returns how
// many there are. A longer line than MAX_WALL_TILES is cut short.
static inline uint32_t wall_line(Tile from, Tile to, Point *sites)
{
    const int32_t steps = max_i32(max_i32(abs_i32(to.x - from.x), abs_i32(to.y - from.y)), 1);
    const uint32_t count = tile_equal(from, to) ? 1 : min_u32((uint32_t)steps + 1, MAX_WALL_TILES);
    for (uint32_t index = 0; index < count; index++) {
        const int32_t i = (int32_t)index;
        sites[index] = tile_centre(tile_make((2 * (from.x * (steps - i) + to.x * i) + steps) / (2 * steps),
                                             (2 * (from.y * (steps - i) + to.y * i) + steps) / (2 * steps)));
    }
    return count;
}
