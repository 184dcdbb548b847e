// The scheduler's state, and what its files ask of one another. Private to jobs/.
//
// Every job has a depth: one more than that of the job that started it, with 0 for a thread that is in no job. A worker
// takes only work deeper than the job that it is in, which bounds its stack and keeps a loop's blocks from nesting.
#pragma once

#include "core/list.h"
#include "core/random.h"
#include "jobs/deque.h"
#include "jobs/lane.h"
#include "jobs/parking.h"

enum {
    MAX_LOOP_DEPTH = 8, // a loop started by a job this deep runs on its worker alone
    SLICE_NS = 500000   // what a background slice is expected to take
};

typedef struct LoopTask {
    const char *name;
    RangeJob job;
    void *context;
    uint32_t count;
    uint32_t grain;
    int64_t trace_id; // 0 when not traced
} LoopTask;

// One worker's part of a loop, with all that is needed to run it in the same cache line.
typedef struct Share {
    _Alignas(
        CACHE_LINE_BYTES) _Atomic uint64_t blocks; // those unclaimed: the first in the low half, the end in the high
    LoopTask task;                                 // may be read only by one who holds a block
} Share;

// Reused by every loop that its worker starts at one depth, so a latecomer never reads freed memory.
typedef struct Loop {
    _Alignas(CACHE_LINE_BYTES) _Atomic uint32_t helped; // blocks that other workers have finished
    Share shares[];                                     // by worker
} Loop;

struct Worker {
    Deque deque;

    // Watched by the other workers.
    _Alignas(CACHE_LINE_BYTES) _Atomic uint32_t open_loops; // bit d: loops[d] may have unclaimed blocks
    Loop *loops[MAX_LOOP_DEPTH];                            // by the depth of the job that starts the loop

    // This worker's own.
    _Alignas(CACHE_LINE_BYTES) Jobs *jobs;
    TraceLane *lane;
    uint32_t index;
    uint32_t depth;
    bool in_slice;
    bool resting; // an idle span is open
    bool offered; // worker 0 only: it has offered work since the last burst began
    Random chaos;
    pthread_t thread;
};

typedef struct BackgroundEntry {
    const char *name;
    BackgroundJob job;
    void *context;
    uint64_t serial;
    bool urgent;
    bool running;
    bool cancelled;
} BackgroundEntry;

typedef struct Background {
    _Atomic uint32_t ready; // entries that are not running
    _Atomic uint32_t unfinished;
    pthread_mutex_t mutex; // guards all below, and changes to the counts
    pthread_cond_t slice_ended;
    LIST(BackgroundEntry) entries; // oldest first
    uint64_t submitted;
} Background;

struct Jobs {
    // Fixed once the workers have started.
    Worker *workers;
    uint32_t count;
    bool chaotic;
    bool crowded; // more threads than cores
    Trace *trace;
    pthread_mutex_t starting;

    _Alignas(CACHE_LINE_BYTES) _Atomic uint32_t burst_edges; // odd during a burst
    _Atomic uint64_t expected_ns;
    _Atomic bool stopping;
    _Atomic bool interrupted;

    _Alignas(CACHE_LINE_BYTES) Parking helpers_parking;
    _Alignas(CACHE_LINE_BYTES) Parking driver_parking;
    _Alignas(CACHE_LINE_BYTES) Background background;
};

// loop.c and fork.c: each runs what it can get of `owner`'s work, and says whether that was anything.
bool loop_help(Worker *worker, Worker *owner);
bool fork_steal(Worker *worker, Worker *owner);
Loop *loop_create(uint32_t workers);

// background.c
void background_init(Background *background);
void background_free(Background *background);
bool background_run_slice(Worker *worker); // false if there was none to run

// idle.c
void worker_serve(Worker *worker); // a helper's life, until the scheduler stops
void worker_wait_for(Worker *worker, const _Atomic uint32_t *counter, uint32_t wanted); // helps meanwhile
void worker_dawdle(Worker *worker);                                                     // chaos: a random delay

// To be called once work is visible to others.
static inline void worker_offer(Worker *worker)
{
    worker->offered = true;
    parking_wake(&worker->jobs->helpers_parking);
}

// To be called before running work that was found while idle.
static inline void worker_end_rest(Worker *worker)
{
    if (worker->resting) {
        worker->resting = false;
        lane_span_end(worker->lane);
    }
}

static inline uint32_t next_worker(const Jobs *jobs, uint32_t index)
{
    return index + 1 == jobs->count ? 0 : index + 1;
}
