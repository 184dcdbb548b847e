// How the settings file spells each preference. For io/settings/ only.
#pragma once

#include "io/settings.h"

enum {
    MAX_SPEC_WORDS = 4
};

#define LANGUAGE_SECTION "display"
#define FILES_SECTION "files"
#define GAME_DIR_SETTING "game-dir"
#define MOD_SETTING "mod"
#define KEYS_SECTION "keys"

typedef struct PreferenceSpec {
    const char *section, *name;
    int32_t usual;
    const char *words[MAX_SPEC_WORDS]; // by value
    Milli least, most;                 // of the numbers that it takes; both 0 if it takes none
} PreferenceSpec;

// Those of one section are together.
extern const PreferenceSpec PREFERENCE_SPECS[PREFERENCE_COUNT];

// NULL for a user with no home. The caller frees it.
char *settings_path(void);
