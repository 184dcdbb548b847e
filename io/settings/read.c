#include "io/file.h"
#include "io/settings/specs.h"

#include <errno.h>
#include <ini.h>
#include <string.h>
#include <sys/stat.h>

typedef struct Reading {
    Settings *settings;
    const Text *text;
    Word rest;
    Word path; // the value of the present line, if it is a path
    uint32_t line;
    uint32_t failed_line; // 0 until `error` has been filled
    Bindings chosen;      // laid over the preset, which a later line may name
    bool is_chosen[MAX_HOTKEYS];
    Warnings *warnings;
    Error *error;
} Reading;

// inih has no room for a long path, and would take a ';' in one for a comment. It gets the line without its value.
static Word set_path_aside(Reading *reading, Word line)
{
    Word value = line;
    const Word before = word_take_until(&value, '=');
    const bool is_path = before.length < line.length &&
                         (word_is(word_trim(before), GAME_DIR_SETTING) || word_is(word_trim(before), MOD_SETTING));
    value = word_trim(value);
    if (value.length >= 2 && value.chars[0] == '"' && value.chars[value.length - 1] == '"') {
        value = (Word){value.chars + 1, value.length - 2};
    }
    reading->path = is_path ? value : (Word){0};
    return is_path ? (Word){line.chars, before.length + 1} : line;
}

// Hands inih the lines one by one, which is how their numbers are known. Indenting would make one a continuation.
static char *next_line(char *out, int capacity, void *context)
{
    Reading *reading = context;
    if (reading->rest.length == 0 || reading->failed_line != 0) {
        return NULL;
    }
    Word line = word_take_until(&reading->rest, '\n');
    reading->line++;
    while (line.length > 0 && (line.chars[0] == ' ' || line.chars[0] == '\t')) {
        line = (Word){line.chars + 1, line.length - 1};
    }
    line.length = line.length > 0 && (line.chars[0] == '#' || line.chars[0] == ';') ? 0 : line.length;
    if (!word_copy(set_path_aside(reading, line), out, (size_t)min_i32(capacity - 1, SETTING_BYTES))) {
        reading->failed_line = reading->line;
        error_format(reading->error, reading->text->name, reading->line, "the line is too long");
        return NULL;
    }
    return out;
}

static bool refuse_value(const Reading *reading, const PreferenceSpec *spec, const char *value)
{
    char allowed[SETTING_BYTES] = "";
    for (uint32_t i = 0; i < MAX_SPEC_WORDS && spec->words[i] != NULL; i++) {
        (void)snprintf(allowed + strlen(allowed), sizeof allowed - strlen(allowed), "%s%s", i > 0 ? ", " : "",
                       spec->words[i]);
    }
    if (spec->most > 0) {
        (void)snprintf(allowed + strlen(allowed), sizeof allowed - strlen(allowed), "%s%g to %g",
                       allowed[0] != '\0' ? ", or " : "", (double)spec->least / MILLI_ONE,
                       (double)spec->most / MILLI_ONE);
    }
    return error_at(reading->error, reading->text->name, reading->line, "%s cannot be '%s'; it takes %s", spec->name,
                    value, allowed);
}

static bool read_preference(const Reading *reading, Preference preference, const char *value)
{
    const PreferenceSpec *spec = &PREFERENCE_SPECS[preference];
    int32_t *out = &reading->settings->values[preference];
    for (int32_t i = 0; i < MAX_SPEC_WORDS && spec->words[i] != NULL; i++) {
        if (word_is(word_from(value), spec->words[i])) {
            *out = i;
            return true;
        }
    }
    const bool in_range =
        spec->most > 0 && word_to_milli(word_from(value), out) && *out >= spec->least && *out <= spec->most;
    return in_range || refuse_value(reading, spec, value);
}

static bool read_key(Reading *reading, int32_t hotkey, const char *value)
{
    reading->is_chosen[hotkey] = true;
    return chord_parse(word_from(value), &reading->chosen.chords[hotkey]) ||
           error_at(reading->error, reading->text->name, reading->line,
                    "'%s' is not a key such as q, f5, ctrl+space or none", value);
}

