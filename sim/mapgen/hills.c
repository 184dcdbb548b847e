// Raises hills: clumps whose height is their distance from their own edge.
#include "sim/mapgen/growth.h"

enum {
    HILL_CLUMPING = 15,
    HILL_START_CLEARING = 13,
    HILL_WORK_A_TILE = 4
};

void hills_raise(Draft *draft, const Item *item)
{
    if (!draft_charge(draft, (int64_t)draft->tiles * HILL_WORK_A_TILE)) {
        return;
    }
    ClumpPlan plan = {.tiles = item_number(item, KEY_TILES, draft->side, MAX_SCRIPT_NUMBER),
                      .clumps = item_number(item, KEY_CLUMPS, 1, MAX_SCRIPT_NUMBER),
                      .clumping = HILL_CLUMPING,
                      .start_clearing = HILL_START_CLEARING,
                      .odds = memory_alloc((size_t)draft->tiles, 1)};
    // The classic game has these two the wrong way round, and its maps were tuned to that.
    if (item_prefers(item, KEY_SCALE_BY_GROUPS, KEY_SCALE_BY_SIZE) || item_has(item, KEY_SCALE_BOTH)) {
        plan.tiles = draft_scale(draft, plan.tiles);
    }
    if (item_prefers(item, KEY_SCALE_BY_SIZE, KEY_SCALE_BY_GROUPS) || item_has(item, KEY_SCALE_BOTH)) {
        plan.clumps = draft_scale(draft, plan.clumps);
    }
    uint8_t base = draft_terrain(draft, item_find(item, KEY_BASE_TERRAIN));
    for (int32_t i = 0; i < draft->tiles; i++) {
        plan.odds[i] = draft->layout->terrain[i] == base ? PERCENT : 0;
    }
    growth_make_clumps(draft, plan);
    memory_free(plan.odds);

    for (int32_t i = 0; i < draft->tiles; i++) {
        draft->distances[i] = draft->distances[i] != 0 ? GRID_FAR : 0;
    }
    grid_spread(draft->side, draft->distances);
    int32_t height = clamp_i32(item->head.values[0], 0, MAX_ELEVATION);
    int32_t spacing = max_i32(item_number(item, KEY_SPACING, 1, draft->side), 1);
    for (int32_t i = 0; i < draft->tiles; i++) {
        int32_t level = min_i32((draft->distances[i] + spacing - 1) / spacing, height);
        draft->layout->elevation[i] = (uint8_t)max_i32(level, draft->layout->elevation[i]);
    }
}

// Hills are gentle already; this gives slopes to lands with a base elevation.
void hills_smooth(Draft *draft)
{
    for (int32_t i = 0; i < draft->tiles; i++) {
        draft->distances[i] = draft->layout->elevation[i];
    }
    grid_spread(draft->side, draft->distances);
    for (int32_t i = 0; i < draft->tiles; i++) {
        draft->layout->elevation[i] = (uint8_t)draft->distances[i];
    }
}
