// What the ground is covered with, and which cover each classic terrain id has. For gfx/art/ alone.
#pragma once

#include "gfx/art/vector.h"

typedef enum Cover {
    COVER_GRASS,
    COVER_LUSH,
    COVER_DRY,
    COVER_DIRT,
    COVER_SAND,
    COVER_DESERT,
    COVER_LEAVES,
    COVER_ROAD,
    COVER_SOIL,
    COVER_SNOW,
    COVER_ICE,
    COVER_COUNT
} Cover;

// A terrain is patches of two covers, with water over them.
typedef struct TerrainLook {
    Cover cover, second;
    uint8_t second_percent;
    uint8_t depth_tenths; // the deepest that its water looks; 0 on land
    uint32_t minimap;     // 0xRRGGBB
} TerrainLook;

// Grass for an id that is not known.
const TerrainLook *terrain_look(uint8_t terrain);
