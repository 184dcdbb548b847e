// The work-stealing scheduler. It knows nothing of the game. docs/scheduler.md explains how it works.
//
// The thread that drives the ticks is worker 0, and the scheduler starts the others. Every function that takes a
// Worker is called by that worker's own thread, and may be called from inside a job unless it asks for the `driver`.
// Every `name` and `key` is a string constant, for traces.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_WORKERS = 64
};

typedef struct Jobs Jobs;
typedef struct Worker Worker;

typedef struct JobsOptions {
    uint32_t threads;    // 1 to MAX_WORKERS, counting worker 0; 0 takes what affinity and the cgroup quota allow
    uint64_t chaos_seed; // for tests: unless 0, adds random delays and steals, and reorders blocks even on one thread
} JobsOptions;

// Where the system refuses more threads, the scheduler makes do with those that it got.
Jobs *jobs_create(JobsOptions options);

// Lets running background slices end, and drops the rest of their jobs. `jobs` may be NULL.
void jobs_destroy(Jobs *jobs);

uint32_t jobs_thread_count(const Jobs *jobs);

// The thread count that 0 stands for.
uint32_t jobs_default_thread_count(void);

// Worker 0. One thread at a time may act as it.
Worker *jobs_driver(Jobs *jobs);

// Below the thread count. For choosing per-worker storage; a result must never depend on it. A job that waits on a
// join runs only jobs nested deeper than itself, so two blocks of one loop never interleave on one worker.
uint32_t worker_index(const Worker *worker);
uint32_t worker_count(const Worker *worker);

// Within a burst (a tick), idle workers spin; between bursts they run background jobs or park. Loops and forks work
// outside a burst too, but may have to wake the others first.
void jobs_begin_burst(Worker *driver);
void jobs_end_burst(Worker *driver);

// Tells parked workers when the next burst will begin, on the clock of jobs_now_ns, so that they are awake for it.
// It costs least when called straight after jobs_end_burst.
void jobs_expect_burst(Worker *driver, uint64_t at_ns);

// Items `begin` up to but not including `end`.
typedef void (*RangeJob)(void *context, uint32_t begin, uint32_t end, Worker *worker);

// Calls `job` on each block of `grain` items (the last may be short) and returns when all are done. The blocks are
// the same at any thread count. Each worker starts on the same share of them in every loop, and thieves take from the
// far end. A loop of one block is a plain call; sharing one costs about half a microsecond.
void jobs_for(Worker *worker, const char *name, uint32_t count, uint32_t grain, RangeJob job, void *context);

// A forked job. It lives in the caller's frame until it is joined; joins come in the reverse order of forks.
typedef struct Fork {
    const char *name;
    void (*run)(void *context, Worker *worker);
    void *context;

    // Set by the scheduler.
    _Atomic uint32_t done;
    uint32_t depth;
    int64_t trace_id;
} Fork;

void jobs_fork(Worker *worker, Fork *fork);
void jobs_join(Worker *worker, Fork *fork);

// Does about half a millisecond of work, and gives true when there is no more. The slices of one job never overlap,
// though each may be on another worker. Its own loops and forks run on that worker alone.
typedef bool (*BackgroundJob)(void *context, Worker *worker);

// Any thread. Slices start only between bursts, and never on a thread that waits on a join. Urgent jobs go first, and
// within a class the oldest.
void jobs_submit_background(Jobs *jobs, const char *name, BackgroundJob job, void *context);
void jobs_submit_urgent(Jobs *jobs, const char *name, BackgroundJob job, void *context);

// Any thread, but not from a slice. Drops the unfinished jobs of this function and context (of any context, given
// NULL), and returns once none of their slices is running, so that what they use can be freed.
void jobs_cancel_background(Jobs *jobs, BackgroundJob job, const void *context);

// Any thread. The jobs submitted and not yet finished or dropped.
uint32_t jobs_background_count(const Jobs *jobs);

// Between bursts. Helps with background jobs until none is left.
void jobs_finish_background(Worker *driver);

// Between bursts. Lets worker 0 run background slices, or sleep while there are none, until `until_ns`. It runs one
// slice even when that time has passed, so that a simulation that has fallen behind does not starve them.
void jobs_idle_until(Worker *driver, uint64_t until_ns);

// Any thread. Makes the current call of jobs_idle_until, or else the next, return early.
void jobs_interrupt_idle(Jobs *jobs);

// For measuring only: a monotonic clock, and the CPU time of all the process's threads so far.
uint64_t jobs_now_ns(void);
uint64_t jobs_cpu_ns(void);

// Opens and closes a named span on the worker's lane of the trace. They nest, and cost next to nothing when off.
void worker_span_begin(Worker *worker, const char *name);
void worker_span_end(Worker *worker);

// Closes the span, but records it only if it took that long: for small jobs that are many and seldom of interest.
void worker_span_end_if_slow(Worker *worker, uint64_t at_least_ns);

// Attaches a figure to the innermost open span, such as its tick number.
void worker_span_note(Worker *worker, const char *key, int64_t value);

void worker_counter(Worker *worker, const char *name, int64_t value);
