#include "tests/ai/script/per_trial.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#define RULE "(defrule (true) => (do-nothing))\n"

static void expect_refused(const char *script, const PerFile *files, const char *message)
{
    Compiled result = per_compile(script, (PerOptions){.files = files});
    cr_expect(result.rules == 0 && strncmp(result.error.message, message, strlen(message)) == 0, "'%s', not '%s'",
              result.error.message, message);
}

// `before` so many times, the middle, and `after` as many times. The caller frees it.
static char *nest(const char *before, uint32_t times, const char *middle, const char *after)
{
    char *text = memory_alloc(times * (strlen(before) + strlen(after)) + strlen(middle) + 1, 1);
    char *end = text;
    for (uint32_t i = 0; i <= 2 * times; i++) {
        end = stpcpy(end, i < times ? before : i == times ? middle : after);
    }
    return text;
}

static bool defines(const char *symbol, PerOptions options)
{
    char script[256];
    (void)snprintf(script, sizeof script, RULE "#load-if-defined %s\n" RULE "#end-if", symbol);
    return per_compile(script, options).rules == 2;
}

Test(per_compiler, a_slip_is_named_with_its_line_and_what_was_meant)
{
    const char *const cases[][2] = {
        {"(defrule\n(can-trian villager) => (do-nothing))",
         "main.per:2: unknown fact 'can-trian'; did you mean 'can-train'?"},
        {"(defrule (true) =>\n\n(train vilager))", "main.per:3: unknown name 'vilager'; did you mean 'villager'?"},
        {"(defconst rushing 1)(defrule (goal rushng 1) => (resign))",
         "main.per:1: unknown name 'rushng'; did you mean 'rushing'?"},
        {"(defrul (true) => (resign))", "main.per:1: unknown form 'defrul'; did you mean 'defrule'?"},
        {"(defrule (train villager) => (resign))", "main.per:1: 'train' is an action, which belongs after '=>'"},
        {"(defrule (goal 1) => (resign))", "main.per:1: 'goal' takes 2 arguments, but has 1"},
        {"(defrule (true) => (resign)\n" RULE, "main.per:2: the rule before this lacks its last ')'"},
        {"(defrule (true) => (chat-to-all \"hi\n\"))", "main.per:1: a string is not closed on its line"},
        {"(defconst a 1)\n(defconst a 1)\n(defconst a 2)", "main.per:3: 'a' is already 1"},
        {RULE "#load-if-defined TINY-MAP\n", "main.per:2: this conditional has no #end-if"},
        {RULE "#else", "main.per:2: #else has no #load-if-defined of its own"},
        {"; nothing", "main.per: the script has no rules"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refused(cases[i][0], NULL, cases[i][1]);
    }
}

Test(per_compiler, a_later_dialect_is_refused_by_name_unless_it_is_guarded)
{
    expect_refused(RULE "(defrule (true) => (up-jump-rule 2))", NULL,
                   "main.per:2: 'up-jump-rule' belongs to the UserPatch dialect");
    expect_refused("(defrule (game-time g:> 2) => (resign))", NULL,
                   "main.per:1: 'g:>' belongs to the UserPatch dialect");
    expect_refused("(defconst hello \"hello\")", NULL,
                   "main.per:1: a string constant belongs to the UserPatch dialect");
    expect_refused("(defrule (true) => (xs-script-call 1))", NULL,
                   "main.per:1: 'xs-script-call' belongs to the Definitive Edition");
    expect_refused("(defrule (true) => (train boyar-line))", NULL,
                   "main.per:1: 'boyar-line' belongs to the HD Edition dialect");
    cr_expect_eq(
        per_compile("#load-if-defined UP-AVAILABLE (defrule (up-x) => (up-y)) #else " RULE "#end-if", (PerOptions){0})
            .rules,
        1);
}

Test(per_compiler, what_is_let_pass_gets_a_warning)
{
    const char *const cases[][2] = {
        {"(defrule (game-type 7 7) => (resign))",
         "main.per:1: '7' is not a comparison such as < or ==, so this fact never holds"},
        {"(defrule (true) => (set-difficulty-parameter 1 1))",
         "main.per:1: 'set-difficulty-parameter' has no effect yet: units neither dodge nor keep their distance"},
        {"(defrule (goal plan-of-the-host 1) => (resign))",
         "main.per:1: the goal 'plan-of-the-host' is left for a script that loads this one to define; alone, it is "
         "goal 512"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Compiled result = per_compile(cases[i][0], (PerOptions){0});
        cr_expect_eq(result.rules, 1);
        cr_expect_str_eq(result.warning.message, cases[i][1]);
    }
    expect_refused("(defconst a 1)(defrule (goal plan-of-the-host 1) => (resign))", NULL,
                   "main.per:1: unknown name 'plan-of-the-host'");
}

Test(per_compiler, one_symbol_of_each_group_is_defined)
{
    PerOptions options = {.side = 1024,
                          .map = "black_forest",
                          .setup = {.population_limit = 12500,
                                    .mode = MODE_REGICIDE,
                                    .victory = VICTORY_CONQUEST | VICTORY_SCORE,
                                    .civ[1] = 2,
                                    .age[1] = 2,
                                    .difficulty[1] = DIFFICULTY_EASY,
                                    .stock = STOCK_HIGH}};
    const char *const symbols[][2] = {{"GIANT-MAP", "LARGE-MAP"},
                                      {"BLACK-FOREST-MAP", "ARABIA-MAP"},
                                      {"REGICIDE", "DEATH-MATCH"},
                                      {"POPULATION-CAP-200", "POPULATION-CAP-175"},
                                      {"VICTORY-SCORE", "VICTORY-CONQUEST"},
                                      {"FRANKISH-CIV", "BRITON-CIV"},
                                      {"CASTLE-AGE-START", "DARK-AGE-START"},
                                      {"DIFFICULTY-EASY", "DIFFICULTY-EASIEST"},
                                      {"HIGH-RESOURCES-START", "LOW-RESOURCES-START"},
                                      {"TEAMS-LOCKED", "UP-AVAILABLE"}};
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        cr_expect(defines(symbols[i][0], options) && !defines(symbols[i][1], options), "%s", symbols[i][0]);
    }
    cr_expect(defines("POPULATION-CAP-75", (PerOptions){.setup.population_limit = 80}));
    cr_expect(defines("CUSTOM-MAP", (PerOptions){.map = "moon"}));
}

Test(per_compiler, loads_are_spliced_in_and_named_from_the_script_s_folder)
{
    const PerFile files[] = {{"parts/a.per", "(defconst many 2)" RULE "(load \"Parts\\B.per\")"},
                             {"parts/b.per", RULE RULE},
                             {"bad.per", "\n\n(oops)"},
                             {0}};
    cr_expect_eq(
        per_compile("(load \"parts\\a\") (defrule (goal many 1) => (resign))", (PerOptions){.files = files}).rules, 4);
    expect_refused("(load \"bad\")", files, "bad.per:3: unknown form 'oops'");
    expect_refused("\n(load \"lost\")", files, "main.per:2: cannot load \"lost\": lost.per: no such file");
}

Test(per_compiler, a_random_load_takes_each_file_by_its_chance)
{
    const PerFile files[] = {
        {"one.per", RULE}, {"two.per", RULE RULE}, {"three.per", RULE RULE RULE}, {"never.per", "(oops)"}, {0}};
    uint32_t counts[4] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        PerOptions options = {.files = files, .setup.seed = seed};
        counts[per_compile("(load-random 0 \"never\" 20 \"one\" 30 \"two\" \"three\")", options).rules]++;
    }
    // Three standard deviations are at most 26.
    cr_expect(counts[0] == 0 && abs_i32((int32_t)counts[1] - 60) < 26 && abs_i32((int32_t)counts[2] - 90) < 26);
}

