// The light of the time of day. It follows the game's clock, and only the drawing knows of it. Any thread.
#pragma once

#include "gfx/render/box.h"

enum {
    DAY_MS = 12 * 60 * 1000 // of game time, from one morning to the next
};

typedef struct Daylight {
    Rgba tint;
    float night; // from 0 to 1: how far lamps are lit, and shadows gone
} Daylight;

#define NOON ((Daylight){WHITE, 0})

Daylight daylight_at(uint64_t game_ms);
