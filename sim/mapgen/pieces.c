#include "sim/mapgen/pieces.h"

enum {
    MAX_FOOTPRINT = 16,
    HILL_MODE_FLAT_ONLY = 2
};

static int32_t footprint_side(const UnitType *type, uint32_t axis)
{
    Milli half = type->speed > 0 ? 0 : type->clearance[axis].tiles;
    return (int32_t)max_i64(min_i64((2 * (int64_t)half + MILLI_ONE / 2) / MILLI_ONE, MAX_FOOTPRINT), 1);
}

bool piece_find(const Draft *draft, int32_t id, PlayerId owner, Piece *piece)
{
    piece->id = catalogue_object(&draft->catalogue, id, owner);
    piece->owner = owner;
    piece->type = catalogue_type(&draft->catalogue, piece->id, owner);
    if (piece->type == NULL) {
        return false;
    }
    piece->width = footprint_side(piece->type, 0);
    piece->height = footprint_side(piece->type, 1);
    catalogue_footing(&draft->catalogue, piece->type, piece->footing);
    return true;
}

TileRect piece_tiles(const Piece *piece, Tile at)
{
    Tile low = tile_make(at.x - piece->width / 2, at.y - piece->height / 2);
    Tile high = tile_make(low.x + piece->width - 1, low.y + piece->height - 1);
    return (TileRect){low.x, low.y, high.x, high.y};
}

bool piece_fits(const Draft *draft, const Piece *piece, Tile at, bool fells)
{
    const MapLayout *layout = draft->layout;
    TileRect rect = piece_tiles(piece, at);
    if (rect.x0 < 0 || rect.y0 < 0 || rect.x1 >= draft->side || rect.y1 >= draft->side) {
        return false;
    }
    bool needs_flat = piece->type->hill_mode == HILL_MODE_FLAT_ONLY && piece->type->kind == UNIT_KIND_BUILDING;
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            int32_t index = y * draft->side + x;
            if (draft->occupant[index] != 0 || !piece->footing[layout->terrain[index]] ||
                (!fells && draft_ground(draft, index) == GROUND_FOREST) ||
                (needs_flat && layout->elevation[index] != layout->elevation[grid_index(draft->side, at)])) {
                return false;
            }
        }
    }
    return true;
}

void piece_put(Draft *draft, const Piece *piece, Tile at, uint8_t variant)
{
    TileRect rect = piece_tiles(piece, at);
    Point centre = {(rect.x0 + rect.x1 + 1) * COORD_HALF, (rect.y0 + rect.y1 + 1) * COORD_HALF};
    LIST_PUSH(&draft->layout->placements,
              (Placement){.type = piece->id, .owner = piece->owner, .variant = variant, .at = centre});
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            ASSERT(draft->occupant[y * draft->side + x] == 0);
            draft->occupant[y * draft->side + x] = draft->layout->placements.count;
        }
    }
}

void piece_remove(Draft *draft, Tile tile)
{
    uint32_t occupant = draft->occupant[grid_index(draft->side, tile)];
    if (occupant == 0) {
        return;
    }
    const UnitType *type = piece_type_at(draft, grid_index(draft->side, tile));
    draft->layout->placements.items[occupant - 1].type = NO_ID;
    TileRect round = grid_square(draft->side, tile, max_i32(footprint_side(type, 0), footprint_side(type, 1)) - 1);
    for (int32_t y = round.y0; y <= round.y1; y++) {
        for (int32_t x = round.x0; x <= round.x1; x++) {
            uint32_t *held = &draft->occupant[y * draft->side + x];
            *held = *held == occupant ? 0 : *held;
        }
    }
}

const UnitType *piece_type_at(const Draft *draft, int32_t index)
{
    if (draft->occupant[index] == 0) {
        return NULL;
    }
    const Placement *placement = &draft->layout->placements.items[draft->occupant[index] - 1];
    return catalogue_type(&draft->catalogue, placement->type, placement->owner);
}
