#include "sim/setup_names.h"

#include "core/suggestion.h"

#include "core/format.h"
#include <string.h>

enum {
    MAX_NAMES = 5,
    MAX_LISTED_CIVS = 32
};

typedef struct SettingNames {
    const char *what;
    const char *names[MAX_NAMES];    // by value
    const char *reserved[MAX_NAMES]; // of choices that the simulation lacks
} SettingNames;

static const SettingNames SETTINGS[] = {
    [SETTING_AGE] = {"age", {"dark", "feudal", "castle", "imperial"}, {"post-imperial"}},
    [SETTING_DIFFICULTY] = {"difficulty", {"hardest", "hard", "moderate", "easy", "easiest"}, {NULL}},
    [SETTING_STOCK] = {"stock of resources", {"standard", "low", "medium", "high"}, {NULL}},
    [SETTING_MODE] = {"mode", {"random-map", "death-match", "regicide"}, {NULL}},
    [SETTING_TEAMS] = {"setting for teams", {"locked", "unlocked"}, {NULL}},
    [SETTING_REVEAL] = {"reveal", {"normal", "explored", "all"}, {NULL}},
};

const char *const STOCK_NAMES[STOCK_COUNT] = {"food", "wood", "stone", "gold"};

static size_t name_count(const char *const names[MAX_NAMES])
{
    size_t count = 0;
    while (count < MAX_NAMES && names[count] != NULL) {
        count++;
    }
    return count;
}

// Scripts say "castle-age".
static Word without_age_suffix(Word word)
{
    Word suffix = word_from("-age");
    size_t stem = word.length > suffix.length ? word.length - suffix.length : 0;
    return word_equal((Word){word.chars + stem, word.length - stem}, suffix) ? (Word){word.chars, stem} : word;
}

bool setting_parse(Setting setting, Word word, uint8_t *value, const char *file, uint32_t line, Error *error)
{
    const SettingNames *known = &SETTINGS[setting];
    Word name = setting == SETTING_AGE ? without_age_suffix(word) : word;
    int32_t found = word_find(name, known->names, name_count(known->names));
    if (found >= 0) {
        *value = (uint8_t)found;
        return true;
    }
    bool reserved = word_find(name, known->reserved, name_count(known->reserved)) >= 0;
    return error_at(error, file, line, "%s %s '%.*s'; expected %s",
                    reserved ? "this version does not support the" : "unknown", known->what, WORD_ARGS(word),
                    alternatives_list(known->names, name_count(known->names)).text);
}

bool setting_parse_civ(const Rules *rules, Word word, uint8_t *civ, const char *file, uint32_t line, Error *error)
{
    int16_t found = rules_find_civ(rules, word);
    if (found > 0) {
        *civ = (uint8_t)found;
        return true;
    }
    const char *names[MAX_LISTED_CIVS];
    uint32_t count = min_u32(rules->civ_count - 1, MAX_LISTED_CIVS);
    for (uint32_t i = 0; i < count; i++) {
        names[i] = rules->civs[i + 1].names.shown;
    }
    return error_at(error, file, line, "the rules have no civilisation '%.*s'; expected %s", WORD_ARGS(word),
                    alternatives_list(names, count).text);
}

const char *setting_name(Setting setting, uint8_t value)
{
    const SettingNames *known = &SETTINGS[setting];
    return value < name_count(known->names) ? known->names[value] : "unknown";
}

static const struct {
    const char *name;
    Victory bare;    // what the name means alone, or VICTORY_NONE
    Victory counted; // and with "=N"
    size_t goal;     // where N goes
    int64_t most;
} VICTORIES[] = {
    {"standard", VICTORY_STANDARD, VICTORY_NONE, 0, 0},
    {"conquest", VICTORY_CONQUEST, VICTORY_NONE, 0, 0},
    {"wonder", VICTORY_WONDER, VICTORY_NONE, 0, 0},
    {"relics", VICTORY_ALL_RELICS, VICTORY_SOME_RELICS, offsetof(Goals, relics), 1000},
    {"score", VICTORY_SCORE, VICTORY_SCORE, offsetof(Goals, score), 1000000000},
    {"time", VICTORY_TIME, VICTORY_TIME, offsetof(Goals, seconds), 1000000},
    {"explored", VICTORY_EXPLORING, VICTORY_EXPLORING, offsetof(Goals, percent_explored), 100},
};

