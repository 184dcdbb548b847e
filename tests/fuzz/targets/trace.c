// Chrome trace events, plain or gzipped, and the profile that is made of them.
// Reader: io/trace/json_stream.c io/trace/reader.c io/trace/profile.c io/trace/sweep.c
#include "io/trace/profile.h"
#include "io/trace/writer.h"
#include "tests/fuzz/texts.h"

#include <zlib.h>

static const char FOREIGN[] =
    "{\"meta\": [true, false, null, {\"a\": -1.5e+3}], \"traceEvents\": [\n"
    "{\"ph\": \"B\", \"name\": \"frame\", \"ts\": 1e1, \"pid\": 2, \"tid\": \"main\"},\n"
    "{\"ph\": \"X\", \"name\": \"\\ud83d\\ude00\\n\", \"ts\": 12, \"dur\": 2.5, \"tid\": 1, \"args\": {\"n\": 3}},\n"
    "{\"ph\": \"E\", \"ts\": 2000E-2, \"pid\": 2, \"tid\": \"main\"}]}\n";

// A tick with one event of every kind inside it, on each of two lanes.
static void sow_our_own(void)
{
    const FuzzPath path = fuzz_path("seed.json");
    TraceWriter writer;
    Error error;
    fuzz_require(trace_writer_open(&writer, path.chars, 0, &error), &error);
    for (uint32_t lane = 0; lane < 2; lane++) {
        trace_writer_name_lane(&writer, lane, lane == 0 ? "worker 0" : "worker 1");
        for (TraceKind kind = 0; kind < TRACE_KIND_COUNT; kind++) {
            const uint64_t begin_ns = 2000 * (uint64_t)(kind + 1);
            const TraceEvent event = {.name = kind == TRACE_IDLE ? "wait" : "job",
                                      .begin_ns = begin_ns,
                                      .end_ns = begin_ns + 1000,
                                      .kind = kind,
                                      .note_count = 3,
                                      .notes = {{"id", kind > TRACE_SHARE ? 2 : 1}, {"stolen", 1}, {"entity", 7}}};
            trace_writer_add(&writer, lane, &event);
        }
    }
    trace_writer_add(&writer, 0,
                     &(TraceEvent){.name = "tick", .end_ns = 30000, .note_count = 1, .notes = {{"tick", 1}}});
    fuzz_require(trace_writer_close(&writer, &error), &error);
    fuzz_seed_file(path.chars);
}

static void sow(void)
{
    sow_our_own();
    fuzz_seed_text(FOREIGN);
    fuzz_seed("\xFF\xFE[\0{\0}\0]\0", 10);
    const FuzzPath path = fuzz_path("seed.json.gz");
    gzFile packed = gzopen(path.chars, "wb0");
    CHECK(gzputs(packed, FOREIGN) > 0 && gzclose(packed) == Z_OK);
    fuzz_seed_file(path.chars);
}

static void run(Input input)
{
    const FuzzPath path = fuzz_file("trace.json", input);
    Profile profile;
    Error error = {""};
    if (!fuzz_judge(profile_read(&profile, path.chars, 2, &error), &error)) {
        return;
    }
    for (uint32_t lane = 0; lane < profile.file.lanes.count; lane++) {
        (void)profile_lane_use(&profile, lane);
    }
    if (profile.ticks.all.count > 0) {
        (void)periods_quantile_ns(&profile.ticks, 0.99);
    }
    (void)profile_projected_speed_up(&profile, 8);
    NameOrder order = profile_job_order(&profile);
    LIST_FREE(&order);
    profile_free(&profile);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 8192};
