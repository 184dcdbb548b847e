// A mod's mod.ini, and its texts as they are skimmed for what they change.
// Reader: io/mods/about.c io/mods/skim.c
#include "io/mods/about.h"
#include "io/mods/skim.h"
#include "tests/fuzz/texts.h"

static void sow(void)
{
    fuzz_seed_text("[mod]\ntitle = \"A Mod\" ; remark\nversion = 1.2\nauthor = Ann\ndescription = More\n  of it\n");
    fuzz_seed_file(MUSTER_SOURCE_DIR "/tests/fuzz/small-rules.txt");
    fuzz_seed_pack("models/mis");
    fuzz_seed_pack("sounds/amb");
    fuzz_seed_pack("strings/");
}

static void run(Input input)
{
    static const char *const KINDS[] = {"rules/changes.txt", "models/changes.txt", "sounds/changes.txt",
                                        "strings/english.txt"};
    Text text;
    if (texts_read_first(&(Texts){.input = input, .name = "fuzz.txt"}, &text)) {
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
            ModEditList edits = {0};
            skim_text(KINDS[i], &text, 0, &edits);
            LIST_FREE(&edits);
        }
        text_free(&text);
    }
    ModAbout about;
    Warnings warnings = {0};
    Error error = {""};
    (void)fuzz_file(MOD_ABOUT_FILE, input);
    (void)fuzz_judge(mod_read_about(&about, fuzz_path(".").chars, &warnings, &error), &error);
    fuzz_check_utf8(about.title);
    fuzz_check_utf8(about.description);
    LIST_FREE(&warnings);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 4096};
