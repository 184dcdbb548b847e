#include "tests/sim/mapgen/trial.h"

#include "io/pack/embedded.h"
#include "sim/mapgen/appraisal.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    VILLAGER = 83,
    TOWN_CENTER_REACH = 3
};

const Rules *trial_rules(void)
{
    static const Rules *rules;
    if (rules == NULL) {
        rules = test_rules("");
    }
    return rules;
}

static bool read_trial_file(void *context, const char *name, Text *text, Error *error)
{
    for (const TrialFile *file = context; file->name != NULL; file++) {
        if (word_is(word_from(name), file->name)) {
            return text_decode(text, file->name, (const uint8_t *)file->text, strlen(file->text), error);
        }
    }
    return error_at(error, name, 0, "no such file");
}

Trial trial_from_text(const Text *text, TrialOptions options)
{
    Trial trial = {.rules = options.rules != NULL ? options.rules : trial_rules(), .setup = options.setup};
    trial.setup.seat_count = trial.setup.seat_count != 0 ? trial.setup.seat_count : 2;
    for (uint32_t seat = 1; seat <= trial.setup.seat_count; seat++) {
        trial.setup.civ[seat] = trial.setup.civ[seat] != 0 ? trial.setup.civ[seat] : 1;
    }
    MapRequest request = {.script = text,
                          .pack = pack_source(),
                          .includes = {options.files != NULL ? read_trial_file : NULL, (void *)options.files},
                          .rules = trial.rules,
                          .setup = &trial.setup,
                          .side = options.side != 0 ? options.side : 100};
    trial.made = mapgen_generate(&request, &trial.layout, &trial.warnings, &trial.error);
    return trial;
}

Trial trial_try(const char *script, TrialOptions options)
{
    Text text;
    Error error;
    cr_assert(text_decode(&text, "map.rms", (const uint8_t *)script, strlen(script), &error), "%s", error.message);
    Trial trial = trial_from_text(&text, options);
    text_free(&text);
    return trial;
}

Trial trial_make(const char *script, TrialOptions options)
{
    Trial trial = trial_try(script, options);
    trial_check_sound(&trial, "map.rms");
    return trial;
}

void trial_end(Trial *trial)
{
    layout_free(&trial->layout);
    LIST_FREE(&trial->warnings);
}

int32_t trial_count_terrain(const Trial *trial, uint8_t terrain)
{
    int32_t count = 0;
    for (int32_t i = 0; i < trial->layout.side * trial->layout.side; i++) {
        count += trial->layout.terrain[i] == terrain;
    }
    return count;
}

int32_t trial_count(const Trial *trial, UnitTypeId type, PlayerId owner)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < trial->layout.placements.count; i++) {
        count += trial->layout.placements.items[i].type == type && trial->layout.placements.items[i].owner == owner;
    }
    return count;
}

bool trial_warned(const Trial *trial, const char *part)
{
    for (uint32_t i = 0; i < trial->warnings.count; i++) {
        if (strstr(trial->warnings.items[i].message, part) != NULL) {
            return true;
        }
    }
    return false;
}

int32_t trial_span(Tile a, Tile b)
{
    return max_i32(abs_i32(a.x - b.x), abs_i32(a.y - b.y));
}

int32_t trial_span_to_terrain(const Trial *trial, Tile tile, uint8_t terrain)
{
    int32_t side = trial->layout.side;
    int32_t least = INT32_MAX;
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            if (trial->layout.terrain[y * side + x] == terrain) {
                least = min_i32(least, trial_span(tile, tile_make(x, y)));
            }
        }
    }
    return least;
}

// False if the footprint does not lie on whole tiles of the map.
static bool find_footprint(const Trial *trial, const Placement *placement, TileRect *rect)
{
    const UnitType *type = appraise_type(trial->rules, placement->type);
    int32_t width = type->speed > 0 ? 1 : max_i32((type->clearance[0].tiles + 250) / 500, 1);
    int32_t height = type->speed > 0 ? 1 : max_i32((type->clearance[1].tiles + 250) / 500, 1);
    Point corner = {placement->at.x - width * COORD_HALF, placement->at.y - height * COORD_HALF};
    Tile low = point_tile(corner);
    Tile high = tile_make(low.x + width - 1, low.y + height - 1);
    *rect = (TileRect){low.x, low.y, high.x, high.y};
    return corner.x % COORD_ONE == 0 && corner.y % COORD_ONE == 0 && low.x >= 0 && low.y >= 0 &&
           high.x < trial->layout.side && high.y < trial->layout.side;
}

