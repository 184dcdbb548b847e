// Every save and replay in tests/golden/ was written by a release, from sample.scene as it then was, and must open.
#include "core/words.h"
#include "io/folder.h"
#include "io/path_name.h"
#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>

static DataPath sample_file(const char *sample, const char *extension)
{
    char name[256];
    (void)snprintf(name, sizeof name, "tests/golden/%.*s%s", WORD_ARGS(path_title(sample)), extension);
    return source_file(name);
}

static void for_each_sample(const char *extension, void (*check)(const char *sample))
{
    NameList names = folder_list(source_file("tests/golden").text, extension);
    cr_assert_gt(names.count, 0);
    for (uint32_t i = 0; i < names.count; i++) {
        check(names.items[i]);
    }
    name_list_free(&names);
}

static void expect_dump(const char *sample, const char *dump)
{
    Word then = word_from((const char *)scratch_read(sample_file(sample, ".jsonl").text).bytes);
    Word now = word_from((const char *)scratch_read(dump).bytes);
    while (then.length > 0 || now.length > 0) {
        Word lines[2] = {word_take_until(&then, '\n'), word_take_until(&now, '\n')};
        lines[0].length--; // its closing brace, as later dumps may add fields
        cr_assert(lines[1].length > lines[0].length && word_equal(lines[0], (Word){lines[1].chars, lines[0].length}),
                  "%s: %.*s", sample, (int)lines[1].length, lines[1].chars);
    }
}

// The sample's dump shows that the state was read whole. Later engines may play on from it differently.
static void check_save(const char *sample)
{
    static const char *const GROWING[] = {"players.0.gathered.wood", "players.1.villagers", "deaths"};
    const DataPath save = sample_file(sample, ".save");
    json_t *report = muster_json("sim --load \"%s\" --ticks 0 --dump now", save.text);
    cr_assert(json_number_at(report, "ticks") == 2500 && json_array_size(json_at(report, "players")) == 3, "%s",
              sample);
    expect_dump(sample, "now");
    json_t *later = muster_json("sim --load \"%s\" --seconds 60 --check-every 100", save.text);
    for (size_t i = 0; i < COUNT_OF(GROWING); i++) {
        cr_expect_gt(json_number_at(later, GROWING[i]), json_number_at(report, GROWING[i]), "%s: %s", sample,
                     GROWING[i]);
    }
}

static void check_replay(const char *sample)
{
    json_t *report = muster_json("replay \"%s\" --headless", sample_file(sample, ".replay").text);
    cr_expect(json_number_at(report, "seconds") == 70 && json_number_at(report, "deaths") > 0 &&
                  json_is_true(json_at(report, "whole")),
              "%s", sample);
}

Test(samples, every_save_opens_whole_and_plays_on)
{
    for_each_sample(".save", check_save);
}

Test(samples, every_replay_plays_to_its_ending)
{
    for_each_sample(".replay", check_replay);
}
