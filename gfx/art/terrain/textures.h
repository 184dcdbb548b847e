// The seamless textures that chunks of ground are blended from. They lie in the picture's plane, so they are drawn
// squashed two to one. For gfx/art/ alone.
#pragma once

#include "gfx/art/ground.h"
#include "gfx/art/noise.h"
#include "gfx/art/terrain/covers.h"

enum {
    TEXTURE_PIXELS = 512,
    // After the covers. Its red is brightness, green the glint on crests, blue the net of light in shallow water.
    TEXTURE_WAVES = COVER_COUNT,
    TEXTURE_COUNT,
    WATER_STEPS_PER_TILE = 64,
    WATER_STEPS = 5 * WATER_STEPS_PER_TILE
};

// Depths are distances from the shore in tiles; the sand is wet from here on.
#define WATER_FIRST_DEPTH (-0.4F)

// What water of one depth does to the ground under it: ground * through + body.
typedef struct WaterStep {
    Vec through, body;
    float waves, net, foam; // how much of each shows
} WaterStep;

struct GroundTextures {
    Noise noise;
    // By shrink. Alpha is noise, which roughens the borders between covers and breaks up the foam.
    Image images[CHUNK_MAX_SHRINK + 1][TEXTURE_COUNT];
    WaterStep water[WATER_STEPS];
    struct Tiles *tiles; // the original game's, or NULL
};