static bool parse_way_to_win(Word word, uint8_t *victory, Goals *goals, const char *file, uint32_t line, Error *error)
{
    Word figure = word;
    Word name = word_take_until(&figure, '=');
    const char *names[COUNT_OF(VICTORIES) + 1] = {"none"};
    for (size_t i = 0; i < COUNT_OF(VICTORIES); i++) {
        names[i + 1] = VICTORIES[i].name;
        if (!word_is(name, VICTORIES[i].name)) {
            continue;
        }
        int64_t number = 0;
        if (name.length == word.length) {
            *victory |= (uint8_t)VICTORIES[i].bare;
            return true;
        }
        if (VICTORIES[i].most == 0) {
            return error_at(error, file, line, "the victory '%s' takes no figure", VICTORIES[i].name);
        }
        if (!word_to_integer(figure, &number) || number < 1 || number > VICTORIES[i].most) {
            return error_at(error, file, line, "the victory '%s' takes a whole number from 1 to %d, not '%.*s'",
                            VICTORIES[i].name, (int)VICTORIES[i].most, WORD_ARGS(figure));
        }
        *victory |= (uint8_t)VICTORIES[i].counted;
        *(uint32_t *)(void *)((uint8_t *)goals + VICTORIES[i].goal) = (uint32_t)number;
        return true;
    }
    return error_at(error, file, line, "unknown victory '%.*s'; expected %s", WORD_ARGS(word),
                    alternatives_list(names, COUNT_OF(names)).text);
}

bool setting_parse_victory(Word word, uint8_t *victory, Goals *goals, const char *file, uint32_t line, Error *error)
{
    *victory = VICTORY_NONE;
    *goals = (Goals){.score = 9000,
                     .seconds = 3600,
                     .percent_explored = 100,
                     .all_needed = memchr(word.chars, '+', word.length) != NULL};
    if (word_is(word, "none")) {
        return true;
    }
    do {
        if (!parse_way_to_win(word_take_until(&word, goals->all_needed ? '+' : ','), victory, goals, file, line,
                              error)) {
            return false;
        }
    } while (word.length > 0);
    return true;
}

const char *victory_name(uint8_t victory)
{
    for (size_t i = 0; victory != VICTORY_NONE && i < COUNT_OF(VICTORIES); i++) {
        if (victory == VICTORIES[i].bare || victory == VICTORIES[i].counted) {
            return VICTORIES[i].name;
        }
    }
    return victory == VICTORY_NONE ? "none" : victory == VICTORY_TRIGGER ? "trigger" : "custom";
}

void setting_write_victory(uint8_t victory, const Goals *goals, ByteWriter *out)
{
    uint32_t left = victory & ~(uint32_t)VICTORY_TRIGGER;
    const char *joint = "";
    write_format(out, "%s", left == VICTORY_NONE ? "none" : "");
    for (size_t i = 0; i < COUNT_OF(VICTORIES); i++) {
        const uint32_t bare = VICTORIES[i].bare;
        if (bare != VICTORIES[i].counted && (left & bare) == bare && !(goals->all_needed && bare == VICTORY_STANDARD)) {
            write_format(out, "%s%s", joint, VICTORIES[i].name);
            left &= ~bare;
            joint = goals->all_needed ? "+" : ",";
        }
        if ((left & VICTORIES[i].counted) != 0) {
            const uint32_t goal = *(const uint32_t *)(const void *)((const uint8_t *)goals + VICTORIES[i].goal);
            write_format(out, "%s%s=%u", joint, VICTORIES[i].name,
                         (uint32_t)min_i64(max_u32(goal, 1), VICTORIES[i].most));
            joint = goals->all_needed ? "+" : ",";
        }
    }
}
