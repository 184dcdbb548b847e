#include "gfx/ui/strings.h"
#include "io/file.h"
#include "io/pack/embedded.h"
#include "io/settings.h"
#include "sim/setup_names.h"
#include "tests/support/data.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <string.h>

static Strings english(void)
{
    const FileSource pack = pack_source();
    Strings strings = {0};
    Error error;
    cr_assert(strings_add(&strings, &pack, DEFAULT_LANGUAGE, &error), "%s", error.message);
    return strings;
}

static bool read_chars(void *chars, const char *name, Text *text, Error *error)
{
    return text_decode(text, name, chars, strlen(chars), error);
}

Test(strings, a_translation_from_windows_lies_over_english_and_may_reorder)
{
    char file[] = "# Fran\xE7"
                  "ais\r\nback = Pr\xE9"
                  "c\xE9"
                  "dent \r\nplayer.name={2} ({1}) {3} %s\r\nages = a|b";
    Strings strings = english();
    Error error;
    cr_assert(strings_add(&strings, &(FileSource){read_chars, file}, "french", &error));
    cr_assert_str_eq(strings_get(&strings, "back"), "Précédent");
    cr_assert_str_eq(strings_get(&strings, "menu.quit"), "Quit");
    cr_assert(strcmp(FILLED(&strings, "player.name", NUMBER(2), "Francs"), "Francs (2) {3} %s") == 0);
    cr_assert(strcmp(strings_item(&strings, "ages", 1).chars, "b") == 0 &&
              strings_item(&strings, "ages", 3).chars[0] == '\0');
    strings_free(&strings);
}

Test(strings, a_faulty_file_is_named_and_changes_nothing)
{
    char file[] = "back = Retour\n\nno equals sign\n";
    Strings strings = english();
    Error error;
    cr_assert_not(strings_add(&strings, &(FileSource){read_chars, file}, "french", &error));
    cr_assert_str_eq(error.message, "strings/french.txt:3: expected key = text");
    cr_assert_str_eq(strings_get(&strings, "back"), "Back");
    strings_free(&strings);
}

Test(strings, a_long_phrase_is_cut_between_characters)
{
    const Phrase phrase = phrase_format("%*sé", (int)sizeof(Phrase) - 2, "");
    cr_assert_eq(strlen(phrase.chars), sizeof(Phrase) - 2);
}

// These name widgets in the log, and have no label.
static const char *const NOT_KEYS[] = {"room.civ", "room.team", "replay.track"};

// A key is a quoted run of small letters and hyphens with a dot inside it.
static uint32_t check_keys_in(const Strings *strings, const char *path)
{
    Text text;
    Error error;
    uint32_t count = 0;
    cr_assert(file_read_text(path, &text, &error));
    for (const char *quote = text.chars; (quote = strchr(quote, '"')) != NULL; quote++) {
        const size_t length = strspn(quote + 1, "abcdefghijklmnopqrstuvwxyz-.");
        const Phrase key = phrase_format("%.*s", (int)length, quote + 1);
        const char *dot = strchr(key.chars, '.');
        if (quote[length + 1] == '"' && dot != NULL && dot != key.chars && strcmp(dot, ".h") != 0 &&
            word_find(word_from(key.chars), NOT_KEYS, COUNT_OF(NOT_KEYS)) < 0) {
            cr_expect_not_null(strings_find(strings, key.chars), "%s: %s", path, key.chars);
            count++;
        }
    }
    text_free(&text);
    return count;
}

Test(strings, english_has_every_key_that_the_interface_asks_for)
{
    Strings strings = english();
    glob_t sources;
    uint32_t count = 0;
    cr_assert(glob(source_file("gfx/ui/*.c").text, 0, NULL, &sources) == 0 &&
              glob(source_file("gfx/ui/menus/*.c").text, GLOB_APPEND, NULL, &sources) == 0);
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        count += check_keys_in(&strings, sources.gl_pathv[i]);
    }
    cr_assert_gt(count, 150);
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        cr_expect_not_null(strings_find(&strings, phrase_format("do.%s", HOTKEYS[hotkey].name).chars), "%s",
                           HOTKEYS[hotkey].name);
    }
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        cr_expect_not_null(strings_find(&strings, phrase_format("option.%s", preference_name(preference)).chars));
    }
    for (uint32_t way = VICTORY_CONQUEST; way <= VICTORY_TRIGGER; way <<= 1U) {
        const Phrase key = phrase_format("ending.%s", victory_name((uint8_t)way));
        cr_expect_not_null(strings_find(&strings, key.chars), "%s", key.chars);
    }
    globfree(&sources);
    strings_free(&strings);
}
