#include "sim/path/flood.h"

#include "core/check.h"
#include "core/memory.h"

#define WEST_EDGE UINT64_C(0x0101010101010101)
#define EAST_EDGE UINT64_C(0x8080808080808080)

void blocks_init(Blocks *blocks, int32_t width, int32_t height)
{
    blocks->stride = (uint32_t)(width + BLOCK_SIDE - 1) / BLOCK_SIDE + 2;
    blocks->count = blocks->stride * ((uint32_t)(height + BLOCK_SIDE - 1) / BLOCK_SIDE + 2);
    blocks->open = memory_alloc(blocks->count, sizeof *blocks->open);
}

void blocks_free(Blocks *blocks)
{
    memory_free(blocks->open);
}

void flood_init(Flood *flood, const Blocks *blocks)
{
    *flood = (Flood){.wet = memory_alloc(blocks->count, sizeof *flood->wet),
                     .soaked = memory_alloc(blocks->count, sizeof *flood->soaked),
                     .queue = memory_alloc(blocks->count, sizeof *flood->queue),
                     .queued = memory_alloc(blocks->count, sizeof *flood->queued)};
}

void flood_free(Flood *flood)
{
    memory_free(flood->wet);
    memory_free(flood->soaked);
    memory_free(flood->queue);
    memory_free(flood->queued);
}

static void pour(Flood *flood, const Blocks *blocks, uint32_t block, uint64_t tiles)
{
    const uint64_t dry = tiles & blocks->open[block] & ~flood->wet[block];
    if (dry == 0) {
        return;
    }
    if (flood->wet[block] == 0) {
        flood->soaked[flood->soaked_count++] = block;
    }
    flood->wet[block] |= dry;
    if (!flood->queued[block]) {
        flood->queued[block] = true;
        uint32_t tail = flood->head + flood->waiting++;
        flood->queue[tail < blocks->count ? tail : tail - blocks->count] = block;
    }
}

void flood_start(Flood *flood, const Blocks *blocks, Tile seed)
{
    ASSERT(blocks_test(blocks, seed));
    for (uint32_t i = 0; i < flood->soaked_count; i++) {
        flood->wet[flood->soaked[i]] = 0;
        flood->queued[flood->soaked[i]] = false;
    }
    flood->soaked_count = flood->head = flood->waiting = 0;
    pour(flood, blocks, block_of(blocks, seed), block_bit(seed));
}

// With no corner cutting, diagonal steps join nothing that straight ones do not.
static uint64_t fill_block(uint64_t wet, uint64_t open)
{
    if (open == UINT64_MAX) {
        return open;
    }
    for (uint64_t before = 0; wet != before;) {
        before = wet;
        wet |= ((wet & ~EAST_EDGE) << 1U | (wet & ~WEST_EDGE) >> 1U | wet << 8U | wet >> 8U) & open;
    }
    return wet;
}

uint32_t flood_step(Flood *flood, const Blocks *blocks)
{
    ASSERT(!flood_is_done(flood));
    const uint32_t block = flood->queue[flood->head];
    flood->head = flood->head + 1 < blocks->count ? flood->head + 1 : 0;
    flood->waiting--;
    flood->queued[block] = false;

    const uint64_t wet = fill_block(flood->wet[block], blocks->open[block]);
    flood->wet[block] = wet;
    pour(flood, blocks, block + 1, (wet & EAST_EDGE) >> 7U);
    pour(flood, blocks, block - 1, (wet & WEST_EDGE) << 7U);
    pour(flood, blocks, block + blocks->stride, wet >> 56U);
    pour(flood, blocks, block - blocks->stride, wet << 56U);
    return block;
}
