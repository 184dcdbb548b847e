// The original's scenarios. The first record of the input is the header, and the others are the inflated body. One that
// is read becomes a scene, which is played.
// Reader: io/genie/scenario*.c
#include "io/genie/inflate.h"
#include "io/genie/scenario_scene.h"
#include "io/pack/embedded.h"
#include "tests/fuzz/genie.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/records.h"
#include "tests/support/scenario_writer.h"

#include <string.h>

enum {
    HEADER_BYTES = 28,
    PIECE_BYTES = 48,
    TICKS_PLAYED = 130
};

// A stretch of equal pieces, of which a scenario mostly consists, is one record.
static void sow_scenario(const WrittenScenario *scenario)
{
    ByteWriter file = scenario_bytes(scenario);
    ByteWriter body = {0};
    ByteWriter input = {0};
    inflate_start(file.bytes + HEADER_BYTES, file.size - HEADER_BYTES, MAX_SCENARIO_BYTES, &body);
    record_add(&input, 0, file.bytes, HEADER_BYTES);
    for (size_t first = 0, end = 0; first < body.size; first = end) {
        do {
            end = end + PIECE_BYTES < body.size ? end + PIECE_BYTES : body.size;
        } while (end + PIECE_BYTES <= body.size && memcmp(body.bytes + first, body.bytes + end, PIECE_BYTES) == 0);
        record_add(&input, 0, body.bytes + first, end - first);
    }
    fuzz_seed_written(&input);
    writer_free(&body);
    writer_free(&file);
}

// The sample, and then the same with one trigger that has a condition and an effect of each number in turn.
static void sow(void)
{
    WrittenScenario scenario = scenario_sample();
    sow_scenario(&scenario);
    for (int32_t type = 1; type <= 32; type++) {
        const WrittenTrigger triggers[] = {
            {.effects = {{type, {{1, 2}, {2, 1}, {6, 4}, {7, 1}, {8, 2}, {14, 9}, {15, 9}}, "Hi", 10}}},
            {.conditions = {{type, {{0, 1}, {2, 10}, {3, 11}, {5, 1}, {9, 1}, {10, 1}, {11, 20}}, NULL, 0}}},
        };
        scenario.triggers = triggers;
        scenario.trigger_count = COUNT_OF(triggers);
        sow_scenario(&scenario);
    }
}

static ByteWriter forge(Input input)
{
    ByteWriter file = {0};
    ByteReader in = input_reader(input);
    Record header;
    if (record_take(&in, &header)) {
        ByteWriter body = records_join(reader_rest(&in));
        write_bytes(&file, header.body.bytes, header.body.size);
        deflate_stored(&file, input_of(&body));
        writer_free(&body);
    }
    return file;
}

static void run(Input input)
{
    ByteWriter file = forge(input);
    Scenario scenario;
    Warnings warnings = {0};
    Error error = {""};
    if (fuzz_judge(scenario_decode(&scenario, "fuzz.scx", file.bytes, file.size, &error), &error)) {
        const ScenarioSetting setting = {"fuzz.scx", play_rules(), pack_source(), &(Language){0}};
        Scene scene;
        if (fuzz_judge(scenario_to_scene(&scene, &scenario, &setting, &warnings, &error), &error)) {
            play_scene(&scene, play_rules(), TICKS_PLAYED);
            scene_free(&scene);
        }
        scenario_free(&scenario);
    }
    LIST_FREE(&warnings);
    writer_free(&file);
}

const FuzzTarget FUZZ_TARGET = {sow, run, records_mutate, 49152};