Test(per_compiler, loads_may_not_cycle_or_leave_the_folder)
{
    const PerFile files[] = {{"a.per", "(load \"b\")"}, {"b.per", "\n(load \"A\")"}, {0}};
    expect_refused("(load \"a\")", files,
                   "b.per:2: cannot load \"A\": it is already being loaded, so the loads form a cycle");
    expect_refused("(load \"main\")", files, "main.per:1: cannot load \"main\": it is already being loaded");
    const char *const names[] = {"../secret", "parts\\..\\..\\secret", "/scripts/secret", "C:\\secret"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char script[64];
        char message[128];
        (void)snprintf(script, sizeof script, "(load \"%s\")", names[i]);
        (void)snprintf(message, sizeof message, "main.per:1: cannot load \"%s\": it lies outside the script's folder",
                       names[i]);
        expect_refused(script, files, message);
    }
}

// Each file loads the next so many times, and the last holds a constant.
static Compiled compile_chain(uint32_t length, uint32_t fan)
{
    char names[16][8];
    char *texts[16];
    PerFile files[16] = {0};
    for (uint32_t i = 0; i <= length; i++) {
        char load[32];
        (void)snprintf(load, sizeof load, "(load \"%u\")", i + 1);
        (void)snprintf(names[i], sizeof names[i], "%u.per", i);
        texts[i] = nest(load, i < length ? fan : 0, i == 0 ? RULE : "(defconst a 1)", "");
        files[i] = (PerFile){names[i], texts[i]};
    }
    Compiled result = per_compile(texts[0], (PerOptions){.files = files});
    for (uint32_t i = 0; i <= length; i++) {
        memory_free(texts[i]);
    }
    return result;
}

