// Where things can walk: passability, regions and landmarks for each layer. It knows nothing of units, and it is a
// cache: every answer depends on the ground, the blockers and the gates as they are now, never on their history.
//
// Changes are serial. After path_map_refresh, any number of threads may ask questions.
#pragma once

#include "core/fixed.h"
#include "jobs/jobs.h"
#include "sim/setup.h"

enum {
    MAX_PATH_LAYERS = 8,
    // Within 1 in 20,000 of the square root of two. With 10 and 14, long routes are visibly not the shortest.
    COST_STRAIGHT = 70,
    COST_DIAGONAL = 99
};

typedef struct PathMap PathMap;

// Who is walking: a layer, and the player whose gates open.
typedef struct Walker {
    uint8_t layer;
    PlayerId player;
} Walker;

// Equal for two tiles exactly when the walker can get from one to the other; 0 for a blocked tile. The numbers
// themselves mean nothing, and last until the next refresh.
typedef uint32_t Region;

// `terrain` is copied.
PathMap *path_map_create(int32_t width, int32_t height, const uint8_t *terrain);
void path_map_destroy(PathMap *map);

// The layer for a terrain rule (`walkable` is indexed by terrain id). Rules that agree on every terrain of this map
// share one. Beyond MAX_PATH_LAYERS it gives the closest existing layer.
uint8_t path_map_layer(PathMap *map, const bool *walkable);

// Says that routes will be asked for on the layer, so that the next refresh makes its regions and landmarks.
void path_map_use_layer(PathMap *map, uint8_t layer);

// path_map_passable sees a change at once; regions and routes see it after the next refresh.
void path_map_set_blocked(PathMap *map, Tile tile, bool blocked);

// Makes the tile a gate that only `opens_for` may cross. Setting it blocked or unblocked removes the gate.
void path_map_set_gate(PathMap *map, Tile tile, PlayerMask opens_for);

// Brings regions and landmarks up to date. Costs next to nothing when nothing changed.
void path_map_refresh(PathMap *map, Worker *worker);

// False off the map.
bool path_map_passable(const PathMap *map, Walker walker, Tile tile);

// The layer's passable tiles for the hottest loops, with gates shut. It stays valid and current as long as the map.
typedef struct PassBits {
    const uint64_t *words; // at the word that holds tile (0, 0); a margin of one tile round the map reads as blocked
    int32_t stride;        // words in a row
} PassBits;

PassBits path_map_bits(const PathMap *map, uint8_t layer);

static inline bool pass_bits_test(PassBits bits, int32_t x, int32_t y)
{
    return ((bits.words[y * bits.stride + (x >> 6)] >> ((uint32_t)x & 63U)) & 1U) != 0;
}

// This and the questions below are for layers in use.
Region path_map_region(const PathMap *map, Walker walker, Tile tile);

// Whether the two tiles, which are on the map, have one region. Quicker than asking for both when they are close.
bool path_map_same_region(const PathMap *map, Walker walker, Tile a, Tile b);

// Whether a walker in `region` can stand on a tile of the rectangle, or on one that shares an edge or corner with it.
bool path_map_touches(const PathMap *map, Walker walker, Region region, TileRect rect);

// Of the tiles that can be reached from `near`, the closest to the rectangle; of equals, the closest to `near`. It
// takes no search. The closest passable tile stands in for a blocked `near`; with none at all, the answer is `near`.
Tile path_map_closest(const PathMap *map, Walker walker, Tile near, TileRect rect);

// Whether the segment crosses only passable tiles, and cuts no blocked corner.
bool path_map_line_clear(const PathMap *map, Walker walker, Point from, Point to);

// The same with a quarter of a tile to spare on each side, so that a jostled walker does not catch on corners.
bool path_map_line_roomy(const PathMap *map, Walker walker, Point from, Point to);

// Counts that tell of the cache's history, so no rule may depend on them.
typedef struct LayerStats {
    uint32_t revision;    // goes up whenever a tile changes for some walker of the layer
    uint64_t region_work; // blocks flooded and tiles labelled so far
    bool has_landmarks;
} LayerStats;

LayerStats path_map_stats(const PathMap *map, uint8_t layer);
