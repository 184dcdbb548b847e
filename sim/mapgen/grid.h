// Tools for square grids of tiles, stored row by row, that know nothing of maps. For sim/mapgen/.
#pragma once

#include "core/fixed.h"
#include "core/list.h"
#include "core/random.h"

enum {
    GRID_FAR = 0x7FFF,
    DIRECTION_COUNT = 4
};

static inline int32_t grid_index(int32_t side, Tile tile)
{
    return tile.y * side + tile.x;
}

static inline Tile grid_tile(int32_t side, int32_t index)
{
    return tile_make(index % side, index / side);
}

static inline bool grid_holds(int32_t side, Tile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < side && tile.y < side;
}

// Directions 0 to 3 are +x, +y, -x and -y; larger ones go round again.
static inline Tile grid_step(Tile tile, uint32_t direction, int32_t tiles)
{
    int32_t along = (direction & 2U) != 0 ? -tiles : tiles;
    return (direction & 1U) != 0 ? tile_make(tile.x, tile.y + along) : tile_make(tile.x + along, tile.y);
}

// The larger of the distances in x and y, which is what scripts mean by a distance.
static inline int32_t grid_span(Tile a, Tile b)
{
    return max_i32(abs_i32(a.x - b.x), abs_i32(a.y - b.y));
}

static inline int64_t grid_distance_squared(Tile a, Tile b)
{
    return square(a.x - b.x) + square(a.y - b.y);
}

// Whether the true distance rounds to `reach` or less.
static inline bool grid_within(Tile a, Tile b, int32_t reach)
{
    return reach >= 0 && grid_distance_squared(a, b) <= square(reach) + reach;
}

// The square that reaches so far from a tile of the grid, cut off at the grid's edges.
TileRect grid_square(int32_t side, Tile centre, int32_t reach);

static inline int32_t grid_area(TileRect rect)
{
    return (rect.x1 - rect.x0 + 1) * (rect.y1 - rect.y0 + 1);
}

// Lowers every value to at most one more than each of its eight neighbours. Given 0 at some tiles and GRID_FAR at the
// rest, that leaves each tile's grid_span to the closest of them.
void grid_spread(int32_t side, uint16_t *values);

// Given 0 at closed tiles and 1 at open ones, gives the open tiles that are joined by edges one number each, from 2.
void grid_label_regions(int32_t side, uint32_t *labels);

// Every tile of a rectangle once, in random order, with no list to make: taking a few of a million costs only a few.
typedef struct Shuffle {
    TileRect rect;
    uint32_t count, next, half_bits;
    uint64_t key;
} Shuffle;

Shuffle shuffle_start(TileRect rect, Random *random);
bool shuffle_next(Shuffle *shuffle, Tile *tile);

// Tiles by rising cost, and by index where costs are equal. Zeroed, it is empty.
typedef LIST(uint64_t) Frontier;

void frontier_push(Frontier *frontier, uint64_t cost, int32_t index);

// The frontier must not be empty.
int32_t frontier_pop(Frontier *frontier, uint64_t *cost);

// From 0 to `height`: random at every `wavelength` tiles each way, and blended between. The key picks the pattern.
int32_t grid_swell(uint64_t key, Tile tile, int32_t wavelength, int32_t height);
