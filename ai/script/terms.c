#include "ai/script/terms.h"

#include "ai/script/names.h"
#include "sim/mapgen/mapgen.h"

#include <stdio.h>
#include <string.h>

enum {
    POPULATION_STEP = 25,
    LARGEST_POPULATION_SYMBOL = 200,
    SCRIPT_GAME_SCENARIO = 3
};

static const MapSize *closest_size(const MatchTerms *terms)
{
    const MapSize *best = &MAP_SIZES[0];
    for (uint32_t i = 1; i < MAP_SIZE_COUNT; i++) {
        if (abs_i32(MAP_SIZES[i].side - terms->side) < abs_i32(best->side - terms->side)) {
            best = &MAP_SIZES[i];
        }
    }
    return best;
}

int32_t terms_map_size(const MatchTerms *terms)
{
    return closest_size(terms)->side;
}

int32_t terms_game_type(const MatchTerms *terms)
{
    static const int32_t BY_MODE[] = {[MODE_RANDOM_MAP] = 0, [MODE_REGICIDE] = 1, [MODE_DEATH_MATCH] = 2};
    return terms->map_type == MAP_TYPE_SCENARIO ? SCRIPT_GAME_SCENARIO : BY_MODE[terms->setup->mode];
}

int32_t terms_starting_resources(const MatchTerms *terms)
{
    return max_i32(terms->setup->stock, STOCK_LOW);
}

// By the script language's numbers.
static const struct {
    uint8_t victory;
    const char *symbol;
} VICTORIES[] = {{VICTORY_STANDARD, "STANDARD"},
                 {VICTORY_CONQUEST, "CONQUEST"},
                 {VICTORY_TIME, "TIME-LIMIT"},
                 {VICTORY_SCORE, "SCORE"},
                 {VICTORY_NONE, "CUSTOM"}};

// Conquest ends any match, so it does not make a score or time victory a custom one.
int32_t terms_victory(const MatchTerms *terms)
{
    uint32_t victory = terms->setup->victory;
    int32_t number = 0;
    while (VICTORIES[number].victory != VICTORY_NONE && victory != VICTORIES[number].victory &&
           victory != (VICTORIES[number].victory | VICTORY_CONQUEST)) {
        number++;
    }
    return number;
}

static bool spells(Word symbol, const char *prefix, const char *name, const char *suffix)
{
    char spelling[48];
    return name != NULL && snprintf(spelling, sizeof spelling, "%s%s%s", prefix, name, suffix) > 0 &&
           word_is(symbol, spelling);
}

static bool defines_map(const MatchTerms *terms, Word symbol)
{
    if (terms->map_type == MAP_TYPE_SCENARIO) {
        return word_is(symbol, "SCENARIO-MAP");
    }
    if (terms->map_type == MAP_TYPE_CUSTOM) {
        return word_is(symbol, "CUSTOM-MAP");
    }
    return spells(symbol, "", map_type_name(terms->map_type), "-MAP") ||
           (word_is(symbol, "SCANDINAVIA-MAP") && terms->map_type == map_type_find("scandinavia"));
}

bool terms_defines(const MatchTerms *terms, Word symbol)
{
    static const char *const MODES[] = {"RANDOM-MAP", "DEATH-MATCH", "REGICIDE"};
    static const char *const AGES[] = {"DARK", "FEUDAL", "CASTLE", "IMPERIAL"};
    static const char *const STOCKS[] = {"LOW", "LOW", "MEDIUM", "HIGH"};
    static const char *const DIFFICULTIES[] = {"HARDEST", "HARD", "MODERATE", "EASY", "EASIEST"};
    static const char *const POPULATIONS[] = {"25", "25", "50", "75", "100", "125", "150", "175", "200"};
    const MatchSetup *setup = terms->setup;
    uint32_t population = min_u32(setup->population_limit, LARGEST_POPULATION_SYMBOL);
    return word_is(symbol, MODES[setup->mode]) || (!setup->free_diplomacy && word_is(symbol, "TEAMS-LOCKED")) ||
           spells(symbol, "VICTORY-", VICTORIES[terms_victory(terms)].symbol, "") ||
           spells(symbol, "", AGES[setup->age[terms->seat]], "-AGE-START") ||
           spells(symbol, "", STOCKS[setup->stock], "-RESOURCES-START") ||
           spells(symbol, "", closest_size(terms)->name, "-MAP") ||
           spells(symbol, "DIFFICULTY-", DIFFICULTIES[setup->difficulty[terms->seat]], "") ||
           spells(symbol, "POPULATION-CAP-", POPULATIONS[(population + POPULATION_STEP / 2) / POPULATION_STEP], "") ||
           spells(symbol, "", civ_script_name(setup->civ[terms->seat]), "-CIV") || defines_map(terms, symbol);
}
