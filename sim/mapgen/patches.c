// Paints patches of one terrain over another.
#include "sim/mapgen/growth.h"

enum {
    PATCH_CLUMPING = 20,
    PATCH_START_CLEARING = 13,
    PATCH_WORK_A_TILE = 3
};

static bool is_slope(const Draft *draft, int32_t index)
{
    const uint8_t *elevation = draft->layout->elevation;
    TileRect round = grid_square(draft->side, grid_tile(draft->side, index), 1);
    for (int32_t y = round.y0; y <= round.y1; y++) {
        for (int32_t x = round.x0; x <= round.x1; x++) {
            if (elevation[y * draft->side + x] < elevation[index]) {
                return true;
            }
        }
    }
    return false;
}

// Returns whether any tile will do.
static bool find_ground(Draft *draft, const Item *item, uint8_t painted, uint8_t *odds)
{
    const MapLayout *layout = draft->layout;
    uint8_t base = draft_terrain(draft, item_find(item, KEY_BASE_TERRAIN));
    int32_t spacing = item_number(item, KEY_TERRAIN_SPACING, 0, draft->side);
    bool flat_only = item_has(item, KEY_FLAT_ONLY);
    if (spacing > 0) {
        for (int32_t i = 0; i < draft->tiles; i++) {
            bool foreign = layout->terrain[i] != base && layout->terrain[i] != painted;
            draft->distances[i] =
                foreign || (flat_only && layout->elevation[i] > 0 && is_slope(draft, i)) ? 0 : GRID_FAR;
        }
        grid_spread(draft->side, draft->distances);
    }
    const ScriptCommand *heights = item_find(item, KEY_HEIGHT_LIMITS);
    int32_t lowest = heights != NULL ? heights->values[0] : 0;
    int32_t highest = heights != NULL ? heights->values[1] : MAX_ELEVATION;
    bool any = false;
    for (int32_t i = 0; i < draft->tiles; i++) {
        bool fits = layout->terrain[i] == base && (spacing == 0 || draft->distances[i] > spacing) &&
                    layout->elevation[i] >= lowest && layout->elevation[i] <= highest;
        odds[i] = fits ? PERCENT : 0;
        any = any || fits;
    }
    return any;
}

static ClumpPlan plan_patches(const Draft *draft, const Item *item)
{
    const ScriptCommand *clumping = item_find(item, KEY_CLUMPING);
    ClumpPlan plan = {.tiles = item_number(item, KEY_TILES, draft->side, MAX_SCRIPT_NUMBER),
                      .clumps = item_number(item, KEY_CLUMPS, 1, MAX_SCRIPT_NUMBER),
                      .clumping = clumping != NULL ? clumping->values[0] : PATCH_CLUMPING,
                      .start_clearing = item_has(item, KEY_AVOID_STARTS) ? PATCH_START_CLEARING : 0};
    if (item_prefers(item, KEY_LAND_PERCENT, KEY_TILES)) {
        plan.tiles = draft_share(draft, item_number(item, KEY_LAND_PERCENT, 0, PERCENT));
    } else if (item_has(item, KEY_SCALE_BY_SIZE) || item_has(item, KEY_SCALE_BY_GROUPS)) {
        plan.tiles = draft_scale(draft, plan.tiles);
    }
    if (item_prefers(item, KEY_SCALE_BY_GROUPS, KEY_SCALE_BY_SIZE)) {
        plan.clumps = draft_scale(draft, plan.clumps);
    }
    return plan;
}

void patches_paint(Draft *draft, const Item *item)
{
    if (!draft_charge(draft, (int64_t)draft->tiles * PATCH_WORK_A_TILE)) {
        return;
    }
    uint8_t painted = draft_terrain(draft, &item->head);
    ClumpPlan plan = plan_patches(draft, item);
    plan.odds = memory_alloc((size_t)draft->tiles, 1);
    if (find_ground(draft, item, painted, plan.odds)) {
        growth_make_clumps(draft, plan);
        for (int32_t i = 0; i < draft->tiles; i++) {
            draft->layout->terrain[i] = draft->distances[i] != 0 ? painted : draft->layout->terrain[i];
        }
    }
    memory_free(plan.odds);
}
