// A random map while it is being made, and the stages that make it. For sim/mapgen/.
#pragma once

#include "sim/mapgen/catalogue.h"
#include "sim/mapgen/grid.h"

enum {
    MAX_LANDS = 1000,
    DEFAULT_BASE_SIZE = 3,
    NO_LAND_ID = INT32_MIN
};

typedef struct Land {
    const Item *item; // NULL for the bare start of a seat that the script gave no land
    Tile origin;
    PlayerId seat; // GAIA for a neutral land
    int32_t id;
} Land;

typedef struct Draft {
    const Recipe *recipe;
    const MatchSetup *setup;
    Warnings *warnings;
    Catalogue catalogue;
    int32_t side, tiles;
    // Until the last stage its terrain has the script's ids, and a tile of forest with no occupant stands for a tree.
    // A placement that was taken back has the type NO_ID.
    MapLayout *layout;
    uint32_t *occupant;  // for each tile, its placement plus one, or 0
    uint16_t *distances; // for each tile; any step may overwrite it
    LIST(Land) lands;
    Random random;     // of the item in hand
    const Item *item;  // in hand
    int64_t work_left; // in tiles looked at, roughly; every long loop stops once it is below 0
} Draft;

// Gives the item a random stream of its own, so that editing one command leaves the draws of the others alone.
void draft_begin(Draft *draft, const Item *item);

// False once the script has asked for too much.
static inline bool draft_charge(Draft *draft, int64_t work)
{
    draft->work_left -= work;
    return draft->work_left >= 0;
}

static inline bool draft_chance(Draft *draft, int32_t percent)
{
    return percent >= PERCENT || (percent > 0 && (int32_t)random_below(&draft->random, PERCENT) < percent);
}

static inline GroundKind draft_ground(const Draft *draft, int32_t index)
{
    return (GroundKind)draft->catalogue.kind[draft->layout->terrain[index]];
}

static inline TileRect draft_whole(const Draft *draft)
{
    return grid_square(draft->side, tile_make(0, 0), draft->side);
}

// Scripts state their counts for a map of 100 by 100 tiles. At most MAX_SCRIPT_NUMBER.
int32_t draft_scale(const Draft *draft, int32_t count);

// That share of the map's tiles.
int32_t draft_share(const Draft *draft, int32_t percent);

// The terrain that a command names first, with a warning if the rules have nothing like it; grass for no command.
uint8_t draft_terrain(Draft *draft, const ScriptCommand *command);

// Whether no other seat's origin is as near to the tile as that of the land.
bool draft_is_on_side_of(Draft *draft, const Land *own, Tile tile);

// The stages, in order. Those that take an item run once for each of their section's, after draft_begin.
bool origins_choose(Draft *draft, Error *error);
void lands_grow(Draft *draft);
void hills_raise(Draft *draft, const Item *item);
void hills_smooth(Draft *draft);
void cliffs_draw(Draft *draft);
void patches_paint(Draft *draft, const Item *item);
void finish_beaches(Draft *draft);
void connections_lay(Draft *draft, const Item *item);
void cliffs_cover_ground(Draft *draft);
void objects_place(Draft *draft);
void finish_layout(Draft *draft);
