#include "io/file.h"
#include "io/path_name.h"
#include "io/settings/specs.h"

#include <string.h>

static void write_preference(FILE *stream, const PreferenceSpec *spec, int32_t value)
{
    if (value < MAX_SPEC_WORDS && spec->words[value] != NULL) {
        (void)fprintf(stream, "%s = %s\n", spec->name, spec->words[value]);
    } else {
        (void)fprintf(stream, "%s = %g\n", spec->name, (double)value / MILLI_ONE);
    }
}

// Only those that differ from the preset, so that a later version's presets can reach the rest.
static void write_keys(FILE *stream, const Settings *settings)
{
    const Bindings preset = bindings_of_preset((KeyPreset)settings->values[PREFER_KEYS]);
    (void)fputs("\n[" KEYS_SECTION "]\n", stream);
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        if (settings->bindings.chords[hotkey] != preset.chords[hotkey]) {
            (void)fprintf(stream, "%s = %s\n", HOTKEYS[hotkey].name,
                          chord_text(settings->bindings.chords[hotkey]).chars);
        }
    }
}

static void write_files(FILE *stream, const Settings *settings)
{
    if (settings->game_dir[0] != '\0' || settings->mod_count > 0) {
        (void)fputs("\n[" FILES_SECTION "]\n", stream);
    }
    if (settings->game_dir[0] != '\0') {
        (void)fprintf(stream, GAME_DIR_SETTING " = %s\n", settings->game_dir);
    }
    for (uint32_t i = 0; i < settings->mod_count; i++) {
        (void)fprintf(stream, MOD_SETTING " = %s\n", settings->mods[i]);
    }
}

static void write_all(FILE *stream, const Settings *settings)
{
    const char *section = LANGUAGE_SECTION;
    (void)fprintf(stream, "; Muster's settings. The Options screen writes this file anew.\n\n[%s]\nlanguage = %s\n",
                  section, settings->language);
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        const PreferenceSpec *spec = &PREFERENCE_SPECS[preference];
        if (strcmp(spec->section, section) != 0) {
            section = spec->section;
            (void)fprintf(stream, "\n[%s]\n", section);
        }
        write_preference(stream, spec, settings->values[preference]);
    }
    write_files(stream, settings);
    write_keys(stream, settings);
    section = KEYS_SECTION;
    for (uint32_t i = 0; i < settings->foreign.count; i++) {
        const ForeignSetting *foreign = &settings->foreign.items[i];
        if (strcmp(foreign->section, section) != 0) {
            section = foreign->section;
            (void)fprintf(stream, "\n[%s]\n", section);
        }
        (void)fprintf(stream, "%s = %s\n", foreign->name, foreign->value);
    }
}

bool settings_save(const Settings *settings, Error *error)
{
    char *path = settings_path();
    if (path == NULL) {
        return error_at(error, NULL, 0, "there is no folder for settings: set HOME or XDG_CONFIG_HOME");
    }
    char *folder = path_folder(path);
    FileOutput output;
    bool saved = (!settings->broken || error_at(error, path, 0, "it has a fault, and is left as it is")) &&
                 folder_create(folder, error) && file_create(&output, path, error);
    if (saved) {
        write_all(output.stream, settings);
        saved = file_commit(&output, error);
    }
    memory_free(folder);
    memory_free(path);
    return saved;
}
