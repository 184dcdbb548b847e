// What a worker does when it has no job: look for one, spin, yield, run background slices, or park.
#include "core/check.h"
#include "jobs/platform.h"
#include "jobs/worker.h"

#include <sched.h>

enum {
    POLLS_PER_ROUND = 32,        // between looks at the clock
    HELPER_SPIN_NS = 10000,      // before the first yield: most gaps between loops are shorter
    JOIN_SPIN_NS = 50000,        // the same at a join, where losing the core costs most
    LINGER_NS = 100000,          // before parking between bursts: about what a wake-up costs
    BURST_PATIENCE_NS = 2000000, // before parking within a burst that offers nothing
    WAKE_AHEAD_NS = 250000,      // of an expected burst
    LATE_BURST_NS = 300000,      // how long after its time a burst is still waited for
    CHAOS_YIELD_ODDS = 64,
    CHAOS_MAX_PAUSES = 128
};

static bool in_burst(const Jobs *jobs)
{
    return atomic_load(&jobs->burst_edges) % 2 == 1;
}

// Forks come before loops: a fork is one piece, so it is the worse thing to be left for last.
static bool find_work(Worker *worker)
{
    const Jobs *jobs = worker->jobs;
    for (uint32_t index = next_worker(jobs, worker->index); index != worker->index; index = next_worker(jobs, index)) {
        Worker *owner = &jobs->workers[index];
        if (fork_steal(worker, owner) || loop_help(worker, owner)) {
            return true;
        }
    }
    return false;
}

static void begin_rest(Worker *worker, const char *name)
{
    if (!worker->resting && trace_is_on(worker->jobs->trace)) {
        worker->resting = true;
        lane_idle_begin(worker->lane, name);
    }
}

// With more threads than cores, whoever holds the missing block may be waiting for this very core.
static void yield_if_due(const Worker *worker, uint64_t idle_ns, uint64_t spin_ns)
{
    if (worker->jobs->crowded || idle_ns >= spin_ns) {
        sched_yield();
    }
}

void worker_wait_for(Worker *worker, const _Atomic uint32_t *counter, uint32_t wanted)
{
    uint64_t since_ns = 0;
    for (uint32_t polls = 1; atomic_load_explicit(counter, memory_order_acquire) != wanted; polls++) {
        if (find_work(worker)) {
            since_ns = 0;
            continue;
        }
        begin_rest(worker, "wait");
        platform_relax();
        if (polls % POLLS_PER_ROUND == 0) {
            const uint64_t now = jobs_now_ns();
            since_ns = since_ns == 0 ? now : since_ns;
            yield_if_due(worker, now - since_ns, JOIN_SPIN_NS);
        }
    }
    worker_end_rest(worker);
}

void worker_dawdle(Worker *worker)
{
    if (worker->jobs->count == 1) {
        return;
    }
    if (random_below(&worker->chaos, CHAOS_YIELD_ODDS) == 0) {
        sched_yield();
    }
    for (uint32_t pauses = random_below(&worker->chaos, CHAOS_MAX_PAUSES); pauses > 0; pauses--) {
        platform_relax();
    }
}

static bool poll_for_work(Worker *worker)
{
    for (uint32_t poll = 0; poll < POLLS_PER_ROUND; poll++) {
        if (find_work(worker)) {
            return true;
        }
        begin_rest(worker, "idle");
        platform_relax();
    }
    return false;
}

static bool is_due(uint64_t expected_ns, uint64_t now, uint64_t ahead_ns)
{
    return now + ahead_ns >= expected_ns && now < expected_ns + LATE_BURST_NS;
}

static bool has_slice_to_run(const Jobs *jobs)
{
    return atomic_load(&jobs->background.ready) > 0 && !in_burst(jobs);
}

static bool has_reason_to_stay_up(const Jobs *jobs)
{
    for (uint32_t index = 0; index < jobs->count; index++) {
        const Worker *owner = &jobs->workers[index];
        if (atomic_load(&owner->open_loops) != 0 || !deque_is_empty(&owner->deque)) {
            return true;
        }
    }
    return has_slice_to_run(jobs) || atomic_load(&jobs->stopping);
}

