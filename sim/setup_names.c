#include "sim/setup_names.h"

#include "core/suggestion.h"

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
    [SETTING_MODE] = {"mode", {"random-map", "death-match"}, {"regicide"}},
    [SETTING_VICTORY] = {"victory", {"none", "conquest"}, {"standard", "time", "score", "wonder", "relics"}},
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