// These give the fault, or NULL. One assertion a map keeps the tests fast.
static const char *check_placements(const Trial *trial, bool *taken)
{
    PlayerMask owners = 0;
    for (uint32_t i = 0; i < trial->layout.placements.count; i++) {
        const Placement *placement = &trial->layout.placements.items[i];
        TileRect rect;
        if (!rules_has_unit(trial->rules, placement->type) || !find_footprint(trial, placement, &rect)) {
            return "a placement has no type, or is not on whole tiles";
        }
        for (int32_t y = rect.y0; y <= rect.y1; y++) {
            for (int32_t x = rect.x0; x <= rect.x1; x++) {
                if (taken[y * trial->layout.side + x]) {
                    return "two footprints overlap";
                }
                taken[y * trial->layout.side + x] = true;
            }
        }
        owners |= player_bit(placement->owner);
    }
    return (owners | 1) == (2 << trial->setup.seat_count) - 1 ? NULL : "a seat owns nothing";
}

static const char *check_ground(const Trial *trial)
{
    const MapLayout *layout = &trial->layout;
    int32_t side = layout->side;
    for (int32_t i = 0; i < side * side; i++) {
        if (layout->terrain[i] >= trial->rules->terrain_count || layout->elevation[i] > MAX_ELEVATION) {
            return "a tile has no terrain, or is too high";
        }
        const int32_t later[] = {i % side + 1 < side ? i + 1 : i, i + side, i % side > 0 ? i + side - 1 : i,
                                 i % side + 1 < side ? i + side + 1 : i};
        for (size_t k = 0; k < COUNT_OF(later); k++) {
            if (later[k] < side * side && abs_i32(layout->elevation[later[k]] - layout->elevation[i]) > 1) {
                return "a slope is too steep";
            }
        }
    }
    return NULL;
}

void trial_check_sound(const Trial *trial, const char *name)
{
    cr_assert(trial->made, "%s", trial->error.message);
    bool *taken = memory_alloc((size_t)trial->layout.side, (size_t)trial->layout.side);
    const char *fault = check_placements(trial, taken);
    fault = fault != NULL ? fault : check_ground(trial);
    memory_free(taken);
    cr_assert_null(fault, "%s: %s", name, fault);
}

static bool *find_open_tiles(const Trial *trial, bool through_gates)
{
    const MapLayout *layout = &trial->layout;
    const bool *walkable = trial->rules->restrictions[appraise_type(trial->rules, VILLAGER)->restriction].walkable;
    bool *open = memory_alloc((size_t)layout->side, (size_t)layout->side);
    for (int32_t i = 0; i < layout->side * layout->side; i++) {
        open[i] = walkable[layout->terrain[i]];
    }
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        const UnitType *type = appraise_type(trial->rules, layout->placements.items[i].type);
        TileRect rect;
        bool blocks = find_footprint(trial, &layout->placements.items[i], &rect) && type->obstructs &&
                      type->speed == 0 && !(through_gates && type->unit_class == CLASS_GATE);
        for (int32_t y = rect.y0; y <= rect.y1 && blocks; y++) {
            memset(&open[y * layout->side + rect.x0], 0, (size_t)(rect.x1 - rect.x0) + 1);
        }
    }
    return open;
}

bool *trial_reach(const Trial *trial, PlayerId seat, bool through_gates)
{
    int32_t side = trial->layout.side;
    bool *open = find_open_tiles(trial, through_gates);
    bool *reach = memory_alloc((size_t)side, (size_t)side);
    LIST(Tile) pending = {0};
    LIST_PUSH(&pending, tile_make(trial->layout.starts[seat].x - TOWN_CENTER_REACH, trial->layout.starts[seat].y));
    while (pending.count > 0) {
        Tile tile = pending.items[--pending.count];
        int32_t index = tile.y * side + tile.x;
        if (tile.x >= 0 && tile.y >= 0 && tile.x < side && tile.y < side && open[index] && !reach[index]) {
            reach[index] = true;
            for (int32_t k = 1; k < 9; k += 2) {
                LIST_PUSH(&pending, tile_make(tile.x + k % 3 - 1, tile.y + k / 3 - 1));
            }
        }
    }
    LIST_FREE(&pending);
    memory_free(open);
    return reach;
}

bool trial_reaches(const Trial *trial, const bool *reach, Point at, int32_t tiles)
{
    int32_t side = trial->layout.side;
    Tile tile = point_tile(at);
    for (int32_t y = max_i32(tile.y - tiles, 0); y <= min_i32(tile.y + tiles, side - 1); y++) {
        for (int32_t x = max_i32(tile.x - tiles, 0); x <= min_i32(tile.x + tiles, side - 1); x++) {
            if (reach[y * side + x]) {
                return true;
            }
        }
    }
    return false;
}
