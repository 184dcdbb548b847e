// A path map beside its slow, obvious twin, for the tests of sim/path/.
#pragma once

#include "core/random.h"
#include "sim/path/route.h"

enum {
    LAND = 0,
    SEA = 1,
    OPEN_TO_ALL = UINT16_MAX,
    NO_WAY = INT32_MAX
};

typedef struct PlainMap {
    int32_t width, height;
    uint8_t *terrain;
    PlayerMask *access; // whom each tile lets through
    Jobs *jobs;
    PathMap *map;
    PathScratch *scratch;
    Walker walker; // on land, for player 1
} PlainMap;

// All land, and with no path map yet, so that the terrain can be painted.
PlainMap plain_begin(int32_t width, int32_t height);
void plain_paint(PlainMap *plain, TileRect rect, uint8_t terrain);

// Makes the path map anew from the terrain and what stands on it.
void plain_build(PlainMap *plain, uint32_t threads);

// From rows of '.' for land, '~' for sea, '#' for a blocker, and a digit for that player's gate.
PlainMap plain_draw(const char *const *rows, int32_t height);

// Lakes, woods, walls and gates, of a size and density that vary with the seed.
PlainMap plain_random(uint64_t seed);

void plain_free(PlainMap *plain);

// Changes both twins. The path map still needs plain_refresh.
void plain_set(PlainMap *plain, TileRect rect, PlayerMask access);
void plain_refresh(PlainMap *plain);

bool plain_passable(const PlainMap *plain, int32_t x, int32_t y);

// The walker's cost from the tile to every other, or NO_WAY, for the caller to free. `crowds` may be NULL.
int32_t *plain_costs(const PlainMap *plain, Tile from, const Crowds *crowds);

// Whether the segment touches no blocked tile, each grown by `room`, tried one tile at a time.
bool plain_line_clear(const PlainMap *plain, Point from, Point to, Coord room);

Tile plain_random_tile(const PlainMap *plain, Random *random);
Tile plain_random_open_tile(const PlainMap *plain, Random *random);

// A point on the tile, and on none of its edges.
Point random_point_on(Tile tile, Random *random);

static inline TileRect rect_of(Tile tile)
{
    return (TileRect){tile.x, tile.y, tile.x, tile.y};
}

static inline int32_t plain_index(const PlainMap *plain, Tile tile)
{
    return tile.y * plain->width + tile.x;
}
