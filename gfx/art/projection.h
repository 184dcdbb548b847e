// Between the map and the picture of it at zoom 1, for everything that draws or picks. Any thread.
//
// Map positions are in tiles: +x runs down to the right and +y down to the left. The picture's origin is the map's
// corner (0, 0) at elevation 0, which is its top; so x is negative over the left half.
#pragma once

#include "core/fixed.h"

#include <math.h>

enum {
    TILE_PIXELS_WIDE = 96,
    TILE_PIXELS_HIGH = 48,
    ELEVATION_PIXELS = 20, // how far one level lifts the ground
    GROUND_MAX_ELEVATION = 16
};

typedef struct MapPoint {
    float x, y;
} MapPoint;

typedef struct PixelPoint {
    float x, y;
} PixelPoint;

// A view of the tiles, each array side x side, row by row.
typedef struct GroundMap {
    int32_t side;
    const uint8_t *terrain;   // the classic ids
    const uint8_t *elevation; // in levels
    const uint8_t *trodden;   // 0 to 255: worn to bare earth, as under a building. May be NULL
} GroundMap;

// `elevation` is in levels.
static inline PixelPoint project(MapPoint at, float elevation)
{
    return (PixelPoint){(at.x - at.y) * (0.5F * TILE_PIXELS_WIDE),
                        (at.x + at.y) * (0.5F * TILE_PIXELS_HIGH) - elevation * ELEVATION_PIXELS};
}

static inline MapPoint unproject(PixelPoint pixel, float elevation)
{
    const float across = pixel.x / TILE_PIXELS_WIDE;
    const float down = (pixel.y + elevation * ELEVATION_PIXELS) / TILE_PIXELS_HIGH;
    return (MapPoint){down + across, down - across};
}

// In levels: each tile has its own at its centre, with straight slopes between. Level beyond the map's edge.
static inline float ground_elevation(const GroundMap *map, MapPoint at)
{
    const float last = (float)(map->side - 1);
    const float x = at.x < 0.5F ? 0 : at.x - 0.5F > last ? last : at.x - 0.5F;
    const float y = at.y < 0.5F ? 0 : at.y - 0.5F > last ? last : at.y - 0.5F;
    const int32_t column = (int32_t)x;
    const int32_t row = (int32_t)y;
    const uint8_t *near = &map->elevation[row * map->side + column];
    const uint8_t *far = row < map->side - 1 ? near + map->side : near;
    const int32_t next = column < map->side - 1 ? 1 : 0;
    const float top = (float)near[0] + (float)(near[next] - near[0]) * (x - (float)column);
    const float bottom = (float)far[0] + (float)(far[next] - far[0]) * (x - (float)column);
    return top + (bottom - top) * (y - (float)row);
}

static inline PixelPoint ground_project(const GroundMap *map, MapPoint at)
{
    return project(at, ground_elevation(map, at));
}

// The ground that shows at a pixel, which may lie off the map: the first that a ray from above meets.
static inline MapPoint ground_pick(const GroundMap *map, PixelPoint pixel)
{
    float level = GROUND_MAX_ELEVATION;
    float stride = 0.5F;
    while (stride > 0.001F) {
        if (level - stride >= 0 && ground_elevation(map, unproject(pixel, level - stride)) <= level - stride) {
            level -= stride;
        } else {
            stride *= 0.5F;
        }
    }
    return unproject(pixel, level);
}
