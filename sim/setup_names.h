// How flags and scenes spell the lobby's settings.
#pragma once

#include "core/error.h"
#include "core/words.h"

typedef enum Setting {
    SETTING_AGE,
    SETTING_DIFFICULTY,
    SETTING_STOCK,
    SETTING_MODE,
    SETTING_VICTORY,
    SETTING_REVEAL
} Setting;

// Gives the value of the setting's enumeration in sim/setup.h. The error is placed at `file` and `line`.
bool setting_parse(Setting setting, Word word, uint8_t *value, const char *file, uint32_t line, Error *error);

const char *setting_name(Setting setting, uint8_t value);

// "food" and so on, for a Resource below STOCK_COUNT.
extern const char *const STOCK_NAMES[4];
