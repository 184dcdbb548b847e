// The parts of gfx/render/stage.h that show fire, smoke, dust and moving water. For the stage alone.
//
// They keep no state: where each puff is follows from the snapshot and the moment. So they stop when the game is
// paused, cost nothing out of view, and look the same however many frames were skipped.
#pragma once

#include "core/random.h"
#include "gfx/render/stage.h"

#define FULL_TURN 6.2831853F
#define LEAST_DETAILED_ZOOM 0.45F // below it, small effects would be specks

// After the units have been cast: adds props and glows, the most telling first, within the quality level's budget.
void effects_cast(Stage *stage);

// Straight after the ground. `tiles` is the box of the map that may be in view.
void waves_draw(Stage *stage, Box tiles);

// From 0 to 1, and always the same for the same two numbers.
static inline float effect_chance(uint32_t seed, uint32_t draw)
{
    return (float)(random_mix((uint64_t)seed << 32U | draw) & UINT16_MAX) / (UINT16_MAX + 1);
}

// Up from 0 and back again, as `share` goes from 0 to 1.
static inline float effect_swell(float share)
{
    return 4 * share * (1 - share);
}
