// The manual page and the shell's completions, which the program makes from the tables behind its --help.
#include "core/words.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

// The next word on offer; empty after the last.
static Word take_offer(Word *offers)
{
    Word line = word_take_until(offers, '\n');
    return word_take_until(&line, '\t');
}

static Word offers_of(Outcome outcome, const char *kind)
{
    Word offers = word_from(outcome.out);
    cr_assert(outcome.status == 0 && word_is(take_offer(&offers), kind), "expected %s:\n%s", kind, outcome.out);
    return offers;
}

static bool is_offered(Word offers, Word word)
{
    while (offers.length > 0) {
        if (word_equal(take_offer(&offers), word)) {
            return true;
        }
    }
    return false;
}

static bool manual_names(const char *manual, Word word)
{
    char term[256] = "\\fB";
    size_t length = strlen(term);
    for (size_t i = 0; i < word.length; i++) {
        length += (size_t)snprintf(term + length, sizeof term - length, "%s%c", word.chars[i] == '-' ? "\\" : "",
                                   word.chars[i]);
    }
    (void)snprintf(term + length, sizeof term - length, "\\fR");
    return strstr(manual, term) != NULL;
}

// Both the subcommands and the flags stand in the help at the start of an indented line.
static Word take_listed(Word *help)
{
    while (help->length > 0) {
        Word line = word_take_until(help, '\n');
        if (line.length > 0 && line.chars[0] == ' ') {
            return word_take(&line);
        }
    }
    return *help;
}

Test(completion, the_manual_and_the_shell_know_all_that_the_help_lists)
{
    const char *manual = muster_run("--manual").out;
    const Word subcommands = offers_of(muster_run("--complete \"\""), "words");
    Word overview = word_from(muster_run("--help").out);
    uint32_t flag_count = 0;
    for (Word name = take_listed(&overview); name.length > 0; name = take_listed(&overview)) {
        cr_assert(is_offered(subcommands, name) && manual_names(manual, name), "%.*s", WORD_ARGS(name));
        const Word flags = offers_of(muster_run("--complete %.*s --", WORD_ARGS(name)), "words");
        Word help = word_from(muster_run("%.*s --help", WORD_ARGS(name)).out);
        for (Word flag = take_listed(&help); flag.length > 0; flag = take_listed(&help), flag_count++) {
            cr_assert(is_offered(flags, flag) && manual_names(manual, flag), "%.*s", WORD_ARGS(flag));
        }
    }
    cr_assert_gt(flag_count, 100);
}

Test(completion, a_value_is_offered_after_its_flag_or_an_equals_sign)
{
    static const struct {
        const char *typed, *kind, *offer;
    } CASES[] = {{"sim --map is", "files", "islands"},     {"sim --map=", "files", "mine"},
                 {"sim --ai 2=", "files", "random"},       {"sim --scenario s", "files", "sea-battle"},
                 {"sim --age i", "words", "imperial"},     {"host --difficulty=1=e", "words", "easiest"},
                 {"sim --resources h", "words", "high"},   {"sim --mode r", "words", "regicide"},
                 {"sim --teams u", "words", "unlocked"},   {"sim --visibility a", "words", "all"},
                 {"map --size g", "words", "giant"},       {"sim --json \"\"", "words", "--seed"},
                 {"sim --seed=1 --t", "words", "--ticks"}, {"help r", "words", "replay"}};
    scratch_write(".local/share/muster/maps/mine.rms", "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Word offers = offers_of(muster_run("--complete %s", CASES[i].typed), CASES[i].kind);
        cr_expect(is_offered(offers, word_from(CASES[i].offer)), "%s", CASES[i].typed);
    }
}

Test(completion, paths_are_left_to_the_shell_and_nothing_is_run)
{
    cr_expect_str_eq(muster_run("--complete diff a").out, "files\n");
    cr_expect_str_eq(muster_run("--complete export out").out, "folders\n");
    cr_expect_str_eq(muster_run("--complete sim --save out --ticks 1").out, "words\n");
    cr_expect_str_eq(muster_run("--complete nothing --").out, "words\n");
    cr_expect_eq(scratch_count_files("."), 0);
}
