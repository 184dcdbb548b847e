// A flood fill that takes a block of 8 x 8 tiles at each step, and can be left and resumed. For sim/path/ only.
#pragma once

#include "core/fixed.h"

enum {
    BLOCK_SIDE = 8
};

// A word for each block, inside a margin of empty blocks. Bit 8y + x is the block's tile (x, y).
typedef struct Blocks {
    uint64_t *open;
    uint32_t stride;
    uint32_t count;
} Blocks;

void blocks_init(Blocks *blocks, int32_t width, int32_t height);
void blocks_free(Blocks *blocks);

// On the map, or up to a block off it.
static inline uint32_t block_of(const Blocks *blocks, Tile tile)
{
    return (uint32_t)(tile.y + BLOCK_SIDE) / BLOCK_SIDE * blocks->stride + (uint32_t)(tile.x + BLOCK_SIDE) / BLOCK_SIDE;
}

static inline uint64_t block_bit(Tile tile)
{
    return UINT64_C(1) << ((uint32_t)tile.y % BLOCK_SIDE * BLOCK_SIDE + (uint32_t)tile.x % BLOCK_SIDE);
}

static inline Tile block_corner(const Blocks *blocks, uint32_t block)
{
    return tile_make(((int32_t)(block % blocks->stride) - 1) * BLOCK_SIDE,
                     ((int32_t)(block / blocks->stride) - 1) * BLOCK_SIDE);
}

static inline bool blocks_test(const Blocks *blocks, Tile tile)
{
    return (blocks->open[block_of(blocks, tile)] & block_bit(tile)) != 0;
}

typedef struct Flood {
    uint64_t *wet;    // by block
    uint32_t *soaked; // the blocks with any wet tile
    uint32_t soaked_count;
    uint32_t *queue; // a ring of the blocks that have yet to spread
    bool *queued;
    uint32_t head, waiting;
} Flood;

void flood_init(Flood *flood, const Blocks *blocks);
void flood_free(Flood *flood);

// Forgets the last flood, at the cost of its size. `seed` is open.
void flood_start(Flood *flood, const Blocks *blocks, Tile seed);

static inline bool flood_is_done(const Flood *flood)
{
    return flood->waiting == 0;
}

// Spreads through one block and over its edges, and gives that block.
uint32_t flood_step(Flood *flood, const Blocks *blocks);