static void park(Worker *worker)
{
    Jobs *jobs = worker->jobs;
    const uint32_t ticket = parking_announce(&jobs->helpers_parking);
    const uint64_t expected_ns = atomic_load(&jobs->expected_ns);
    if (has_reason_to_stay_up(jobs)) {
        return;
    }
    const bool has_alarm = jobs_now_ns() < expected_ns && expected_ns > WAKE_AHEAD_NS;
    worker_end_rest(worker);
    lane_idle_begin(worker->lane, "parked");
    parking_sleep(&jobs->helpers_parking, ticket, has_alarm ? expected_ns - WAKE_AHEAD_NS : TIME_NEVER);
    lane_span_end(worker->lane);
}

static bool should_park(const Jobs *jobs, uint64_t now, uint64_t idle_ns)
{
    if (in_burst(jobs)) {
        return idle_ns >= BURST_PATIENCE_NS;
    }
    const uint64_t expected_ns = atomic_load(&jobs->expected_ns);
    if (is_due(expected_ns, now, WAKE_AHEAD_NS)) {
        return false;
    }
    return expected_ns > now || idle_ns >= LINGER_NS;
}

void worker_serve(Worker *worker)
{
    const Jobs *jobs = worker->jobs;
    uint64_t since_ns = 0;
    while (!atomic_load(&jobs->stopping)) {
        if (poll_for_work(worker)) {
            since_ns = 0;
            continue;
        }
        const uint64_t now = jobs_now_ns();
        since_ns = since_ns == 0 ? now : since_ns;
        const bool slice_fits = !is_due(atomic_load(&jobs->expected_ns), now, SLICE_NS);
        if (slice_fits && has_slice_to_run(jobs) && background_run_slice(worker)) {
            since_ns = 0;
        } else if (should_park(jobs, now, now - since_ns)) {
            park(worker);
            since_ns = 0;
        } else {
            yield_if_due(worker, now - since_ns, HELPER_SPIN_NS);
        }
    }
    worker_end_rest(worker);
}

void jobs_begin_burst(Worker *driver)
{
    Jobs *jobs = driver->jobs;
    const uint32_t edges = atomic_load_explicit(&jobs->burst_edges, memory_order_relaxed);
    CHECK(driver->index == 0 && edges % 2 == 0);
    atomic_store_explicit(&jobs->burst_edges, edges + 1, memory_order_relaxed);
    // A match too small to share anything lets the helpers sleep through it.
    if (driver->offered) {
        driver->offered = false;
        parking_wake(&jobs->helpers_parking);
    }
}

void jobs_end_burst(Worker *driver)
{
    Jobs *jobs = driver->jobs;
    const uint32_t edges = atomic_load_explicit(&jobs->burst_edges, memory_order_relaxed);
    CHECK(driver->index == 0 && edges % 2 == 1);
    atomic_store(&jobs->burst_edges, edges + 1);
    if (atomic_load(&jobs->background.ready) > 0) {
        parking_wake(&jobs->helpers_parking);
    }
}

void jobs_expect_burst(Worker *driver, uint64_t at_ns)
{
    Jobs *jobs = driver->jobs;
    if (atomic_exchange(&jobs->expected_ns, at_ns) != at_ns) {
        parking_wake(&jobs->helpers_parking); // to set their alarms
    }
}

void jobs_idle_until(Worker *driver, uint64_t until_ns)
{
    Jobs *jobs = driver->jobs;
    background_run_slice(driver);
    for (uint64_t now = jobs_now_ns(); now < until_ns; now = jobs_now_ns()) {
        const bool slice_fits = until_ns - now >= SLICE_NS;
        const uint32_t ticket = parking_announce(&jobs->driver_parking);
        if (atomic_exchange(&jobs->interrupted, false)) {
            return;
        }
        if (!slice_fits || !background_run_slice(driver)) {
            lane_idle_begin(driver->lane, "parked");
            parking_sleep(&jobs->driver_parking, ticket, until_ns);
            lane_span_end(driver->lane);
        }
    }
}

void jobs_interrupt_idle(Jobs *jobs)
{
    atomic_store(&jobs->interrupted, true);
    parking_wake(&jobs->driver_parking);
}
