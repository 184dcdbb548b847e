#include "sim/mapgen/mapgen.h"

#include "sim/mapgen/draft.h"

// What a script may ask for, in tiles looked at: several times what the heaviest known scripts need.
enum {
    BASE_WORK = 200000000,
    WORK_A_TILE = 1500
};

static void run_items(Draft *draft, Scope section, void (*run)(Draft *, const Item *))
{
    for (uint32_t i = 0; i < draft->recipe->items.count && draft->work_left >= 0; i++) {
        const Item *item = &draft->recipe->items.items[i];
        if (item_is_in(item, section)) {
            draft_begin(draft, item);
            run(draft, item);
        }
    }
    draft_begin(draft, &draft->recipe->settings);
}

static bool run_stages(Draft *draft, Error *error)
{
    draft_begin(draft, &draft->recipe->settings);
    if (!origins_choose(draft, error)) {
        return false;
    }
    lands_grow(draft);
    run_items(draft, IN_HILLS, hills_raise);
    hills_smooth(draft);
    cliffs_draw(draft);
    run_items(draft, IN_TERRAINS, patches_paint);
    finish_beaches(draft);
    run_items(draft, IN_CONNECTIONS, connections_lay);
    finish_beaches(draft);
    cliffs_cover_ground(draft);
    objects_place(draft);
    if (draft->work_left < 0) {
        return error_at(
            error, draft->item->head.place.file, draft->item->head.place.line,
            "the script asks for far more work than a map of this size needs; use fewer or smaller commands");
    }
    draft_begin(draft, &draft->recipe->settings);
    finish_layout(draft);
    return true;
}

static bool build(const MapRequest *request, const Recipe *recipe, MapLayout *layout, Warnings *warnings, Error *error)
{
    int32_t tiles = request->side * request->side;
    layout_init(layout, request->side);
    Draft draft = {.recipe = recipe,
                   .setup = request->setup,
                   .warnings = warnings,
                   .side = request->side,
                   .tiles = tiles,
                   .layout = layout,
                   .occupant = memory_alloc((size_t)tiles, sizeof(uint32_t)),
                   .distances = memory_alloc((size_t)tiles, sizeof(uint16_t)),
                   .work_left = BASE_WORK + (int64_t)tiles * WORK_A_TILE};
    catalogue_init(&draft.catalogue, request->rules, request->setup, recipe);
    bool made = run_stages(&draft, error);
    memory_free(draft.occupant);
    memory_free(draft.distances);
    LIST_FREE(&draft.lands);
    if (!made) {
        layout_free(layout);
    }
    return made;
}

bool mapgen_generate(const MapRequest *request, MapLayout *layout, Warnings *warnings, Error *error)
{
    *layout = (MapLayout){0};
    MapRequest sized = *request;
    uint32_t seats = request->setup->seat_count;
    sized.side = request->side != 0 ? request->side : mapgen_default_side(seats);
    if (seats < 1 || seats > MAX_SEATS || sized.side < MIN_RANDOM_MAP_SIDE || sized.side > MAX_MAP_SIDE) {
        return error_at(error, request->script->name, 0,
                        "a random map has 1 to %d players and a side of %d to %d tiles", MAX_SEATS, MIN_RANDOM_MAP_SIDE,
                        MAX_MAP_SIDE);
    }
    Recipe recipe;
    bool made = recipe_read(&recipe, &sized, warnings, error) && build(&sized, &recipe, layout, warnings, error);
    const ScriptCommand *type = item_find(&recipe.settings, KEY_MAP_TYPE);
    if (type != NULL && request->declared_type != NULL) {
        (void)word_copy(type->first_word, request->declared_type, NAME_BYTES);
    }
    recipe_free(&recipe);
    return made;
}

bool mapgen_check(const Text *text, FileSource pack, FileSource includes, Warnings *warnings, Error *error)
{
    Recipe recipe;
    bool read =
        recipe_read(&recipe, &(MapRequest){.script = text, .pack = pack, .includes = includes}, warnings, error);
    recipe_free(&recipe);
    return read;
}
