#include "io/trace/profile.h"
#include "io/trace/recorder.h"
#include "jobs/platform.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <jansson.h>

TestSuite(recorder, .init = scratch_enter, .timeout = 120);

enum {
    MS = 1000000
};

typedef struct Recording {
    Jobs *jobs;
    TraceRecorder *recorder;
} Recording;

static Recording recording_open(uint32_t threads, TraceOptions options)
{
    Recording run = {.jobs = jobs_create((JobsOptions){.threads = threads})};
    Error error;
    cr_assert(trace_recorder_open(&run.recorder, run.jobs, options, &error), "%s", error.message);
    return run;
}

static void recording_close(Recording *run)
{
    Error error;
    cr_assert(trace_recorder_close(run->recorder, &error), "%s", error.message);
    jobs_destroy(run->jobs);
}

static Profile read_profile(const char *path)
{
    Profile profile;
    Error error;
    cr_assert(profile_read(&profile, path, 1, &error), "%s", error.message);
    return profile;
}

static uint64_t count_of(const Profile *profile, const char *name)
{
    const uint32_t place = trace_file_find_name(&profile->file, name);
    return place != NO_NAME ? profile->jobs[place].count : 0;
}

static void empty_block(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)context, (void)begin, (void)end, (void)worker;
}

static void forked_loop(void *context, Worker *worker)
{
    jobs_for(worker, "inner", 4, 1, empty_block, context);
}

static void run_tick(const Recording *run, int64_t number, uint64_t stall_ns)
{
    Worker *driver = jobs_driver(run->jobs);
    worker_span_begin(driver, "tick");
    worker_span_note(driver, "tick", number);
    Fork fork = {.name = "think", .run = forked_loop};
    jobs_fork(driver, &fork);
    jobs_for(driver, "move", 8, 1, empty_block, NULL);
    jobs_join(driver, &fork);
    worker_counter(driver, "units", -number);
    if (stall_ns > 0) {
        platform_sleep_ns(stall_ns);
    }
    worker_span_end(driver);
}

Test(recorder, a_whole_run_longer_than_the_rings_loses_nothing)
{
    const uint32_t ticks = TRACE_RING_EVENTS / 4;
    Recording run = recording_open(2, (TraceOptions){.path = "run.json"});
    for (uint32_t tick = 0; tick < ticks; tick++) {
        run_tick(&run, tick, 0);
    }
    recording_close(&run);
    Profile profile = read_profile("run.json");
    cr_assert_eq(count_of(&profile, "tick"), ticks);
    cr_assert(count_of(&profile, "move") == ticks && count_of(&profile, "think") == ticks);
    cr_assert_eq(count_of(&profile, "inner"), ticks);
    cr_assert(profile.span_ns > 0 && profile.span_ns < profile.work_ns && profile.serial_ns < profile.work_ns);
    profile_free(&profile);
}

Test(recorder, the_file_is_json_with_named_threads_whatever_the_names)
{
    Recording run = recording_open(1, (TraceOptions){.path = "run.json"});
    TraceLane *lane = trace_lane(jobs_trace(run.jobs), "render");
    lane_span_begin(lane, "a \"b\" \\c\n");
    lane_span_note(lane, "least", INT64_MIN);
    lane_span_end(lane);
    recording_close(&run);
    json_t *root = json_load_file("run.json", 0, NULL);
    const char *names[3] = {NULL};
    json_int_t least = 0;
    cr_assert_eq(json_unpack(root, "{s:[{}, {s:{s:s}}, {s:{s:s}}, {s:s, s:{s:I}}!]}", "traceEvents", "args", "name",
                             &names[0], "args", "name", &names[1], "name", &names[2], "args", "least", &least),
                 0);
    cr_assert_str_eq(names[0], "worker 0");
    cr_assert_str_eq(names[1], "render");
    cr_assert_str_eq(names[2], "a \"b\" \\c?");
    cr_assert_eq(least, INT64_MIN);
    json_decref(root);
}

static void mark(const Recording *run, const char *name)
{
    worker_span_begin(jobs_driver(run->jobs), name);
    worker_span_end(jobs_driver(run->jobs));
}

Test(recorder, a_slow_tick_writes_only_the_moment_round_it)
{
    Recording run = recording_open(1, (TraceOptions){.slow_ns = 20 * MS});
    mark(&run, "long before");
    platform_sleep_ns(110 * MS);
    run_tick(&run, 77, 21 * MS);
    platform_sleep_ns(60 * MS);
    mark(&run, "long after");
    recording_close(&run);
    Profile profile = read_profile(TRACE_DEFAULT_PATH);
    cr_assert_eq(profile.ticks.all.items[0].number, 77);
    cr_assert_eq(count_of(&profile, "move"), 1);
    cr_assert_eq(count_of(&profile, "long before") + count_of(&profile, "long after"), 0);
    profile_free(&profile);
}

Test(recorder, a_request_writes_a_bounded_past_that_loads_at_once)
{
    Recording run = recording_open(1, (TraceOptions){.on_request = true, .fallback_path = "key.json"});
    for (uint32_t i = 0; i < 2 * TRACE_RING_EVENTS; i++) {
        mark(&run, "old");
    }
    run_tick(&run, 5, 0);
    cr_assert_eq(scratch_count_files("."), 0);
    trace_recorder_capture(run.recorder);
    while (trace_recorder_moments(run.recorder) == 0) {
        platform_sleep_ns(MS);
    }
    Profile profile = read_profile("key.json");
    cr_assert_eq(count_of(&profile, "tick"), 1);
    cr_assert(count_of(&profile, "old") > TRACE_RING_EVENTS / 2 && count_of(&profile, "old") < TRACE_RING_EVENTS);
    profile_free(&profile);
    recording_close(&run);
}

Test(recorder, a_file_that_cannot_be_written_is_reported)
{
    Recording run = recording_open(1, (TraceOptions){0});
    cr_assert_null(run.recorder);
    Error error;
    cr_assert_not(trace_recorder_open(&run.recorder, run.jobs, (TraceOptions){.path = "no/run.json"}, &error));
    cr_assert_str_eq(error.message, "no/run.json: cannot write the trace: No such file or directory");
    cr_assert(trace_recorder_open(&run.recorder, run.jobs, (TraceOptions){.path = "/dev/full"}, &error));
    run_tick(&run, 0, 0);
    cr_assert_not(trace_recorder_close(run.recorder, &error));
    cr_assert_str_eq(error.message, "/dev/full: cannot write the trace: No space left on device");
    jobs_destroy(run.jobs);
}
