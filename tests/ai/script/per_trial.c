#include "tests/ai/script/per_trial.h"

#include "ai/script/names.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static bool read_listed(void *context, const char *name, Text *text, Error *error)
{
    for (const PerFile *file = context; file != NULL && file->name != NULL; file++) {
        if (word_is(word_from(name), file->name)) {
            return text_decode(text, file->name, (const uint8_t *)file->text, strlen(file->text), error);
        }
    }
    return error_at(error, name, 0, "no such file");
}

Text per_text(const char *script)
{
    Text text;
    Error error;
    cr_assert(text_decode(&text, "main.per", (const uint8_t *)script, strlen(script), &error), "%s", error.message);
    return text;
}

Compiled per_compile(const char *script, PerOptions options)
{
    MatchSetup *setup = &options.setup;
    setup->seat_count = 2;
    setup->civ[1] = setup->civ[1] != 0 ? setup->civ[1] : 1;
    MatchTerms terms = {setup, 1, max_i32(options.side, 120),
                        map_type_find(options.map != NULL ? options.map : "arabia")};
    Text text = per_text(script);
    Compiled result = {0};
    Warnings warnings = {0};
    Program program;
    (void)program_compile(&program, &text, (FileSource){read_listed, (void *)options.files}, &terms, &warnings,
                          &result.error);
    result.rules = program.rules.count;
    result.warning = warnings.count > 0 ? warnings.items[0] : result.warning;
    LIST_FREE(&warnings);
    program_free(&program);
    text_free(&text);
    return result;
}

Ai *per_seat(TestMatch *match, PlayerId seat, const char *script)
{
    Ai *ai = match->world->controller.think != NULL ? ai_of(match->world) : ai_attach(match->world, "arabia");
    Text text = per_text(script);
    Error error;
    cr_assert(ai_seat_script(ai, seat, &text, (FileSource){0}, NULL, &error), "%s", error.message);
    text_free(&text);
    return ai;
}

TestMatch *per_start(const char *scene, const char *script)
{
    TestMatch *match = scene_start(scene);
    (void)per_seat(match, 1, script);
    return match;
}

Mind *per_mind(const TestMatch *match, PlayerId seat)
{
    return &ai_of(match->world)->state.minds.rows[seat];
}

bool per_holds(TestMatch *match, const char *condition)
{
    char script[512];
    (void)snprintf(script, sizeof script, "(defrule (true) => (set-goal 1 0)) (defrule %s => (set-goal 1 1))",
                   condition);
    (void)per_seat(match, 1, script);
    while (per_mind(match, 1)->goals[1] < 0) {
        scene_run_ticks(match, 1);
    }
    return per_mind(match, 1)->goals[1] == 1;
}
