// What follows from the terrain alone: beaches, the forests' trees, and the rules' own ids.
#include "sim/mapgen/pieces.h"

void finish_beaches(Draft *draft)
{
    for (int32_t i = 0; i < draft->tiles; i++) {
        GroundKind kind = draft_ground(draft, i);
        draft->distances[i] = kind == GROUND_WATER || kind == GROUND_SHALLOWS ? 0 : GRID_FAR;
    }
    grid_spread(draft->side, draft->distances);
    for (int32_t i = 0; i < draft->tiles; i++) {
        // Forest stays, or every wall of trees that meets the water would have a gap.
        GroundKind kind = draft_ground(draft, i);
        if (draft->distances[i] == 1 && kind <= GROUND_SNOW) {
            draft->layout->terrain[i] = kind == GROUND_SNOW ? TERRAIN_ICY_BEACH : TERRAIN_BEACH;
        }
    }
}

// One of the terrain's trees by their densities, or `usual` if it has none.
static UnitTypeId choose_tree(Draft *draft, const Terrain *terrain, UnitTypeId usual)
{
    UnitTypeId chosen = usual;
    for (uint32_t i = 0; i < MAX_TERRAIN_SCATTERS; i++) {
        const UnitType *type = catalogue_type(&draft->catalogue, terrain->scatter_units[i], GAIA);
        if (type != NULL && type->unit_class == CLASS_TREE) {
            chosen = terrain->scatter_units[i];
            if (random_between(&draft->random, 0, MILLI_ONE - 1) < terrain->scatter_density[i]) {
                break;
            }
        }
    }
    return chosen;
}

static void plant_forests(Draft *draft)
{
    const Catalogue *catalogue = &draft->catalogue;
    UnitTypeId oak = catalogue_object(catalogue, OBJECT_OAK, GAIA);
    for (int32_t i = 0; i < draft->tiles; i++) {
        if (draft->occupant[i] != 0 || draft_ground(draft, i) != GROUND_FOREST) {
            continue;
        }
        const Terrain *terrain = &catalogue->rules->terrains[catalogue->terrain[draft->layout->terrain[i]]];
        Piece tree = {.id = choose_tree(draft, terrain, oak), .owner = GAIA, .width = 1, .height = 1};
        if (tree.id == NO_ID) {
            warn_at(draft->warnings, draft->item->head.place.file, 0, "the rules have no trees for the forests");
            return;
        }
        piece_put(draft, &tree, grid_tile(draft->side, i), (uint8_t)random_next(&draft->random));
    }
}

void finish_layout(Draft *draft)
{
    MapLayout *layout = draft->layout;
    plant_forests(draft);
    for (int32_t i = 0; i < draft->tiles; i++) {
        layout->terrain[i] = draft->catalogue.terrain[layout->terrain[i]];
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        if (layout->placements.items[i].type != NO_ID) {
            layout->placements.items[kept++] = layout->placements.items[i];
        }
    }
    layout->placements.count = kept;
}
