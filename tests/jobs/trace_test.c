#include "core/check.h"
#include "jobs/trace.h"

#include <criterion/criterion.h>
#include <pthread.h>
#include <sched.h>
#include <string.h>

TestSuite(trace, .timeout = 60);

static int64_t note(const TraceEvent *event, const char *key)
{
    for (uint32_t i = 0; i < event->note_count; i++) {
        if (strcmp(event->notes[i].key, key) == 0) {
            return event->notes[i].value;
        }
    }
    return 0;
}

Test(trace, spans_nest_strictly_and_only_whole_ones_are_recorded)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 1});
    Worker *worker = jobs_driver(jobs);
    worker_span_begin(worker, "begun before the trace");
    trace_start(jobs_trace(jobs));
    worker_span_begin(worker, "outer");
    worker_span_begin(worker, "inner");
    worker_span_end(worker);
    worker_span_begin(worker, "too quick");
    worker_span_end_if_slow(worker, UINT64_MAX);
    worker_span_note(worker, "tick", -7);
    worker_span_end(worker);
    worker_span_end(worker);
    trace_stop(jobs_trace(jobs));
    worker_counter(worker, "after the trace", 1);

    TraceEvent events[4];
    cr_assert_eq(trace_recent(jobs_trace(jobs), 0, 0, events, COUNT_OF(events)), 2);
    cr_assert_str_eq(events[0].name, "inner");
    cr_assert_str_eq(events[1].name, "outer");
    cr_assert(events[1].begin_ns < events[0].begin_ns && events[0].end_ns < events[1].end_ns);
    cr_assert_eq(events[0].depth, events[1].depth + 1);
    cr_assert_eq(note(&events[1], "tick"), -7);
    cr_assert_eq(trace_recent(jobs_trace(jobs), 0, events[1].end_ns, events, COUNT_OF(events)), 1);
    jobs_destroy(jobs);
}

Test(trace, spans_nested_too_deep_are_dropped)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 1});
    trace_start(jobs_trace(jobs));
    for (uint32_t step = 0; step < 4 * TRACE_MAX_DEPTH; step++) {
        if (step < 2 * TRACE_MAX_DEPTH) {
            worker_span_begin(jobs_driver(jobs), "deep");
        } else {
            worker_span_end(jobs_driver(jobs));
        }
    }
    cr_assert_eq(trace_event_count(jobs_trace(jobs), 0), TRACE_MAX_DEPTH);
    jobs_destroy(jobs);
}

static void yield_core(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)context, (void)end, (void)worker;
    if (begin % 256 == 0) {
        sched_yield();
    }
}

Test(trace, a_loop_costs_one_span_a_worker_and_they_account_for_every_block)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 3});
    trace_start(jobs_trace(jobs));
    jobs_for(jobs_driver(jobs), "loop", 1000, 1, yield_core, NULL);
    int64_t blocks = 0;
    for (uint32_t lane = 0; lane < 3; lane++) {
        uint32_t spans = 0;
        TraceEvent event;
        for (uint64_t number = 0; trace_read(jobs_trace(jobs), lane, number, &event); number++) {
            spans += event.kind != TRACE_IDLE;
            blocks += note(&event, "blocks");
            cr_assert_leq(note(&event, "longest_ns"), (int64_t)(event.end_ns - event.begin_ns));
        }
        cr_assert_leq(spans, 1);
    }
    cr_assert_eq(blocks, 1000);
    jobs_destroy(jobs);
}

enum {
    MANY_EVENTS = 3 * TRACE_RING_EVENTS
};

static void *count_up(void *trace)
{
    TraceLane *lane = trace_lane(trace, "render");
    for (int64_t value = 0; value < MANY_EVENTS; value++) {
        lane_counter(lane, "count", value);
    }
    return NULL;
}

// Reads while the lane is written, and gives how many events it got. Each that it gets must be whole.
static uint64_t read_along(bool losing_nothing)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 1});
    Trace *trace = jobs_trace(jobs);
    trace_start(trace);
    cr_assert_eq(trace_lane(trace, "render"), trace_lane(trace, "render"));
    trace_keep_from(trace, 1, losing_nothing ? 0 : TRACE_KEEP_NOTHING);
    pthread_t thread;
    cr_assert_eq(pthread_create(&thread, NULL, count_up, trace), 0);
    uint64_t got = 0;
    for (uint64_t number = 0; number < MANY_EVENTS; number++) {
        while (trace_event_count(trace, 1) <= number) {
            sched_yield();
        }
        TraceEvent event;
        if (trace_read(trace, 1, number, &event)) {
            CHECK(note(&event, "value") == (int64_t)number && event.begin_ns == event.end_ns);
            got++;
        }
        trace_keep_from(trace, 1, losing_nothing ? number + 1 : TRACE_KEEP_NOTHING);
    }
    pthread_join(thread, NULL);
    cr_assert_not(trace_read(trace, 1, 0, &(TraceEvent){0}), "the ring is bounded");
    jobs_destroy(jobs);
    return got;
}

Test(trace, a_reader_never_gets_a_torn_event)
{
    cr_assert_geq(read_along(false), TRACE_RING_EVENTS - 1);
}

Test(trace, a_reader_that_keeps_its_place_loses_nothing)
{
    cr_assert_eq(read_along(true), MANY_EVENTS);
}
