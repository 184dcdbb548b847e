// The original's terrain: its sets of tiles, each decoded on first use, and the masks that blend them. Any thread.
// For gfx/art/ alone.
#pragma once

#include "io/genie/assets.h"

typedef struct Tiles Tiles;

// It borrows the assets.
Tiles *tiles_create(const Assets *assets);
void tiles_destroy(Tiles *tiles);

const Assets *tiles_assets(const Tiles *tiles);

// The installation's, or else soft ones of our own.
const Blends *tiles_blends(const Tiles *tiles);

// Whether the installation has a sprite for the terrain. It may yet turn out to be damaged.
bool tiles_show(const Tiles *tiles, uint8_t terrain);

// DIAMOND_WIDTH by DIAMOND_HEIGHT palette indices for a tile in the original's axes, or NULL. Outside the diamond, each
// row goes on with its end pixels. The first call for a terrain takes about a millisecond.
const uint8_t *tiles_pixels(Tiles *tiles, uint8_t terrain, int32_t x, int32_t y);
