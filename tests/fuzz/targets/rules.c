// The text of rules. The input is rules.txt; what follows a form feed in it is a mod's changes. Most seeds stand alone,
// as the whole pack takes a hundred times as long to read.
// Reader: io/pack/rules_*.c
#include "io/pack/rules_text.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/texts.h"

static void sow(void)
{
    fuzz_seed_pack("rules/");
    fuzz_seed_file(MUSTER_SOURCE_DIR "/tests/fuzz/small-rules.txt");
    fuzz_seed_text("include terrain.txt\ninclude nature.txt\ninclude missiles.txt\nciv 0 gaia\nciv 1 one\n"
                   "\fchange unit sheep hp=9\n");
}

static void run(Input input)
{
    const Texts texts = {.input = input, .name = "rules/rules.txt"};
    const FileSource files = texts_source(&texts);
    Text changes[2] = {0};
    Warnings warnings = {0};
    Error error = {""};
    if (fuzz_judge(source_read(&files, RULE_CHANGES_FILE, &changes[0], &error), &error)) {
        changes[1] = changes[0];
        Rules *rules = pack_load_changed_rules(&files, changes, 1 + input.size % 2, &warnings, &error);
        if (fuzz_judge(rules != NULL, &error)) {
            play_every_unit(rules);
        }
        rules_destroy(rules);
    }
    LIST_FREE(&warnings);
    text_free(&changes[0]);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 8192};
