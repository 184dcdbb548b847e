// The player's options and keys, and the INI file that keeps them (docs/playing.md). Any thread, on its own objects.
#pragma once

#include "core/text.h"
#include "io/launch.h"
#include "io/settings/hotkeys.h"

// The comments say what a value is, where it is not 0 or 1.
typedef enum Preference {
    PREFER_SCALE, // of the interface, in thousandths; 0 to suit the window
    PREFER_FULL_SCREEN,
    PREFER_QUALITY, // 0 for automatic, then from low to high
    PREFER_DAY_AND_NIGHT,
    PREFER_COLOUR_BLIND,
    PREFER_SPEED,        // of a new match, in thousandths
    PREFER_SCROLL_SPEED, // in thousandths of the usual
    PREFER_EDGE_SCROLL,
    PREFER_CONFINED_MOUSE, // in a window too
    PREFER_RANGE_RINGS,
    PREFER_KEYS,   // a KeyPreset
    PREFER_VOLUME, // in thousandths, like the next three
    PREFER_EFFECTS,
    PREFER_AMBIENCE,
    PREFER_MUSIC,
    PREFERENCE_COUNT
} Preference;

#define DEFAULT_LANGUAGE "english"

enum {
    SETTING_BYTES = 200,
    SETTING_PATH_BYTES = 1024
};

// A line that this version does not know, which is written back as it was.
typedef struct ForeignSetting {
    char section[SETTING_BYTES], name[SETTING_BYTES], value[SETTING_BYTES];
} ForeignSetting;

typedef struct Settings {
    int32_t values[PREFERENCE_COUNT];
    char language[SETTING_BYTES];            // the name of a file in strings/
    char game_dir[SETTING_PATH_BYTES];       // an installation of the original game; may be empty
    char mods[MAX_MODS][SETTING_PATH_BYTES]; // as --mod takes them, in order
    uint32_t mod_count;
    Bindings bindings;
    LIST(ForeignSetting) foreign;
    bool broken; // the file could not be read, and is not to be replaced
} Settings;

Settings settings_defaults(void);
void settings_free(Settings *settings);

// On failure `settings` holds the defaults, and is marked as broken. `warnings` may be NULL.
bool settings_parse(Settings *settings, const Text *text, Warnings *warnings, Error *error);

// The same for the user's file. Having none is no failure.
bool settings_load(Settings *settings, Warnings *warnings, Error *error);

// Replaces the user's file, unless that was broken.
bool settings_save(const Settings *settings, Error *error);

// As the file spells it: "full-screen".
const char *preference_name(Preference preference);

// Remembers the folder by its whole path, once it has proved to hold an installation; an empty one forgets it.
// On failure nothing changes.
bool settings_set_game_dir(Settings *settings, const char *folder, Error *error);

// Puts the mod last, on top of the others.
bool settings_add_mod(Settings *settings, const char *mod, Error *error);
void settings_remove_mod(Settings *settings, uint32_t index);

// For the window alone: gives the options the installation, unless they have one or a data file, and the mods, unless
// they have some. What can no longer be used is left out with a warning. The options then borrow from the settings.
void settings_fill_launch(const Settings *settings, LaunchOptions *options, Warnings *warnings);
