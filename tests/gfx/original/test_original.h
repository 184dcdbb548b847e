// An installation with something of every kind to show: the sample sprites, and plain ones of our own for the rest.
// Without the test data, the running test is skipped.
#pragma once

#include "gfx/art/sprite.h"
#include "io/genie/assets.h"

#define ORIGINAL_FOLDER "Age of Empires II"

// Palette indices.
enum {
    GRASS_INDEX = 249,
    OTHER_GRASS_INDEX = 221,
    WATER_INDEX = 19,
    DIRT_INDEX = 88,
    FIRST_MARK = 36 // the nth frame of a plain sprite is filled with this plus n
};

// Units of the data file.
enum {
    ARCHER = 4,  // whose sprite is damaged
    KNIGHT = 38, // who has none
    FARM = 50,
    HOUSE = 70,
    TOWN_CENTER = 109,
    STONE_WALL = 117,
    MONK = 125,
    FORTIFIED_WALL = 155,
    GALLEY = 539
};

enum {
    BRITONS = 1,
    TEUTONS = 4
};

// In the scratch folder, under ORIGINAL_FOLDER.
void test_original_write(void);

// Writes it too. There must be no warnings.
Assets *test_original_open(void);

Rgba test_colour(const Assets *assets, uint32_t index);

static inline bool same_colour(Rgba a, Rgba b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

// How many pixels of the figure in that frame differ from the image's, with its hotspot at (x, y); -1 if it has none.
// `base` is where the player's colours begin.
int32_t frame_misses(const Assets *assets, const Image *image, int32_t slp, uint32_t index, uint32_t base, bool flipped,
                     int32_t x, int32_t y);
void expect_frame_at(const Assets *assets, const Image *image, int32_t slp, uint32_t index, uint32_t base, bool flipped,
                     int32_t x, int32_t y);
