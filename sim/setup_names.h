// How flags and scenes spell the lobby's settings.
#pragma once

#include "sim/rules/rules.h"
#include "sim/setup.h"

typedef enum Setting {
    SETTING_AGE,
    SETTING_DIFFICULTY,
    SETTING_STOCK,
    SETTING_MODE,
    SETTING_TEAMS,
    SETTING_REVEAL
} Setting;

// Gives the value of the setting's enumeration in sim/setup.h. The error is placed at `file` and `line`.
bool setting_parse(Setting setting, Word word, uint8_t *value, const char *file, uint32_t line, Error *error);

// Any civilisation but Gaia.
bool setting_parse_civ(const Rules *rules, Word word, uint8_t *civ, const char *file, uint32_t line, Error *error);

const char *setting_name(Setting setting, uint8_t value);

// "food" and so on, by Resource.
extern const char *const STOCK_NAMES[STOCK_COUNT];

// Reads ways of winning such as "standard" or "score=9000", joined by commas if any will do or by pluses if all must.
bool setting_parse_victory(Word word, uint8_t *victory, Goals *goals, const char *file, uint32_t line, Error *error);

// Appends what that reads back.
void setting_write_victory(uint8_t victory, const Goals *goals, ByteWriter *out);

// "conquest" and so on; "custom" for a mixture with no name.
const char *victory_name(uint8_t victory);
