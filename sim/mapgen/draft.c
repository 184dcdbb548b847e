#include "sim/mapgen/draft.h"

enum {
    DRAFT_PURPOSE = 0x524D5302,
    STANDARD_TILES = 100 * 100
};

void draft_begin(Draft *draft, const Item *item)
{
    const Recipe *recipe = draft->recipe;
    uint32_t number = item == &recipe->settings ? 0 : (uint32_t)(item - recipe->items.items) + 1;
    if (draft->work_left >= 0) {
        draft->item = item;
    }
    draft->random = random_stream(draft->setup->seed, 0, number, DRAFT_PURPOSE);
}

int32_t draft_scale(const Draft *draft, int32_t count)
{
    return (int32_t)min_i64((int64_t)count * draft->tiles / STANDARD_TILES, MAX_SCRIPT_NUMBER);
}

int32_t draft_share(const Draft *draft, int32_t percent)
{
    return (int32_t)min_i64((int64_t)percent * draft->tiles / PERCENT, (int64_t)draft->tiles * MAX_SEATS);
}

uint8_t draft_terrain(Draft *draft, const ScriptCommand *command)
{
    if (command == NULL) {
        return TERRAIN_GRASS;
    }
    if (!draft->catalogue.known[command->values[0]]) {
        warn_at(draft->warnings, command->place.file, command->place.line,
                "the rules have no terrain %d (%.*s); grass takes its place", command->values[0],
                WORD_ARGS(command->first_word));
    }
    return (uint8_t)command->values[0];
}

bool draft_is_on_side_of(Draft *draft, const Land *own, Tile tile)
{
    (void)draft_charge(draft, draft->lands.count / 2);
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        const Land *land = &draft->lands.items[i];
        if (land->seat != GAIA && land->seat != own->seat &&
            grid_distance_squared(tile, land->origin) <= grid_distance_squared(tile, own->origin)) {
            return false;
        }
    }
    return true;
}