Test(per_compiler, loads_nest_ten_deep_and_cannot_multiply_without_end)
{
    cr_expect_eq(compile_chain(10, 1).rules, 1);
    cr_expect_str_eq(compile_chain(11, 1).error.message,
                     "10.per:1: cannot load \"11\": loads are nested more than 10 deep");
    cr_expect_not_null(strstr(compile_chain(9, 10).error.message, "a script may make 1,000 loads"));
}

Test(per_compiler, deep_nesting_and_absurd_counts_are_refused)
{
    char *nots = nest("(not ", 100000, "(true)", ")");
    char *rule = nest("(defrule ", 1, nots, " => (resign))");
    char *conditionals = nest("#load-if-defined TINY-MAP\n", 51, RULE, "#end-if\n");
    char *rules = nest(RULE, MAX_RULES, RULE, "");
    expect_refused(rule, NULL, "main.per:1: a rule has more than 32 facts, operators and actions");
    expect_refused(conditionals, NULL, "main.per:51: conditionals are nested more than 50 deep");
    expect_refused(rules, NULL, "main.per:10001: a script has more than 10000 rules");
    expect_refused("(defrule (goal 513 1) => (resign))", NULL, "main.per:1: expected a goal (up to 512)");
    expect_refused("(defrule (true) => (enable-timer -1 1))", NULL, "main.per:1: expected a timer (up to 50)");
    expect_refused("(defrule (true) => (set-strategic-number 512 1))", NULL,
                   "main.per:1: expected a strategic number (up to 511)");
    expect_refused("(defconst a 99999999999999999999)", NULL,
                   "main.per:1: the number 99999999999999999999 does not fit in 32 bits");
    expect_refused("(load-random 101 \"a\")", NULL, "main.per:1: a chance of 101 is not from 0 to 100");
    memory_free(nots);
    memory_free(rule);
    memory_free(conditionals);
    memory_free(rules);
}

Test(per_compiler, checking_finds_a_fault_that_only_another_setting_loads)
{
    Text text = per_text(RULE "#load-if-defined GOTHIC-CIV\n(defrule (true) => (train huskarll))\n#end-if");
    Warnings warnings = {0};
    uint32_t rules = 0;
    Error error;
    cr_assert(ai_check_script(&text, (FileSource){0}, &rules, &warnings, &error));
    cr_assert(rules == 1 && warnings.count == 1);
    cr_expect_str_eq(warnings.items[0].message,
                     "main.per:3: unknown name 'huskarll'; did you mean 'huskarl'? (it is refused with --civ gothic)");
    LIST_FREE(&warnings);
    text_free(&text);
}
