// What the path map keeps for one terrain rule, and how each player sees it. For sim/path/ only.
#pragma once

#include "core/check.h"
#include "core/list.h"
#include "sim/path/jump_rows.h"
#include "sim/path/landmarks.h"
#include "sim/path/regions.h"

enum {
    TERRAIN_IDS = 256,
    ACCESS_OPEN = UINT16_MAX // no gate's mask, as it has more bits than there are players
};

// What stands on the map, whatever the ground.
typedef struct Obstacles {
    PlayerMask *access; // by tile: ACCESS_OPEN, 0 where blocked, or else whom the gate opens for
    LIST(Tile) gates;
    PlayerMask gate_users; // every player that a gate has ever opened for
} Obstacles;

// The tiles that one player may cross, as of the last refresh.
typedef struct View {
    BitRows open;
    JumpRows jumps;
    Region *joined;      // by label: the label that the player's gates join it to, or 0
    LIST(Region) merged; // the labels with an entry in `joined`
} View;

// Leaves `joined` alone. Allocates on the first call for a zeroed `to`.
void view_copy_tiles(View *to, const View *from);
void view_set(View *view, Tile tile, bool open);
void view_free(View *view);

typedef struct Layer {
    bool walkable[TERRAIN_IDS]; // false for terrain that the map lacks
    BitRows ground;             // by terrain alone
    BitRows open;               // with gates shut; changes show at once
    uint32_t revision;
    bool wanted, built;
    // The rest is there once built:
    LandmarkDistances *landmarks; // may be NULL
    Regions regions;
    View gateless;
    View gated[MAX_PLAYERS]; // made for the players of `viewers`; all others share `gateless`
    PlayerMask viewers;
} Layer;

struct PathMap {
    int32_t width, height;
    uint8_t *terrain;
    bool has_terrain[TERRAIN_IDS];
    Obstacles obstacles;
    Tile *changes; // since the last refresh
    uint32_t change_count;
    uint32_t change_limit; // at this many, starting afresh is quicker than taking them one by one
    Layer layers[MAX_PATH_LAYERS];
    uint8_t layer_count;
};

// Makes regions and views from the layer's bits, and the first time its landmarks too.
void layer_build(Layer *layer, const Obstacles *obstacles, Worker *worker);
void layer_update(Layer *layer, const Obstacles *obstacles, const Tile *changes, uint32_t count);
void layer_free(Layer *layer);

// All that one walker's questions are answered from.
typedef struct WalkerGround {
    const View *view;
    const Regions *regions;
    const LandmarkDistances *landmarks;
} WalkerGround;

static inline WalkerGround ground_of(const PathMap *map, Walker walker)
{
    const Layer *layer = &map->layers[walker.layer];
    CHECK(layer->built);
    bool has_gates = (layer->viewers & player_bit(walker.player)) != 0;
    return (WalkerGround){has_gates ? &layer->gated[walker.player] : &layer->gateless, &layer->regions,
                          layer->landmarks};
}

// On the map or in its margin.
static inline Region ground_region(const WalkerGround *ground, Tile tile)
{
    if (!bit_rows_test(&ground->view->open, tile.x, tile.y)) {
        return 0;
    }
    const Region label = regions_label(ground->regions, tile);
    const Region *joined = ground->view->joined;
    return joined != NULL && joined[label] != 0 ? joined[label] : label;
}
