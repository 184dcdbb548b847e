// Putting single things on a draft, and taking them off again, so that no two share a tile. For sim/mapgen/.
#pragma once

#include "sim/mapgen/draft.h"

// A type that exists, with what placing it needs to know.
typedef struct Piece {
    UnitTypeId id;
    PlayerId owner;
    const UnitType *type;
    int32_t width, height;     // of its footprint
    bool footing[TERRAIN_IDS]; // where it may stand
} Piece;

// False if the rules have neither that object nor a stand-in for it.
bool piece_find(const Draft *draft, int32_t id, PlayerId owner, Piece *piece);

// The footprint round a tile, which may leave the map. An even one has that tile just past its middle.
TileRect piece_tiles(const Piece *piece, Tile at);

// Whether the footprint is on the map, on ground that it may stand on, and free of other things and (unless it may
// fell them) of the forest's trees.
bool piece_fits(const Draft *draft, const Piece *piece, Tile at, bool fells);

// The footprint must be on the map and have no occupant.
void piece_put(Draft *draft, const Piece *piece, Tile at, uint8_t variant);

// Takes back whatever stands on the tile.
void piece_remove(Draft *draft, Tile tile);

// The type of what was put on the tile, or NULL.
const UnitType *piece_type_at(const Draft *draft, int32_t index);

static inline bool piece_type_blocks(const UnitType *type)
{
    return type->obstructs && type->speed == 0;
}
