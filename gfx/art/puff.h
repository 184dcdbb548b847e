// Small sprites of what has no solid shape: flames, smoke, sparks and foam. They are painted from noise, quickly enough
// to be made when they are first drawn. Any thread.
#pragma once

#include "gfx/art/art.h"
#include "gfx/art/sprite.h"

// Those that are white are meant to be tinted.
typedef enum Puff {
    PUFF_FLAME,    // its frames loop, and its hotspot is its base
    PUFF_FIREBALL, // its frames run from the flash to the last embers
    PUFF_SMOKE,
    PUFF_SPARK,
    PUFF_RIPPLE,  // a ring of foam, lying on the water
    PUFF_CREST,   // the glint on a wave
    PUFF_BREAKER, // a line of foam; frame n runs n sixteenths of a turn from +x towards +y
    PUFF_COUNT
} Puff;

uint32_t puff_frames(Puff puff);

// It has a body and no other layer.
Sprite puff_paint(const Art *art, Puff puff, uint32_t frame);
