// The tiles round one chunk, and all that changes slowly over its ground: which covers, how much light, how deep the
// water. A bake samples this on a coarse grid and interpolates between. For gfx/art/ alone.
#pragma once

#include "gfx/art/ground.h"
#include "gfx/art/lanes.h"
#include "gfx/art/noise.h"
#include "gfx/art/terrain/covers.h"

enum {
    SHORE_REACH = 3, // how far out, in tiles, water goes on getting deeper
    // How far a tile shows beyond its own edges.
    GROUND_REACH = SHORE_REACH + 1,
    // A chunk spans 12 tiles each way, and 7 more when the highest ground may show in it.
    SURVEY_TILES = 20 + 2 * (GROUND_REACH + 1)
};

// Beyond the map's edge, the edge's tiles repeat.
typedef struct Survey {
    const Noise *noise;
    int32_t map_side;
    int32_t x0, y0; // the map's tile that comes first here
    const TerrainLook *looks[SURVEY_TILES][SURVEY_TILES];
    float level[SURVEY_TILES][SURVEY_TILES];
    float wear[SURVEY_TILES][SURVEY_TILES];
    float depth[SURVEY_TILES][SURVEY_TILES]; // negative on land
    float lowest, highest;
    bool has_water;
} Survey;

// Copies the tiles, and no more: the rest is for survey_find_shores.
void survey_copy(Survey *survey, const Noise *noise, const GroundMap *map, Chunk chunk);
void survey_find_shores(Survey *survey);

typedef struct GroundSample {
    Lanes light; // a factor on each colour
    float weights[COVER_COUNT];
    uint32_t covers; // a bit for each that has any weight
    float depth;
    float swell;  // how much the water glints
    float inside; // tiles from the map's edge; negative beyond it
} GroundSample;

GroundSample survey_sample(const Survey *survey, PixelPoint pixel);

// The shape of the ground alone: a factor on each colour, which is 1 where it is level, and then its level.
Lanes survey_relief(const Survey *survey, PixelPoint pixel);

// A factor on each colour for ground that rises so many levels a tile along x and y.
Vec slope_light(float rise_x, float rise_y);
