// Scripts that others wrote, and ours as other editors save them.
#include "io/library.h"
#include "tests/ai/script/per_trial.h"
#include "tests/support/data.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static const char *const CLASSIC[] = {"niektb/Atilla.per",
                                      "niektb/Atilla assistant.per",
                                      "niektb/General Niek.ai",
                                      "niektb/The Duke-AI version 1.6.per",
                                      "training/Training1.per",
                                      "training/Training2.per",
                                      "training/Training4.per",
                                      "training/Training6.per",
                                      "training/Training7.per",
                                      "ratab-basic/basic.per",
                                      "dan220/test.per",
                                      "forest-celt/forest_something_celt.per",
                                      "town-size-attack/size_attack.per",
                                      "immobile/Immobile Units AI GOLD.per",
                                      "mostly-classic/duke-2015/the_duke_ai.per"};

static DataPath their_script(const char *folder, const char *name)
{
    char path[256];
    (void)snprintf(path, sizeof path, "scripts/%s/%s", folder, name);
    return test_data(path);
}

// With `warnings`, under every setting. Gives the number of rules, or 0.
static uint32_t check_file(const char *path, Warnings *warnings, Error *error)
{
    Library library = {0};
    Script script;
    uint32_t rules = 0;
    cr_assert(script_open(&script, &library, SCRIPT_AI, path, "--ai", error), "%s", error->message);
    (void)ai_check_script(&script.text, script_includes(&script), &rules, warnings, error);
    script_close(&script);
    return rules;
}

Test(per_community, every_classic_script_compiles)
{
    for (size_t i = 0; i < COUNT_OF(CLASSIC); i++) {
        Error error;
        cr_expect_gt(check_file(their_script("per", CLASSIC[i]).text, NULL, &error), 0, "%s", error.message);
    }
}

Test(long_per_community, every_classic_script_compiles_under_every_setting)
{
    for (size_t i = 0; i < COUNT_OF(CLASSIC); i++) {
        Error error;
        Warnings warnings = {0};
        cr_expect_gt(check_file(their_script("per", CLASSIC[i]).text, &warnings, &error), 0, "%s", error.message);
        for (uint32_t w = 0; w < warnings.count; w++) {
            cr_expect_null(strstr(warnings.items[w].message, "is refused"), "%s", warnings.items[w].message);
        }
        LIST_FREE(&warnings);
    }
}

Test(per_community, the_later_dialects_are_refused_by_line_and_name)
{
    const char *const cases[][3] = {{"per-userpatch", "bruteforce/BruteForce3.1.per",
                                     "BruteForce3.1.per:335: a string constant belongs to the UserPatch dialect"},
                                    {"per/mostly-classic", "aiscript-sample/ai_sample.per",
                                     "get2feudal.per:49: 'up-compare-const' belongs to the UserPatch dialect"},
                                    {"per/mostly-classic", "ratab-template/template.per",
                                     "construction.per:2: 'g:<' belongs to the UserPatch dialect"},
                                    {"per/mostly-classic", "kaia/Kaia.per",
                                     "Kaia-research.per:225: 'ri-eagle-warrior' belongs to the HD Edition dialect"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        cr_assert_eq(check_file(their_script(cases[i][0], cases[i][1]).text, NULL, &error), 0);
        cr_expect_not_null(strstr(error.message, cases[i][2]), "%s", error.message);
    }
}

// Latin-1 text with tabs for spaces and CRLF: as Windows-1252, as UTF-8 with a mark, or as UTF-16 of either order.
static void save_on_windows(const char *name, const char *text, uint32_t encoding)
{
    static const char *const MARKS[] = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    ByteWriter bytes = {0};
    write_bytes(&bytes, MARKS[encoding], strlen(MARKS[encoding]));
    for (const uint8_t *at = (const uint8_t *)text; *at != '\0'; at++) {
        const uint8_t letters[] = {'\r', *at == ' ' ? '\t' : *at};
        for (size_t i = *at == '\n' ? 0 : 1; i < COUNT_OF(letters); i++) {
            uint8_t letter = letters[i];
            if (encoding >= 2) {
                write_u16(&bytes, (uint16_t)(encoding == 2 ? letter : letter << 8));
            } else if (encoding == 1 && letter >= 0x80) {
                write_u16(&bytes, (uint16_t)(0xC0 | letter >> 6 | (0x80 | (letter & 0x3F)) << 8));
            } else {
                write_u8(&bytes, letter);
            }
        }
    }
    scratch_write_bytes(name, bytes.bytes, bytes.size);
    writer_free(&bytes);
}

Test(per_community, a_script_saved_on_windows_reads_like_a_clean_one)
{
    for (uint32_t encoding = 0; encoding < 4; encoding++) {
        Error error;
        save_on_windows(
            "main.per",
            "(defconst d\xE9part 4) ; \xA9 me\n#load-if-defined TINY-MAP\n(load \"arm\xE9\x65\")\n#end-if\n", encoding);
        save_on_windows("arm\xC3\xA9\x65.per", "(defrule (goal d\xE9part 1)\n=> (resign))\n", (encoding + 1) % 4);
        cr_expect_eq(check_file("main.per", NULL, &error), 1, "%s", error.message);
        save_on_windows("slip.per", "\n\n(defrule (true)\n=> (resgn))", encoding);
        cr_expect_eq(check_file("slip.per", NULL, &error), 0);
        cr_expect_not_null(strstr(error.message, "slip.per:4: unknown action 'resgn'; did you mean 'resign'?"), "%s",
                           error.message);
    }
}
