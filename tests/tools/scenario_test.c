// The original's scenarios and campaigns, and our own, from the command line.
#include "core/words.h"
#include "io/launch/scene.h"
#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/scenario_writer.h"
#include "tests/support/scratch.h"

#include "io/file.h"
#include <criterion/criterion.h>
#include <string.h>

static void write_campaign(void)
{
    const WrittenScenario sample = scenario_sample();
    ByteWriter parts[] = {scenario_bytes(&(WrittenScenario){.side = 48}), scenario_bytes(&sample)};
    ByteWriter campaign = campaign_bytes("Tales", parts, 2);
    scratch_write_bytes("tales.cpx", campaign.bytes, campaign.size);
    writer_free(&campaign);
    writer_free(&parts[0]);
    writer_free(&parts[1]);
}

Test(scenario_files, a_chapter_plays_by_its_triggers_and_scripts_and_across_a_save_and_a_replay)
{
    write_campaign();
    json_t *whole = muster_json("sim --scenario tales.cpx:2 --seconds 9 --record r.replay");
    cr_expect(json_number_at(whole, "winners.0") == 1 && json_number_at(whole, "ticks") == 126);
    cr_expect_eq(json_number_at(whole, "deaths"), 1); // the knight was made before it was killed
    (void)muster_json("sim --scenario tales.cpx:2 --ticks 64 --save s.save");
    cr_expect_str_eq(json_text_at(muster_json("sim --load s.save --seconds 9"), "hash"), json_text_at(whole, "hash"));
    cr_expect_str_eq(json_text_at(muster_json("replay r.replay --headless --verify"), "hash"),
                     json_text_at(whole, "hash"));
}

Test(scenario_files, a_bare_map_gives_each_seat_the_usual_start)
{
    write_campaign();
    json_t *report = muster_json("sim --scenario tales.cpx --ticks 2");
    cr_expect(json_number_at(report, "players.1.villagers") == 3 && json_number_at(report, "players.1.buildings") == 1);
    muster_refuses("tales.cpx: the campaign's chapters are 1 to 2", "sim --scenario tales.cpx:3");
}

Test(scenario_files, a_campaign_in_text_finds_its_scenes_beside_it)
{
    scratch_write("saga/Saga.campaign",
                  "\xEF\xBB\xBF# two parts\r\ntitle \"The Saga\"\r\nchapter dawn \"At dawn\"\r\nchapter tutorial\r\n");
    scratch_write("saga/DAWN.scene", "size 20\ntrigger a\nif timer seconds=1\nthen victory player=2\n");
    json_t *report = muster_json("check saga/saga.campaign --png dawn.png");
    cr_expect_str_eq(json_text_at(report, "campaign"), "The Saga");
    cr_expect(json_number_at(report, "scenarios.0.conditions") == 1 && scratch_read("dawn.png").size > 1000);
    cr_expect_str_eq(json_text_at(report, "scenarios.1.title"), "tutorial");
    scratch_write("bad.campaign", "title x\nchaptre y\n");
    muster_refuses("bad.campaign:2: expected 'title", "check bad.campaign");
}

// Numbers and lists of them as the table spells them.
static void expect_cell(json_t *value, Word cell, Word column)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    cr_assert_not_null(text, "%.*s", WORD_ARGS(column));
    const size_t wrapped = !json_is_integer(value);
    cr_expect(word_equal((Word){text + wrapped, strlen(text) - 2 * wrapped}, cell), "%.*s is %s", WORD_ARGS(column),
              text);
    free(text);
}

// Calls `visit` with each row's file, as --scenario takes it, and the row.
static void for_each_row(const char *table, void (*visit)(const char *path, Word header, Word row))
{
    Text text;
    Error error;
    cr_assert(file_read_text(test_data(table).text, &text, &error));
    Word rest = {text.chars, text.length};
    const Word header = word_take_until(&rest, '\n');
    cr_assert_gt(rest.length, 0);
    while (rest.length > 0) {
        const Word row = word_take_until(&rest, '\n');
        Word file = row;
        file = word_take_until(&file, '\t');
        file = word_take_until(&file, '#');
        char name[200];
        (void)snprintf(name, sizeof name, "genie/%s%.*s", memchr(file.chars, '/', file.length) ? "" : "campaign/",
                       WORD_ARGS(file));
        visit(test_data(name).text, header, row);
    }
    text_free(&text);
}

static void expect_figures(const char *path, Word header, Word row)
{
    json_t *report = muster_json("check \"%s\"", path);
    json_t *figures = strstr(path, ".cpx") != NULL ? json_at(report, "scenarios.0") : report;
    while (header.length > 0) {
        const Word column = word_take_until(&header, '\t');
        const Word cell = word_take_until(&row, '\t');
        if (!word_is(column, "file") && !word_is(column, "cross_checked")) {
            expect_cell(json_object_getn(word_is(column, "campaign") ? report : figures, column.chars, column.length),
                        cell, column);
        }
    }
}

Test(scenario_files_original, every_expected_figure_is_reproduced)
{
    for_each_row("genie/expected/scenarios.tsv", expect_figures);
    for_each_row("genie/expected/campaign-entries.tsv", expect_figures);
}

static void expect_ten_minutes(const char *path, Word header, Word row)
{
    (void)header;
    (void)row;
    char dat[1100];
    (void)snprintf(dat, sizeof dat, "--dat \"%s\"", test_data("genie/dat/aoc1.0c.dat").text);
    for (const char *rules = dat; rules != NULL; rules = rules == dat ? "" : NULL) {
        json_t *one = muster_json("sim --scenario \"%s\" %s --seconds 600 --threads 1", path, rules);
        (void)muster_json("sim --scenario \"%s\" %s --seconds 250 --threads 4 --save s.save", path, rules);
        json_t *four = muster_json("sim --load s.save --seconds 350 --threads 4");
        cr_expect_eq(json_number_at(one, "ticks"), 37500, "%s %s", path, rules);
        cr_expect_str_eq(json_text_at(one, "hash"), json_text_at(four, "hash"), "%s %s", path, rules);
    }
}

Test(long_scenario_files, each_runs_ten_minutes_on_both_rules_to_one_hash)
{
    for_each_row("genie/expected/scenarios.tsv", expect_ten_minutes);
}

// As the editor would save it.
static void expect_same_as_scene(const char *path, Word header, Word row)
{
    (void)header;
    (void)row;
    Launch launch;
    Scene scene;
    Error error;
    LaunchOptions options = launch_defaults();
    options.scenario = path;
    scratch_enter();
    cr_assert(launch_scene(&launch, &options, &scene, NULL, &error), "%s", error.message);
    ByteWriter text = {0};
    scene_write(&scene, launch.rules, &text);
    scratch_write_bytes("written.scene", text.bytes, text.size);
    (void)muster_json("sim --scenario \"%s\" --seconds 60 --dump a.jsonl", path);
    (void)muster_json("sim --scenario written.scene --seconds 60 --dump b.jsonl");
    cr_expect(strcmp((const char *)scratch_read("a.jsonl").bytes, (const char *)scratch_read("b.jsonl").bytes) == 0,
              "%s", path);
    writer_free(&text);
    scene_free(&scene);
    launch_close(&launch);
}

Test(long_scenario_files, each_plays_the_same_once_written_as_a_scene)
{
    for_each_row("genie/expected/scenarios.tsv", expect_same_as_scene);
}
