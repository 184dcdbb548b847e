// The masks through which one terrain of the original is laid over another (blendomatic.dat), and the choice among
// them. Any thread; once decoded they never change.
#pragma once

#include "core/error.h"
#include "core/fixed.h"

// A flat tile is a diamond in a box of this size. Neighbours share the pixels of their edges.
enum {
    DIAMOND_WIDTH = 97,
    DIAMOND_HEIGHT = 49,
    DIAMOND_PIXELS = 2353
};

// Row `y` of the diamond reaches so many pixels to either side of its middle column.
static inline int32_t diamond_reach(int32_t y)
{
    return 2 * (y < DIAMOND_HEIGHT / 2 ? y : DIAMOND_HEIGHT - 1 - y);
}

// Fills each row of the box, outside the diamond, with the pixel at that end.
void diamond_extend(uint8_t *box);

// A tile's neighbours, by where they lie on the screen.
typedef enum Beside {
    BESIDE_W = 1, // at its corners
    BESIDE_S = 2,
    BESIDE_E = 4,
    BESIDE_N = 8,
    BESIDE_SW = 16, // along its edges
    BESIDE_SE = 32,
    BESIDE_NE = 64,
    BESIDE_NW = 128
} Beside;

enum {
    BESIDE_COUNT = 8
};

// To the neighbour of the nth bit, in our axes.
static inline Tile beside_step(uint32_t bit)
{
    static const Tile STEPS[BESIDE_COUNT] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return STEPS[bit];
}

// Drops from a set of them each corner that lies next to one of its edges.
uint8_t beside_simplified(uint8_t beside);

enum {
    BLEND_MASKS = 31,
    MAX_BLEND_MODES = 32,
    MAX_BLEND_BYTES = 4 << 20,
    BLEND_WHOLE = 128, // the weight at which a pixel keeps all of its own terrain
    MAX_TILE_MASKS = 4
};

// Zeroed, there are none.
typedef struct Blends {
    uint32_t mode_count;
    uint8_t *weights;
} Blends;

bool blends_recognise(const uint8_t *bytes, size_t size);
bool blends_decode(Blends *blends, const char *name, const uint8_t *bytes, size_t size, Error *error);
void blends_free(Blends *blends);

// DIAMOND_WIDTH by DIAMOND_HEIGHT weights. The types are the `blend_type` of the tile and of its neighbour.
const uint8_t *blends_mask(const Blends *blends, int32_t own_type, int32_t other_type, uint32_t mask);

// The masks for a terrain that lies on those sides of a tile, and their number. `variety` picks among equal ones.
uint32_t blends_choose(uint8_t beside, uint32_t variety, uint8_t masks[MAX_TILE_MASKS]);
