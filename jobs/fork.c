// Fork and join, over the workers' deques.
#include "core/check.h"
#include "jobs/worker.h"

enum {
    CHAOS_RUN_AT_ONCE_ODDS = 4
};

static void run_fork(Worker *worker, Fork *fork, bool stolen)
{
    const uint32_t outer_depth = worker->depth;
    worker->depth = fork->depth;
    if (fork->trace_id == 0) {
        fork->run(fork->context, worker);
    } else {
        lane_open(worker->lane, TRACE_TASK, fork->name);
        lane_span_note(worker->lane, "id", fork->trace_id);
        if (stolen) {
            lane_span_note(worker->lane, "stolen", 1);
        }
        fork->run(fork->context, worker);
        lane_span_end(worker->lane);
    }
    worker->depth = outer_depth;
    atomic_store_explicit(&fork->done, 1, memory_order_release); // from here on its frame may be gone
}

bool fork_steal(Worker *worker, Worker *owner)
{
    Fork *fork = deque_steal(&owner->deque, worker->depth);
    if (fork == NULL) {
        return false;
    }
    worker_end_rest(worker);
    if (worker->jobs->chaotic) {
        worker_dawdle(worker);
    }
    run_fork(worker, fork, true);
    return true;
}

void jobs_fork(Worker *worker, Fork *fork)
{
    const Jobs *jobs = worker->jobs;
    atomic_store_explicit(&fork->done, 0, memory_order_relaxed);
    fork->depth = worker->depth + 1;
    fork->trace_id = 0;
    if (trace_is_on(jobs->trace)) {
        fork->trace_id = lane_new_id(worker->lane);
        lane_instant(worker->lane, TRACE_FORK, "fork", (TraceNote){"id", fork->trace_id});
    }
    const bool offer = jobs->chaotic ? random_below(&worker->chaos, CHAOS_RUN_AT_ONCE_ODDS) != 0 : jobs->count > 1;
    if (offer && !worker->in_slice && deque_push(&worker->deque, fork)) {
        worker_offer(worker);
    } else {
        run_fork(worker, fork, false);
    }
}

void jobs_join(Worker *worker, Fork *fork)
{
    if (worker->jobs->chaotic) {
        worker_dawdle(worker);
    }
    if (atomic_load_explicit(&fork->done, memory_order_acquire) == 0) {
        // Thieves take the oldest first, so if this fork has gone, the deque is empty.
        const Fork *newest = deque_pop(&worker->deque);
        if (newest == NULL) {
            worker_wait_for(worker, &fork->done, 1);
        } else {
            CHECK(newest == fork);
            run_fork(worker, fork, false);
        }
    }
    if (fork->trace_id != 0) {
        lane_instant(worker->lane, TRACE_JOIN, "join", (TraceNote){"id", fork->trace_id});
    }
}
