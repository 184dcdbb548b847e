#include "io/settings/specs.h"

#include "io/path_name.h"

const PreferenceSpec PREFERENCE_SPECS[PREFERENCE_COUNT] = {
    [PREFER_SCALE] = {"display", "interface-scale", 0, {"auto"}, 800, 2000},
    [PREFER_FULL_SCREEN] = {"display", "full-screen", 0, {"off", "on"}, 0, 0},
    [PREFER_QUALITY] = {"display", "quality", 0, {"auto", "low", "medium", "high"}, 0, 0},
    [PREFER_DAY_AND_NIGHT] = {"display", "day-and-night", 0, {"off", "on"}, 0, 0},
    [PREFER_COLOUR_BLIND] = {"display", "colour-blind", 0, {"off", "on"}, 0, 0},
    [PREFER_SPEED] = {"game", "speed", 1500, {NULL}, 250, 16000},
    [PREFER_SCROLL_SPEED] = {"game", "scroll-speed", 1000, {NULL}, 250, 4000},
    [PREFER_EDGE_SCROLL] = {"game", "edge-scroll", 1, {"off", "on"}, 0, 0},
    [PREFER_CONFINED_MOUSE] = {"game", "confine-mouse", 0, {"off", "on"}, 0, 0},
    [PREFER_RANGE_RINGS] = {"game", "range-rings", 1, {"off", "on"}, 0, 0},
    [PREFER_KEYS] = {"game", "keys", KEYS_CLASSIC, {"classic", "grid"}, 0, 0},
    [PREFER_VOLUME] = {"sound", "volume", 800, {NULL}, 0, 1000},
    [PREFER_EFFECTS] = {"sound", "effects", 1000, {NULL}, 0, 1000},
    [PREFER_AMBIENCE] = {"sound", "ambience", 700, {NULL}, 0, 1000},
    [PREFER_MUSIC] = {"sound", "music", 500, {NULL}, 0, 1000},
};

const char *preference_name(Preference preference)
{
    return PREFERENCE_SPECS[preference].name;
}

Settings settings_defaults(void)
{
    Settings settings = {.language = DEFAULT_LANGUAGE, .bindings = bindings_of_preset(KEYS_CLASSIC)};
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        settings.values[preference] = PREFERENCE_SPECS[preference].usual;
    }
    return settings;
}

void settings_free(Settings *settings)
{
    LIST_FREE(&settings->foreign);
}

char *settings_path(void)
{
    char *folder = path_user_folder(USER_CONFIG);
    char *path = folder != NULL ? path_join(folder, "settings.ini") : NULL;
    memory_free(folder);
    return path;
}
