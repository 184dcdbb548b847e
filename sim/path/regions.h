// A label for each connected stretch of open tiles, kept right as tiles open and close. For sim/path/ only.
//
// Most changes are settled by the eight tiles round them. The others flood by blocks, and only as far as the smaller
// of the parts that they join or divide, or until the two sides of a new obstacle meet behind it.
#pragma once

#include "sim/path/bit_rows.h"
#include "sim/path/flood.h"

typedef enum TileKind {
    TILE_BLOCKED,
    TILE_OPEN,
    TILE_GATE // a region of its own, which each player's view joins to its neighbours or not
} TileKind;

typedef struct Regions {
    Region *labels; // by tile; 0 where blocked
    int32_t width, height;
    Blocks blocks;
    uint32_t *sizes; // by label: its tiles, or for a spare label the next spare one
    Region spare, highest;
    Flood floods[2];
    uint64_t work;
} Regions;

// Above every label.
static inline uint32_t regions_label_limit(const Regions *regions)
{
    return (uint32_t)(regions->width * regions->height) + 2;
}

// With no gates. Allocates on the first call for a zeroed `regions`.
void regions_build(Regions *regions, const BitRows *open);
void regions_free(Regions *regions);

// Gives true if that may have changed which labels lie next to gates.
bool regions_set(Regions *regions, Tile tile, TileKind kind);

static inline Region regions_label(const Regions *regions, Tile tile)
{
    return regions->labels[tile.y * regions->width + tile.x];
}