static void keep_foreign(const Reading *reading, const char *section, const char *name, const char *value)
{
    ForeignSetting foreign = {0};
    (void)word_copy(word_from(section), foreign.section, sizeof foreign.section);
    (void)word_copy(word_from(name), foreign.name, sizeof foreign.name);
    (void)word_copy(word_from(value), foreign.value, sizeof foreign.value);
    LIST_PUSH(&reading->settings->foreign, foreign);
    warn_at(reading->warnings, reading->text->name, reading->line, "this version has no '%s' in [%s]", name, section);
}

static bool read_path(const Reading *reading, const char *name)
{
    Settings *settings = reading->settings;
    char path[SETTING_PATH_BYTES];
    Error cause;
    if (!word_copy(reading->path, path, sizeof path)) {
        return error_at(reading->error, reading->text->name, reading->line, "a path may have at most %d bytes",
                        SETTING_PATH_BYTES - 1);
    }
    if (word_is(word_from(name), GAME_DIR_SETTING)) {
        return word_copy(reading->path, settings->game_dir, sizeof settings->game_dir);
    }
    return path[0] == '\0' || settings_add_mod(settings, path, &cause) ||
           error_at(reading->error, reading->text->name, reading->line, "%s", cause.message);
}

static bool read_setting(Reading *reading, const char *section, const char *name, const char *value)
{
    if (reading->path.chars != NULL) {
        return read_path(reading, name);
    }
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        const PreferenceSpec *spec = &PREFERENCE_SPECS[preference];
        if (word_is(word_from(section), spec->section) && word_is(word_from(name), spec->name)) {
            return read_preference(reading, preference, value);
        }
    }
    for (int32_t hotkey = 0; word_is(word_from(section), KEYS_SECTION) && hotkey < HOTKEY_COUNT; hotkey++) {
        if (word_is(word_from(name), HOTKEYS[hotkey].name)) {
            return read_key(reading, hotkey, value);
        }
    }
    if (word_is(word_from(section), LANGUAGE_SECTION) && word_is(word_from(name), "language")) {
        (void)word_copy(word_from(value), reading->settings->language, sizeof reading->settings->language);
    } else {
        keep_foreign(reading, section, name, value);
    }
    return true;
}

static int on_setting(void *context, const char *section, const char *name, const char *value)
{
    Reading *reading = context;
    if (!read_setting(reading, section, name, value)) {
        reading->failed_line = reading->line;
    }
    return reading->failed_line == 0;
}

static bool fall_back(Settings *settings)
{
    settings_free(settings);
    *settings = settings_defaults();
    settings->broken = true;
    return false;
}

bool settings_parse(Settings *settings, const Text *text, Warnings *warnings, Error *error)
{
    *settings = settings_defaults();
    Reading reading = {
        .settings = settings, .text = text, .rest = {text->chars, text->length}, .warnings = warnings, .error = error};
    const int bad_line = ini_parse_stream(next_line, &reading, on_setting, &reading);
    if (bad_line != 0 && (uint32_t)bad_line != reading.failed_line) {
        error_format(error, text->name, (uint32_t)max_i32(bad_line, 0), "expected [section] or name = value");
    }
    if (bad_line != 0 || reading.failed_line != 0) {
        return fall_back(settings);
    }
    settings->bindings = bindings_of_preset((KeyPreset)settings->values[PREFER_KEYS]);
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        if (reading.is_chosen[hotkey]) {
            (void)bindings_set(&settings->bindings, hotkey, reading.chosen.chords[hotkey]);
        }
    }
    return true;
}

bool settings_load(Settings *settings, Warnings *warnings, Error *error)
{
    *settings = settings_defaults();
    char *path = settings_path();
    struct stat status;
    bool loaded = path == NULL || (stat(path, &status) != 0 && errno == ENOENT);
    if (!loaded) {
        Text text = {0};
        loaded =
            file_read_text(path, &text, error) ? settings_parse(settings, &text, warnings, error) : fall_back(settings);
        text_free(&text);
    }
    memory_free(path);
    return loaded;
}
