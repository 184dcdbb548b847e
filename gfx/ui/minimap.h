// The whole map as a diamond. Its ground is painted when that changes, and its fog and units on a timer.
// Main thread only.
#pragma once

#include "gfx/render/stage.h"

// Which of the units it shows. Buildings always show.
typedef enum MinimapMode {
    MINIMAP_NORMAL,
    MINIMAP_COMBAT,
    MINIMAP_ECONOMY, // with idle workers in white
    MINIMAP_MODE_COUNT
} MinimapMode;

// Zeroed, it is empty.
typedef struct Minimap {
    MinimapMode mode;
    Image ground, picture;
    uint32_t *tiles;          // by pixel: the tile that it shows, or UINT32_MAX
    uint64_t ground_revision; // of the terrain and the things that `ground` shows
    double ground_clock, picture_clock;
    Texture texture;
    Patch patch;
} Minimap;

void minimap_free(Minimap *minimap);

// `clock` is in real seconds.
void minimap_draw(Minimap *minimap, const Stage *stage, Box box, double clock);

PixelPoint minimap_to_screen(Box box, int32_t map_side, MapPoint at);

// It may lie off the map.
MapPoint minimap_to_map(Box box, int32_t map_side, PixelPoint screen);
