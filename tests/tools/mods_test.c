#include "tests/support/manual.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#define SCENE "--scenario knight.scene --threads 1"

static void write_mods(void)
{
    scratch_write("knight.scene", "size 16\nput 1 knight 5 5\nput 2 house 12 12\n");
    scratch_write("strong/mod.ini", "version = 2.1\n");
    scratch_write("strong/rules/changes.txt", "change unit knight hp=500\n");
    scratch_write("words/strings/english.txt", "title.play = To arms!\n");
}

TestSuite(mods, .init = write_mods, .timeout = 240);

static void expect_mods(json_t *report, const char *wanted)
{
    char *names = json_dumps(json_at(report, "mods"), JSON_COMPACT);
    cr_expect_str_eq(names, wanted);
    free(names);
}

static void expect_words(const char *text, const char *wanted)
{
    cr_expect_not_null(strstr(text, wanted), "'%s' is not in: %s", wanted, text);
}

Test(mods, the_manual_leads_to_a_new_unit_that_is_trained_and_improved)
{
    const bool has_pictures = muster_run("sheet --help").status == 0;
    NameList commands = manual_follow("docs/modding.md");
    for (uint32_t i = 0; i < commands.count; i++) {
        const Outcome outcome = muster_run("%s", commands.items[i]);
        cr_expect(!has_pictures || (outcome.status == 0 && strstr(outcome.err, "warning") == NULL), "%s: %s",
                  commands.items[i], outcome.err);
    }
    name_list_free(&commands);
    const char *outrider = strrchr((const char *)scratch_read("units.jsonl").bytes, '{');
    cr_expect_geq(json_number_at(json_from(outrider), "type"), 1000);
    cr_expect_eq(json_number_at(json_from(outrider), "hp"), 90);

    json_t *tweaks = muster_json("check tweaks --mod outriders");
    cr_expect_str_eq(json_text_at(tweaks, "kind"), "mod");
    cr_expect_eq(json_array_size(json_at(tweaks, "changes")), 7);
    cr_expect(!has_pictures || json_array_size(json_at(tweaks, "warnings")) == 0);
}

Test(mods, saves_and_replays_name_their_mods)
{
    const char *both = "[\"strong\",\"words\"]";
    expect_mods(muster_json("sim " SCENE " --mod strong/ --mod words --ticks 9 --save a.save --record a.replay"), both);
    expect_mods(muster_json("check a.save"), both);
    expect_mods(muster_json("check a.replay"), both);
    expect_words(muster_run("check a.save").out, "strong");
    expect_words(muster_run("replay a.replay --headless").out, "Played with the mods strong 2.1, words.");

    json_t *without = muster_json("sim --load a.save --mod words --ticks 1 --save b.save");
    expect_words(json_text_at(without, "warnings.0"), "a.save: the match has the mod strong 2.1, which is not in use");
    expect_mods(muster_json("check b.save"), both);
    cr_expect_eq(
        json_array_size(json_at(muster_json("sim --load a.save --mod strong --mod words --ticks 1"), "warnings")), 0);

    scratch_write("strong/mod.ini", "version = 3\n");
    expect_words(muster_run("sim --load a.save --mod strong --ticks 1").err,
                 "version '2.1' of the mod strong, and this is '3'");
}

Test(mods, a_mod_that_leaves_the_rules_alone_leaves_the_hash_alone)
{
    json_t *plain = muster_json("sim " SCENE " --ticks 9");
    expect_mods(plain, "[]");
    cr_expect_str_eq(json_text_at(muster_json("sim " SCENE " --ticks 9 --mod words"), "hash"),
                     json_text_at(plain, "hash"));
}

Test(mods, a_host_names_its_mods_to_those_it_admits_and_those_it_refuses)
{
    const Process host = muster_start("host --bind 127.0.0.1 --port 0 --humans 1 --seconds 1 --speed 50 --json " SCENE
                                      " --mod strong --mod words");
    const int port = (int)strtol(muster_await(host, "UDP port "), NULL, 10);
    (void)muster_await(host, "playing with the mods strong 2.1, words");
    const Outcome refused = muster_run("join 127.0.0.1:%d --headless --threads 1", port);
    cr_expect_eq(refused.status, 2);
    expect_words(refused.err, "with the mods strong 2.1, words");

    const Outcome admitted = muster_run("join 127.0.0.1:%d --headless --threads 1 --json --mod strong", port);
    cr_assert_eq(admitted.status, 0, "%s", admitted.err);
    expect_words(admitted.err, "the host plays with the mods strong 2.1, words");
    expect_mods(json_from(admitted.out), "[\"strong\",\"words\"]");
    expect_mods(muster_finish_json(host), "[\"strong\",\"words\"]");
}

Test(mods, checking_a_mod_finds_a_fault_in_any_of_its_files)
{
    scratch_write("a/ai/bad.per", "\n(defrule (true) => (no-such-action))\n");
    muster_refuses("a/ai/bad.per:2:", "check a");
    scratch_write("b/scenes/bad.scene", "put 1 no-such-unit 1 1\n");
    muster_refuses("b/scenes/bad.scene:1:", "check b");
    scratch_write("c/rules/changes.txt", "change unit knight hp=many\n");
    muster_refuses("c/rules/changes.txt:1:", "check c");
    scratch_write("d/mod.ini", "title: no\n");
    muster_refuses("d/mod.ini:1: expected name = value", "check d/mod.ini");
}
