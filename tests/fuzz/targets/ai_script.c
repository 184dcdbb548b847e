// AI scripts. One that compiles thinks a few times in a busy match, and its commands are carried out.
// Reader: ai/script/*.[ch] ai/script_check.c
#include "ai/ai.h"
#include "ai/script/vocabulary.h"
#include "sim/tick.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/texts.h"

#include <stdio.h>
#include <string.h>

enum {
    SEAT = 2,
    THOUGHTS = 3,
    KEYWORDS_A_SEED = 12,
    NUMBERS_SET = 296 // all that have a name, in rules of eight
};

static const char *sample_of(Parameter parameter)
{
    switch (parameter) {
    case PARAMETER_STOCK:
        return "wood";
    case PARAMETER_COMPARISON:
        return "<";
    case PARAMETER_PLAYER:
        return "1";
    case PARAMETER_TECH:
        return "22";
    case PARAMETER_STRING:
        return "\"hello\"";
    case PARAMETER_UNIT:
        return "70";
    default:
        return "2";
    }
}

static void append(ByteWriter *text, const char *chars)
{
    write_bytes(text, chars, strlen(chars));
}

// A rule for every fact and action, whose numbers are then there to be changed.
static void sow_vocabulary(void)
{
    ByteWriter text = {0};
    for (Keyword keyword = FACT_TRUE; keyword < KEYWORD_COUNT; keyword++) {
        append(&text, keyword_is_action(keyword) ? "(defrule (true) => (" : "(defrule (");
        append(&text, KEYWORDS[keyword].name);
        for (const char *letter = KEYWORDS[keyword].parameters; *letter != '\0'; letter++) {
            append(&text, " ");
            append(&text, sample_of((Parameter)*letter));
        }
        append(&text, keyword_is_action(keyword) ? "))\n" : ") => (do-nothing))\n");
        if (keyword % KEYWORDS_A_SEED == 0 || keyword == KEYWORD_COUNT - 1) {
            fuzz_seed_written(&text);
        }
    }
}

// Every strategic number at once, by a constant that one change makes extreme.
static void sow_numbers(const char *value)
{
    ByteWriter text = {0};
    append(&text, "(defconst v ");
    append(&text, value);
    append(&text, ")\n(load \"x\")\f");
    for (uint32_t number = 0; number < NUMBERS_SET; number++) {
        char rule[64];
        (void)snprintf(rule, sizeof rule, "%s(set-strategic-number %u v)%s", number % 8 == 0 ? "(defrule(true)=>" : "",
                       number, number % 8 == 7 ? ")\n" : "");
        append(&text, rule);
    }
    append(&text, "(defrule (true) => (attack-now) (build house) (build mill) (build farm) (build-forward outpost))");
    fuzz_seed_written(&text);
}

static void sow(void)
{
    static const char *const VALUES[] = {"0", "-1", "32767", "-32768", "2147483647", "-2147483647"};
    fuzz_seed_pack("ai/");
    fuzz_seed_file(MUSTER_SOURCE_DIR "/tests/fuzz/busy.per");
    fuzz_seed_text("#load-if-defined TINY-MAP\n(defconst a 1)\n#else\n(defconst a \"b\")\n#end-if\n"
                   "#load-if-not-defined X\n(load-random 20 \"a\" 30 \"b\" \"c\")\n#end-if\n"
                   "\f(defrule (xor (not (goal 1 2)) (nand (true) (false))) => (chat-to-all \"x\") (disable-self))");
    sow_vocabulary();
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        sow_numbers(VALUES[i]);
    }
}

// The ticks between thoughts are left out, as the script has no part in them.
static void think(World *world)
{
    CommandList commands = {0};
    for (uint32_t i = 0; i < THOUGHTS; i++) {
        world->controller.think(world->controller.context, world, SEAT, &commands, play_worker());
        world_tick(world, &commands, NULL, play_worker());
        command_list_clear(&commands);
    }
    command_list_free(&commands);
}

static void run(Input input)
{
    const Texts texts = {.input = input, .name = "fuzz.per", .folder = "ai/"};
    Text text;
    if (!texts_read_first(&texts, &text)) {
        return;
    }
    static World *lobby; // for compiling, so that a faulty script costs no match
    lobby = lobby != NULL ? lobby : play_restore(play_rules(), play_busy_state(MOMENT_EARLY));
    Warnings warnings = {0};
    Error error = {""};
    uint32_t rule_count;
    if (input.size % 64 == 0) {
        (void)fuzz_judge(ai_check_script(&text, texts_source(&texts), &rule_count, &warnings, &error), &error);
    }
    AiScript *script = ai_prepare_script(ai_of(lobby), SEAT, &text, texts_source(&texts), &warnings, &error);
    if (fuzz_judge(script != NULL, &error)) {
        World *world = play_restore(play_rules(), play_busy_state(MOMENT_EARLY));
        ai_swap_script(ai_of(world), script);
        think(world);
        world_destroy(world);
    }
    LIST_FREE(&warnings);
    text_free(&text);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 12288};
