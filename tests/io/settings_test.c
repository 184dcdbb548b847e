#include "io/file.h"
#include "io/settings.h"
#include "tests/support/data.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

#define USER_FILE ".config/muster/settings.ini"

static bool parse(const char *chars, Settings *settings, Warnings *warnings, Error *error)
{
    Text text;
    cr_assert(text_decode(&text, "settings.ini", (const uint8_t *)chars, strlen(chars), error));
    const bool parsed = settings_parse(settings, &text, warnings, error);
    text_free(&text);
    return parsed;
}

static ChordText key_of(const Settings *settings, const char *name)
{
    cr_assert_neq(hotkey_find(name), NO_HOTKEY, "%s", name);
    return chord_text(settings->bindings.chords[hotkey_find(name)]);
}

static Settings read_sample(void)
{
    Text text;
    Error error;
    Settings settings;
    Warnings warnings = {0};
    cr_assert(file_read_text(source_file("tests/io/settings-1.ini").text, &text, &error), "%s", error.message);
    cr_assert(settings_parse(&settings, &text, &warnings, &error), "%s", error.message);
    cr_assert_eq(warnings.count, 0);
    text_free(&text);
    return settings;
}

TestSuite(settings, .init = scratch_enter);

Test(settings, the_first_format_still_reads)
{
    const int32_t expected[] = {1250, 1, 2, 1, 1, 2000, 750, 0, 1, 0, KEYS_GRID, 600, 900, 0, 100};
    const Settings settings = read_sample();
    cr_assert_arr_eq(settings.values, expected, sizeof expected);
    cr_assert_str_eq(settings.language, "deutsch");
    cr_assert(strcmp(key_of(&settings, "pause").chars, "ctrl+alt+shift+p") == 0);
    cr_assert(strcmp(key_of(&settings, "idle-villager").chars, "backquote") == 0);
    cr_assert(strcmp(key_of(&settings, "split-16").chars, "none") == 0);
    cr_assert(strcmp(key_of(&settings, "build-house").chars, "keypad-1") == 0);
    cr_assert(strcmp(key_of(&settings, "stop").chars, "y") == 0);
}

Test(settings, what_is_saved_is_loaded)
{
    const Settings saved = read_sample();
    Settings loaded;
    Error error;
    cr_assert(settings_save(&saved, &error) && settings_load(&loaded, NULL, &error), "%s", error.message);
    cr_assert_arr_eq(loaded.values, saved.values, sizeof saved.values);
    cr_assert_arr_eq(&loaded.bindings, &saved.bindings, sizeof saved.bindings);
    cr_assert_str_eq(loaded.language, saved.language);
}

Test(settings, no_file_gives_the_defaults)
{
    Settings settings;
    Error error;
    cr_assert(settings_load(&settings, NULL, &error));
    cr_assert_eq(settings.values[PREFER_SPEED], 1500);
}

Test(settings, a_file_from_notepad_reads_like_a_clean_one)
{
    const char *const files[] = {"\xEF\xBB\xBF[Game]\r\nSpeed = 2 ; quick\r\n  keys=GRID\r\n",
                                 "; caf\xE9\r\n[game]\r\nspeed\xA0= 2\r\nkeys = grid"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Settings settings;
        Error error;
        cr_assert(parse(files[i], &settings, NULL, &error), "%s", error.message);
        cr_assert(settings.values[PREFER_SPEED] == 2000 && settings.values[PREFER_KEYS] == KEYS_GRID);
    }
}

Test(settings, a_fault_is_reported_by_line_and_gives_the_defaults)
{
    char long_line[400] = "[game]\nspeed = 2\n";
    memset(long_line + strlen(long_line), 'x', 300);
    const char *const cases[][2] = {
        {"[game]\nspeed = 2\nnonsense\n", "settings.ini:3: expected [section] or name = value"},
        {"[game]\nspeed = 2\n[display\nquality = best\n", "settings.ini:3: expected [section] or name = value"},
        {"[game]\nspeed = 2\n\n[display]\ninterface-scale = 3\n",
         "settings.ini:5: interface-scale cannot be '3'; it takes auto, or 0.8 to 2"},
        {"[game]\nspeed = 2\nkeys =\n", "settings.ini:3: keys cannot be ''; it takes classic, grid"},
        {"[game]\nspeed = 2\n[keys]\nstop = ctrl+\n",
         "settings.ini:4: 'ctrl+' is not a key such as q, f5, ctrl+space or none"},
        {long_line, "settings.ini:3: the line is too long"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        Error error;
        cr_assert_not(parse(cases[i][0], &settings, NULL, &error));
        cr_assert_str_eq(error.message, cases[i][1]);
        cr_assert_eq(settings.values[PREFER_SPEED], 1500);
    }
}

Test(settings, a_broken_file_is_never_replaced)
{
    const char *broken = "[game]\nspeed = fast\n";
    scratch_write(USER_FILE, broken);
    Settings settings;
    Error error;
    cr_assert_not(settings_load(&settings, NULL, &error));
    cr_assert_not(settings_save(&settings, &error));
    cr_assert_str_eq((const char *)scratch_read(USER_FILE).bytes, broken);
}

Test(settings, what_a_later_version_wrote_is_warned_of_and_kept)
{
    scratch_write(USER_FILE, "[network]\nname = Ada\n");
    Settings settings;
    Error error;
    Warnings warnings = {0};
    cr_assert(settings_load(&settings, &warnings, &error) && settings_save(&settings, &error));
    cr_assert(warnings.count == 1 && strstr(warnings.items[0].message, "settings.ini:2: ") != NULL);
    settings_free(&settings);
    cr_assert(settings_load(&settings, NULL, &error) && settings.foreign.count == 1);
    cr_assert_str_eq(settings.foreign.items[0].value, "Ada");
    settings_free(&settings);
    LIST_FREE(&warnings);
}

Test(settings, no_preset_gives_one_key_two_meanings_at_once)
{
    for (KeyPreset preset = 0; preset < KEY_PRESET_COUNT; preset++) {
        Bindings bindings = bindings_of_preset(preset);
        for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
            cr_assert_eq(bindings_set(&bindings, hotkey, bindings.chords[hotkey]), NO_HOTKEY, "%s",
                         HOTKEYS[hotkey].name);
        }
    }
}

Test(settings, a_key_is_taken_only_from_what_is_listened_for_at_the_same_time)
{
    Bindings bindings = bindings_of_preset(KEYS_CLASSIC);
    const Chord chord = bindings.chords[hotkey_find("attack-move")];
    cr_assert_eq(bindings_set(&bindings, hotkey_find("patrol"), chord), hotkey_find("attack-move"));
    cr_assert_eq(bindings.chords[hotkey_find("attack-move")], 0);
    cr_assert_eq(bindings.chords[hotkey_find("repair")], chord);
}
