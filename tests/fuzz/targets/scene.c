// Scenes. One that parses is written and read again, started, played, saved and loaded.
// Reader: sim/scenario/scene*.c
#include "core/format.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/texts.h"

enum {
    TICKS_PLAYED = 130
};

static const char CAST[] =
    "size 12\nplayer 2 ai=random\nput 1 watch-tower 2.5 2.5 as=b\nput 1 villager 4 4 count=2 as=a\n"
    "put 1 archer 2 4 inside=b as=a\nput 2 knight 9 9 as=a\nput 1 gate 8 2.5 as=a\n"
    "put 0 oak-tree 1 9 as=a\nput 0 relic 5 9 as=a\ntrigger t loop=on\n";

// A small scene for every kind of clause: with the parts that it needs, and with all that it may have.
static void sow_clause(int32_t kind, uint32_t parts)
{
    static const char *const SAMPLES[PART_COUNT] = {"6,6", "0,0,11,11", "1",  "2",    "a",  "b",   "83",
                                                    "4",   "civilian",  "22", "food", "2",  "0",   "ally",
                                                    "t",   "3",         "1",  "hard", "hi", "horn"};
    ByteWriter text = {0};
    write_format(&text, "%s%s %s", CAST, kind < EFFECT_BASE ? "if" : "then", clause_form(kind)->name);
    for (Part part = 0; part < PART_COUNT; part++) {
        if ((parts >> part & 1U) != 0) {
            write_format(&text, " %s=%s", part_name(part), SAMPLES[part]);
        }
    }
    fuzz_seed_written(&text);
}

static void sow(void)
{
    fuzz_seed_pack("scenes/");
    for (int32_t kind = 0; kind < EFFECT_END; kind++) {
        const ClauseForm *form = clause_form(kind);
        if (form != NULL) {
            sow_clause(kind, form->needs | (form->may_have & PART_BIT(OBJECTS)));
            sow_clause(kind, form->needs | form->may_have);
        }
    }
    fuzz_seed_file(MUSTER_SOURCE_DIR "/tests/fuzz/busy.scene");
    fuzz_seed_file(MUSTER_SOURCE_DIR "/tests/golden/sample.scene");
    fuzz_seed_text(
        "size 8\nseed 2\npop 5\nmode regicide\nteams locked\nreveal all\nvictory conquest\n"
        "players 3\nresources low\nlabel d\nban 2 tech 22\nfile a.per \"(defrule)\"\n"
        "put 1 king 1 1 variant=2 as=a\nput 2 \"Town Center\" 5 5 as=b\nput 1 villager 1 6 count=2 gap=0.5 as=c\n"
        "at 0 follow a c\nat 0 stance a no-attack\nat 0 cancel b 1\nat 0 add-resource 1 gold -5\n"
        "at 0 flare 1 2 2\nat 0 reseed 1 on\nat 0 interact c b\nat 1 delete c\nat 1 resign 2\n");
}

static void run(Input input)
{
    Text text;
    if (!texts_read_first(&(Texts){.input = input, .name = "fuzz.scene"}, &text)) {
        return;
    }
    Scene scene;
    Warnings warnings = {0};
    Error error = {""};
    if (fuzz_judge(scene_parse(&scene, &text, play_rules(), &warnings, &error), &error)) {
        play_scene(&scene, play_rules(), TICKS_PLAYED);
        scene_free(&scene);
    }
    LIST_FREE(&warnings);
    text_free(&text);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 8192};
