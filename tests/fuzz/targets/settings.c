// The settings file.
// Reader: io/settings/read.c io/settings/chord.c io/settings/hotkeys.c io/settings/specs.c
#include "io/settings/specs.h"
#include "tests/fuzz/texts.h"

static void sow(void)
{
    Settings settings = settings_defaults();
    settings.bindings.chords[0] = settings.bindings.chords[1];
    Error error;
    fuzz_require(settings_save(&settings, &error), &error);
    char *path = settings_path();
    fuzz_seed_file(path);
    memory_free(path);
    settings_free(&settings);
    fuzz_seed_file(MUSTER_SOURCE_DIR "/tests/io/settings-1.ini");
}

static void run(Input input)
{
    Text text;
    if (!texts_read_first(&(Texts){.input = input, .name = "settings.ini"}, &text)) {
        return;
    }
    Settings settings;
    Warnings warnings = {0};
    Error error = {""};
    (void)fuzz_judge(settings_parse(&settings, &text, &warnings, &error), &error);
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        const PreferenceSpec *spec = &PREFERENCE_SPECS[preference];
        const int32_t value = settings.values[preference];
        const bool is_word = value >= 0 && value < MAX_SPEC_WORDS && spec->words[value] != NULL;
        CHECK(is_word || (value >= spec->least && value <= spec->most));
    }
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        (void)chord_text(settings.bindings.chords[hotkey]);
    }
    LIST_FREE(&warnings);
    settings_free(&settings);
    text_free(&text);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 4096};
