// One Sprite out of frames of the original's sprites, laid over one another. Any thread, on its own objects.
#pragma once

#include "gfx/art/sprite.h"
#include "io/genie/palette.h"
#include "io/genie/slp.h"

enum {
    COLLAGE_REACH = MAX_SLP_SIDE, // what lies further from the hotspot is cut off
    TINTED_BY_DRAWER = -1
};

typedef struct Scrap {
    SlpFrame frame;
    int32_t x, y; // where its hotspot goes
    bool flipped; // left to right, about the hotspot
    // The palette index at which the player's colours begin. With TINTED_BY_DRAWER they are grey, and in Sprite.player.
    int32_t colour_base;
} Scrap;

// The first lies lowest.
Sprite collage_make(const Scrap *scraps, uint32_t count, const Palette *palette);

// The one scrap, stretched to fill an icon of that side.
Sprite collage_icon(Scrap scrap, int32_t side, const Palette *palette);
