// The work-stealing scheduler. It knows nothing of the game.
//
// The thread that drives the ticks is worker 0, and the scheduler starts the others. Every function that takes a
// Worker is called by that worker's own thread, and may be called from inside a job.
#pragma once

#include "core/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_WORKERS = 64
};

typedef struct Jobs Jobs;
typedef struct Worker Worker;

typedef struct JobsOptions {
    uint32_t threads;    // 1 to MAX_WORKERS, counting worker 0; 0 takes what affinity and the cgroup quota allow
    uint64_t chaos_seed; // for tests: unless 0, adds random delays and steals
} JobsOptions;

Jobs *jobs_create(JobsOptions options);
void jobs_destroy(Jobs *jobs);
uint32_t jobs_thread_count(const Jobs *jobs);

// Worker 0. One thread at a time may act as it.
Worker *jobs_driver(Jobs *jobs);

// Below the thread count. For choosing per-worker storage; a result must never depend on it.
uint32_t worker_index(const Worker *worker);
uint32_t worker_count(const Worker *worker);

// Emptied when a burst ends.
Arena *worker_scratch(Worker *worker);

// Within a burst (a tick), idle workers spin; between bursts they run background jobs or park.
void jobs_begin_burst(Worker *driver);
void jobs_end_burst(Worker *driver);

// Tells parked workers when the next burst will begin, on the clock of jobs_now_ns, so that they are awake for it.
void jobs_expect_burst(Worker *driver, uint64_t at_ns);

// Items `begin` up to but not including `end`.
typedef void (*RangeJob)(void *context, uint32_t begin, uint32_t end, Worker *worker);

// Calls `job` on each block of `grain` items (the last may be short) and returns when all are done. The blocks are
// the same at any thread count. Each worker starts on the same share of them in every loop, and thieves take from the
// far end. `name` is a string constant, for traces.
void jobs_for(Worker *worker, const char *name, uint32_t count, uint32_t grain, RangeJob job, void *context);

// A forked job. It lives in the caller's frame until it is joined; joins come in the reverse order of forks.
typedef struct Fork {
    const char *name;
    void (*run)(void *context, Worker *worker);
    void *context;
    _Atomic uint32_t done;
} Fork;

void jobs_fork(Worker *worker, Fork *fork);
void jobs_join(Worker *worker, Fork *fork);

// Does about half a millisecond of work, and gives true when there is no more.
typedef bool (*BackgroundJob)(void *context, Worker *worker);

// Any thread. Slices run only between bursts, oldest job first, and never on a thread that waits on a join.
void jobs_submit_background(Jobs *jobs, const char *name, BackgroundJob job, void *context);

// Lets worker 0 run background slices, or sleep while there are none, until `until_ns`.
void jobs_idle_until(Worker *driver, uint64_t until_ns);

// A monotonic clock, for measuring only.
uint64_t jobs_now_ns(void);

// Opens and closes a named span on the worker's lane of the trace. They nest, and cost next to nothing when off.
void worker_span_begin(Worker *worker, const char *name);
void worker_span_end(Worker *worker);

// Attaches a figure to the innermost open span, such as its tick number.
void worker_span_note(Worker *worker, const char *key, int64_t value);

void worker_counter(Worker *worker, const char *name, int64_t value);
